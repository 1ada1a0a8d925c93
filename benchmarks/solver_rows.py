"""The measurements of benchmarks/solver.py. Each gives one or more lines of its table."""

import gzip
import json
import random
import statistics
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from benchmarks import fc_solve, solvitaire
from benchmarks.solver_calibration import tenths
from diplomat import Game, Solution, hint, solve
from diplomat.study.reports.summary import duration, listed, percent, span, wilson
from harness.signature import node_signature
from training.following import Played, begin_carelessly, follow_plans

FC_SOLVE_SECONDS = 2
# Linux's ru_maxrss starts from the parent's peak, so there the probe reads its own.
MEMORY_PROBE = """
import pathlib, resource, sys, diplomat
diplomat.solve(diplomat.Game.from_text(sys.stdin.read()))
if sys.platform == "linux":
    print(1024 * int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
START_PROBE = "import diplomat; diplomat.solve(diplomat.Game.deal(1), nodes=1)"


class Line(NamedTuple):
    measure: str
    result: str
    target: str = ""
    is_met: bool | None = None


class Timed(NamedTuple):
    solution: Solution
    seconds: float


def timed(game: Game, timeout: float, shorten: bool = False) -> Timed:
    started = time.perf_counter()
    solution = solve(game, timeout, shorten=shorten)
    return Timed(solution, time.perf_counter() - started)


def within(run: Timed, seconds: float) -> bool:
    return run.solution.verdict == "winnable" and run.seconds <= seconds


def share(count: int, total: int) -> str:
    return f"{percent(count / total, total)} ({count:,} of {total:,})"


def quantile(values: Sequence[float], fraction: float) -> float:
    return sorted(values)[min(int(fraction * len(values)), len(values) - 1)]


class Benchmark:
    def __init__(self, asked: Namespace) -> None:
        self.asked = asked
        self.notes: list[str] = []
        self._hinted: list[Played] = []

    def games(self, count: int, skip: int = 0) -> Iterator[Game]:
        first = self.asked.first + skip
        return (Game.deal(number, self.asked.game) for number in range(first, first + count))

    def reference(self, name: str, most: int | None = None) -> list[dict[str, Any]]:
        opener = gzip.open if name.endswith(".gz") else open
        with opener(self.asked.data / name, "rt") as lines:
            rows = [json.loads(line) for line in lines]
        return rows if most is None else rows[:: max(1, len(rows) // most)][:most]

    def signature(self) -> Iterator[Line]:
        started = time.perf_counter()
        nodes = node_signature()
        speed = nodes / (time.perf_counter() - started)
        yield Line("node-count signature", f"{nodes} ({speed / 1e6:.2f} million nodes a second)")

    def deals(self) -> Iterator[Line]:
        count, limit = self.asked.deals, self.asked.timeout
        seconds, undecided, quick = [], [], 0
        for game in self.games(count):
            run = timed(game, limit)
            seconds.append(run.seconds)
            quick += within(run, 1)
            if run.solution.verdict == "unknown":
                undecided.append(str(game.number))
        median, mean = statistics.median(seconds), statistics.fmean(seconds)
        yield Line("deals won within 1 s", share(quick, count), "99.9%", quick >= 0.999 * count)
        yield Line("time a deal, median", duration(median), "1.5 ms", median <= 0.0015)
        yield Line("time a deal, mean, undecided included", duration(mean), "7 ms", mean <= 0.007)
        yield Line("time a deal, 99th percentile", duration(quantile(seconds, 0.99)))
        yield Line(
            f"undecided among {count:,}, at {limit:g} s each",
            f"{len(undecided)} ({listed(undecided)})" if undecided else "0",
            "2 in 10,000 at 60 s",
            len(undecided) * 10_000 <= 2 * count,
        )

    def shorten(self) -> Iterator[Line]:
        plain = [(game, timed(game, 1)) for game in self.games(self.asked.wins)]
        pairs = [(run, timed(game, 2, shorten=True)) for game, run in plain if run.solution.moves]
        if not pairs:
            yield Line("median length of a shortened win", "no deal was won")
            return
        before = statistics.median(len(run.solution.moves) for run, _ in pairs)
        after = statistics.median(len(short.solution.moves) for _, short in pairs)
        extra = max(short.seconds - run.seconds for run, short in pairs)
        result = f"{after:g} (from {before:g}; {len(pairs):,} wins)"
        yield Line("median length of a shortened win", result, "250", after <= 250)
        yield Line("longest time spent shortening", duration(extra), "0.5 s", extra <= 0.5)

    def midgames(self) -> Iterator[Line]:
        rows = self.reference("midgames.jsonl.gz", self.asked.midgames)
        verdicts = [solve(Game.from_dict(row["position"]), 1).verdict for row in rows]
        decided = len(rows) - verdicts.count("unknown")
        pairs = zip(verdicts, rows, strict=True)
        wrong = sum({found, row["verdict"]} == {"winnable", "unwinnable"} for found, row in pairs)
        result = f"{share(decided, len(rows))}, {verdicts.count('unwinnable')} lost, {wrong} wrong"
        is_met = decided >= 0.97 * len(rows) and not wrong
        yield Line("mid-games decided within 1 s", result, "97%, none wrong", is_met)

    def traps(self) -> Iterator[Line]:
        won, total = self._reference_wins("traps.jsonl", 1)
        yield Line("traps won within 1 s", f"{won} of {total}", "all", won == total)

    def hard(self) -> Iterator[Line]:
        won, total = self._reference_wins("hard-deals.jsonl", 10)
        yield Line("hard deals won within 10 s", f"{won} of {total}", "12 of 14", won >= 12)

    def _reference_wins(self, name: str, seconds: float) -> tuple[int, int]:
        games = [Game.from_dict(row["position"]) for row in self.reference(name)]
        return sum(within(timed(game, seconds), seconds) for game in games), len(games)

    def _hinted_games(self, count: int) -> list[Played]:
        """The first deals, played by the hints. Two rows share them."""
        done = len(self._hinted)
        self._hinted += [follow_plans(game.position) for game in self.games(count - done, done)]
        return self._hinted[:count]

    def hints(self) -> Iterator[Line]:
        count = self.asked.hint_games
        won = sum(game.is_won for game in self._hinted_games(count))
        result = f"{share(won, count)}; 95% interval {span(wilson(won, count), count)}"
        yield Line("wins by following hints alone", result, "95%", won >= 0.95 * count)

    def hint_time(self) -> Iterator[Line]:
        seconds = []
        for game in self.games(self.asked.timed_games):
            while not game.is_won:
                started = time.perf_counter()
                advice = hint(game.view())
                seconds.append(time.perf_counter() - started)
                if advice is None:
                    break
                for move in advice.moves:
                    game.play(move)
        quick = sum(taken <= 0.05 for taken in seconds)
        result = f"{share(quick, len(seconds))}; median {duration(statistics.median(seconds))}"
        result += f", longest {duration(max(seconds))}"
        yield Line("hints given within 50 ms", result, "95%", quick >= 0.95 * len(seconds))

    def calibration(self) -> Iterator[Line]:
        count = self.asked.calibration_games
        normal = count // 3
        games = self._hinted_games(normal) + [
            follow_plans(begin_carelessly(game.position, random.Random(game.number)))
            for game in self.games(count - normal, normal)
        ]
        found = tenths(games)
        table = [
            "| chance | views | games | mean estimate | won | gap, in points |",
            "|---" * 6 + "|",
        ]
        for index, tenth in enumerate(found):
            if tenth:
                gap = f"{100 * (tenth.won - tenth.estimated):+.1f} ± {100 * tenth.margin:.1f}"
                table.append(
                    f"| {10 * index}-{10 * index + 10}% | {tenth.views:,} | {tenth.games:,} "
                    f"| {tenth.estimated:.1%} | {tenth.won:.1%} | {gap} |"
                )
        self.notes.append("\n".join(table))
        gaps = [100 * abs(tenth.won - tenth.estimated) for tenth in found if tenth]
        worst = max(gaps, default=0)
        result = f"worst gap {worst:.1f} points, over {len(gaps)} tenths ({count:,} games)"
        is_met = len(gaps) == len(found) and worst <= 5
        yield Line("estimated chance against outcomes", result, "5 points in each tenth", is_met)

    def memory(self) -> Iterator[Line]:
        """Only a search that uses its whole budget shows the peak."""
        games = (Game.deal(number, "forty-thieves") for number in range(32000, 33000))
        game = next(game for game in games if solve(game, 3).verdict == "unknown")
        command = [sys.executable, "-c", MEMORY_PROBE]
        peak = float(subprocess.check_output(command, input=str(game), text=True)) / 1e6
        result = f"{peak:.0f} MB (Forty Thieves {game.number})"
        yield Line("peak memory at the default budget", result, "500 MB", peak <= 500)

    def start(self) -> Iterator[Line]:
        seconds = []
        for _ in range(5):
            started = time.perf_counter()
            subprocess.check_call([sys.executable, "-c", START_PROBE])
            seconds.append(time.perf_counter() - started)
        median = statistics.median(seconds)
        yield Line("a later start: import, load, solve, exit", f"{median:.2f} s", "1 s", median < 1)

    def solvitaire(self) -> Iterator[Line]:
        path, limit = self.asked.solvitaire, self.asked.solvitaire_timeout
        peers = {
            f"Solvitaire, streamliners {which}": partial(solvitaire.run, path, streamliners=which)
            for which in ("none", "both")
        }
        return beside_peers(list(self.games(self.asked.solvitaire_deals)), limit, peers)

    def fc_solve(self) -> Iterator[Line]:
        numbers = range(self.asked.first, self.asked.first + self.asked.fc_solve_deals)
        games = [Game.deal(number, fc_solve.GAME) for number in numbers]
        return beside_peers(games, FC_SOLVE_SECONDS, {"fc-solve": fc_solve.run})


def beside_peers(games: list[Game], limit: float, peers: dict[str, Callable]) -> Iterator[Line]:
    ours = [timed(game, limit) for game in games]
    verdicts = [run.solution.verdict for run in ours]
    our_time = sum(run.seconds for run in ours)
    measure = f"{len(games)} deals of {games[0].position.rules.title} at {limit:g} s each"
    decided = len(games) - verdicts.count("unknown")
    yield Line(f"{measure}: this solver", f"{decided} decided in {duration(our_time)}")
    for name, run_peer in peers.items():
        runs = [run_peer(game.position, limit) for game in games]
        decided = sum(verdict != "unknown" for verdict, _ in runs)
        seconds = sum(taken for _, taken in runs)
        pairs = zip(verdicts, runs, strict=True)
        clashes = sum({one, other} == {"winnable", "unwinnable"} for one, (other, _) in pairs)
        yield Line(
            f"{measure}: {name}",
            f"{decided} decided in {duration(seconds)}, {seconds / our_time:,.1f} times as "
            f"long; {clashes} verdicts contradict ours",
            "none contradict",
            not clashes,
        )
