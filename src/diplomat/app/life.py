"""A game's life: its states, its marks and its clock. Nothing else changes them."""

from diplomat.core.line import Line
from diplomat.store import games
from diplomat.store.games import Kind, SavedGame

ORDINARY: tuple[Kind, ...] = ("normal", "graded")
COUNTED: tuple[Kind, ...] = (*ORDINARY, "daily")
"""The games that statistics cover."""


def follow(saved: SavedGame, line: Line, moved: bool) -> None:
    """A won game stays won, with its time and marks, whatever is then undone or tried."""
    saved.cursor, saved.length = line.cursor, len(line.entries)
    if moved and saved.status != "won":
        saved.status, saved.played_at, saved.ended_at = "playing", games.now_ms(), None
        if line.position.is_won:
            saved.status, saved.ended_at, saved.won_in = "won", saved.played_at, line.cursor


def leave(saved: SavedGame) -> None:
    if saved.status == "playing" and saved.length > 0:
        saved.status, saved.ended_at = "left", games.now_ms()


def mark(saved: SavedGame, *, undo: bool = False, helped: bool = False) -> None:
    if saved.status != "won":
        saved.used_undo |= undo
        saved.assisted |= helped


def tick(saved: SavedGame, longest_gap_ms: int, watched: bool) -> None:
    """Bring the clock up to now. A long gap means that nobody was there to stop it."""
    now = games.now_ms()
    if saved.ticking_since is not None:
        saved.elapsed_ms += min(max(now - saved.ticking_since, 0), longest_gap_ms)
    running = watched and saved.length > 0 and saved.status != "won" and not saved.paused
    saved.ticking_since = now if running else None
