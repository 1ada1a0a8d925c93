"""The sound ways to an exercise's goal, from wherever the player has strayed."""

from dataclasses import replace
from itertools import accumulate

from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.goals import Goal, essence, way_to
from diplomat.coach.review.pricing import price
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

CLEAR = 0.05
"""A move that takes this much off the chance of winning is clearly worse than the answer."""
LONGEST_DETOUR = 8


class Ways:
    def __init__(self, exercise: Exercise) -> None:
        self.goal = Goal(exercise)
        self._aim = exercise.aim
        positions = accumulate(exercise.answer, apply, initial=exercise.start)
        self._on_the_answer = set(map(essence, positions))

    def cost(self, before: Position, move: Move) -> float:
        if essence(apply(before, move)) in self._on_the_answer:
            return 0
        return price(View.of(before), move).cost

    def safe(self, position: Position, way: list[Move]) -> list[Move]:
        """Part of the way along a plan, the coach may see a better one. What it shows is free."""
        is_costly = way and self.cost(position, way[0])
        return price(View.of(position), way[0]).better if is_costly else way

    def after(self, before: Position, move: Move, way: list[Move]) -> list[Move] | None:
        """The shortest sound way that is known after the move, where `way` was one before it."""
        after = apply(before, move)
        if self.goal(after):
            return []
        if way[:1] == [move] and way[1:]:
            return way[1:]
        if self._aim == "draw":
            return None
        ways = [way_to(self.goal, after) or [], way]
        if _can_be_taken_back(before, move):
            ways.append([_reversed(move), *way])
        if way and move.kind == "row" == way[0].kind and move.source == way[0].source:
            ways.append(_with_rows_swapped(way[1:], move.target, way[0].target))
        known = (line for line in sorted(ways, key=len) if self._is_way(after, line))
        return next(known, None) or self._coachs_way(before, move)

    def _coachs_way(self, before: Position, move: Move) -> list[Move] | None:
        after = apply(before, move)
        hops = Trace(after, price(View.of(before), move).line[1:][:LONGEST_DETOUR]).hops
        lines = ([hop.move for hop in hops[:count]] for count in range(1, len(hops) + 1))
        return next((line for line in lines if self._is_way(after, line)), None)

    def _is_way(self, start: Position, line: list[Move]) -> bool:
        try:
            positions = list(accumulate(line, apply, initial=start))
        except IllegalMove:
            return False
        steps = zip(positions, line, strict=False)
        is_same_turn = len(positions[-1].stock) == len(start.stock)
        return (
            is_same_turn
            and self.goal(positions[-1])
            and not any(self.cost(*step) for step in steps)
        )


def _can_be_taken_back(before: Position, move: Move) -> bool:
    """Whether a legal move puts the cards back, so that this one can cost nothing."""
    if move.kind != "row" or move.source == WASTE:
        return False
    after = apply(before, move)
    return _reversed(move) in legal_moves(after) and apply(after, _reversed(move)) == before


def _reversed(move: Move) -> Move:
    return replace(move, source=move.target, target=move.source)


def _with_rows_swapped(moves: list[Move], first: int, second: int) -> list[Move]:
    """A card that goes on another row of the same rank often begins the same idea, mirrored."""
    other = {first: second, second: first}
    return [
        replace(
            move,
            source=other.get(move.source, move.source),
            target=other.get(move.target, move.target) if move.kind == "row" else move.target,
        )
        for move in moves
    ]
