"""What an exercise's answer achieves. The task says just that, and any way to it passes."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import permutations

from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.exercise import Aim, Exercise
from diplomat.core.cards import card_text
from diplomat.core.habits import tangles, top_ranks
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves, run_length
from diplomat.core.position import Position

MOST_POSITIONS = 600
"""A way to the goal that takes a longer search is no longer the exercise's."""


class Goal:
    def __init__(self, exercise: Exercise) -> None:
        self._aim, self._start = exercise.aim, exercise.start
        trace = Trace(exercise.start, exercise.answer)
        self._end = trace.end
        self._card = trace.hops[-1].piece.card if trace.hops else 0
        self._wanted = self._count(trace.end)
        self._spaces = min(spaces(exercise.start), spaces(trace.end))

    def __call__(self, position: Position) -> bool:
        """Whether it is reached, with no more spaces spent than the answer spends."""
        if self._aim == "draw":
            return False
        if self._aim == "reach":
            return essence(position) == essence(self._end)
        return spaces(position) >= self._spaces and self._count(position) >= self._wanted

    def _count(self, position: Position) -> int:
        start = self._start
        match self._aim:
            case "up":
                return self._copies_up(position) - self._copies_up(start)
            case "waste":
                return len(start.waste) - len(position.waste)
            case "untangle":
                return tangles(start) - tangles(position)
            case "ranks":
                return top_ranks(position)
            case "run":
                return run_carried(start, position)
        return spaces(position)

    def _copies_up(self, position: Position) -> int:
        homes = position.rules.homes[self._card]
        return sum(position.foundations[home] > height for home, height in homes)

    @property
    def task(self) -> list[Message]:
        if self._aim in ("draw", "reach", "win", "follow"):
            return []
        task = message(f"goal-{self._aim}", card=card_text(self._card), count=self._wanted)
        kept = 0 if self._aim == "space" else self._spaces
        return [task, message("goal-keep-spaces", count=kept)] if kept else [task]


def spaces(position: Position) -> int:
    return position.tableau.count(())


def aim_of(start: Position, answer: Sequence[Move]) -> Aim:
    """What the last move gains."""
    trace = Trace(start, answer)
    if not trace.hops:
        return "draw"
    if trace.hops[-1].from_waste:
        return "waste"
    if trace.hops[-1].goes_up:
        return "up"
    return "space" if spaces(trace.end) > spaces(start) else "reach"


def run_carried(start: Position, position: Position) -> int:
    """The length of the longest run that has left the top of its row for another row's top card."""
    longest = 0
    for source, target in permutations(range(len(start.tableau)), 2):
        origin, base, now = start.tableau[source], start.tableau[target], position.tableau[target]
        count = len(now) - len(base)
        is_run = base and longest < count <= run_length(start.rules, origin)
        if is_run and now == base + origin[-count:] and position.tableau[source] != origin:
            longest = count
    return longest


def way_to(goal: Callable[[Position], bool], start: Position) -> list[Move] | None:
    """The fewest moves that reach the goal, none but the last of which shows a new card."""
    seen, waiting = {essence(start)}, deque([(start, list[Move]())])
    while waiting and len(seen) < MOST_POSITIONS:
        here, moves = waiting.popleft()
        for move in legal_moves(here):
            after = apply(here, move)
            if (key := essence(after)) in seen:
                continue
            if goal(after):
                return [*moves, move]
            seen.add(key)
            if len(after.stock) == len(start.stock):
                waiting.append((after, [*moves, move]))
    return None


def essence(position: Position) -> object:
    """Equal for positions that differ only in which space, or which twin foundation, was used."""
    return tuple(sorted(position.tableau)), position.waste, len(position.stock)
