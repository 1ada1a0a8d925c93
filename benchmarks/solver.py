"""Measure the solver and the fair player on one core, and print each figure with its target.

    python -m benchmarks.solver                        every row, at full size
    python -m benchmarks.solver --scale 0.02           a quick look
    python -m benchmarks.solver deals --deals 1000     chosen rows
    python -m benchmarks.solver --solvitaire PATH      also Solvitaire, on the same deals

The signature counts the nodes searched on fixed deals of every game. If an edit leaves it as it
was, the edit did not change the search. The targets are Diplomat's, whatever --game says.
benchmarks/solver_beside.py compares this checkout with another.
"""

import argparse
import platform
from pathlib import Path

from benchmarks.solver_rows import Benchmark
from diplomat.core.deals import FIRST_LONG_NUMBER
from diplomat.core.errors import DiplomatError
from diplomat.core.rules import DEFAULT_GAME, GAMES
from diplomat.solver.runtime.kernels import load_kernels
from harness.reference import FOLDER

ROWS = (
    *("signature", "deals", "shorten", "midgames", "traps", "hard"),
    *("hints", "hint-time", "calibration", "memory", "start", "fc-solve", "solvitaire"),
)
SAMPLES = {
    "deals": (10_000, "deals to solve"),
    "wins": (200, "wins to shorten"),
    "midgames": (1000, "mid-game positions, taken evenly from the file"),
    "hint-games": (10_000, "games played by the hints"),
    "timed-games": (100, "games in which each hint is timed"),
    "calibration-games": (3000, "games for calibration, two thirds of them begun carelessly"),
    "fc-solve-deals": (
        200,
        "deals of Beleaguered Castle given to fc-solve too, if it is installed",
    ),
    "solvitaire-deals": (40, "deals given to Solvitaire too"),
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the default samples")
    for name, (size, words) in SAMPLES.items():
        parser.add_argument(f"--{name}", type=int, metavar="N", help=f"{words} ({size})")
    parser.add_argument("--first", type=int, default=FIRST_LONG_NUMBER, help="the first deal")
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_GAME)
    parser.add_argument("--timeout", type=float, default=60, help="seconds for a deal (60)")
    parser.add_argument("--data", type=Path, default=FOLDER, help="the reference positions")
    parser.add_argument("--solvitaire", type=Path, metavar="PATH", help="a Solvitaire binary")
    parser.add_argument("--solvitaire-timeout", type=float, default=10, metavar="SECONDS")
    asked = parser.parse_args()
    for name, (size, _) in SAMPLES.items():
        attribute = name.replace("-", "_")
        setattr(asked, attribute, max(1, getattr(asked, attribute) or round(size * asked.scale)))
    if unknown := set(asked.rows) - set(ROWS):
        parser.error(f"{', '.join(unknown)}: the rows are {', '.join(ROWS)}")
    if asked.solvitaire and not asked.solvitaire.is_file():
        parser.error(f"{asked.solvitaire} is not a file")
    if "solvitaire" in asked.rows and not asked.solvitaire:
        parser.error("the solvitaire row needs --solvitaire PATH")
    chosen = {*(asked.rows or ROWS)} - {"solvitaire"}
    asked.rows = [row for row in ROWS if row in chosen] + ["solvitaire"] * bool(asked.solvitaire)
    return asked


def main() -> None:
    asked = read_arguments()
    load_kernels()
    benchmark = Benchmark(asked)
    machine = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    print(f"{GAMES[asked.game].title}, deals from {asked.first}, on one core ({machine})\n")
    print("| measure | result | target | met |\n|---|---|---|---|")
    for row in asked.rows:
        try:
            for measure, result, target, is_met in getattr(benchmark, row.replace("-", "_"))():
                met = {True: "yes", False: "no", None: ""}[is_met]
                print(f"| {measure} | {result} | {target} | {met} |", flush=True)
        except (FileNotFoundError, DiplomatError) as error:
            print(f"| {row} | not measured: {error} | | |", flush=True)
    for note in benchmark.notes:
        print(f"\n{note}")


if __name__ == "__main__":
    main()
