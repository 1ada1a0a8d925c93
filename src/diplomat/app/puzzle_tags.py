"""A puzzle is a game of the kind `lesson`, and its tag holds its number and how it went."""

import re

from diplomat.coach.puzzles.choosing import RESULTS, Result, Try
from diplomat.coach.puzzles.collection import Puzzle, puzzles
from diplomat.store.games import SavedGame

_TAG = re.compile(f"puzzle ([0-9]{{1,6}}) ({'|'.join(RESULTS)})")


def puzzle_tag(puzzle: Puzzle, result: Result) -> str:
    return f"puzzle {puzzle.number} {result}"


def try_of(saved: SavedGame) -> Try | None:
    """None unless the game is one of the puzzles."""
    found = _TAG.fullmatch(saved.tag or "") if saved.kind == "lesson" else None
    if not found or int(found[1]) not in puzzles():
        return None
    return Try(puzzles()[int(found[1])], next(each for each in RESULTS if each == found[2]))
