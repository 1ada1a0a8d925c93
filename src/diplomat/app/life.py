"""A game's life: its states, its marks and its clock. Nothing else in the application sets them.

| from         | on                                        | to          |
|--------------|-------------------------------------------|-------------|
| not begun    | a move                                    | in progress |
| in progress  | New or Restart, while it is on the table  | left        |
| left         | being put on the table, or any move       | in progress |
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
    saved.cursor, saved.length = line.cursor, len(line.entries)
    if moved and saved.status != "won":
        saved.status, saved.played_at, saved.ended_at = "playing", games.now_ms(), None
        if line.position.is_won:
            saved.status, saved.ended_at, saved.won_in = "won", saved.played_at, line.cursor


def leave(saved: SavedGame) -> None:
    if saved.status == "playing" and saved.length > 0:
        saved.status, saved.ended_at = "left", games.now_ms()


def take_up(saved: SavedGame) -> None:
    if saved.status == "left":
        saved.status, saved.played_at, saved.ended_at = "playing", games.now_ms(), None


def mark(saved: SavedGame, *, undo: bool = False, helped: bool = False) -> None:
    if saved.status != "won":
        saved.used_undo |= undo
        saved.assisted |= helped


def inherit_marks(saved: SavedGame, same_cards: Iterable[SavedGame]) -> None:
    """Having played these cards in another game counts as undo, and help there as help here."""
    for other in same_cards:
        mark(saved, undo=other.length > 0, helped=other.assisted)


def conduct_of(saved: SavedGame) -> Conduct | None:
    return Conduct(saved.elapsed_ms, saved.used_undo, saved.assisted) if saved.marks_known else None


def adopt_conduct(saved: SavedGame, conduct: Conduct | None) -> None:
    """For moves that were made elsewhere. What their record does not say is not claimed."""
    saved.marks_known = conduct is not None
    saved.elapsed_ms, saved.used_undo, saved.assisted = conduct or (0, False, False)


def tick(saved: SavedGame, longest_gap_ms: int, watched: bool, *, played: bool = False) -> None:
    """Bring the clock up to now.

    A longer silence means that nobody was there, and counts for nothing. If the player ends it
    with a move, it counts as `longest_gap_ms` of thought.
    """
    now = games.now_ms()
    if saved.ticking_since is not None:
        gap = max(now - saved.ticking_since, 0)
        saved.elapsed_ms += min(gap, longest_gap_ms) if played or gap <= longest_gap_ms else 0
    running = watched and saved.length > 0 and saved.status != "won" and not saved.paused
    saved.ticking_since = now if running else None
