"""A game in progress: a starting position, the moves made and an undo cursor."""

from collections.abc import Mapping
from typing import Any

from diplomat.core.deals import deal, deal_number
from diplomat.core.moves import Move
from diplomat.core.notation import position_from_dict, position_to_dict
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.rules import DEFAULT_GAME, HouseValue, find_rules
from diplomat.core.view import View


class Game:
    """Make one with `Game.deal` or `Game.from_dict`."""

    def __init__(self, start: Position, number: str | None = None) -> None:
        self._number = number
        self._positions = [start]
        self._moves: list[Move] = []
        self._cursor = 0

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

    @property
    def number(self) -> str | None:
        """The deal number, if the game came from one."""
        return self._number

    @property
    def position(self) -> Position:
        """The current position, for the package's own use."""
        return self._positions[self._cursor]

    @property
    def start(self) -> Position:
        """The starting position, for the package's own use."""
        return self._positions[0]

    @property
    def moves(self) -> list[Move]:
        """The moves that lead from the start to the current position."""
        return self._moves[: self._cursor]

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    def view(self) -> View:
        return View.of(self.position)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make exactly this move, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        after = apply(self.position, move)
        self._moves[self._cursor :] = [move]
        self._cursor += 1
        self._positions[self._cursor :] = [after]

    def undo(self) -> bool:
        """Take one move back. False if there is none."""
        if self._cursor == 0:
            return False
        self._cursor -= 1
        return True

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        if self._cursor == len(self._moves):
            return False
        self._cursor += 1
        return True

    def __repr__(self) -> str:
        source = f" deal {self._number}" if self._number else ""
        return f"<Game {self.position.rules.key}{source} after {self._cursor} moves>"
