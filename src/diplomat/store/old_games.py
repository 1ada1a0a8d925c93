"""A game of the first two releases, with one line, one review and a tag, in today's terms."""

import re
from dataclasses import asdict
from typing import Any, get_args

from diplomat.store.attempts import Attempt, Outcome
from diplomat.store.contents import Contents
from diplomat.store.games import SavedGame
from diplomat.store.lines import KeptLine, length_of
from diplomat.store.notes import Note

_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_PUZZLE = re.compile(f"puzzle ([0-9]{{1,6}}) ({'|'.join(_OUTCOMES)})")
_RETRY = re.compile(r"retry ([0-9a-f]{16}) ([0-9]{1,5}) (\S+)")


def with_lines(saved: SavedGame, held: Contents, review: dict[str, Any] | None) -> Contents:
    """The win, if its moves were not overwritten, and the reviewed moves become kept lines.

    The game gets the grade or the day that its tag held.
    """
    tag, kept = saved.tag or "", []
    if saved.kind == "graded":
        saved.grade = tag if tag in ("easy", "medium", "hard") else "winnable"
    if saved.kind == "daily" and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", tag):
        saved.day = tag

    def so_far(made: int) -> KeptLine:
        line = held.so_far(made, "open", saved.ended_at or saved.played_at)
        return line._replace(ending="won") if held.cards_up(line.moves) == held.cards else line

    length = length_of(held.moves)
    if (whole := so_far(length)).ending == "won":
        kept.append(whole)
    if review is not None:
        made = review.get("moves")
        line = so_far(made if isinstance(made, int) and 0 <= made <= length else saved.cursor)
        kept.append(line._replace(review=review, reviewed_at=1))
    return held.keeping(*kept)


def attempt_of(saved: SavedGame) -> Note | None:
    """The attempt that a lesson's tag held, as a note for `notes.take`."""
    if saved.kind != "lesson" or not saved.tag:
        return None
    same: dict[str, Any] = {"at": saved.started_at, "id": saved.id}
    if puzzle := _PUZZLE.fullmatch(saved.tag):
        outcome = next(each for each in _OUTCOMES if each == puzzle[2])
        attempt = Attempt("puzzle", puzzle[1], outcome, **same)
    elif retry := _RETRY.fullmatch(saved.tag):
        game, number, played = retry.groups()
        same |= {"of_game": game, "move_number": int(number), "played": played}
        attempt = Attempt("retry", "retry", **same)
    else:
        attempt = Attempt("lesson", saved.tag, **same)
    # An outcome only went forwards, so it tells the later of two old copies.
    return Note.of("attempts", asdict(attempt), 1 + _OUTCOMES.index(attempt.outcome))
