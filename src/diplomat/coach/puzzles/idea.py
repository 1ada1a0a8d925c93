"""A puzzle's idea, and the ways to it from wherever the player has strayed."""

from dataclasses import replace
from itertools import accumulate

from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.goals import essence, payoff_of, way_to
from diplomat.coach.puzzles.collection import CLEAR, Puzzle
from diplomat.coach.review.judging import Judgement, best_moves, judge
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply
from diplomat.core.position import Position
from diplomat.core.view import View

LONGEST_DETOUR = 8


class Idea:
    def __init__(self, puzzle: Puzzle) -> None:
        self._goal = payoff_of(puzzle.start, puzzle.moves)
        positions = accumulate(puzzle.moves, apply, initial=puzzle.start)
        self._on_the_answer = set(map(essence, positions))

    def fault(self, before: Position, move: Move, least: float) -> Judgement | None:
        if essence(apply(before, move)) in self._on_the_answer:
            return None
        return judge(View.of(before), move, least)

    def way_after(self, before: Position, move: Move, way: list[Move]) -> list[Move] | None:
        """The shortest sound way that is known after the move, where `way` was one before it."""
        after = apply(before, move)
        if self._goal(after):
            return []
        if move == way[0]:
            return way[1:]
        ways = [way_to(self._goal, after) or [], way]
        if move.kind == "row" and move.source != WASTE:
            ways.append([replace(move, source=move.target, target=move.source), *way])
        if move.kind == "row" == way[0].kind and move.source == way[0].source:
            ways.append(_with_rows_swapped(way[1:], move.target, way[0].target))
        known = (line for line in sorted(ways, key=len) if self._is_way(after, line))
        return next(known, None) or self._hinted_way(after)

    def _hinted_way(self, start: Position) -> list[Move] | None:
        hops = Trace(start, best_moves(View.of(start))[:LONGEST_DETOUR]).hops
        lines = ([hop.move for hop in hops[:count]] for count in range(1, len(hops) + 1))
        return next((line for line in lines if self._is_way(start, line)), None)

    def _is_way(self, start: Position, line: list[Move]) -> bool:
        try:
            positions = list(accumulate(line, apply, initial=start))
        except IllegalMove:
            return False
        steps = zip(positions, line, strict=False)
        return self._goal(positions[-1]) and not any(self.fault(*step, CLEAR) for step in steps)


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
