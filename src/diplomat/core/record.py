"""A whole game as it was played, which later play does not change."""

from dataclasses import dataclass, field
from typing import NamedTuple

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.line import Entry, Line
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.position import Position

MAX_MOVES = 20_000


class Attempt(NamedTuple):
    """An illegal move that the player tried."""

    after: int
    """How many moves had been made."""
    move: str
    """Its notation, or for cards that could not be lifted their pile and number: `3x2`."""
    code: str


class Conduct(NamedTuple):
    """How a game was played, which its moves do not show."""

    elapsed_ms: int
    used_undo: bool
    assisted: bool
    second_try: bool = False


@dataclass(frozen=True)
class Record:
    """A whole game. `entries` and `positions` go on past the cursor where moves were undone."""

    entries: tuple[Entry, ...]
    positions: tuple[Position, ...]
    """`positions[n]` is the position after n moves."""
    cursor: int
    deal: str | None = None
    refused: tuple[Attempt, ...] = ()
    conduct: Conduct | None = field(default=None, compare=False)
    """None if it is not known. The same moves are the same game, however long they took."""

    @staticmethod
    def of(line: Line, deal: str | None = None, refused: tuple[Attempt, ...] = ()) -> "Record":
        return Record(tuple(line.entries), tuple(line.positions), line.cursor, deal, refused)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> list[Move]:
        """The moves that lead from the start to the current position."""
        return [entry.move for entry in self.entries[: self.cursor]]

    def after(self, made: int) -> Position:
        if not 0 <= made <= self.cursor:
            raise InvalidInput(message("game-has-no-move", number=quoted(made)))
        return self.positions[made]

    def line(self) -> Line:
        line = Line(self.start)
        line.entries, line.positions = list(self.entries), list(self.positions)
        line.cursor = self.cursor
        return line
