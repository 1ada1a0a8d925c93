"""A game's life: its states, its marks and its clock. Nothing else in the application sets them.

| from         | on                                        | to          |
|--------------|-------------------------------------------|-------------|
| not begun    | a move                                    | in progress |
| in progress  | New, while it is on the table             | left        |
| left         | a move, Restart, Resume or Go back        | in progress |
| in progress  | the last card going up                    | won         |

Won is for good, with its time and marks, whatever is then undone or tried.
"""

from collections.abc import Iterable

from diplomat.core.line import Line
from diplomat.core.record import Conduct
from diplomat.store import games
from diplomat.store.games import Kind, SavedGame

ORDINARY: tuple[Kind, ...] = ("normal", "graded")
COUNTED: tuple[Kind, ...] = (*ORDINARY, "daily")
"""The games that statistics cover."""
NOT_LESSONS: tuple[Kind, ...] = (*COUNTED, "practice", "imported")
HEARTBEAT_MS = 6000
"""A page that shows a game says so more often than this."""


def follow(saved: SavedGame, line: Line, moved: bool) -> None:
    saved.cursor, saved.begun = line.cursor, saved.begun or bool(line.entries)
    if moved:
        _play_on(saved)
    if line.position.is_won and saved.status != "won":
        saved.status, saved.ended_at, saved.won_in = "won", games.now_ms(), line.cursor


def leave(saved: SavedGame) -> None:
    if saved.status == "playing" and saved.begun:
        saved.status, saved.ended_at = "left", games.now_ms()


def take_up(saved: SavedGame) -> None:
    if saved.status == "left" or saved.deleted:
        _play_on(saved)


def _play_on(saved: SavedGame) -> None:
    saved.played_at = max(games.now_ms(), saved.played_at + 1)
    set_deleted(saved, False)
    if saved.status == "left":
        saved.status, saved.ended_at = "playing", None


def set_deleted(saved: SavedGame, deleted: bool) -> None:
    saved.deletions += saved.deleted != deleted


def mark(
    saved: SavedGame, *, undo: bool = False, second_try: bool = False, helped: bool = False
) -> None:
    if saved.status != "won":
        saved.used_undo |= undo
        saved.second_try |= second_try
        saved.assisted |= helped


def inherit_marks(saved: SavedGame, same_cards: Iterable[SavedGame]) -> None:
    """Having played these cards in another game is a second try, and help there is help here."""
    for other in same_cards:
        mark(saved, second_try=other.begun, helped=other.assisted)


def conduct_of(saved: SavedGame) -> Conduct | None:
    conduct = Conduct(saved.elapsed_ms, saved.used_undo, saved.assisted, saved.second_try)
    return conduct if saved.marks_known else None


def adopt_conduct(saved: SavedGame, conduct: Conduct | None) -> None:
    """For moves that were made elsewhere. What their record does not say is not claimed."""
    saved.marks_known = conduct is not None
    if conduct:
        saved.elapsed_ms, saved.used_undo, saved.assisted, saved.second_try = conduct


def tick(saved: SavedGame, longest_gap_ms: int, watched: bool, *, played: bool = False) -> None:
    """Bring the clock up to now.

    A longer silence means that nobody was there, and counts for nothing. If the player ends it
    with a move, it counts as `longest_gap_ms` of thought.
    """
    now = games.now_ms()
    if saved.ticking_since is not None:
        gap = max(now - saved.ticking_since, 0)
        saved.elapsed_ms += min(gap, longest_gap_ms) if played or gap <= longest_gap_ms else 0
    running = watched and saved.begun and saved.status == "playing" and not saved.paused
    saved.ticking_since = now if running else None
