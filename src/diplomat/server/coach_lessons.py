"""Routes for the tutorial, the lessons, and retrying one's own mistakes.

Each is a stored game of the kind `lesson`. Its tag is a lesson's name, or `retry ID NUMBER MOVE`.
"""

from collections.abc import Iterator

from fastapi import APIRouter

from diplomat.coach.lessons.marking import Exercise, mark, retry
from diplomat.coach.lessons.topics import TOPICS, lesson
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.line import Line
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.server.coach_desk import HINTS
from diplomat.server.dependencies import Games
from diplomat.server.states import Json, game_state
from diplomat.store.header import COUNTED, select_headers
from diplomat.store.history import review_of
from diplomat.store.library import Library

RETRY = "retry"
GAMES_TO_RETRY = 20
LONGEST_EXERCISE = 60

router = APIRouter()


def is_newcomer(library: Library) -> bool:
    with library.database.reading() as connection:
        return not select_headers(connection, "WHERE length > 0 OR kind = 'lesson' LIMIT 1")


@router.get("/lessons")
def list_lessons(library: Games) -> Json:
    return {
        "lessons": [{"id": name, "group": t.group, "title": t.title} for name, t in TOPICS.items()],
        "mistakes": len(list(_mistakes(library))),
    }


@router.post("/lessons/{name}")
def begin_lesson(library: Games, name: str) -> Json:
    if name not in TOPICS:
        raise InvalidInput(f"there is no lesson {quoted(name)}")
    return _begin(library, lesson(name).start, name)


@router.post("/retry")
async def begin_retry(library: Games) -> Json:
    """The costliest mistake of the latest game, among those that have been retried least."""

    def choose() -> Json:
        with library.database.reading() as connection:
            query = "SELECT tag, count(*) FROM games WHERE kind = 'lesson' GROUP BY tag"
            tries = dict(connection.execute(query))
        mistakes = {f"{RETRY} {' '.join(map(str, found))}": found for found in _mistakes(library)}
        for tag in sorted(mistakes, key=lambda tag: tries.get(tag, 0)):
            game_id, number, played = mistakes[tag]
            record = library.record(game_id)
            # The game may have been played differently since its review.
            if 0 < number <= record.cursor and str(record.moves[number - 1]) == played:
                position = record.positions[number - 1]
                if retry(position, record.moves[number - 1]):
                    return _begin(library, position, tag)
        raise InvalidInput("there is no mistake to retry yet: review one of your games first")

    return await HINTS.run(choose)


def _begin(library: Library, start: Position, tag: str) -> Json:
    return game_state(library.add_record(Record.of(Line(start)), "lesson", tag, autoplay=False))


def _mistakes(library: Library) -> Iterator[tuple[str, int, str]]:
    """A stored review may come from a backup, so nothing about its shape is taken for granted."""
    reviewed = "WHERE kind != 'lesson' AND number IN (SELECT game FROM reviews)"
    with library.database.reading() as connection:
        latest = select_headers(
            connection, f"{reviewed} ORDER BY played_at DESC LIMIT ?", GAMES_TO_RETRY
        )
    for header in latest:
        decisions = (review_of(library.database, header) or {}).get("decisions")
        for decision in decisions if isinstance(decisions, list) else ():
            match decision:
                case [int(number), str(played)]:
                    yield header.id, number, played


@router.get("/games/{game_id}/lesson")
async def mark_lesson(library: Games, game_id: str) -> Json:
    def think() -> Json:
        record, tag = library.record(game_id), library.header(game_id).tag or ""
        exercise = _exercise(tag, record.start)
        marking = mark(exercise, record.positions, record.moves[:LONGEST_EXERCISE])
        names = list(TOPICS)
        following = names[names.index(tag) + 1 :] if tag in TOPICS else [RETRY]
        with library.database.reading() as connection:
            own = select_headers(connection, f"WHERE {COUNTED} ORDER BY recency DESC LIMIT 1")
        return {
            **marking._asdict(),
            "next_move": marking.next_move and str(marking.next_move),
            "id": tag if tag in TOPICS else RETRY,
            "title": exercise.title,
            "idea": exercise.idea,
            "steps": len(exercise.steps),
            "following": next(iter(following), None),
            "own_game": own[0].id if own else None,
        }

    return await HINTS.run(think)


def _exercise(tag: str, start: Position) -> Exercise:
    if tag in TOPICS and lesson(tag).start == start:
        return lesson(tag)
    if tag.startswith(f"{RETRY} ") and (found := retry(start, Move.parse(tag.split()[-1]))):
        return found
    raise InvalidInput("this game is not one of the lessons")
