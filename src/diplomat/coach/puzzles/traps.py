"""The tempting moves in a puzzle: those that are one of the usual mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from diplomat.coach.puzzles.collection import CLEAR
from diplomat.coach.review.judging import judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View


class Trap(NamedTuple):
    move: Move
    cost: float


def tempting_moves(position: Position, plan: Sequence[Move]) -> list[tuple[str, Move]]:
    """Each with the name that it would have if it were costly."""
    others = (move for move in legal_moves(position) if move not in (DRAW, plan[0]))
    return [(named.id, move) for move in others if (named := name_mistake(position, [move], plan))]


def traps(position: Position, answer: Sequence[Move]) -> dict[str, Trap]:
    """Those that are costly, one for each name."""
    return {
        name: Trap(move, judgement.cost)
        for name, move in tempting_moves(position, answer)
        if (judgement := judge(View.of(position), move, CLEAR))
    }
