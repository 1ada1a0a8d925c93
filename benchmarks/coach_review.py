"""How long a whole review takes on each host, and whether they agree.

python -m benchmarks.coach_review [--site]
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count, islice
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from diplomat import Game
from diplomat.coach.review.report import report
from diplomat.coach.review.reviewing import Review
from diplomat.core.formats.records import record_from_dict
from diplomat.solver.player.ladder import careless_game
from harness.driver import Table, launch_chromium
from harness.processes import Server
from harness.site import FileServer, built_site, call_site

MOVES = range(270, 331)
LOOK_SECONDS = 0.05


def games() -> Iterator[Game]:
    """Careless games of about 300 moves, won and lost by turns: a lost one needs the solver."""
    wants_win = False
    for number in count(1):
        game = Game.deal(number)
        end, moves = careless_game(game.position, number, 0.5)
        if len(moves) in MOVES and end.is_won == wants_win:
            wants_win = not wants_win
            for move in moves:
                game.play(move)
            yield game


def time_reviews(
    host: str, played: list[Game], add: Callable[[str], Any], ask: Callable[[str], Any]
) -> None:
    seconds, same = [], 0
    for game in played:
        game_id, started = add(json.dumps(game.to_record()))["state"]["id"], time.perf_counter()
        while not (review := ask(game_id)["review"]):
            time.sleep(LOOK_SECONDS)
        seconds.append(time.perf_counter() - started)
        here = report(Review(record_from_dict(game.to_record())).finish())
        same += review == json.loads(json.dumps(here))
    first, *rest = seconds
    times = f"{first:.1f} s | {median(rest):.1f} s | {max(rest):.1f} s"
    print(f"| {host} | {times} | {same} of {len(played)} |", flush=True)


def on_the_server(played: list[Game]) -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        headers = {"Content-Type": "application/octet-stream"}
        time_reviews(
            "server",
            played,
            lambda text: server.client.post("/api/import", content=text, headers=headers).json(),
            lambda game_id: server.post(f"games/{game_id}/review"),
        )


def on_the_site(played: list[Game]) -> None:
    with sync_playwright() as playwright, closing(FileServer(built_site())) as files:
        page = launch_chromium(playwright).new_page(base_url=files.url)
        table = Table(page, call_site).open()
        time_reviews(
            "site",
            played,
            lambda text: table.call("import_file", data=text),
            lambda game_id: table.call("review", game_id=game_id),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviews", type=int, default=10)
    parser.add_argument("--site", action="store_true", help="in Chromium too")
    options = parser.parse_args()
    played = list(islice(games(), options.reviews + 1))
    print("| host | first, with loading | median | longest | the same as in this process |")
    on_the_server(played)
    if options.site:
        on_the_site(played)


if __name__ == "__main__":
    main()
