"""All stored games: starting them, finding them again, and acting on them."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from diplomat.core.deals import deal, deal_number, random_deal_number
from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.line import Line
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import Rules, find_rules
from diplomat.core.transfers import Transfer, route
from diplomat.store import lines
from diplomat.store.database import Database
from diplomat.store.errors import NoSuchGame, UnreadableGame
from diplomat.store.header import (
    COUNTED,
    Header,
    Kind,
    bring_to_front,
    latest_header,
    now_ms,
    save_header,
)
from diplomat.store.session import Session
from diplomat.store.settings import autoplay_setting

LINES_REMEMBERED = 8
GAME_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class Standing:
    """A game as it stood at one moment."""

    header: Header
    position: Position
    autoplay: bool
    last_move: tuple[str, str, int] | None
    """The source, target and count of the last move that was not automatic."""


@dataclass(frozen=True)
class Outcome:
    result: Literal["done", "refused", "stale", "repeated"]
    standing: Standing
    transfers: Sequence[Transfer] = ()
    said: str = ""
    refusal: IllegalMove | None = None


class Library:
    def __init__(self, database: Database, longest_gap_ms: int = 30_000) -> None:
        """`longest_gap_ms` is the most that the clock counts between two signs of life."""
        self.database = database
        self.listeners: list[Callable[[str], None]] = []
        """Each is called with a game's id after its position changes or it is put on the table."""
        self._longest_gap_ms = longest_gap_ms
        self._lines: dict[tuple[int, str, int], Line] = {}

    def new_game(
        self,
        rules: Rules,
        number: str | None = None,
        kind: Kind = "normal",
        tag: str | None = None,
        autoplay: bool | None = None,
    ) -> Standing:
        """Deal a game. It takes the place of the last ordinary one with these rules."""
        with self.database.writing() as connection:
            if kind in ("normal", "graded"):
                ordinary = "rules = ? AND kind IN ('normal', 'graded')"
                self._leave(latest_header(connection, ordinary, rules.key))
            return self._deal(rules, number, kind, tag, autoplay)

    def open_link(
        self, rules: Rules, number: str | None = None, autoplay: bool | None = None
    ) -> Standing:
        """Resume the game of this deal, or with no number the one in progress; else deal it."""
        with self.database.writing() as connection:
            if number is None:
                header = latest_header(connection, f"rules = ? AND {COUNTED}", rules.key)
            else:
                same_deal = f"deal = ? AND rules = ? AND {COUNTED}"
                header = latest_header(connection, same_deal, deal_number(number), rules.key)
            if header is None or (number is None and header.status != "playing"):
                return self._deal(rules, number, "normal", None, autoplay)
            return self.reopen(header.id, autoplay)

    def resume(self, autoplay: bool | None = None) -> Standing:
        """The game that was on the table last, or a first one."""
        with self.database.writing():
            try:
                if last := self.last_id():
                    return self.reopen(last, autoplay)
            except UnreadableGame as error:
                self.database.notices.append(str(error))
            return self._deal(find_rules(), None, "normal", None, autoplay)

    def last_id(self) -> str | None:
        with self.database.reading() as connection:
            header = latest_header(connection, "1")
        return header.id if header else None

    def reopen(self, game_id: str, autoplay: bool | None = None) -> Standing:
        with self.database.writing():
            header = self.header(game_id)
            header.autoplay = header.autoplay if autoplay is None else autoplay
            return self._put_on_table(header, self._line(header))

    def restart(self, game_id: str) -> Standing:
        """The same cards again. Having seen them counts as having used undo."""
        with self.database.writing():
            old = self.header(game_id)
            self._leave(old)
            header = Header(old.rules, old.deal, old.kind, old.tag, old.autoplay)
            header.used_undo, header.assisted = old.used_undo or old.length > 0, old.assisted
            return self._add(header, Line(self._line(old).positions[0]))

    def copy(self, game_id: str, moves: int) -> Standing:
        """A practice game that stands after so many of this one's moves."""
        record = self.record(game_id)
        if not 0 <= moves <= len(record.entries):
            raise InvalidInput(f"this game has no move {quoted(moves)}")
        copied = Record(record.entries[:moves], record.positions[: moves + 1], moves, record.deal)
        return self.add_record(copied, "practice", autoplay=self.header(game_id).autoplay)

    def add_record(
        self, record: Record, kind: Kind, tag: str | None = None, autoplay: bool | None = None
    ) -> Standing:
        """Put a position, or a game that was played elsewhere, on the table."""
        header = Header(record.start.rules.key, record.deal, kind, tag, autoplay)
        with self.database.writing() as connection:
            standing = self._add(header, record.line())
            lines.save_attempts(connection, header, record.refused)
        return standing

    def act(
        self,
        game_id: str,
        action: Callable[[Session], None],
        revision: int | None = None,
        request: str | None = None,
    ) -> Outcome:
        """Do one thing to a game, and commit it before returning.

        Nothing is done if the game has left `revision`, or if this `request` was the last one done.
        """
        with self.database.writing() as connection:
            header = self.header(game_id)
            line = self._line(header)
            if request is not None and request == header.last_request:
                return Outcome("repeated", self._standing(header, line))
            if revision not in (None, header.revision):
                said = "This game moved on elsewhere, and has caught up."
                return Outcome("stale", self._standing(header, line), said=said)
            # The line is remembered again only after the commit, in case that fails.
            del self._lines[self._key(header)]
            session = Session(header, line, self._autoplay(header))
            try:
                action(session)
            except IllegalMove as refusal:
                lines.save_attempts(connection, header, session.attempt(refusal))
                self._remember(header, line)
                return Outcome("refused", self._standing(header, line), (), refusal.reason, refusal)
            moved = session.kept is not None or line.cursor != header.cursor
            if session.kept is not None:
                lines.save_moves(connection, header, line.entries, session.kept)
            header.revision, header.last_request = header.revision + 1, request
            self._note_progress(header, line, moved)
            header.tick(now_ms(), self._longest_gap_ms, watched=True)
            bring_to_front(connection, header)
            save_header(connection, header)
            standing = self._standing(header, line)
            self.database.after_commit(lambda: self._remember(header, line))
            if moved:
                self._tell_listeners(game_id)
        return Outcome("done", standing, session.transfers, session.said)

    def mark_assisted(self, game_id: str) -> None:
        """For help that moves no card. The revision stays, so the table does not go stale."""
        with self.database.writing() as connection:
            header = self.header(game_id)
            header.assisted |= header.status != "won"
            save_header(connection, header)

    def watch(self, game_id: str, visible: bool) -> Header:
        """Say whether the player can see the game, which starts or stops its clock."""
        with self.database.writing() as connection:
            header = self.header(game_id)
            before = replace(header)
            header.tick(now_ms(), self._longest_gap_ms, visible)
            if header != before:
                save_header(connection, header)
        return header

    def header(self, game_id: str) -> Header:
        with self.database.reading() as connection:
            header = GAME_ID.fullmatch(game_id) and latest_header(connection, "id = ?", game_id)
        if not header:
            raise NoSuchGame(f"there is no saved game {quoted(game_id)}")
        return header

    def standing(self, game_id: str) -> Standing:
        with self.database.reading():
            header = self.header(game_id)
            return self._standing(header, self._line(header))

    def record(self, game_id: str) -> Record:
        """The whole game as it is now. Later play does not change it."""
        with self.database.reading() as connection:
            header = self.header(game_id)
            refused = lines.load_attempts(connection, header)
            return Record.of(self._line(header), header.deal, refused)

    def save_review(self, game_id: str, summary: dict[str, Any]) -> None:
        with self.database.writing() as connection:
            row = (self.header(game_id).number, json.dumps(summary, allow_nan=False))
            connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", row)

    def _deal(
        self, rules: Rules, number: str | None, kind: Kind, tag: str | None, autoplay: bool | None
    ) -> Standing:
        number = random_deal_number() if number is None else deal_number(number)
        return self._add(Header(rules.key, number, kind, tag, autoplay), Line(deal(rules, number)))

    def _add(self, header: Header, line: Line) -> Standing:
        connection = self.database.connection
        self._note_progress(header, line, moved=True)
        save_header(connection, header)
        lines.save_start(connection, header, lines.start_text(line.positions[0]))
        lines.save_moves(connection, header, line.entries)
        self.database.after_commit(lambda: self._remember(header, line))
        return self._put_on_table(header, line)

    def _put_on_table(self, header: Header, line: Line) -> Standing:
        connection = self.database.connection
        previous = latest_header(connection, "1")
        if previous and previous.id != header.id:
            self.watch(previous.id, visible=False)
            self._tell_listeners(header.id)
        bring_to_front(connection, header)
        save_header(connection, header)
        return self._standing(header, line)

    def _leave(self, header: Header | None) -> None:
        if header and header.status == "playing" and header.length > 0:
            header.status, header.ended_at = "left", now_ms()
            save_header(self.database.connection, header)

    @staticmethod
    def _note_progress(header: Header, line: Line, moved: bool) -> None:
        header.cursor, header.length = line.cursor, len(line.entries)
        if moved and header.status != "won":
            header.status, header.played_at, header.ended_at = "playing", now_ms(), None
            if line.position.is_won:
                header.status, header.ended_at, header.won_in = "won", now_ms(), line.cursor

    def _tell_listeners(self, game_id: str) -> None:
        def tell() -> None:
            for listener in self.listeners:
                listener(game_id)

        self.database.after_commit(tell)

    def _standing(self, header: Header, line: Line) -> Standing:
        index = line.cursor - 1
        while index >= 0 and line.entries[index].role == "automatic":
            index -= 1
        last = route(line.positions[index], line.entries[index].move) if index >= 0 else None
        return Standing(header, line.position, self._autoplay(header), last)

    def _autoplay(self, header: Header) -> bool:
        return autoplay_setting(self.database) if header.autoplay is None else header.autoplay

    def _key(self, header: Header) -> tuple[int, str, int]:
        return self.database.generation, header.id, header.revision

    def _line(self, header: Header) -> Line:
        """Replayed only if the game has changed since this process last saw it."""
        line = self._lines.pop(self._key(header), None)
        if line is None:
            line = lines.load_line(self.database.connection, header)
        self._remember(header, line)
        return line

    def _remember(self, header: Header, line: Line) -> None:
        self._lines[self._key(header)] = line
        if len(self._lines) > LINES_REMEMBERED:
            del self._lines[next(iter(self._lines))]
