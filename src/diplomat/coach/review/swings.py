"""Why the chart moves. Every change of ten points is a decision, or else one of these."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from diplomat.coach.review.decisions import Decision
from diplomat.coach.review.reviewing import Review
from diplomat.core.habits import Habit

SWING = 10
"""In points, as all figures here are."""
Kind: TypeAlias = Literal["luck", "closer-look", "ending", "slow"]


class Swing(NamedTuple):
    kind: Kind
    first: int
    last: int
    """The numbers of its first and last moves."""
    change: int
    """For a single move, apart from what that move cost."""


class HabitCost(NamedTuple):
    habit: Habit
    times: int
    cost: int


def points(chance: float) -> int:
    return round(100 * chance)


def swings(review: Review) -> list[Swing]:
    known = [(made, points(c)) for made, c in enumerate(review.chances()) if c is not None]
    costs = {decision.number: points(decision.cost) for decision in review.decisions}
    found: list[Swing] = []
    gentle = known[:1]
    for (made, before), (number, after) in pairwise(known):
        rest = after - before + (costs.get(number, 0) if number == made + 1 else 0)
        if number >= len(review.estimates) and abs(rest) >= SWING:
            found.append(Swing("ending", made + 1, number, rest))
        elif number in review.luck and abs(rest) >= SWING:
            is_luck = points(review.luck[number]) / rest >= 0.5
            found.append(Swing("luck" if is_luck else "closer-look", number, number, rest))
        if abs(after - before) >= SWING:
            found += _slow_swings(gentle)
            gentle = []
        if not gentle or after != before:
            gentle.append((number, after))
    return sorted([*found, *_slow_swings(gentle)], key=lambda swing: swing.first)


def _slow_swings(curve: Sequence[tuple[int, int]]) -> Iterator[Swing]:
    """From each peak to the next trough and back, passing over turns of less than a swing."""
    turns: list[tuple[int, int]] = []
    for index, (made, chance) in enumerate(curve):
        if turns and (chance - turns[-1][1]) * (turns[-1][1] - turns[-2][1]) > 0:
            turns[-1] = made, chance
        elif turns and abs(chance - turns[-1][1]) >= SWING:
            turns.append((made, chance))
        elif not turns:
            furthest = max(curve[index::-1], key=lambda point: abs(point[1] - chance))
            turns = [furthest, (made, chance)] if abs(furthest[1] - chance) >= SWING else []
    for (start, before), (end, after) in pairwise(turns):
        yield Swing("slow", start + 1, end, after - before)


def habit_costs(decisions: Sequence[Decision]) -> list[HabitCost]:
    """The costliest first."""
    times, costs = Counter[Habit](), Counter[Habit]()
    for decision in decisions:
        if decision.habit:
            times[decision.habit] += 1
            costs[decision.habit] += points(decision.cost)
    return [HabitCost(habit, times[habit], cost) for habit, cost in costs.most_common()]
