"""How long the coach takes, through the real server: python -m benchmarks.coach_review"""

import argparse
import json
import tempfile
import time
from statistics import median

import psutil

from diplomat import Game
from diplomat.coach.deals.grading import GRADES, careless_game
from diplomat.core.rules import GAMES
from harness.processes import Server

CARELESSNESS = 0.3
LOOK_SECONDS = 0.02


def store_careless_game(server: Server, name: str, number: int) -> str:
    game = Game.deal(number, name)
    for move in careless_game(game.position, str(number), CARELESSNESS)[1]:
        game.play(move)
    headers = {"Content-Type": "application/octet-stream"}
    reply = server.client.post("/api/import", content=json.dumps(game.to_record()), headers=headers)
    return str(reply.raise_for_status().json()["state"]["id"])


def time_review(server: Server, game_id: str) -> tuple[float, float, bool]:
    """The seconds to the first results and to the end, and whether every move was judged."""
    started, first = time.perf_counter(), 0.0
    while True:
        reply = server.post(f"games/{game_id}/review")
        elapsed, review = time.perf_counter() - started, reply["review"]
        first = first or (elapsed if review else 0)
        if reply["done"]:
            return first, elapsed, review["judged"] == review["moves"]
        time.sleep(LOOK_SECONDS)


def time_deal(server: Server, name: str, grade: str) -> float:
    started = time.perf_counter()
    server.post("games", game=name, deal=server.post("graded-deal", game=name, grade=grade)["deal"])
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["diplomat"], help="names of games, or all")
    parser.add_argument("--reviews", type=int, default=10, help="for each game")
    options = parser.parse_args()
    names = list(GAMES) if options.games == ["all"] else options.games
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        server.post("open")
        slowest = max(time_deal(server, name, grade) for name in GAMES for grade in GRADES)
        memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
        print(f"slowest graded deal {slowest:.3f} s; {memory:.0f} MB before any search")
        first, end, _ = time_review(server, store_careless_game(server, names[0], 1))
        print(
            f"a review that has to load the kernels: first results {first:.2f} s, end {end:.2f} s"
        )
        print("| game | first results: median, worst | end: median, worst | judged whole |")
        for name in names:
            games = [store_careless_game(server, name, 2 + n) for n in range(options.reviews)]
            firsts, ends, whole = zip(*(time_review(server, game) for game in games), strict=True)
            times = [f"{median(these):.2f} s, {max(these):.2f} s" for these in (firsts, ends)]
            print(
                f"| {name} | {times[0]} | {times[1]} | {sum(whole)} of {len(whole)} |", flush=True
            )


if __name__ == "__main__":
    main()
