"""A marking, and its praise and blame. What they say of cards is a claim about the moves played."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from diplomat.coach.chances import all_in_view
from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.purposes import explain
from diplomat.coach.explain.staging import move_words
from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.counts import gain_words, loss_words
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.themes import HABIT_OF
from diplomat.coach.review.pricing import price
from diplomat.core.habits import Habit, habit_broken, habit_served
from diplomat.core.messages import Message, message
from diplomat.core.moves import DRAW, Move
from diplomat.core.position import Position
from diplomat.core.view import View

Status: TypeAlias = Literal["working", "aside", "wrong", "solved"]
"""`aside` is a move that costs nothing, but leaves the task undone. It counts for nothing."""


class Statement(NamedTuple):
    """A claim's words, and what they are said of."""

    said: Message
    start: Position
    moves: Sequence[Move]
    later: Sequence[Move] = ()
    better: Sequence[Move] = ()


class Marking(NamedTuple):
    status: Status
    said: Sequence[Message] = ()
    statement: Statement | None = None
    """The one claim about cards among those words, for checking."""
    habit: Habit | None = None
    """The one that the moves served, or that the wrong move broke."""
    way: Sequence[Move] = ()
    """How to go on."""
    back_to: int | None = None
    """The moves after this many are to be taken back at once."""


def praise(exercise: Exercise, played: Sequence[Move]) -> Marking:
    if list(played) == [DRAW] and (avoided := warning(exercise)):
        said = [message("marking-drew"), *avoided.said]
        return Marking("solved", said, avoided.statement, avoided.habit)
    start, end = exercise.start, Trace(exercise.start, played).end
    habit = HABIT_OF.get(exercise.theme) or habit_served(start, end)
    reason = explain(start, played).said
    said = [*gain_words(exercise.theme, start, end), reason]
    return Marking("solved", said, Statement(reason, start, played), habit)


def blame(before: Position, move: Move, way: Sequence[Move]) -> Marking:
    """`way` is the player's way to the goal before the move, which the move is set against."""
    priced = price(View.of(before), move)
    if all_in_view(before):
        cost = message("marking-loses")
    elif priced.before is None:
        cost = message("marking-costs")
    else:
        cost = message("marking-costs-chance", before=priced.before, after=priced.after)
    found = _fault(before, move, way or priced.better)
    return found._replace(said=[*found.said, cost])


def warning(exercise: Exercise) -> Marking | None:
    """What is wrong with the tempting move."""
    start, trap = exercise.start, exercise.trap
    if trap is None:
        return None
    found = _fault(start, trap, exercise.answer)
    tempting = message("marking-tempting", move=move_words(start, trap))
    return found._replace(said=[tempting, *found.said], way=[trap])


def _fault(before: Position, move: Move, better: Sequence[Move]) -> Marking:
    claim = fault(before, [move], better)
    after = Trace(before, [move]).end
    habit = claim.habit or HABIT_OF.get(claim.mistake or "")
    said = [claim.said]
    if claim.kind == "better-draw":
        said = loss_words(before, after) or said
    statement = Statement(claim.said, before, [move], (), better)
    return Marking(
        "wrong", said, statement, habit or habit_broken(Trace(before, better).end, after)
    )
