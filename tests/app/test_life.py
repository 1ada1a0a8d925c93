"""Whatever a player does, each game's state and marks are those of this small model."""

import sqlite3
from dataclasses import dataclass

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from diplomat.app.application import Application
from diplomat.app.jobs import IMMEDIATELY
from diplomat.app.operations import OPERATIONS
from diplomat.app.states import game_state
from diplomat.core.line import Line
from diplomat.core.record import Record
from diplomat.store import schema
from diplomat.store.attempts import Attempt
from diplomat.store.backup_format import backup_text
from diplomat.store.database import Database
from diplomat.store.merging import import_backup
from harness.positions import DIPLOMAT, WIN

DEALS = st.sampled_from(["2", "2", "3", "20261223"])
RULES = st.sampled_from(["diplomat", "diplomat", "lady-palk"])


@dataclass
class Expected:
    rules: str
    deal: str | None
    kind: str
    state: str = "not begun"
    undo: bool = False
    again: bool = False
    restarted: bool = False
    helped: bool = False


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        connection = sqlite3.connect(":memory:", isolation_level=None)
        schema.upgrade(connection)
        self.app = Application(Database(connection), IMMEDIATELY)
        self.games, self.backups = {}, []

    def teardown(self):
        self.app.database.close()

    def call(self, operation, **request):
        return OPERATIONS[operation].function(self.app, **request)

    def act(self, **action):
        action["revision"] = self.call("read_game", game_id=self.table)["revision"]
        return self.call("act", game_id=self.table, action=action)["outcome"] == "done"

    @property
    def game(self):
        return self.games[self.table]

    def mark(self, undo=False, again=False, helped=False):
        if self.game.state != "won":
            self.game.undo |= undo
            self.game.again |= again
            self.game.helped |= helped

    def inherit(self):
        game = self.game
        for other in self.games.values():
            if (
                other is not game
                and game.deal
                and (other.rules, other.deal) == (game.rules, game.deal)
            ):
                self.mark(again=other.state != "not begun", helped=other.helped)

    def put_on_table(self, state):
        self.table = state["id"]
        if self.table not in self.games:
            self.games[self.table] = Expected(state["rules"]["key"], state["deal"], state["kind"])
            self.inherit()

    def moved(self, forwards=False):
        self.inherit()
        self.mark(again=forwards and self.game.restarted)
        self.game.restarted = False
        if self.game.state != "won":
            self.game.state = "in progress"

    def leave(self):
        if self.game.state == "in progress":
            self.game.state = "left"

    @initialize()
    def sit_down(self):
        self.call("change_settings", changes={"autoplay": False})
        self.put_on_table(self.call("open", query="?deal=2"))

    @rule(rules=RULES, deal=DEALS)
    def new_deal(self, rules, deal):
        if (self.game.kind, self.game.rules) == ("normal", rules):
            self.leave()
        self.put_on_table(self.call("new_game", game=rules, deal=deal))

    @rule()
    def restart(self):
        old, before = self.game, self.call("read_game", game_id=self.table)
        self.put_on_table(self.call("restart", game_id=self.table))
        assert (self.game is old) == (old.state != "won")
        if self.game is old and (before["can_undo"] or before["can_redo"]):
            self.moved()
            old.restarted = True

    @rule()
    def resume(self):
        self.call("resume_game", game_id=self.table)
        if self.game.state == "left":
            self.game.state = "in progress"

    @rule(rules=RULES, deal=DEALS)
    def follow_link(self, rules, deal):
        self.put_on_table(self.call("open", query=f"?deal={deal}&game={rules}"))

    @rule()
    def open_daily_deal(self):
        self.put_on_table(
            game_state(self.app.library.new_game(DIPLOMAT, "20261223", "daily", day="2026-12-23"))
        )

    @rule()
    def open_lesson(self):
        record = self.app.library.record(self.table)
        begun = self.app.library.begin_exercise(
            Record.of(Line(record.start)), Attempt("lesson", "dig")
        )
        self.put_on_table(game_state(begun))

    @rule(choice=st.integers(0, 9))
    def go_back(self, choice):
        chosen = list(self.games)[-1 - choice % len(self.games)]
        self.put_on_table(self.call("open", query=f"?id={chosen}"))

    @rule()
    def reload(self):
        assert self.call("open")["id"] == self.table

    @rule()
    def move(self):
        if self.act(type="move", move="d"):
            self.moved(forwards=True)

    @rule()
    def undo(self):
        if self.act(type="undo"):
            self.mark(undo=True)
            self.moved()

    @rule()
    def take_help(self):
        self.call("note_help", game_id=self.table)
        self.mark(helped=True)

    @precondition(lambda self: (self.game.deal, self.game.rules) == ("2", "diplomat"))
    @rule()
    def win(self):
        made = self.call("read_game", game_id=self.table)["moves"]
        if made in (0, 1):
            assert self.act(type="moves", moves=WIN[made:], assisted=False)
            self.moved(forwards=True)
            self.game.state = "won"

    @rule()
    def save_backup(self):
        self.backups.append(backup_text(self.app.database).encode())

    @precondition(lambda self: self.backups)
    @rule()
    def import_own_backup(self):
        import_backup(self.app.database, self.backups[0])
        self.put_on_table(self.call("open"))

    @invariant()
    def games_are_as_expected(self):
        for game_id, game in self.games.items():
            saved = self.app.library.saved(game_id)
            state = {"playing": "in progress" if saved.begun else "not begun"}.get(saved.status)
            found = (state or saved.status, saved.used_undo, saved.second_try, saved.assisted)
            assert found == (game.state, game.undo, game.again, game.helped)

    @invariant()
    def statistics_add_up(self):
        rows = self.call("statistics")["rows"]
        counted = [game for game in self.games.values() if game.kind != "lesson"]
        for figure, state in (("won", "won"), ("left", "left"), ("in_progress", "in progress")):
            assert sum(row[figure] for row in rows) == sum(game.state == state for game in counted)
        clean = [
            game
            for game in counted
            if game.state == "won" and not (game.undo or game.again or game.helped)
        ]
        assert sum(row["clean_won"] for row in rows) == len(clean)


TestLife = Life.TestCase
TestLife.settings = settings(max_examples=60, stateful_step_count=25)
