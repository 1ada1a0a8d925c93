"""Puzzles: choosing the next, and marking the one on the table."""

from collections import Counter
from concurrent.futures import Future
from functools import partial
from typing import Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import then
from diplomat.app.operations.lessons import begin_exercise, own_game, recent_reviews
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.operations.progress import mistake_counts
from diplomat.app.puzzle_tags import puzzle_tag, try_of
from diplomat.app.replies import GameState
from diplomat.coach.lessons import jobs
from diplomat.coach.lessons.marking import Marking
from diplomat.coach.lessons.topics import TOPICS
from diplomat.coach.puzzles.choosing import Try, level_after, next_puzzle, result_after, weaknesses
from diplomat.coach.puzzles.collection import LEVELS, Level, Puzzle, puzzles
from diplomat.coach.puzzles.marking import task_of
from diplomat.coach.puzzles.themes import THEMES
from diplomat.core.errors import InvalidInput, quoted
from diplomat.store import games

ANY, MINE, LIKE = "any", "mine", "like-"


class PuzzleTheme(TypedDict):
    id: str
    group: str
    title: str
    puzzles: int
    solved: int


class PuzzleListing(TypedDict):
    themes: list[PuzzleTheme]
    level: Level
    weakest: str | None
    """The title of the theme that the player's own mistakes point to most."""


class PuzzleMarking(TypedDict):
    status: Literal["working", "wrong", "solved"]
    text: str
    task: str
    next_move: str | None
    back_to: int
    number: int
    level: Level
    theme: str
    theme_title: str
    clue: str
    moral: str
    own_game: str | None


@operation("GET", "/api/puzzles")
def list_puzzles(app: Application) -> PuzzleListing:
    tries = _tries(app)
    counts = Counter(puzzle.theme for puzzle in puzzles().values())
    done = {puzzle for puzzle, result in tries if result in ("solved", "mended")}
    solved, weak = Counter(puzzle.theme for puzzle in done), _weaknesses(app, tries)
    return {
        "themes": [
            {
                "id": name,
                "group": TOPICS[name].group,
                "title": TOPICS[name].title,
                "puzzles": counts[name],
                "solved": solved[name],
            }
            for name in THEMES
        ],
        "level": level_after(tries),
        "weakest": TOPICS[max(weak, key=weak.__getitem__)].title if weak else None,
    }


@operation("POST", "/api/puzzles/{choice}")
def begin_puzzle(app: Application, *, choice: str) -> GameState:
    """`choice` is a puzzle's number, `like-NUMBER`, a theme, a level, `mine` or `any`."""
    puzzle = _numbered().get(choice) or _chosen(app, choice)
    return begin_exercise(app, puzzle.start, puzzle_tag(puzzle, "open"))


def _numbered() -> dict[str, Puzzle]:
    return {str(number): puzzle for number, puzzle in puzzles().items()}


def _chosen(app: Application, choice: str) -> Puzzle:
    tries = _tries(app)
    every, level = dict.fromkeys(THEMES, 1.0), level_after(tries)
    if choice in THEMES:
        return next_puzzle({choice: 1}, level, tries)
    if choice in (ANY, *LEVELS):
        return next_puzzle(every, next((each for each in LEVELS if each == choice), level), tries)
    if choice == MINE:
        return next_puzzle(_weaknesses(app, tries) or every, level, tries)
    if model := _numbered().get(choice.removeprefix(LIKE)):
        return next_puzzle({model.theme: 1}, model.level, [*tries, Try(model, "open")])
    raise InvalidInput(f"there is no puzzle {quoted(choice)}: they run from 1 to {len(puzzles())}")


def _tries(app: Application) -> list[Try]:
    lessons = games.find(app.database, "started", kinds=["lesson"])
    return [found for saved in lessons if (found := try_of(saved))]


def _weaknesses(app: Application, tries: list[Try]) -> dict[str, float]:
    mistakes: Counter[str] = Counter()
    for _, summary in recent_reviews(app):
        mistakes.update(mistake_counts(summary))
    return weaknesses(mistakes, tries)


@operation("POST", f"{GAME}/puzzle")
def mark_puzzle(app: Application, *, game_id: str) -> Future[PuzzleMarking]:
    """This also keeps how the puzzle went."""
    record, tried = app.library.record(game_id), try_of(app.library.saved(game_id))
    if tried is None or tried.puzzle.start != record.start:
        raise InvalidInput("this game is not one of the puzzles")
    puzzle = tried.puzzle

    def reply(marking: Marking) -> PuzzleMarking:
        with app.database.writing():
            saved = app.library.saved(game_id)
            so_far = (try_of(saved) or tried).result
            result = result_after(so_far, marking.status, saved.assisted)
            app.library.retag(game_id, puzzle_tag(puzzle, result))
        return {
            "status": marking.status,
            "text": marking.text,
            "task": task_of(puzzle),
            "next_move": str(marking.next_move) if marking.next_move else None,
            "back_to": marking.back_to,
            "number": puzzle.number,
            "level": puzzle.level,
            "theme": puzzle.theme,
            "theme_title": TOPICS[puzzle.theme].title,
            "clue": THEMES[puzzle.theme].clue,
            "moral": THEMES[puzzle.theme].moral,
            "own_game": own_game(app),
        }

    work = partial(jobs.puzzle_marking, puzzle.number, record)
    return then(app.coach.think(app.coach.executors.hints, work), reply)
