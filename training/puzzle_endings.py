"""Endings from real games: the stock is used up, the solver wins, and a beginner goes wrong."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

from diplomat.coach.chances import fair_plan
from diplomat.coach.lessons.exercise import Exercise, Level
from diplomat.coach.review.pricing import full_plan
from diplomat.core.autoplay import safe_moves
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.shortcuts import finishing_moves
from diplomat.core.view import View
from diplomat.solver.player.beginners import KLONDIKE
from diplomat.solver.player.method import play_out
from training.puzzle_mine import positions_of

LONGEST_ROW = 13
TRIES = 4
LENGTHS: dict[Level, int] = {"easy": 8, "medium": 20, "hard": 45}
"""The most that each level's win may take, not counting moves to the foundations."""


def length_of(exercise: Exercise) -> int:
    return sum(move.kind == "row" for move in exercise.answer)


def level_of_ending(exercise: Exercise) -> Level:
    return next(level for level, most in LENGTHS.items() if length_of(exercise) <= most)


def endings_in(number: int, is_wanted: Callable[[Exercise], bool]) -> Iterator[Exercise]:
    """Along one win, far apart. Each first move is decided, and in all but easy ones one loses."""
    first = next((position for position in positions_of(number) if not position.stock), None)
    if first is None or not fair_plan(View.of(first), "glance").chance:
        return
    win, longest = _until_plain(first, full_plan(View.of(first)).moves), LENGTHS["hard"]
    for made, start in enumerate(accumulate(win, apply, initial=first)):
        ending = Exercise("ending", "win", start, win[made:])
        if not 1 < length_of(ending) <= longest or not is_wanted(ending) or safe_moves(start):
            continue
        is_plain = sum(play_out(start, KLONDIKE, seed).won for seed in range(TRIES)) > TRIES // 2
        if is_plain or max(map(len, start.tableau)) > LONGEST_ROW:
            continue
        plans = {m: fair_plan(View.of(apply(start, m)), "glance") for m in legal_moves(start)}
        losing = [move for move, plan in plans.items() if not plan.chance]
        trap = min(losing, key=partial(_appeal, start), default=None)
        is_decided = all(plan.is_certain for plan in plans.values())
        if is_decided and (trap or level_of_ending(ending) == "easy"):
            longest = length_of(ending) // 3
            yield ending._replace(trap=trap)


def _until_plain(start: Position, win: list[Move]) -> tuple[Move, ...]:
    """As far as the point from which every card can go straight up."""
    positions = enumerate(accumulate(win, apply, initial=start))
    return tuple(win[: next((made for made, at in positions if finishing_moves(at)), len(win))])


def _appeal(start: Position, move: Move) -> tuple[bool, bool]:
    """The most tempting come first."""
    return move.kind != "foundation", not start.tableau[move.target]
