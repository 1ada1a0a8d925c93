"""What an exercise's answer achieves, so that any way of achieving it can be recognised."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeAlias

from diplomat.coach.explain.trace import Trace
from diplomat.core.cards import Card
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position

Goal: TypeAlias = Callable[[Position], bool]

MOST_POSITIONS = 1500
"""A way to the goal that takes a longer search is no longer the lesson's."""
_TABLE = 0  # what the bottom card of a row lies on


def goal_of(start: Position, answer: Sequence[Move]) -> Goal:
    trace = Trace(start, answer)
    if not trace.hops:
        return lambda position: len(position.stock) != len(start.stock)
    if trace.ups:
        card = trace.ups[0].piece.card
        return lambda position: _copies_up(position, card) > _copies_up(start, card)
    last = trace.hops[-1]
    if len(trace.end.waste) < len(start.waste) and len(_places(last.before, last.move)) == 1:
        return lambda position: len(position.waste) < len(start.waste)
    wanted = _neighbours(trace.end)
    moved = {hop.piece.card for hop in trace.hops}
    made = Counter({pair: count for pair, count in wanted.items() if pair[1] in moved})
    return lambda position: made <= _neighbours(position)


def payoff_of(start: Position, answer: Sequence[Move]) -> Goal:
    """What the last move gains, wherever the other cards end: off the waste, up, or a space."""
    trace = Trace(start, answer)
    last, end = trace.hops[-1], trace.end
    if last.from_waste:
        return lambda position: len(position.waste) <= len(end.waste)
    if last.goes_up:
        card = last.piece.card
        return lambda position: _copies_up(position, card) >= _copies_up(end, card)
    return lambda position: position.tableau.count(()) >= end.tableau.count(())


def _places(position: Position, move: Move) -> set[tuple[Card, ...]]:
    """The different rows that the card could be put on. With several, the choice is the point."""
    others = (m for m in legal_moves(position) if m.kind == "row" and m.source == move.source)
    return {position.tableau[other.target] for other in others}


def _copies_up(position: Position, card: Card) -> int:
    return sum(position.foundations[home] > height for home, height in position.rules.homes[card])


def _neighbours(position: Position) -> Counter[tuple[Card, Card]]:
    """Each card on the rows, after the one that it lies on."""
    return Counter(pair for pile in position.tableau for pair in pairwise((_TABLE, *pile)))


def way_to(goal: Goal, position: Position) -> list[Move] | None:
    """The fewest moves that reach the goal, none but the last of which shows a new card."""
    start = position._replace(stock_known=True)
    seen, waiting = {essence(start)}, deque([(start, list[Move]())])
    while waiting and len(seen) < MOST_POSITIONS:
        here, moves = waiting.popleft()
        for move in legal_moves(here):
            after = apply(here, move)
            if goal(after):
                return [*moves, move]
            if len(after.stock) == len(start.stock) and essence(after) not in seen:
                seen.add(essence(after))
                waiting.append((after, [*moves, move]))
    return None


def essence(position: Position) -> object:
    """Equal for positions that differ only in which space, or which twin foundation, was used."""
    return tuple(sorted(position.tableau)), position.waste, len(position.stock)
