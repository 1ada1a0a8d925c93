"""Our solver beside another checkout's, each on the same positions by turns.

    git worktree add ../release e3f6801
    python -m benchmarks.solver_beside ../release

Each runs in a process of its own, and only one runs at a time, so both meet the same machine.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from diplomat import Game
from harness.reference import FOLDER
from tools.environment import ROOT

WORKER = """
import json, sys, time
from diplomat import Game, solve
solve(Game.deal(1))
for line in sys.stdin:
    game = Game.from_dict(json.loads(line))
    started = time.perf_counter()
    verdict = solve(game, 1.0).verdict
    print(verdict, time.perf_counter() - started, flush=True)
"""


def start(checkout: Path) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", WORKER],
        env={**os.environ, "PYTHONPATH": str(checkout.resolve() / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(worker, position: dict) -> tuple[str, float]:
    print(json.dumps(position), file=worker.stdin, flush=True)
    verdict, seconds = worker.stdout.readline().split()
    return verdict, float(seconds)


def compare(title: str, workers, positions: Iterable[dict]) -> None:
    answers = [[ask(worker, position) for worker in workers] for position in positions]
    if not answers:
        return
    clashes = sum({one[0], other[0]} == {"winnable", "unwinnable"} for one, other in answers)
    for name, runs in zip(("this checkout", "the other"), zip(*answers, strict=True), strict=True):
        verdicts, seconds = zip(*runs, strict=True)
        counts = [f"{verdicts.count(kind):,}" for kind in ("winnable", "unwinnable", "unknown")]
        times = [
            f"{1000 * average(seconds):.2f}" for average in (statistics.fmean, statistics.median)
        ]
        cells = [f"{len(answers):,} {title}", name, *counts, *times, str(clashes)]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--first", type=int, default=2_000_000, help="the first deal")
    parser.add_argument("--deals", type=int, default=10_000, help="of Diplomat")
    parser.add_argument("--forty-thieves", type=int, default=200, metavar="DEALS")
    parser.add_argument("--midgames", type=int, default=1, metavar="STEP", help="0 for none")
    parser.add_argument("--data", type=Path, default=FOLDER, help="the reference positions")
    asked = parser.parse_args()
    if not (asked.checkout / "src" / "diplomat").is_dir():
        parser.error(f"{asked.checkout} is not a checkout of this project")

    def deals(game: str, count: int) -> Iterable[dict]:
        return (Game.deal(asked.first + index, game).to_dict() for index in range(count))

    print("| at 1 s each | solver | won | lost | undecided | mean ms | median ms | contradicted |")
    print("|---" * 8 + "|")
    with ExitStack() as running:
        workers = [running.enter_context(start(path)) for path in (ROOT, asked.checkout)]
        for worker in workers:
            ask(worker, Game.deal(1).to_dict())  # neither is timed while the other compiles
        compare("deals of Diplomat", workers, deals("diplomat", asked.deals))
        if asked.midgames:
            with gzip.open(asked.data / "midgames.jsonl.gz", "rt") as lines:
                rows = list(lines)[:: asked.midgames]
            compare("mid-games", workers, (json.loads(row)["position"] for row in rows))
        compare("deals of Forty Thieves", workers, deals("forty-thieves", asked.forty_thieves))


if __name__ == "__main__":
    main()
