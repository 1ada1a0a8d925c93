"""All of a player's games: starting them, finding them again, and acting on them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from diplomat.app import life
from diplomat.app.life import COUNTED, ORDINARY
from diplomat.app.loaded import LoadedGame, Outcome, loaded_game, plays_automatically
from diplomat.app.session import Session
from diplomat.coach.explain.trace import Trace
from diplomat.core.deals import FIRST_LONG_NUMBER, deal, deal_number, random_deal_number
from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.line import Entry, Line
from diplomat.core.moves import Move
from diplomat.core.record import Conduct, Record
from diplomat.core.rules import Rules, find_rules
from diplomat.store import contents, games
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.errors import NoSuchGame, UnreadableGame
from diplomat.store.games import GAME_ID, Kind, SavedGame
from diplomat.store.replays import Replays

LONGEST_GAP_MS = 30_000


class Library:
    def __init__(self, database: Database, longest_gap_ms: int = LONGEST_GAP_MS) -> None:
        """`longest_gap_ms` is the most that the clock counts between two signs of life."""
        self.database = database
        self.listeners: list[Callable[[str], None]] = []
        """Each is called with a game's id after its position changes or it is left."""
        self._longest_gap_ms = longest_gap_ms
        self._replays = Replays()

    def new_game(
        self,
        rules: Rules,
        number: str | None = None,
        kind: Kind = "normal",
        tag: str | None = None,
        autoplay: bool | None = None,
        instead_of: str | None = None,
    ) -> LoadedGame:
        """Deal a game. An ordinary one leaves an ordinary one of its rules that is on the table.

        With several tables open, `instead_of` says which game is on the one that asks.
        """
        with self.database.writing():
            old = self.saved(instead_of) if instead_of else games.latest(self.database)
            if old and old.rules == rules.key and {old.kind, kind} <= {*ORDINARY}:
                self._leave(old)
            return self._deal(rules, SavedGame(rules.key, number, kind, tag, autoplay))

    def open_link(
        self, rules: Rules, number: str | None = None, autoplay: bool | None = None
    ) -> LoadedGame:
        """Resume the game of this deal, or with no number the one in progress; else deal it."""
        with self.database.writing():
            if number is None:
                found = self._in_progress(rules)
            else:
                numbers = [deal_number(number)]
                found = games.latest(self.database, rules=rules.key, kinds=COUNTED, deals=numbers)
            if found:
                return self.reopen(found.id, autoplay)
            return self._deal(rules, SavedGame(rules.key, number, autoplay=autoplay))

    def open_challenge(self, rules: Rules, number: str, code: str) -> LoadedGame:
        """The cards from the start, unless this very challenge has been opened before."""
        with self.database.writing():
            if found := games.latest(self.database, deals=[number], challenge=code):
                return self.reopen(found.id)
            return self._deal(rules, SavedGame(rules.key, number, challenge=code))

    def resume(self, autoplay: bool | None = None) -> LoadedGame:
        """The game that was on the table last, or a first one."""
        with self.database.writing():
            try:
                if last := self.last_id():
                    return self.reopen(last, autoplay)
            except UnreadableGame as error:
                self.database.notices.append(str(error))
            return self._deal(find_rules(), SavedGame(find_rules().key, autoplay=autoplay))

    def last_id(self) -> str | None:
        saved = games.latest(self.database)
        return saved.id if saved else None

    def reopen(self, game_id: str, autoplay: bool | None = None) -> LoadedGame:
        def take_up(saved: SavedGame) -> None:
            saved.autoplay = saved.autoplay if autoplay is None else autoplay
            life.take_up(saved)
            self._put_on_table(saved)

        with self.database.writing():
            saved = self._change(game_id, take_up)
            return loaded_game(self.database, saved, self._line(saved))

    def restart(self, game_id: str) -> LoadedGame:
        with self.database.writing():
            old = self.saved(game_id)
            self._leave(old)
            saved = SavedGame(old.rules, old.deal, old.kind, old.tag, old.autoplay)
            saved.challenge = old.challenge
            life.mark(saved, undo=old.used_undo or old.length > 0, helped=old.assisted)
            return self._add(saved, Record.of(Line(self._line(old).positions[0])))

    def copy(self, game_id: str, moves: int, instead: Sequence[Move] = ()) -> LoadedGame:
        """A practice game that stands after so many of this one's moves, and then any others."""
        record, old = self.record(game_id), self.saved(game_id)
        if not 0 <= moves <= len(record.entries):
            raise InvalidInput(f"this game has no move {quoted(moves)}")
        line = record.line()
        line.cursor = moves
        if len(Trace(line.position, instead).hops) < len(instead):
            raise InvalidInput("those moves would show a card of the stock")
        line.extend(map(Entry, instead))
        copied = Record.of(line, record.deal)
        conduct = Conduct(0, old.length > 0, old.assisted)
        return self.add_record(replace(copied, conduct=conduct), "practice", autoplay=old.autoplay)

    def add_record(
        self, record: Record, kind: Kind, tag: str | None = None, autoplay: bool | None = None
    ) -> LoadedGame:
        """Put a position, or a game that was played elsewhere, on the table."""
        saved = SavedGame(record.start.rules.key, record.deal, kind, tag, autoplay)
        if record.entries or record.conduct:
            life.adopt_conduct(saved, record.conduct)
        with self.database.writing():
            return self._add(saved, record)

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
        database = self.database
        with database.writing():
            saved = self.saved(game_id)
            if request is not None and request == saved.last_request:
                return Outcome("repeated", self.load(game_id))
            if revision not in (None, saved.revision):
                said = "This game moved on elsewhere, and has caught up."
                return Outcome("stale", self.load(game_id), said=said)
            held = contents.load(database, saved)
            line = self._replays.take(saved, held)
            session = Session(saved, line, plays_automatically(database, saved))
            try:
                action(session)
            except IllegalMove as refusal:
                self._save(saved, held.with_refused(session.attempt(refusal)), held, line)
                game = loaded_game(database, saved, line)
                return Outcome("refused", game, (), refusal.reason, refusal)
            if moved := session.kept is not None or line.cursor != saved.cursor:
                self._tell_listeners(game_id)
            if line.position.is_won:
                self._inherit_marks(saved)
            saved.revision, saved.last_request = saved.revision + 1, request
            life.follow(saved, line, moved)
            life.tick(saved, self._longest_gap_ms, watched=True, played=True)
            games.bring_to_front(database, saved)
            now = held if session.kept is None else held.with_moves(line.entries, session.kept)
            self._save(saved, now, held, line)
            game = loaded_game(database, saved, line)
        return Outcome("done", game, session.transfers, session.said)

    def mark_assisted(self, game_id: str) -> None:
        """For help that moves no card. The revision stays, so the table does not go stale."""
        self._change(game_id, lambda saved: life.mark(saved, helped=True))

    def retag(self, game_id: str, tag: str) -> None:
        self._change(game_id, lambda saved: setattr(saved, "tag", tag))

    def watch(self, game_id: str, visible: bool, away: bool = False) -> SavedGame:
        """Say whether the player can see the game. With `away`, they could not play until now."""
        longest_gap_ms = 0 if away else self._longest_gap_ms
        return self._change(game_id, lambda saved: life.tick(saved, longest_gap_ms, visible))

    def save_review(self, game_id: str, summary: dict[str, Any]) -> None:
        with self.database.writing():
            saved = self.saved(game_id)
            held = contents.load(self.database, saved)
            reviewed = held._replace(review=json.dumps(summary, allow_nan=False))
            contents.save(self.database, saved, reviewed, held)

    def saved(self, game_id: str) -> SavedGame:
        saved = GAME_ID.fullmatch(game_id) and games.latest(self.database, id=game_id)
        if not saved:
            raise NoSuchGame(f"there is no saved game {quoted(game_id)}")
        return saved

    def load(self, game_id: str) -> LoadedGame:
        with self.database.reading():
            saved = self.saved(game_id)
            return loaded_game(self.database, saved, self._line(saved))

    def record(self, game_id: str) -> Record:
        """The whole game as it is now. Later play does not change it."""
        with self.database.reading():
            saved = self.saved(game_id)
            held = contents.load(self.database, saved)
            record = Record.of(self._replays.line(saved, held), saved.deal, held.refused)
        return replace(record, conduct=life.conduct_of(saved))

    def _in_progress(self, rules: Rules) -> SavedGame | None:
        """The last ordinary game, unless that has ended and an earlier one has not."""
        last = games.latest(self.database, rules=rules.key, kinds=ORDINARY)
        if last and last.status == "playing":
            return last
        return games.latest(
            self.database, rules=rules.key, kinds=ORDINARY, statuses=["playing"], begun=True
        )

    def _deal(self, rules: Rules, saved: SavedGame) -> LoadedGame:
        saved.deal = random_deal_number() if saved.deal is None else deal_number(saved.deal)
        return self._add(saved, Record.of(Line(deal(rules, saved.deal))))

    def _add(self, saved: SavedGame, record: Record) -> LoadedGame:
        line = record.line()
        life.follow(saved, line, moved=True)
        self._put_on_table(saved)
        held = Contents.of(record.start, record.entries, record.refused)
        self._save(saved, held, contents.NOTHING, line)
        return loaded_game(self.database, saved, line)

    def _put_on_table(self, saved: SavedGame) -> None:
        def stop_clock(game: SavedGame) -> None:
            life.tick(game, life.HEARTBEAT_MS, watched=False)

        previous = games.latest(self.database)
        if previous and previous.id != saved.id:
            self._change(previous.id, stop_clock)
        stop_clock(saved)  # until the table says that it is in sight
        self._inherit_marks(saved)
        games.bring_to_front(self.database, saved)

    def _inherit_marks(self, saved: SavedGame) -> None:
        if saved.deal:
            seed = saved.deal.removeprefix("ms")
            numbers = [seed, f"ms{seed}"] if int(seed) < FIRST_LONG_NUMBER else [saved.deal]
            same_cards = games.find(
                self.database, "started", deals=numbers, rules=saved.rules, other_than=saved.id
            )
            life.inherit_marks(saved, same_cards)

    def _leave(self, saved: SavedGame) -> None:
        self._change(saved.id, life.leave)
        self._tell_listeners(saved.id)

    def _change(self, game_id: str, change: Callable[[SavedGame], None]) -> SavedGame:
        with self.database.writing():
            saved = self.saved(game_id)
            before = replace(saved)
            change(saved)
            if saved != before:
                games.save(self.database, saved)
        return saved

    def _save(self, saved: SavedGame, new: Contents, old: Contents, line: Line) -> None:
        contents.save(self.database, saved, new, old)
        self._replays.remember(new, line)

    def _line(self, saved: SavedGame) -> Line:
        return self._replays.line(saved, contents.load(self.database, saved))

    def _tell_listeners(self, game_id: str) -> None:
        def tell() -> None:
            for listener in self.listeners:
                listener(game_id)

        self.database.after_commit(tell)
