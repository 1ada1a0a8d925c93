"""Start-up, memory and durability of the real server: `python -m benchmarks.storage [PART...]`."""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from diplomat import Move
from diplomat.core.line import Entry
from diplomat.store import contents
from diplomat.store.contents import Contents
from diplomat.store.folder import FolderDatabase
from diplomat.store.games import SavedGame
from harness.positions import WIN, winning_game
from harness.processes import Server, kill_during_play

STORED_GAMES = 50_000
STARTS = 7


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


def many_games(home):
    """Whole games of 276 moves each, written straight into the tables."""
    held = Contents.of(winning_game().start, [Entry(Move.parse(move)) for move in WIN], ())
    with closing(FolderDatabase(home)) as database, database.writing():
        for number in range(STORED_GAMES):
            saved = SavedGame("diplomat", "2", status="won", elapsed_ms=600_000 + number)
            saved.cursor = saved.length = saved.won_in = len(WIN)
            saved.recency = saved.ended_at = number + 1
            contents.save(database, saved, held)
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
                        server.post(f"games/{state['id']}/hint")
                    moves = [legal["move"] for legal in state["legal"]]
                    action = {"move": chance.choice(moves)} if moves else {}
                    state = server.act(state, "move" if moves else "undo", **action)["state"]
                while game % 9 == 0 and not server.post(f"games/{state['id']}/review")["done"]:
                    time.sleep(0.25)
            report(f"server memory after hour {hour}", megabytes(server), "MB")


def kills(home):
    report("actions confirmed, and none lost, over 200 kills", kill_during_play(home, 200), "")


PARTS = {part.__name__: part for part in (start_up, many_games, long_game, memory, kills)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    for name in parser.parse_args().parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))
