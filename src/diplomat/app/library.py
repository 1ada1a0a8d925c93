"""All of a player's games: starting them, finding them again, and acting on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from diplomat.app import life
from diplomat.app.life import COUNTED, ORDINARY
from diplomat.app.session import Session
from diplomat.core.deals import deal, deal_number, random_deal_number
from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.line import Line
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import Rules, find_rules
from diplomat.core.transfers import Transfer, route
from diplomat.store import games, lines, reviews
from diplomat.store.database import Database
from diplomat.store.errors import NoSuchGame, UnreadableGame
from diplomat.store.games import GAME_ID, Filters, Kind, SavedGame
from diplomat.store.settings import autoplay_setting

LINES_REMEMBERED = 8
LONGEST_GAP_MS = 30_000


@dataclass(frozen=True)
class LoadedGame:
    """A game as it stood at one moment."""

    saved: SavedGame
    position: Position
    autoplay: bool
    last_move: tuple[str, str, int] | None
    """The source, target and count of the last move that was not automatic."""


@dataclass(frozen=True)
class Outcome:
    result: Literal["done", "refused", "stale", "repeated"]
    game: LoadedGame
    transfers: Sequence[Transfer] = ()
    said: str = ""
    refusal: IllegalMove | None = None


class Library:
    def __init__(self, database: Database, longest_gap_ms: int = LONGEST_GAP_MS) -> None:
        """`longest_gap_ms` is the most that the clock counts between two signs of life."""
        self.database = database
        self.listeners: list[Callable[[str], None]] = []
        """Each is called with a game's id after its position changes or it leaves the table."""
        self._longest_gap_ms = longest_gap_ms
        self._lines: dict[tuple[int, str, int], Line] = {}

    def new_game(
        self,
        rules: Rules,
        number: str | None = None,
        kind: Kind = "normal",
        tag: str | None = None,
        autoplay: bool | None = None,
    ) -> LoadedGame:
        """Deal a game. It takes the place of the last ordinary one with these rules."""
        with self.database.writing():
            if kind in ORDINARY:
                self._leave(games.latest(self.database, rules=rules.key, kinds=ORDINARY))
            return self._deal(rules, number, kind, tag, autoplay)

    def open_link(
        self, rules: Rules, number: str | None = None, autoplay: bool | None = None
    ) -> LoadedGame:
        """Resume the game of this deal, or with no number the one in progress; else deal it."""
        with self.database.writing():
            counted = Filters(rules=rules.key, kinds=COUNTED)
            if number is not None:
                counted["deals"] = [deal_number(number)]
            saved = games.latest(self.database, **counted)
            if saved is None or (number is None and saved.status != "playing"):
                return self._deal(rules, number, "normal", None, autoplay)
            return self.reopen(saved.id, autoplay)

    def resume(self, autoplay: bool | None = None) -> LoadedGame:
        """The game that was on the table last, or a first one."""
        with self.database.writing():
            try:
                if last := self.last_id():
                    return self.reopen(last, autoplay)
            except UnreadableGame as error:
                self.database.notices.append(str(error))
            return self._deal(find_rules(), None, "normal", None, autoplay)

    def last_id(self) -> str | None:
        saved = games.latest(self.database)
        return saved.id if saved else None

    def reopen(self, game_id: str, autoplay: bool | None = None) -> LoadedGame:
        with self.database.writing():
            saved = self.saved(game_id)
            saved.autoplay = saved.autoplay if autoplay is None else autoplay
            return self._put_on_table(saved, self._line(saved))

    def restart(self, game_id: str) -> LoadedGame:
        """The same cards again. Having seen them counts as having used undo."""
        with self.database.writing():
            old = self.saved(game_id)
            self._leave(old)
            saved = SavedGame(old.rules, old.deal, old.kind, old.tag, old.autoplay)
            saved.used_undo, saved.assisted = old.used_undo or old.length > 0, old.assisted
            return self._add(saved, Line(self._line(old).positions[0]))

    def copy(self, game_id: str, moves: int) -> LoadedGame:
        """A practice game that stands after so many of this one's moves."""
        record = self.record(game_id)
        if not 0 <= moves <= len(record.entries):
            raise InvalidInput(f"this game has no move {quoted(moves)}")
        copied = Record(record.entries[:moves], record.positions[: moves + 1], moves, record.deal)
        return self.add_record(copied, "practice", autoplay=self.saved(game_id).autoplay)

    def add_record(
        self, record: Record, kind: Kind, tag: str | None = None, autoplay: bool | None = None
    ) -> LoadedGame:
        """Put a position, or a game that was played elsewhere, on the table."""
        saved = SavedGame(record.start.rules.key, record.deal, kind, tag, autoplay)
        with self.database.writing() as connection:
            loaded = self._add(saved, record.line())
            lines.save_attempts(connection, saved, record.refused)
        return loaded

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
            saved = self.saved(game_id)
            line = self._line(saved)
            if request is not None and request == saved.last_request:
                return Outcome("repeated", self._loaded(saved, line))
            if revision not in (None, saved.revision):
                said = "This game moved on elsewhere, and has caught up."
                return Outcome("stale", self._loaded(saved, line), said=said)
            # The line is remembered again only after the commit, in case that fails.
            del self._lines[self._key(saved)]
            session = Session(saved, line, self._autoplay(saved))
            try:
                action(session)
            except IllegalMove as refusal:
                lines.save_attempts(connection, saved, session.attempt(refusal))
                self._remember(saved, line)
                return Outcome("refused", self._loaded(saved, line), (), refusal.reason, refusal)
            moved = session.kept is not None or line.cursor != saved.cursor
            if session.kept is not None:
                lines.save_moves(connection, saved, line.entries, session.kept)
            saved.revision, saved.last_request = saved.revision + 1, request
            life.follow(saved, line, moved)
            life.tick(saved, self._longest_gap_ms, watched=True)
            self._bring_to_front(saved)
            games.save(self.database, saved)
            loaded = self._loaded(saved, line)
            self.database.after_commit(lambda: self._remember(saved, line))
            if moved:
                self._tell_listeners(game_id)
        return Outcome("done", loaded, session.transfers, session.said)

    def mark_assisted(self, game_id: str) -> None:
        """For help that moves no card. The revision stays, so the table does not go stale."""
        with self.database.writing():
            saved = self.saved(game_id)
            life.mark(saved, helped=True)
            games.save(self.database, saved)

    def watch(self, game_id: str, visible: bool, away: bool = False) -> SavedGame:
        """Say whether the player can see the game, which starts or stops its clock."""
        with self.database.writing():
            saved = self.saved(game_id)
            before = replace(saved)
            life.tick(saved, 0 if away else self._longest_gap_ms, visible)
            if saved != before:
                games.save(self.database, saved)
        return saved

    def saved(self, game_id: str) -> SavedGame:
        saved = GAME_ID.fullmatch(game_id) and games.latest(self.database, id=game_id)
        if not saved:
            raise NoSuchGame(f"there is no saved game {quoted(game_id)}")
        return saved

    def load(self, game_id: str) -> LoadedGame:
        with self.database.reading():
            saved = self.saved(game_id)
            return self._loaded(saved, self._line(saved))

    def record(self, game_id: str) -> Record:
        """The whole game as it is now. Later play does not change it."""
        with self.database.reading() as connection:
            saved = self.saved(game_id)
            refused = lines.load_attempts(connection, saved)
            return Record.of(self._line(saved), saved.deal, refused)

    def save_review(self, game_id: str, summary: dict[str, Any]) -> None:
        with self.database.writing():
            reviews.save(self.database, self.saved(game_id), summary)

    def _deal(
        self, rules: Rules, number: str | None, kind: Kind, tag: str | None, autoplay: bool | None
    ) -> LoadedGame:
        number = random_deal_number() if number is None else deal_number(number)
        return self._add(
            SavedGame(rules.key, number, kind, tag, autoplay), Line(deal(rules, number))
        )

    def _add(self, saved: SavedGame, line: Line) -> LoadedGame:
        connection = self.database.connection
        life.follow(saved, line, moved=True)
        games.save(self.database, saved)
        lines.save_start(connection, saved, lines.start_text(line.positions[0]))
        lines.save_moves(connection, saved, line.entries)
        self.database.after_commit(lambda: self._remember(saved, line))
        return self._put_on_table(saved, line)

    def _put_on_table(self, saved: SavedGame, line: Line) -> LoadedGame:
        previous = games.latest(self.database)
        if previous and previous.id != saved.id:
            self.watch(previous.id, visible=False)
            self._tell_listeners(previous.id)
        self._bring_to_front(saved)
        games.save(self.database, saved)
        return self._loaded(saved, line)

    def _leave(self, saved: SavedGame | None) -> None:
        if saved:
            life.leave(saved)
            games.save(self.database, saved)

    def _bring_to_front(self, saved: SavedGame) -> None:
        highest = games.highest_recency(self.database)
        if not 0 < highest == saved.recency:
            saved.recency = highest + 1

    def _tell_listeners(self, game_id: str) -> None:
        def tell() -> None:
            for listener in self.listeners:
                listener(game_id)

        self.database.after_commit(tell)

    def _loaded(self, saved: SavedGame, line: Line) -> LoadedGame:
        index = line.cursor - 1
        while index >= 0 and line.entries[index].role == "automatic":
            index -= 1
        last = route(line.positions[index], line.entries[index].move) if index >= 0 else None
        return LoadedGame(saved, line.position, self._autoplay(saved), last)

    def _autoplay(self, saved: SavedGame) -> bool:
        return autoplay_setting(self.database) if saved.autoplay is None else saved.autoplay

    def _key(self, saved: SavedGame) -> tuple[int, str, int]:
        return self.database.generation, saved.id, saved.revision

    def _line(self, saved: SavedGame) -> Line:
        """Replayed only if the game has changed since this process last saw it."""
        line = self._lines.pop(self._key(saved), None)
        if line is None:
            line = lines.load_line(self.database.connection, saved)
        self._remember(saved, line)
        return line

    def _remember(self, saved: SavedGame, line: Line) -> None:
        self._lines[self._key(saved)] = line
        if len(self._lines) > LINES_REMEMBERED:
            del self._lines[next(iter(self._lines))]
