"""Attempts at puzzles, lessons, chapters and retried mistakes. They are not in the history."""

from dataclasses import asdict, dataclass, field
from typing import Literal, TypeAlias

from diplomat.store import games, notes
from diplomat.store.database import Database

AttemptKind: TypeAlias = Literal["puzzle", "lesson", "chapter", "retry"]
Outcome: TypeAlias = Literal["open", "missed", "mended", "solved"]


@dataclass(frozen=True)
class Attempt:
    kind: AttemptKind
    subject: str
    """Such as a puzzle's number or a lesson's topic."""
    outcome: Outcome = "open"
    habit: str | None = None
    """The one that was broken."""
    at: int = field(default_factory=lambda: games.now_ms())
    id: str = field(default_factory=games.new_id)
    """Also the id of the table on which it is played, if it has one."""
    of_game: str | None = None
    """For a retry: the game or line, the number of the move, and the move that was made."""
    move_number: int | None = None
    played: str | None = None


def get(database: Database, attempt_id: str) -> Attempt | None:
    note = notes.get(database, attempt_id)
    return Attempt(**note.fields) if note and note.kind == "attempts" else None


def find(database: Database, kind: AttemptKind | None = None) -> list[Attempt]:
    """The oldest first."""
    every = (Attempt(**note.fields) for note in notes.find(database, "attempts"))
    return sorted((each for each in every if kind in (None, each.kind)), key=lambda each: each.at)


def save(database: Database, attempt: Attempt) -> None:
    notes.save(database, "attempts", asdict(attempt))
