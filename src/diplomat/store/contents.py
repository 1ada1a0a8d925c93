"""A game's start, the line on the table and its kept lines, in their tables, under one checksum.

Moves are text: `3-5` starts an undo step, `+3-5` is joined to the move before, `*3-f` was
automatic, and `d=7H` names the card turned from a stock of unknown order.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from diplomat.core.cards import KING, card_text, parse_card
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.line import Entry, Role
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Attempt
from diplomat.store import games, lines
from diplomat.store.checksums import checksum, verify
from diplomat.store.database import Database
from diplomat.store.games import SavedGame
from diplomat.store.lines import Ending, KeptLine

CHUNK = 64
"""Moves a row. Saving a move rewrites one row, however long the game."""

_MARKS: dict[Role, str] = {"step": "", "joined": "+", "automatic": "*"}
_ROLES = {mark: role for role, mark in _MARKS.items()}


@lru_cache(maxsize=4096)
def entry_text(entry: Entry) -> str:
    turned = "" if entry.turned is None else f"={card_text(entry.turned)}"
    return f"{_MARKS[entry.role]}{entry.move}{turned}"


@lru_cache(maxsize=4096)
def parse_entry(text: str) -> Entry:
    role = _ROLES.get(text[:1], "step")
    move, _, turned = text.removeprefix(_MARKS[role]).partition("=")
    return Entry(Move.parse(move), role, parse_card(turned) if turned else None)


def moves_text(entries: Iterable[Entry]) -> str:
    return " ".join(map(entry_text, entries))


class Contents(NamedTuple):
    start: str = ""
    """The position, as JSON."""
    chunks: tuple[str, ...] = ()
    """The moves of the line on the table, undone ones included."""
    refused: tuple[Attempt, ...] = ()
    packed: str = ""
    """The kept lines, as JSON."""

    @staticmethod
    def of(start: Position, entries: Sequence[Entry], refused: Iterable[Attempt]) -> "Contents":
        text = json.dumps(position_to_dict(start), separators=(",", ":"))
        return Contents(text).with_moves(entries).with_refused(refused)

    @property
    def moves(self) -> str:
        return " ".join(self.chunks)

    @property
    def lines(self) -> list[KeptLine]:
        if not self.packed:
            return []
        table = self.moves.split()
        return [lines.unpacked(fields, table) for fields in json.loads(self.packed)]

    @property
    def cards(self) -> int:
        return KING * len(json.loads(self.start)["foundations"])

    def cards_up(self, moves: str) -> int:
        """With no replay: a card that has gone up stays there."""
        return sum(map(len, json.loads(self.start)["foundations"])) + moves.count("-f")

    def so_far(self, made: int, ending: Ending, at: int) -> KeptLine:
        """The first moves of the line on the table, as a line to keep."""
        refused = tuple(attempt for attempt in self.refused if attempt.after <= made)
        return KeptLine(lines.first(self.moves, made), ending, at, refused)

    def with_moves(self, entries: Sequence[Entry], same: int = 0) -> "Contents":
        """`entries` are all the moves, of which the first `same` are here already."""
        whole = same // CHUNK
        starts = range(whole * CHUNK, len(entries), CHUNK)
        chunks = (*self.chunks[:whole], *(moves_text(entries[at : at + CHUNK]) for at in starts))
        refused = tuple(attempt for attempt in self.refused if attempt.after <= same)
        return Contents(self.start, chunks, refused)._packing(self.lines)

    def with_refused(self, attempts: Iterable[Attempt]) -> "Contents":
        return self._replace(refused=tuple(sorted({*self.refused, *attempts})))

    def keeping(self, *more: KeptLine) -> "Contents":
        return self._packing(lines.joined([*self.lines, *more]))

    def _packing(self, kept: Sequence[KeptLine]) -> "Contents":
        if not kept:
            return self
        table = self.moves.split()
        fields = [lines.packed(line, table) for line in kept]
        return self._replace(packed=json.dumps(fields, separators=(",", ":"), allow_nan=False))


NOTHING = Contents()


def load(database: Database, saved: SavedGame) -> Contents:
    with database.reading() as connection:

        def rows(query: str) -> list[Any]:
            return connection.execute(query, (saved.number,)).fetchall()

        start = rows("SELECT position FROM starts WHERE game = ?")
        chunks = rows("SELECT moves FROM moves WHERE game = ? ORDER BY chunk")
        refused = rows("SELECT after, move, code FROM refusals WHERE game = ? ORDER BY 1, 2, 3")
        kept = rows("SELECT lines FROM lines WHERE game = ?")
        found = Contents(
            start[0][0] if start else "",
            tuple(text for (text,) in chunks),
            tuple(map(Attempt._make, refused)),
            kept[0][0] if kept else "",
        )
        verify(found, saved.contents_checksum)
        return found


def describe(saved: SavedGame, held: Contents) -> None:
    """Set the fields of the game that follow from its contents."""
    kept = held.lines
    every = [held.moves, *(line.moves for line in kept)]
    saved.length, saved.begun = lines.length_of(held.moves), any(every)
    saved.reviewed = any(line.review is not None for line in kept)
    furthest = max(every, key=lambda moves: moves.count("-f"))
    saved.cards_up = held.cards if saved.status == "won" else held.cards_up(furthest)
    saved.contents_checksum = checksum(held)


def save(database: Database, saved: SavedGame, new: Contents, old: Contents = NOTHING) -> None:
    """Save the game, and whatever in its contents differs from what was loaded as `old`."""
    with database.writing() as connection:
        describe(saved, new)
        games.save(database, saved)
        game = saved.number
        if new.start != old.start:
            connection.execute("INSERT OR REPLACE INTO starts VALUES (?, ?)", (game, new.start))
        if len(new.chunks) < len(old.chunks):
            surplus = "DELETE FROM moves WHERE game = ? AND chunk >= ?"
            connection.execute(surplus, (game, len(new.chunks)))
        changed = [
            (game, n, text) for n, text in enumerate(new.chunks) if old.chunks[n : n + 1] != (text,)
        ]
        connection.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", changed)
        if new.refused != old.refused:
            connection.execute("DELETE FROM refusals WHERE game = ?", (game,))
            refused = [(game, *attempt) for attempt in new.refused]
            connection.executemany("INSERT INTO refusals VALUES (?, ?, ?, ?)", refused)
        if new.packed != old.packed:
            connection.execute("INSERT OR REPLACE INTO lines VALUES (?, ?)", (game, new.packed))
