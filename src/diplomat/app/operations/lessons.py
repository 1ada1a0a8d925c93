"""The tutorial, the lessons, and retrying one's mistakes. Each is a game of the kind `lesson`."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import then
from diplomat.app.life import COUNTED, NOT_LESSONS
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import GameState
from diplomat.app.states import game_state
from diplomat.coach.lessons import jobs
from diplomat.coach.lessons.jobs import RETRY
from diplomat.coach.lessons.marking import Exercise, Marking
from diplomat.coach.lessons.topics import TOPICS, lesson
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.line import Line
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.store import contents, games
from diplomat.store.games import Filters

GAMES_TO_RETRY = 20


class LessonListing(TypedDict):
    id: str
    group: str
    title: str


class Lessons(TypedDict):
    lessons: list[LessonListing]
    mistakes: int


class LessonMarking(TypedDict):
    status: Literal["working", "wrong", "solved"]
    step: int
    text: str
    task: str
    """What this step asks for, whatever `text` has to say of the last move."""
    next_move: str | None
    back_to: int
    id: str
    title: str
    idea: str
    steps: int
    following: str | None
    own_game: str | None
    retried_game: str | None


@operation("GET", "/api/lessons")
def list_lessons(app: Application) -> Lessons:
    return {
        "lessons": [{"id": name, "group": t.group, "title": t.title} for name, t in TOPICS.items()],
        "mistakes": len(list(_mistakes(app))),
    }


@operation("POST", "/api/lessons/{name}")
def begin_lesson(app: Application, *, name: str) -> GameState:
    if name not in TOPICS:
        raise InvalidInput(f"there is no lesson {quoted(name)}")
    return begin_exercise(app, lesson(name).start, name)


@operation("POST", "/api/retry")
def begin_retry(app: Application, *, of_game: str | None = None) -> Future[GameState]:
    """The costliest mistake of that game or the latest, among those that were retried least."""
    tries = Counter(saved.tag for saved in games.find(app.database, "opened", kinds=["lesson"]))
    mistakes: dict[str, tuple[Position, Move]] = {}
    for game_id, number, played in _mistakes(app, of_game):
        record = app.library.record(game_id)
        # The game may have been played differently since its review.
        if 0 < number <= record.cursor and str(move := record.entries[number - 1].move) == played:
            mistakes[f"{RETRY} {game_id} {number} {played}"] = record.positions[number - 1], move
    tags = sorted(mistakes, key=lambda tag: tries[tag])

    def begin(chosen: int | None) -> GameState:
        if chosen is None:
            raise InvalidInput("there is no mistake to retry yet: review one of your games first")
        return begin_exercise(app, mistakes[tags[chosen]][0], tags[chosen])

    work = partial(jobs.first_to_retry, [mistakes[tag] for tag in tags])
    return then(app.coach.think(app.coach.executors.hints, work), begin)


def begin_exercise(app: Application, start: Position, tag: str) -> GameState:
    return game_state(app.library.add_record(Record.of(Line(start)), "lesson", tag, autoplay=False))


def own_game(app: Application) -> str | None:
    """The game in progress that an exercise interrupted."""
    own = games.latest(app.database, kinds=COUNTED)
    return own.id if own and own.status == "playing" else None


def recent_reviews(
    app: Application, of_game: str | None = None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each game's id, and what is kept of its review."""
    filters = Filters(id=of_game) if of_game else Filters(kinds=NOT_LESSONS, reviewed=True)
    for saved in games.find(app.database, "last played", GAMES_TO_RETRY, **filters):
        yield saved.id, contents.load(app.database, saved).summary or {}


def _mistakes(app: Application, of_game: str | None = None) -> Iterator[tuple[str, int, str]]:
    for game_id, summary in recent_reviews(app, of_game):
        decisions = summary.get("decisions")
        for decision in decisions if isinstance(decisions, list) else ():
            match decision:
                case [int(number), str(played)]:
                    yield game_id, number, played


@operation("GET", f"{GAME}/lesson")
def mark_lesson(app: Application, *, game_id: str) -> Future[LessonMarking]:
    tag, names = app.library.saved(game_id).tag or "", list(TOPICS)
    following = names[names.index(tag) + 1 :] if tag in TOPICS else [RETRY]
    own = own_game(app)

    def reply(marked: tuple[Exercise, Marking]) -> LessonMarking:
        exercise, marking = marked
        return {
            "status": marking.status,
            "step": marking.step,
            "text": marking.text,
            "task": exercise.steps[marking.step].task,
            "next_move": str(marking.next_move) if marking.next_move else None,
            "back_to": marking.back_to,
            "id": tag if tag in TOPICS else RETRY,
            "title": exercise.title,
            "idea": exercise.idea,
            "steps": len(exercise.steps),
            "following": next(iter(following), None),
            "retried_game": None if tag in TOPICS else tag.split()[1],
            "own_game": own,
        }

    work = partial(jobs.marking, tag, app.library.record(game_id))
    return then(app.coach.think(app.coach.executors.hints, work), reply)
