"""All of a player's games. This part puts one on the table: a new one, or one found again."""

from collections.abc import Sequence
from dataclasses import replace

from diplomat.app import life
from diplomat.app.acting import LONGEST_GAP_MS, Acting
from diplomat.app.life import COUNTED, ORDINARY
from diplomat.app.lines import ending_of
from diplomat.app.loaded import LoadedGame
from diplomat.app.session import Session
from diplomat.coach.deals.catalogue import first_deal, listed_deals
from diplomat.coach.explain.trace import Trace
from diplomat.core.deals import deal, deal_number, random_deal_number
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.line import Entry, Line
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.record import Conduct, Record
from diplomat.core.rules import Rules, find_rules
from diplomat.store import attempts, contents, games
from diplomat.store.attempts import Attempt
from diplomat.store.contents import Contents
from diplomat.store.errors import UnreadableGame
from diplomat.store.games import Kind, SavedGame

__all__ = ["LONGEST_GAP_MS", "Library"]


class Library(Acting):
    def new_game(
        self,
        rules: Rules,
        number: str | None = None,
        kind: Kind = "normal",
        *,
        autoplay: bool | None = None,
        instead_of: str | None = None,
        grade: str | None = None,
        day: str | None = None,
    ) -> LoadedGame:
        """Deal a game. An ordinary one leaves an ordinary one of its rules that is on the table.

        With several tables open, `instead_of` says which game is on the one that asks.
        """
        with self.database.writing():
            old = self.saved(instead_of) if instead_of else games.latest(self.database)
            if old and old.rules == rules.key and {old.kind, kind} <= {*ORDINARY}:
                self._change(old.id, life.leave)
                self._tell_listeners(old.id)
            saved = SavedGame(rules.key, number, kind, autoplay=autoplay, grade=grade, day=day)
            return self._deal(rules, saved)

    def open_link(
        self, rules: Rules, number: str | None = None, autoplay: bool | None = None
    ) -> LoadedGame:
        """Open the game of this deal, or with no number the one in progress; else deal it."""
        with self.database.writing():
            if number is None:
                found = self._in_progress(rules)
            else:
                numbers = [deal_number(number)]
                found = games.latest(self.database, rules=rules.key, kinds=COUNTED, deals=numbers)
            if found:
                return self.reopen(found.id, autoplay)
            if number is None:
                return self._deal_any(rules, autoplay)
            return self._deal(rules, SavedGame(rules.key, number, autoplay=autoplay))

    def open_challenge(self, rules: Rules, number: str, code: str) -> LoadedGame:
        """The player's own game of these cards, a win before any other; else they are dealt."""
        with self.database.writing():
            own = games.find(
                self.database, "last opened", rules=rules.key, kinds=COUNTED, deals=[number]
            )
            if not own:
                return self._deal(rules, SavedGame(rules.key, number, challenge=code))
            best = max(
                own,
                key=lambda saved: (
                    saved.status == "won",
                    saved.is_clean and saved.begun,
                    saved.begun,
                ),
            )
            self._change(best.id, lambda saved: setattr(saved, "challenge", code))
            return self.reopen(best.id)

    def resume(self, autoplay: bool | None = None) -> LoadedGame:
        """The game that was on the table last, or a first one."""
        with self.database.writing():
            try:
                if last := self.last_id():
                    return self.reopen(last, autoplay)
            except UnreadableGame as error:
                self.database.notices.append(error)
            return self._deal_any(find_rules(), autoplay)

    def reopen(self, game_id: str, autoplay: bool | None = None) -> LoadedGame:
        """Put it on the table. One that was left stays so."""

        def put_on_table(saved: SavedGame) -> None:
            saved.autoplay = saved.autoplay if autoplay is None else autoplay
            self._put_on_table(saved)

        with self.database.writing():
            self._change(game_id, put_on_table)
            return self.load(game_id)

    def resume_game(self, game_id: str) -> LoadedGame:
        """Put it on the table, and take it up again if it was left."""
        with self.database.writing():
            self._change(game_id, life.take_up)
            return self.reopen(game_id)

    def restart(self, game_id: str) -> LoadedGame:
        """A second try of the same game. A win is final, so its cards make a new game."""
        with self.database.writing():
            old = self.saved(game_id)
            if old.status != "won" or old.kind == "lesson":
                return self.act(game_id, Session.restart).game
            saved = SavedGame(old.rules, old.deal, old.kind, grade=old.grade, day=old.day)
            saved.autoplay, saved.challenge = old.autoplay, old.challenge
            life.inherit_marks(saved, [old])
            return self._add(saved, Record.of(Line(self.record(game_id).start)))

    def copy(self, game_id: str, moves: int, instead: Sequence[Move] = ()) -> LoadedGame:
        """A practice game that stands after so many of this one's moves, and then any others."""
        record, old = self.record(game_id), self.saved(game_id)
        if not 0 <= moves <= len(record.entries):
            raise InvalidInput(message("game-has-no-move", number=quoted(moves)))
        line = record.line()
        line.cursor = moves
        if len(Trace(line.position, instead).hops) < len(instead):
            raise InvalidInput(message("game-would-show-stock"))
        line.extend(map(Entry, instead))
        conduct = Conduct(0, False, old.assisted, old.begun)
        copied = replace(Record.of(line, record.deal), conduct=conduct)
        return self.add_record(copied, "practice", autoplay=old.autoplay)

    def add_record(self, record: Record, kind: Kind, autoplay: bool | None = None) -> LoadedGame:
        """Put a position, or a game that was played elsewhere, on the table."""
        saved = SavedGame(record.start.rules.key, record.deal, kind, autoplay=autoplay)
        if record.entries or record.conduct:
            life.adopt_conduct(saved, record.conduct)
        with self.database.writing():
            return self._add(saved, record)

    def begin_exercise(
        self, record: Record, attempt: Attempt, autoplay: bool = False
    ) -> LoadedGame:
        """A table for an attempt, with its id."""
        saved = SavedGame(record.start.rules.key, kind="lesson", autoplay=autoplay, id=attempt.id)
        with self.database.writing():
            attempts.save(self.database, attempt)
            return self._add(saved, record)

    def unfinished(self, game: str, limit: int = 20) -> list[SavedGame]:
        """Under any house rules, typed games too: those in progress, and then those left."""
        return [
            saved
            for status in ("playing", "left")
            for saved in games.find(
                self.database, "last opened", limit, game=game, statuses=[status], listed=True
            )
        ][:limit]

    def _in_progress(self, rules: Rules) -> SavedGame | None:
        """The last ordinary game, unless that has ended and an earlier one has not."""
        last = games.latest(self.database, rules=rules.key, kinds=ORDINARY)
        if last and last.status == "playing":
            return last
        return games.latest(
            self.database, rules=rules.key, kinds=ORDINARY, statuses=["playing"], begun=True
        )

    def _deal_any(self, rules: Rules, autoplay: bool | None) -> LoadedGame:
        """A player's very first game is a gentle one, where the rules have any."""
        saved = SavedGame(rules.key, autoplay=autoplay)
        if not games.latest(self.database, with_deleted=True) and listed_deals(rules, "gentle"):
            saved.deal, saved.kind, saved.grade = first_deal(rules), "graded", "gentle"
        return self._deal(rules, saved)

    def _deal(self, rules: Rules, saved: SavedGame) -> LoadedGame:
        saved.deal = random_deal_number() if saved.deal is None else deal_number(saved.deal)
        return self._add(saved, Record.of(Line(deal(rules, saved.deal))))

    def _add(self, saved: SavedGame, record: Record) -> LoadedGame:
        line = record.line()
        life.follow(saved, line, moved=bool(record.entries))
        self._inherit_marks(saved)
        self._put_on_table(saved)
        held = Contents.of(record.start, record.entries, record.refused)
        if record.entries and (ending := ending_of(record.positions[-1])) != "open":
            held = held.keeping(held.so_far(len(record.entries), ending, saved.played_at))
        return self._save(saved, held, contents.NOTHING, line)

    def _put_on_table(self, saved: SavedGame) -> None:
        def stop_clock(game: SavedGame) -> None:
            life.tick(game, life.HEARTBEAT_MS, watched=False)

        previous = games.latest(self.database)
        if previous and previous.id != saved.id:
            self._change(previous.id, stop_clock)
        stop_clock(saved)  # until the table says that it is in sight
        games.bring_to_front(self.database, saved)
