"""The actions on a game, and what each one does."""

import re
from typing import Literal, NotRequired, TypeAlias, TypedDict

from diplomat.app.errors import MalformedRequest, check_range
from diplomat.app.session import Session
from diplomat.core.cards import PACK, Card, parse_card
from diplomat.core.errors import IllegalMove
from diplomat.core.messages import message
from diplomat.core.moves import WASTE, Move
from diplomat.core.record import MAX_MOVES
from diplomat.core.transfers import STOCK_ID, WASTE_ID


class Addressed(TypedDict):
    revision: int
    """Nothing is done if the game has left this revision."""
    request: NotRequired[str | None]
    """Any name for this request, so that sending it again does not do it again."""


class MoveAction(Addressed):
    type: Literal["move"]
    move: str
    shortcut: NotRequired[bool]
    turned: NotRequired[str | None]


class LiftAction(Addressed):
    type: Literal["lift"]
    source: str
    count: NotRequired[int]


class MovesAction(Addressed):
    type: Literal["moves"]
    moves: list[str]
    assisted: NotRequired[bool]
    autoplay: NotRequired[bool]
    turned: NotRequired[str | None]


class GoToAction(Addressed):
    type: Literal["goto", "rescue"]
    to: int


class LineAction(Addressed):
    type: Literal["line"]
    line: str


class CorrectAction(Addressed):
    type: Literal["correct"]
    move: int
    turned: str


class AutoplayAction(Addressed):
    type: Literal["autoplay"]
    on: NotRequired[bool | None]


class PlainAction(Addressed):
    type: Literal["finish", "undo", "redo", "pause", "resume", "assist"]


Action: TypeAlias = (
    MoveAction
    | LiftAction
    | MovesAction
    | GoToAction
    | LineAction
    | CorrectAction
    | AutoplayAction
    | PlainAction
)


def perform(action: Action, session: Session) -> None:
    match action["type"]:
        case "move":
            session.play(Move.parse(action["move"]), _turned(action), action.get("shortcut", False))
        case "lift":
            check_range("count", count := action.get("count", 1), 1, 2 * len(PACK))
            session.lift(_source_index(action["source"]), count)
        case "moves":
            check_range("the number of moves", len(action["moves"]), 1, MAX_MOVES)
            moves = [Move.parse(move) for move in action["moves"]]
            assisted, autoplay = action.get("assisted", True), action.get("autoplay", False)
            session.play_all(moves, assisted, autoplay, _turned(action))
        case "finish":
            session.finish()
        case "undo":
            session.undo()
        case "redo":
            session.redo()
        case "goto" | "rescue":
            check_range("to", action["to"], 0, MAX_MOVES)
            (session.go_to if action["type"] == "goto" else session.rescue)(action["to"])
        case "line":
            session.choose_line(action["line"])
        case "correct":
            session.correct(action["move"], parse_card(action["turned"]))
        case "pause" | "resume":
            session.pause(action["type"] == "pause")
        case "autoplay":
            session.choose_autoplay(action.get("on"))
        case "assist":
            session.assist()


def _turned(action: MoveAction | MovesAction) -> Card | None:
    turned = action.get("turned")
    return None if turned is None else parse_card(turned)


def _source_index(pile: str) -> int:
    if not re.fullmatch("w|s|f?[1-9][0-9]?", pile):
        raise MalformedRequest("source", "it must name a pile, such as 3, w, s or f2")
    if pile.startswith("f"):
        raise IllegalMove(message("game-foundation-stays"), "foundation-stays")
    if pile == STOCK_ID:
        raise IllegalMove(message("game-stock-buried"), "buried")
    return WASTE if pile == WASTE_ID else int(pile) - 1
