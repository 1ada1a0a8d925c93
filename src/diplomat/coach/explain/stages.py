"""A plan cut into stages that each have one purpose, so that a person can follow it."""

from collections.abc import Sequence
from typing import NamedTuple

from diplomat.coach.explain.reasons import explain
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.explain.wording import Reason
from diplomat.core.autoplay import is_safe
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position

MOST_MOVES = 6
"""A stage has no more moves than this, apart from cards that then go up."""


class Stage(NamedTuple):
    start: Position
    moves: list[Move]
    reason: Reason


def first_stage(position: Position, plan: Sequence[Move]) -> Stage:
    length = _stage_length(Trace(position, plan).hops) or 1
    moves = list(plan[:length])
    return Stage(position, moves, explain(position, moves, plan[length:]))


def stages(position: Position, plan: Sequence[Move]) -> list[Stage]:
    found = []
    while plan:
        stage = first_stage(position, plan)
        found.append(stage)
        position, plan = apply_all(position, stage.moves), plan[len(stage.moves) :]
    return found


def _stage_length(hops: Sequence[Hop]) -> int:
    gains = (n for n, hop in enumerate(hops, 1) if hop.goes_up or hop.from_waste or hop.refill)
    length = min(next(gains, len(hops)), MOST_MOVES)
    # Opening moves that the gain does not depend on have a purpose of their own.
    for skipped in range(length - 1, 0, -1):
        if _can_be_made_first(hops[0].before, hops[skipped:length]):
            return _stage_length(hops[:skipped])
    while length < len(hops) and _follows_up(hops[length - 1], hops[length]):
        length += 1
    return length


def _follows_up(last: Hop, hop: Hop) -> bool:
    return hop.goes_up and (
        last.goes_up or hop.piece == last.uncovered or is_safe(hop.before, hop.move.source)
    )


def _can_be_made_first(position: Position, hops: Sequence[Hop]) -> bool:
    try:
        early = Trace(position, [hop.move for hop in hops]).hops
    except IllegalMove:
        return False
    return [hop.piece for hop in early] == [hop.piece for hop in hops]
