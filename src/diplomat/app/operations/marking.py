"""Marking the lesson, puzzle or retried mistake that is on the table, and keeping how it went."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import ready, then
from diplomat.app.life import NOT_LESSONS
from diplomat.app.operations.lessons import PartState, other_rules, part_state
from diplomat.app.operations.listing import GAME, operation
from diplomat.coach.explain.staging import move_words
from diplomat.coach.lessons import jobs
from diplomat.coach.lessons.course import PARTS, chapter_title, part_after
from diplomat.coach.lessons.goals import Goal
from diplomat.coach.lessons.jobs import Marked
from diplomat.coach.lessons.marking import task_of
from diplomat.coach.lessons.remarks import Marking, Status, warning
from diplomat.coach.lessons.themes import theme_idea
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.record import Record
from diplomat.store import attempts, games
from diplomat.store.attempts import Attempt

PLAIN_AIMS = ("space", "untangle", "ranks", "win")
"""Their tasks say all that their themes would."""


class Heading(TypedDict):
    kind: Literal["tutorial", "example", "position", "deal", "puzzle", "retry"]
    title: Message
    part: PartState | None
    following: PartState | None
    task: list[Message]
    advice: list[Message]
    """It gives way to what is said of a move."""
    clue: list[Message]


class Trap(TypedDict):
    move: str
    said: list[Message]


class Task(Heading):
    status: Status
    said: list[Message]
    habit: str | None
    next_move: str | None
    next_words: Message | None
    back_to: int | None
    """The page takes the moves after this many back at once."""
    step: int
    steps: int
    """Of the tutorial or an example, and otherwise 0."""
    trap: Trap | None
    """An example begins with what not to do."""
    theme: str
    own_game: str | None
    """The game in progress that the exercises interrupted."""
    retried_game: str | None


@operation("POST", f"{GAME}/marking")
def mark_attempt(app: Application, *, game_id: str) -> Future[Task]:
    record, attempt = app.library.record(game_id), attempts.get(app.database, game_id)
    part = PARTS.get(attempt.subject) if attempt and attempt.kind == "lesson" else None
    if attempt is None or not (part or attempt.kind in ("puzzle", "retry")):
        raise InvalidInput(message("course-not-an-exercise"))
    job = {"puzzle": jobs.mark_puzzle, "retry": jobs.mark_retry}.get(attempt.kind, jobs.mark_lesson)
    work = partial(job, attempt.played or attempt.subject, record.start, record.moves)
    # A line to follow takes no thinking, so a newcomer does not wait for the coach to load.
    is_guided = part is not None and part.kind != "position"
    marked = ready(work()) if is_guided else app.coach.think(app.coach.executors.hints, work)
    return then(marked, partial(_reply, app, attempt, record))


def _reply(app: Application, attempt: Attempt, record: Record, marked: Marked) -> Task:
    exercise, marking, _ = marked
    _keep_outcome(app, attempt.id, marking)
    move = marking.way[0] if marking.way else None
    steps = len(exercise.answer) if exercise.aim == "follow" else 0
    trap = warning(exercise) if steps and not record.cursor else None
    own = games.latest(app.database, kinds=NOT_LESSONS)
    return {
        **_heading(app, attempt, marked),
        "status": marking.status,
        "said": list(marking.said),
        "habit": marking.habit,
        "next_move": str(move) if move else None,
        "next_words": move_words(record.position, move) if move else None,
        "back_to": None if marking.back_to is None else _step_start(record, marking.back_to),
        "step": steps - len(marking.way) + 1 if steps else 0,
        "steps": steps,
        "trap": {"move": str(trap.way[0]), "said": list(trap.said)} if trap else None,
        "theme": exercise.theme,
        "own_game": own.id if own and own.status == "playing" else None,
        "retried_game": attempt.of_game,
    }


def _heading(app: Application, attempt: Attempt, marked: Marked) -> Heading:
    exercise = marked.exercise
    heading: Heading = {
        "kind": "retry",
        "title": message("task-retry-title"),
        "part": None,
        "following": None,
        "task": task_of(exercise),
        "advice": [],
        "clue": Goal(exercise).task if exercise.is_open else [],
    }
    if attempt.kind == "retry":
        played = move_words(exercise.start, Move.parse(attempt.played))
        heading["task"] = [message("goal-retry", move=played)]
    elif attempt.kind == "puzzle":
        heading["kind"] = "puzzle"
        heading["title"] = message("puzzle-title", number=attempt.subject, level=marked.level)
        heading["clue"] = heading["clue"] or [theme_idea(exercise.theme)]
    else:
        part, following = PARTS[attempt.subject], part_after(attempt.subject)
        heading["kind"], heading["title"] = part.kind, chapter_title(part.chapter)
        heading["part"] = part_state(part)
        heading["following"] = part_state(following) if following else None
        if part.kind == "position":
            idea = None if exercise.aim in PLAIN_AIMS else theme_idea(exercise.theme)
            heading["advice"] += filter(None, [other_rules(app), idea])
    return heading


def _step_start(record: Record, made: int) -> int:
    """A run that was carried at one go is taken back whole."""
    while made and record.entries[made].role != "step":
        made -= 1
    return made


def _keep_outcome(app: Application, attempt_id: str, marking: Marking) -> None:
    with app.database.writing():
        attempt = attempts.get(app.database, attempt_id)
        if attempt is None or attempt.outcome in ("solved", "mended"):
            return
        if marking.status == "wrong" and attempt.outcome == "open":
            attempts.save(app.database, replace(attempt, outcome="missed", habit=marking.habit))
        elif marking.status == "solved":
            is_clean = attempt.outcome == "open" and not app.library.saved(attempt_id).assisted
            attempts.save(
                app.database, replace(attempt, outcome="solved" if is_clean else "mended")
            )
