"""A game in progress: a starting position, the moves made and an undo cursor."""

from collections.abc import Mapping
from typing import Any

from diplomat.core.cards import parse_card
from diplomat.core.deals import deal, deal_number
from diplomat.core.formats.notation import position_from_dict, position_to_dict
from diplomat.core.formats.picture import position_svg
from diplomat.core.formats.records import record_from_dict, record_to_dict
from diplomat.core.formats.text import position_to_text
from diplomat.core.line import Entry, Line
from diplomat.core.moves import Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import DEFAULT_GAME, HouseValue, find_rules
from diplomat.core.view import View


class Game:
    """Make one with `Game.deal`, `from_dict`, `from_text` or `from_record`."""

    def __init__(self, start: Position, number: str | None = None) -> None:
        self._number = number
        self._line = Line(start)

    @classmethod
    def deal(
        cls,
        number: int | str,
        game: str = DEFAULT_GAME,
        house_rules: Mapping[str, HouseValue] | None = None,
    ) -> "Game":
        return cls(deal(find_rules(game, house_rules), number), deal_number(number))

    @classmethod
    def from_dict(cls, position: Mapping[str, Any]) -> "Game":
        return cls(position_from_dict(position))

    def to_dict(self) -> dict[str, Any]:
        """The current position, in the form that `from_dict` reads."""
        return position_to_dict(self.position)

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """Read a position with one pile a line, such as `str(game)` gives."""
        from diplomat.core.formats.documents import read_text  # its patterns are slow to compile

        record = read_text(text).record
        return cls(record.start, record.deal)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        """Replay a game record, checking every move."""
        read = record_from_dict(record)
        game = cls(read.start, read.deal)
        game._line = read.line()
        return game

    def to_record(self) -> dict[str, Any]:
        """The start and all the moves, in the form that `from_record` reads."""
        return record_to_dict(Record.of(self._line, self._number))

    @property
    def number(self) -> str | None:
        """The deal number, if the game came from one."""
        return self._number

    @property
    def position(self) -> Position:
        """The current position, for the package's own use."""
        return self._line.position

    @property
    def start(self) -> Position:
        """The starting position, for the package's own use."""
        return self._line.positions[0]

    @property
    def moves(self) -> list[Move]:
        """The moves that lead from the start to the current position."""
        return [entry.move for entry in self._line.entries[: self._line.cursor]]

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    def view(self) -> View:
        return View.of(self.position)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.position)

    def play(self, move: Move | str, *, turned: str | None = None) -> None:
        """Make exactly this move, or raise `IllegalMove` and change nothing.

        Where the stock's order is not known, `turned` names the card that the move takes from it.
        """
        if not isinstance(move, Move):
            move = Move.parse(move)
        self._line.extend([Entry(move, turned=None if turned is None else parse_card(turned))])

    def undo(self) -> bool:
        """Take one move back. False if there is none."""
        if self._line.cursor == 0:
            return False
        self._line.cursor -= 1
        return True

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        if self._line.cursor == len(self._line.entries):
            return False
        self._line.cursor += 1
        return True

    def __str__(self) -> str:
        return position_to_text(self.position, self._number)

    def _repr_svg_(self) -> str:
        return position_svg(self.position, self._number)

    def __repr__(self) -> str:
        source = f" deal {self._number}" if self._number else ""
        return f"<Game {self.position.rules.key}{source} after {self._line.cursor} moves>"
