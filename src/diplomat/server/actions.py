"""The body of a request to act on a game, and what each type of action does."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field

from diplomat.core.cards import parse_card
from diplomat.core.errors import IllegalMove, InvalidInput
from diplomat.core.moves import WASTE, Move
from diplomat.core.record import MAX_MOVES
from diplomat.core.transfers import STOCK_ID, WASTE_ID
from diplomat.store.session import Session

T = TypeVar("T")


class Action(BaseModel):
    type: Literal[
        "move",
        "lift",
        "moves",
        "finish",
        "undo",
        "redo",
        "goto",
        "pause",
        "resume",
        "autoplay",
        "assist",
    ]
    revision: int
    request: Annotated[str, Field(pattern="^[ -~]{1,64}$")] | None = None
    move: str | None = None
    shortcut: bool = False
    turned: str | None = None
    source: Annotated[str, Field(pattern="^(w|s|f?[1-9][0-9]?)$")] | None = None
    count: Annotated[int, Field(ge=1, le=104)] = 1
    moves: Annotated[list[str], Field(min_length=1, max_length=MAX_MOVES)] | None = None
    assisted: bool = True
    autoplay: bool = False
    to: Annotated[int, Field(ge=0, le=MAX_MOVES)] | None = None
    on: bool | None = None

    def perform(self, session: Session) -> None:
        turned = None if self.turned is None else parse_card(self.turned)
        match self.type:
            case "move":
                session.play(Move.parse(self._needed("move", self.move)), turned, self.shortcut)
            case "lift":
                session.lift(_source_index(self._needed("source", self.source)), self.count)
            case "moves":
                moves = [Move.parse(move) for move in self._needed("moves", self.moves)]
                session.play_all(moves, self.assisted, self.autoplay, turned)
            case "finish":
                session.finish()
            case "undo":
                session.undo()
            case "redo":
                session.redo()
            case "goto":
                session.go_to(self._needed("to", self.to))
            case "pause" | "resume":
                session.pause(self.type == "pause")
            case "autoplay":
                session.choose_autoplay(self.on)
            case "assist":
                session.assist()

    def _needed(self, name: str, value: T | None) -> T:
        if value is None:
            raise InvalidInput(f'the action {self.type} needs "{name}"')
        return value


def _source_index(pile: str) -> int:
    if pile.startswith("f"):
        raise IllegalMove("A card on a foundation stays there.", "foundation-stays")
    if pile == STOCK_ID:
        raise IllegalMove("Cards leave the stock only by being drawn.", "buried")
    return WASTE if pile == WASTE_ID else int(pile) - 1
