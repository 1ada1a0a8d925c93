"""Starting the statistics afresh: a moment, before which no ended game counts.

It is a time and not a mark on each game, so that it also covers games that an old backup brings.
"""

from dataclasses import asdict, dataclass, field

from diplomat.store import games, notes
from diplomat.store.database import Database


@dataclass(frozen=True)
class FreshStart:
    rules: str | None
    """`Rules.key`, or None for every game."""
    at: int
    undone: bool = False
    id: str = field(default_factory=games.new_id)


def in_force(database: Database) -> list[FreshStart]:
    """The latest first."""
    every = (FreshStart(**note.fields) for note in notes.find(database, "fresh_starts"))
    return sorted((each for each in every if not each.undone), key=lambda each: -each.at)


def counted_after(starts: list[FreshStart], rules: str) -> int:
    return next((start.at for start in starts if start.rules in (None, rules)), -1)


def save(database: Database, start: FreshStart) -> None:
    notes.save(database, "fresh_starts", asdict(start))
