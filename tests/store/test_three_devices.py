"""Three devices, with clocks that disagree, play and exchange backups in any order."""

import json
import random
import sqlite3
from dataclasses import replace

import pytest

from diplomat import Move
from diplomat.app.application import Application
from diplomat.app.jobs import IMMEDIATELY
from diplomat.app.operations import history
from diplomat.app.session import Session
from diplomat.core.line import Line
from diplomat.core.play import legal_moves
from diplomat.core.record import Record
from diplomat.store import attempts, contents, games, schema
from diplomat.store.backup_format import backup_text
from diplomat.store.database import Database
from diplomat.store.lines import continues, first
from diplomat.store.merging import import_backup
from harness.positions import DIPLOMAT, WIN, winning_game

LEFT_TO_WIN = 30
START = winning_game(-LEFT_TO_WIN).position
OF_ONE_DEVICE = ("revision", "paused", "autoplay")
STEPS = {
    **{"begin": 2, "open": 3, "play": 12, "undo": 4, "restart": 3, "win": 2, "choose": 2},
    **{"rescue": 1, "review": 2, "leave": 2, "delete": 1, "afresh": 1, "attempt": 2},
    **{"export": 5, "take": 6},
}


class World:
    def __init__(self, seed, clock):
        self.chance, self.clock = random.Random(seed), clock
        self.devices = [self.device() for _ in range(3)]
        self.backups, self.begun, self.won, self.ended = [], set(), set(), set()

    def device(self):
        connection = sqlite3.connect(":memory:", isolation_level=None)
        schema.upgrade(connection)
        return Application(Database(connection), IMMEDIATELY)

    def step(self, number):
        at = self.chance.randrange(3)
        self.clock.now = 1_800_000_000_000 + 1000 * (number // 2 + (0, -40, 3600)[at])
        self.app, self.library = self.devices[at], self.devices[at].library
        self.game = self.library.last_id() or self.begin()
        getattr(self, self.chance.choices(list(STEPS), list(STEPS.values()))[0])()

    def act(self, action):
        game = self.library.act(self.game, action).game
        if game.saved.begun:
            self.begun.add(self.game)
        if game.position.is_won:
            self.won.add(self.game)
            self.note_end()

    def note_end(self):
        saved = self.library.saved(self.game)
        moves = contents.load(self.app.database, saved).moves
        self.ended.add((self.game, first(moves, saved.cursor)))

    def begin(self):
        return self.library.add_record(Record.of(Line(START)), "normal", autoplay=False).saved.id

    def open(self):
        every = games.find(self.app.database, "opened")
        self.chance.choice([self.library.reopen, self.library.resume_game])(
            self.chance.choice(every).id
        )

    def play(self):
        if moves := legal_moves(self.library.load(self.game).position):
            self.act(lambda session: session.play(self.chance.choice(moves)))

    def undo(self):
        self.act(Session.undo)

    def restart(self):
        self.note_end()
        self.act(Session.restart)

    def win(self):
        self.act(lambda session: session.go_to(0))
        self.act(lambda session: session.play_all(list(map(Move.parse, WIN[-LEFT_TO_WIN:])), False))

    def choose(self):
        if others := self.library.load(self.game).other_lines:
            self.note_end()
            self.act(lambda session: session.choose_line(self.chance.choice(others).id))

    def rescue(self):
        self.note_end()
        self.act(lambda session: session.rescue(session.line.cursor // 2))

    def review(self):
        self.note_end()
        self.library.save_review(
            self.game, {"version": self.chance.randrange(3), "n": self.chance.random()}
        )

    def leave(self):
        self.library.new_game(DIPLOMAT)
        self.begin()

    def delete(self):
        chosen = self.chance.choice(games.find(self.app.database, "opened", with_deleted=True))
        self.library.set_deleted(chosen.id, not chosen.deleted)

    def afresh(self):
        if starts := history.statistics(self.app)["fresh_starts"]:
            history.undo_fresh_start(self.app, id=starts[0]["id"])
        else:
            history.start_afresh(self.app)

    def attempt(self):
        chosen = self.chance.choice(
            [attempts.Attempt("puzzle", "1"), *attempts.find(self.app.database)]
        )
        outcome = self.chance.choice(["missed", "solved"])
        attempts.save(self.app.database, replace(chosen, outcome=outcome))

    def export(self):
        self.backups.append(backup_text(self.app.database).encode())

    def take(self):
        if self.backups:
            backup = self.chance.choice(self.backups)
            import_backup(self.app.database, backup)
            once = backup_text(self.app.database)
            import_backup(self.app.database, backup)
            assert backup_text(self.app.database) == once


def shared_facts(app):
    backup = json.loads(backup_text(app.database))
    played = [{k: v for k, v in game.items() if k not in OF_ONE_DEVICE} for game in backup["games"]]
    notes = sorted(backup["attempts"] + backup["fresh_starts"], key=lambda note: note["id"])
    return played, notes, history.statistics(app)["rows"]


@pytest.mark.parametrize("seed", range(8))
def test_once_all_have_exchanged_they_agree_and_nothing_is_lost_or_counted_twice(
    seed, clock, monkeypatch
):
    world = World(seed, clock)
    monkeypatch.setattr(games.os, "urandom", world.chance.randbytes)
    for number in range(150):
        world.step(number)
    a, b, c = world.chance.sample(world.devices, 3)
    for source, target in [(a, b), (b, c), (c, a), (a, b), (b, c)]:
        import_backup(target.database, backup_text(source.database).encode())
    agreed = shared_facts(a)
    assert shared_facts(b) == shared_facts(c) == agreed

    for source, target in [(a, c), (c, b), (b, a), (a, a)]:
        import_backup(target.database, backup_text(source.database).encode())
        assert shared_facts(target) == agreed
    for game, moves in world.ended:
        kept = contents.load(a.database, a.library.saved(game)).lines
        assert not moves or any(continues(line.moves, moves) for line in kept)
    for start in history.statistics(a)["fresh_starts"]:
        history.undo_fresh_start(a, id=start["id"])
    for game in world.begun:
        a.library.set_deleted(game, False)
    [row] = history.statistics(a)["rows"]
    assert (row["won"], row["played"] + row["in_progress"]) == (len(world.won), len(world.begun))
    for game in history.history(a, status="won")["games"]:
        assert a.library.record(game["line"]).position.is_won
    for device in world.devices:
        device.database.close()
