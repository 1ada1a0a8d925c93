"""Seeing, in a series of single moves, a run that is carried card by card."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from diplomat.coach.explain.trace import Hop, Trace
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply_all, run_length
from diplomat.core.position import Position

LONGEST_CARRY = 40


class Step(NamedTuple):
    """One move, or one run carried card by card."""

    move: Move
    """What it comes to. For a carried run, that is no legal move."""
    length: int = 1

    @staticmethod
    def of(hops: Sequence[Hop]) -> "Step":
        return Step(_carried(hops[0], hops[-1]) or hops[0].move, len(hops))


def in_steps(hops: list[Hop]) -> Iterator[list[Hop]]:
    while hops:
        length = 1
        for count, hop in enumerate(hops, 1):
            if hop.goes_up or hop.from_waste or hop.refill:
                break
            if count > 1 and _carried(hops[0], hop):
                length = count
        yield hops[:length]
        hops = hops[length:]


def _carried(first: Hop, last: Hop) -> Move | None:
    """What the moves from one to the other come to, if that is one move of several cards."""
    source, target = first.move.source, last.move.target
    rows, left = list(first.before.tableau), len(last.after.tableau[source])
    run = rows[source][left:]
    rows[source], rows[target] = rows[source][:left], rows[target] + run
    is_all = len(run) > 1 and tuple(rows) == last.after.tableau
    return Move("row", source, target, len(run)) if is_all else None


def with_runs_whole(position: Position, plan: Sequence[Move]) -> list[Move]:
    """The same plan, but a run is put down before the cards that it uncovered go up.

    The searches send a safe card up at once, which is in the middle of carrying the run off it.
    """
    moves, made = list(plan), 0
    while made < len(moves):
        part = _run_first(position, moves[made : made + LONGEST_CARRY]) or moves[made : made + 1]
        moves[made : made + len(part)] = part
        position, made = apply_all(position, part), made + len(part)
    return moves


def _run_first(position: Position, moves: list[Move]) -> list[Move] | None:
    """The longest opening of the moves that is a carried run and cards going up, in that order."""
    first = moves[0]
    if first.kind != "row" or run_length(position.rules, position.pile(first.source)) < 2:
        return None
    carrying, ups, found = Trace(position, ()), list[Move](), None
    for count, move in enumerate(moves, 1):
        if move.kind == "foundation":
            ups.append(move)
            continue
        if move.kind != "row" or move.source == WASTE or not carrying.try_to(move):
            break
        if _carried(carrying.hops[0], carrying.hops[-1]):
            with suppress(IllegalMove):
                if apply_all(carrying.end, ups) == apply_all(position, moves[:count]):
                    found = [*(hop.move for hop in carrying.hops), *ups]
    return found
