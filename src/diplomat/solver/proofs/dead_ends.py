"""The judge that lets a search leave out positions whose packing game is lost."""

from ctypes import sizeof
from typing import NamedTuple

from diplomat.core.cards import rank_of
from diplomat.core.position import Position
from diplomat.solver.budget import PROOF_MEMORY_SHARE, Budget
from diplomat.solver.kernel.constants import MOST_CHILDREN
from diplomat.solver.kernel.layouts import JUDGE, JUDGED, PACKING_STATE, Array, Struct
from diplomat.solver.proofs.easier_game import write_game
from diplomat.solver.runtime.encoding import mask_of
from diplomat.solver.runtime.kernels import allocate

MOST_REMEMBERED = 1 << 19
_REMEMBERED_PER_STEP = 8
"""A step lists one state at most, so one position's effort fills little of the table."""


class Judge(NamedTuple):
    """Its memory, in the order that the kernel takes it."""

    state: Struct
    judged: Array
    stack: Array


NO_JUDGE = Judge(JUDGE(), (JUDGED * 1)(), (PACKING_STATE * 1)())


def judge_for(position: Position, budget: Budget) -> Judge:
    """For searches from this position, which `can_pack` must allow."""
    room = min(int(budget.memory * PROOF_MEMORY_SHARE) // sizeof(JUDGED), MOST_REMEMBERED)
    judged = allocate(JUDGED, 1 << room.bit_length() - 1)
    state = JUDGE(effort=len(judged) // _REMEMBERED_PER_STEP)
    write_game(position, 0, state.proof.game)
    return Judge(state, judged, allocate(PACKING_STATE, state.effort + MOST_CHILDREN))


def cards_to_tell_apart(position: Position) -> int:
    """With these told apart, positions that a search takes for one have one packing game.

    They are the cards that may join the waste, and the rows that begin with the same two ranks.
    """
    rows = position.tableau
    starts = [tuple(map(rank_of, row[:2])) for row in rows]
    alike = (row for row, start in zip(rows, starts, strict=True) if starts.count(start) > 1)
    return mask_of(set(position.stock).union(*alike))
