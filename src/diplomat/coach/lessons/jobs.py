"""The work of marking, as jobs."""

from collections.abc import Sequence

from diplomat.coach.lessons.marking import Exercise, Marking, mark, retry
from diplomat.coach.lessons.topics import TOPICS, lesson_from
from diplomat.coach.puzzles.collection import puzzles
from diplomat.coach.puzzles.marking import mark_puzzle
from diplomat.core.errors import InvalidInput
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record

LONGEST_EXERCISE = 60
RETRY = "retry"


def first_to_retry(
    mistakes: Sequence[tuple[Position, Move]], _cancel: object, _report: object
) -> int | None:
    """The first in which the coach still sees a better move."""
    return next((index for index, mistake in enumerate(mistakes) if retry(*mistake)), None)


def marking(tag: str, record: Record, _cancel: object, _report: object) -> tuple[Exercise, Marking]:
    exercise = _exercise(tag, record.start)
    return exercise, mark(exercise, record.positions, record.moves[:LONGEST_EXERCISE])


def puzzle_marking(number: int, record: Record, _cancel: object, _report: object) -> Marking:
    return mark_puzzle(puzzles()[number], record.positions, record.moves[:LONGEST_EXERCISE])


def _exercise(tag: str, start: Position) -> Exercise:
    if tag in TOPICS and (found := lesson_from(tag, start)):
        return found
    if tag.startswith(f"{RETRY} ") and (found := retry(start, Move.parse(tag.split()[-1]))):
        return found
    raise InvalidInput("this game is not one of the lessons")
