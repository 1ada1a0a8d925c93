"""A game cut into turns. A turn ends with the move that shows a new card."""

from collections.abc import Sequence
from itertools import groupby

from diplomat.core.moves import Move
from diplomat.core.position import Position

_LONGEST_TURN = 200


class Turns(list[range]):
    """In each, a move is known by how many came before it."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        groups = groupby(range(len(moves)), lambda made: len(positions[made].stock))
        super().__init__(range(first, first + 1 + len(rest)) for _, (first, *rest) in groups)
        self._moves = moves

    def of(self, made: int) -> range:
        return next(turn for turn in self if made in turn)

    def rest_from(self, made: int) -> list[Move]:
        return list(self._moves[made : min(self.of(made).stop, made + _LONGEST_TURN)])
