"""A line of play: the moves from a start, grouped into undo steps, with a cursor."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from diplomat.core.cards import Card, card_text
from diplomat.core.errors import IllegalMove
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.play import apply
from diplomat.core.position import Position

Role: TypeAlias = Literal["step", "joined", "automatic"]


class Entry(NamedTuple):
    move: Move
    role: Role = "step"
    """A `step` starts an undo step. The others undo together with the move before them."""
    turned: Card | None = None
    """The card that the player named, when the move took one from a stock of unknown order."""


def advance(position: Position, entry: Entry) -> Position:
    """`apply`, for a move that may come with the name of the card that it turns."""
    if entry.turned is None:
        return apply(position, entry.move)
    if position.stock_known:
        raise IllegalMove(message("refusal-stock-known"), "not-turned")
    rest = list(position.stock)
    if entry.turned not in rest:
        raise IllegalMove(
            message("refusal-not-in-stock", card=card_text(entry.turned)), "not-in-stock"
        )
    rest.remove(entry.turned)
    after = apply(position._replace(stock=(entry.turned, *rest), stock_known=True), entry.move)
    if len(after.stock) != len(rest):
        raise IllegalMove(message("refusal-not-turned"), "not-turned")
    return after._replace(stock_known=not rest)


class Line:
    def __init__(self, start: Position) -> None:
        self.entries: list[Entry] = []
        self.positions = [start]
        """`positions[n]` is the position after n moves."""
        self.cursor = 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    def extend(self, entries: Iterable[Entry]) -> None:
        """Make all the moves in place of any that were undone, or none if one is illegal."""
        added, reached = list(entries), [self.position]
        for entry in added:
            reached.append(advance(reached[-1], entry))
        self.entries[self.cursor :] = added
        self.positions[self.cursor :] = reached
        self.cursor += len(added)

    def previous_step(self) -> int:
        """Where an undo would leave the cursor."""
        cursor = max(self.cursor - 1, 0)
        while cursor and self.entries[cursor].role != "step":
            cursor -= 1
        return cursor

    def next_step(self) -> int:
        """Where a redo would leave the cursor."""
        cursor = min(self.cursor + 1, len(self.entries))
        while cursor < len(self.entries) and self.entries[cursor].role != "step":
            cursor += 1
        return cursor
