"""Start-up, memory and durability of the real server: `python -m benchmarks.storage [PART...]`."""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from functools import cache
from pathlib import Path

import psutil

from diplomat import Move
from diplomat.core.line import Entry
from diplomat.store import contents
from diplomat.store.backup_items import game_to_fields
from diplomat.store.contents import Contents
from diplomat.store.folder import FolderDatabase
from diplomat.store.games import SavedGame
from harness.damage import DAMAGE, campaign
from harness.positions import WIN, winning_game
from harness.processes import DIPLOMAT, Server, kill_during_play

STORED_GAMES = 50_000
BACKUP_GAMES = 100_000
DAMAGE_ROUNDS = 500
KILLS = 30
STARTS = 5


def timed(action, *arguments, **options):
    started = time.perf_counter()
    result = action(*arguments, **options)
    return 1000 * (time.perf_counter() - started), result


def report(name, value, unit):
    print(f"{name:<58}{value:>10,.1f} {unit}", flush=True)


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def start_up(home, label="no stored games"):
    pages, dealt = [], []
    for _ in range(STARTS):
        started = time.perf_counter()
        with Server(home) as server:
            server.client.get("/").raise_for_status()
            pages.append(1000 * (time.perf_counter() - started))
            server.post("open")
            dealt.append(1000 * (time.perf_counter() - started))
            memory = megabytes(server)
    report(f"command to page served, {label}", statistics.median(pages), "ms")
    report(f"command to game served, {label}", statistics.median(dealt), "ms")
    report(f"server memory before any search, {label}", memory, "MB")


@cache
def winning_moves():
    return Contents.of(winning_game().start, [Entry(Move.parse(move)) for move in WIN], ())


def won_game(number):
    """A whole game of 276 moves."""
    saved = SavedGame("diplomat", str(number + 2), status="won", elapsed_ms=600_000 + number)
    saved.cursor = saved.length = saved.won_in = len(WIN)
    saved.recency = saved.ended_at = number + 1
    return saved, winning_moves()


def many_games(home):
    with closing(FolderDatabase(home)) as database:
        with database.writing():
            for number in range(STORED_GAMES):
                contents.save(database, *won_game(number))
        database.keep_backing_up()
    (home / "checked").rename(home / "put aside")
    taken, database = timed(FolderDatabase, home)
    database.close()
    report(f"the check after an unclean stop, {STORED_GAMES:,} games", taken, "ms")
    (home / "put aside").rename(home / "checked")
    start_up(home, f"{STORED_GAMES:,} games")
    with Server(home) as server:
        server.post("open")
        for path in ("statistics", "history", "rules"):
            times = [timed(server.client.get, f"/api/{path}")[0] for _ in range(5)]
            report(f"/api/{path}, {STORED_GAMES:,} games", statistics.median(times), "ms")
        report(f"a new deal, {STORED_GAMES:,} games", timed(server.post, "games")[0], "ms")
    report(f"database, {STORED_GAMES:,} games", database.path.stat().st_size / 1e6, "MB")


def long_game(home):
    """One card goes to and fro, so that every move is the same but for its number."""
    with Server(home) as server:
        state, times = server.post("open", query="?deal=1&autoplay=off"), []
        for move in ["6-5", *["5-8", "8-5"] * 2525]:
            taken, reply = timed(server.act, state, "move", move=move)
            assert reply["outcome"] == "done"
            state = reply["state"]
            times.append(taken)
    for number in (50, 5000):
        around = times[number - 25 : number + 25]
        report(f"move {number:,}, request to reply", statistics.median(around), "ms")


def memory(home):
    """Each hour is 18 games of 200 random moves, with a hint every tenth move and two reviews."""
    chance = random.Random(0)
    with Server(home) as server:
        for hour in range(1, 5):
            for game in range(18):
                state = server.post("games", deal=str(chance.randrange(1, 10**6)))
                for number in range(200):
                    if number % 10 == 0:
                        server.post(f"games/{state['id']}/advice")
                    moves = [legal["move"] for legal in state["legal"]]
                    action = {"move": chance.choice(moves)} if moves else {}
                    state = server.act(state, "move" if moves else "undo", **action)["state"]
                while game % 9 == 0 and not server.post(f"games/{state['id']}/review")["done"]:
                    time.sleep(0.25)
            report(f"server memory after hour {hour}", megabytes(server), "MB")


def kills(home):
    report(
        f"actions confirmed, and none lost, over {KILLS} kills", kill_during_play(home, KILLS), ""
    )


def damage(home):
    for kind in DAMAGE:
        outcomes = campaign(home / kind.__name__, kind, DAMAGE_ROUNDS, seed=1)
        print(f"{kind.__name__}, {DAMAGE_ROUNDS} times: {dict(outcomes)}", flush=True)


def large_backup(home):
    """Through the command, whose address space is capped. Linux only."""
    import resource

    def within_a_gigabyte(*arguments):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

        settings = os.environ | {"DIPLOMAT_HOME": str(home / "games")}
        taken, _ = timed(
            subprocess.check_call, [*DIPLOMAT, *arguments], env=settings, preexec_fn=cap
        )
        report(f"{arguments[0]}, {BACKUP_GAMES:,} games", taken / 1000, "s")

    fields = game_to_fields(*won_game(0))
    with (home / "backup.json").open("w") as file:
        file.write('{"diplomat_backup": 2, "games": [')
        for number in range(BACKUP_GAMES):
            file.write(f"{',' if number else ''}\n{json.dumps(fields | {'id': f'{number:016x}'})}")
        file.write("]}")
    report("the backup", (home / "backup.json").stat().st_size / 1e6, "MB")
    within_a_gigabyte("import", home / "backup.json")
    within_a_gigabyte("export", "-o", home / "again.json")
    report("most memory", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000, "MB")


PARTS = {
    part.__name__: part
    for part in (start_up, many_games, long_game, memory, kills, damage, large_backup)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    for name in parser.parse_args().parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))
