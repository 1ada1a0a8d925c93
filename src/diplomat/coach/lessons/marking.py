"""Marking a player's moves in an exercise. Only a move that costs something is ever wrong."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from diplomat.coach.chances import shows_new_card
from diplomat.coach.lessons.examples import mark_example
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.goals import Goal
from diplomat.coach.lessons.remarks import Marking, blame, praise
from diplomat.coach.lessons.themes import HABIT_OF
from diplomat.coach.lessons.ways import CLEAR, Ways
from diplomat.coach.review.pricing import full_plan, plan_in_hand, price
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.play import apply
from diplomat.core.position import Position
from diplomat.core.shortcuts import finishing_moves
from diplomat.core.view import View

MOST_MOVES = 60
"""Whoever has wandered further than this in one turn starts again."""


def task_of(exercise: Exercise) -> list[Message]:
    if exercise.aim == "win":
        return [message("goal-win")]
    if exercise.is_open:
        return [message("goal-open" if exercise.start.stock else "goal-open-no-stock")]
    return Goal(exercise).task


def mark(exercise: Exercise, moves: Sequence[Move]) -> Marking:
    if exercise.aim == "follow":
        return mark_example(exercise, moves)
    if exercise.aim == "win":
        return _mark_ending(exercise.start, moves)
    return _mark_turn(exercise, tuple(moves[: MOST_MOVES + 1]))


@lru_cache(maxsize=2 * MOST_MOVES)
def _mark_turn(exercise: Exercise, moves: tuple[Move, ...]) -> Marking:
    if not moves:
        return Marking("working", way=exercise.answer)
    so_far = _mark_turn(exercise, moves[:-1])
    if so_far.status != "working":
        return so_far
    if len(moves) > MOST_MOVES:
        return Marking("aside", [message("marking-wandered")], back_to=0)
    ways, way, move = Ways(exercise), list(so_far.way), moves[-1]
    *earlier, before, after = accumulate(moves, apply, initial=exercise.start)
    cost = ways.cost(before, move)
    if cost and move in plan_in_hand([*earlier, before], moves[:-1])[:1]:
        cost = 0
    ends_turn = shows_new_card(before, after) or after.is_won
    onward = None if ends_turn or cost >= CLEAR else ways.after(before, move, way)
    is_progress = onward is not None and len(onward) < len(way)
    if cost:
        # A slight cost is let pass on the way to the goal, unless it is what the exercise is about.
        blamed = blame(before, move, way)
        if not is_progress or blamed.habit == HABIT_OF.get(exercise.theme):
            return blamed
    if ways.goal(after) or moves == exercise.answer:
        return praise(exercise, moves)
    if onward:
        remark = "marking-go-on" if is_progress else "marking-no-harm"
        return Marking("working", [message(remark)], way=ways.safe(after, onward))
    if not exercise.is_open:
        return Marking("aside", [message("marking-aside")], back_to=len(moves) - 1)
    if ends_turn or not after.stock:
        return Marking("solved", [message("marking-sound-too")])
    coachs = price(View.of(before), move).line[1:]
    return Marking("working", [message("marking-no-harm")], way=ways.safe(after, coachs))


def _mark_ending(start: Position, moves: Sequence[Move]) -> Marking:
    """An ending is played out, and every move that keeps the win is as good as the next."""
    positions = list(accumulate(moves, apply, initial=start))
    if positions[-1].is_won or finishing_moves(positions[-1]):
        praise = message("marking-all-up" if positions[-1].is_won else "marking-won")
        return Marking("solved", [praise], habit="ending")
    made = len(moves)
    while made and _is_lost(positions[made]):
        made -= 1
    plan = full_plan(View.of(positions[made]))
    if made < len(moves):
        blamed = blame(positions[made], moves[made], plan.moves)
        said = [*blamed.said, message("marking-taken-back")]
        return blamed._replace(said=said, habit="ending", back_to=made)
    remark = message("marking-still-won" if plan.is_certain else "marking-unsure")
    return Marking("working", [remark] if moves else [], way=plan.moves)


def _is_lost(position: Position) -> bool:
    plan = full_plan(View.of(position))
    return plan.is_certain and not plan.chance
