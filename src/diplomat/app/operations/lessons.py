"""The course, and retrying one's mistakes."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import then
from diplomat.app.life import COUNTED, NOT_LESSONS
from diplomat.app.operations.listing import operation
from diplomat.app.replies import GameState
from diplomat.app.states import game_state
from diplomat.coach.lessons import course, jobs
from diplomat.coach.lessons.course import CHAPTERS, PARTS, PATH, Part, PartKind, whole_deals
from diplomat.coach.lessons.themes import THEMES, theme_title
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.line import Line
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import find_rules
from diplomat.store import attempts, games, settings
from diplomat.store.attempts import Attempt
from diplomat.store.games import Filters

GAMES_TO_RETRY = 20


class PartState(TypedDict):
    name: str
    kind: PartKind
    chapter: str
    title: Message
    deal: str | None


class ChapterState(TypedDict):
    id: str
    title: Message
    habit: str | None
    theme: str | None
    parts: list[PartState]


class Course(TypedDict):
    chapters: list[ChapterState]
    done: list[str]
    """The names of parts."""
    next: PartState | None
    can_retry: bool
    other_rules: Message | None


@operation("GET", "/api/course")
def read_course(app: Application) -> Course:
    tried = attempts.find(app.database, "lesson")
    done = {each.subject for each in tried if each.outcome in ("solved", "mended")}
    # Releases up to 1.1 kept a finished lesson as a setting.
    kept = settings.read_settings(app.database)
    done |= {name for name in PARTS if kept.get(f"lesson.{name}")}
    parts = {number: f"{chapter}-deal" for chapter, number in whole_deals().items()}
    dealt = games.find(
        app.database, "started", rules=find_rules().key, kinds=COUNTED, deals=[*parts], begun=True
    )
    done |= {parts[saved.deal or ""] for saved in dealt if saved.status == "won"}
    # A deal that is too hard for now must not bar the way.
    passed = done | {parts[saved.deal or ""] for saved in dealt}
    following = course.next_part(passed, tried[-1].subject if tried else None)
    return {
        "chapters": list(map(_chapter_state, dict.fromkeys(part.chapter for part in PATH))),
        "done": sorted(done),
        "next": part_state(following) if following else None,
        "can_retry": any(_mistakes(app)),
        "other_rules": other_rules(app),
    }


def _chapter_state(name: str) -> ChapterState:
    chapter = CHAPTERS.get(name)
    return {
        "id": name,
        "title": course.chapter_title(name),
        "habit": chapter.habit if chapter else None,
        "theme": chapter.theme if chapter else None,
        "parts": [part_state(part) for part in PATH if part.chapter == name],
    }


def part_state(part: Part) -> PartState:
    name, kind, chapter = part
    number = CHAPTERS[chapter].positions.index(name) + 1 if kind == "position" else 0
    is_named = name in THEMES and name != chapter
    return {
        "name": name,
        "kind": kind,
        "chapter": chapter,
        "title": theme_title(name) if is_named else message(f"course-part-{kind}", number=number),
        "deal": whole_deals()[chapter] if kind == "deal" else None,
    }


def other_rules(app: Application) -> Message | None:
    """A warning for whoever comes from a game in which what a lesson says may not hold."""
    own = games.latest(app.database, kinds=NOT_LESSONS)
    if own is None or own.rules == find_rules().key:
        return None
    return message("course-other-rules", build=app.library.record(own.id).start.rules.build)


@operation("POST", "/api/lessons/{name}")
def begin_lesson(app: Application, *, name: str) -> GameState:
    if not (exercise := course.lesson(name)):
        raise InvalidInput(message("course-unknown-lesson", text=quoted(name)))
    return begin(app, exercise.start, Attempt("lesson", name), autoplay=exercise.aim == "win")


def begin(app: Application, start: Position, attempt: Attempt, autoplay: bool = False) -> GameState:
    return game_state(app.library.begin_exercise(Record.of(Line(start)), attempt, autoplay))


@operation("POST", "/api/retry")
def begin_retry(app: Application, *, of_game: str | None = None) -> Future[GameState]:
    """The costliest mistake of that game or the latest, among those that were retried least."""
    tries = Counter((a.of_game, a.move_number) for a in attempts.find(app.database, "retry"))
    mistakes: dict[Attempt, tuple[Position, Move]] = {}
    for line_id, number, played in _mistakes(app, of_game):
        record = app.library.record(line_id)
        # A backup may hold anything.
        if 0 < number <= record.cursor and str(move := record.entries[number - 1].move) == played:
            attempt = Attempt("retry", "retry", of_game=line_id, move_number=number, played=played)
            mistakes[attempt] = record.positions[number - 1], move
    in_turn = sorted(mistakes, key=lambda attempt: tries[attempt.of_game, attempt.move_number])

    def begin_chosen(chosen: int | None) -> GameState:
        if chosen is None:
            raise InvalidInput(message("course-nothing-to-retry"))
        return begin(app, mistakes[in_turn[chosen]][0], in_turn[chosen])

    work = partial(jobs.first_to_retry, [mistakes[attempt] for attempt in in_turn])
    return then(app.coach.think(app.coach.executors.hints, work), begin_chosen)


def _recent_reviews(
    app: Application, of_game: str | None = None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each reviewed line's id, and what is kept of its review."""
    only = Filters(id=app.library.saved(of_game).id) if of_game else Filters(kinds=NOT_LESSONS)
    only["reviewed"] = True
    for saved in games.find(app.database, "last played", GAMES_TO_RETRY, **only):
        yield from ((line.id, line.review) for line in app.library.lines(saved.id) if line.review)


def _mistakes(app: Application, of_game: str | None = None) -> Iterator[tuple[str, int, str]]:
    for line_id, summary in _recent_reviews(app, of_game):
        decisions = summary.get("decisions")
        for decision in decisions if isinstance(decisions, list) else ():
            match decision:
                case [int(number), str(played)]:
                    yield line_id, number, played
