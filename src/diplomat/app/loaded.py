"""A game as it stood at one moment, with all that a table shows of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from diplomat.app.life import NOT_LESSONS
from diplomat.app.lines import PlayedLine, line_id, other_lines, won_line
from diplomat.app.statistics import Best, personal_bests
from diplomat.core.cards import Card
from diplomat.core.errors import IllegalMove
from diplomat.core.line import Line
from diplomat.core.messages import Message
from diplomat.core.position import Position
from diplomat.core.transfers import Transfer, route
from diplomat.store import attempts, games
from diplomat.store.attempts import Attempt
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.games import SavedGame
from diplomat.store.lines import first
from diplomat.store.settings import read_settings


@dataclass(frozen=True)
class LoadedGame:
    saved: SavedGame
    position: Position
    autoplay: bool
    last_move: tuple[str, str, int] | None
    """The source, target and count of the last move that was not automatic."""
    way_back: SavedGame | None
    """The game that was being played before this one, unless that was won."""
    bests: list[Best]
    line_id: str
    other_lines: list[PlayedLine]
    win: PlayedLine | None
    attempt: Attempt | None
    named: list[tuple[int, Card]]
    """With real cards: each that was turned, after the number of the move that turned it."""


@dataclass(frozen=True)
class Outcome:
    result: Literal["done", "refused", "stale", "repeated"]
    game: LoadedGame
    transfers: Sequence[Transfer] = ()
    said: Sequence[Message] = ()
    refusal: IllegalMove | None = None


def loaded_game(database: Database, saved: SavedGame, held: Contents, line: Line) -> LoadedGame:
    index = line.cursor - 1
    while index >= 0 and line.entries[index].role == "automatic":
        index -= 1
    before = games.latest(database, other_than=saved.id, kinds=NOT_LESSONS, begun=True)
    is_exercise = saved.kind == "lesson"
    made = [] if line.positions[0].stock_known else line.entries[: line.cursor]
    return LoadedGame(
        saved,
        line.position,
        plays_automatically(database, saved),
        route(line.positions[index], line.entries[index].move) if index >= 0 else None,
        before if before and before.status != "won" else None,
        personal_bests(database, saved),
        line_id(saved, first(held.moves, line.cursor)),
        [] if is_exercise else other_lines(saved, held),
        won_line(saved, held),
        attempts.get(database, saved.id) if is_exercise else None,
        [(n, entry.turned) for n, entry in enumerate(made, 1) if entry.turned is not None],
    )


def plays_automatically(database: Database, saved: SavedGame) -> bool:
    if saved.autoplay is None:
        return read_settings(database).get("autoplay") is not False
    return saved.autoplay
