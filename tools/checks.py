"""Every check of the project. `./check` runs this inside its environment."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import locks, other_pythons
from tools.environment import ROOT
from tools.kernels import platforms
from tools.programs import find_browser, install_node_packages

LINTERS = {
    "ruff": ["ruff", "check", "."],
    "ruff format": ["ruff", "format", "--check", "."],
    "mypy": ["mypy"],
    "import rules": ["lint-imports"],
    "Biome": ["npm", "run", "--silent", "lint"],
    "tsc": ["npm", "run", "--silent", "types"],
}
GENERATORS = {name: [sys.executable, "-m", f"tools.{name}"] for name in ("kernels", "catalogue")}
"""Run before chosen tests, so that editing and testing is one step. A whole check runs none."""
WIDE_PARTS = ("wheels", "kernels", "marked", "newest", "lowest")
# The site is built from the pinned packages alone.
WITHOUT_THE_SITE = [
    f"--ignore=tests/{path}" for path in ("page", "browser", "solver/test_webassembly.py")
]


def main() -> int:
    asked = read_arguments()
    os.chdir(ROOT)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if asked.lock:
        return locks.pin()
    if asked.wide is not None:
        parts = asked.wide or WIDE_PARTS
        passed = {part: run_wide(part, asked.tests or []) for part in parts}
    else:
        install_node_packages()
        passed = run_usual(asked.lint, asked.tests)
    failed = [name for name, ok in passed.items() if not ok]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./check", description="Run the linters and the tests.")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--lint", action="store_true", help="linters and type checkers only")
    only.add_argument("--lock", action="store_true", help="pin the dependencies again")
    only.add_argument(
        "--wide",
        nargs="*",
        metavar="PART",
        help="the checks that take too long for every run, or just these: wheels (each platform "
        "has them), kernels (they suit each platform, and play as a fresh build does), "
        "marked (the tests marked wide), newest (the tests on the newest Python), "
        "lowest (the tests on the lowest versions allowed)",
    )
    parser.add_argument(
        "--tests", nargs=argparse.REMAINDER, help="tests only; the rest is for pytest"
    )
    asked = parser.parse_args()
    if asked.tests is not None and (asked.lint or asked.lock):
        parser.error("--tests does not go with --lint or --lock")
    if not set(asked.wide or ()) <= set(WIDE_PARTS):
        parser.error(f"the parts of --wide are {', '.join(WIDE_PARTS)}")
    return asked


def run_usual(only_lint: bool, tests: list[str] | None) -> dict[str, bool]:
    if tests is not None:
        return run_all(GENERATORS) | {"tests": run_tests(sys.executable, tests)}
    if only_lint:
        return run_all(LINTERS)
    with ThreadPoolExecutor() as pool:
        linting = pool.submit(run_all, LINTERS)
        tested = run_tests(sys.executable, [])
        return linting.result() | {"tests": tested}


def run_all(commands: dict[str, list[str]]) -> dict[str, bool]:
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(commands, pool.map(run_quietly, commands, commands.values()), strict=True))


def run_wide(part: str, tests: list[str]) -> bool:
    print(f"== {part}", flush=True)
    if part == "wheels":
        return locks.have_wheels()
    if part == "kernels":
        return platforms.suit_every_platform() & platforms.play_as_a_fresh_build_does()
    install_node_packages()
    if part == "marked":
        python, tests = sys.executable, ["-m", "wide", *tests]
    elif part == "newest":
        python = other_pythons.newest()
    else:
        python, tests = other_pythons.lowest(), [*WITHOUT_THE_SITE, *tests]
    return run_tests(python, tests)


def run_tests(python: str, arguments: list[str]) -> bool:
    workers = str(min(os.cpu_count() or 1, 4))
    pytest = [python, "-m", "pytest", "-q", "-rfEs", "-n", workers, "--dist", "worksteal"]
    environment = os.environ | {
        "DIPLOMAT_CHROMIUM": find_browser(),
        "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONDONTWRITEBYTECODE": "",  # or each Python that a test starts compiles all it imports
    }
    return subprocess.call([*pytest, *arguments], env=environment) == 0


def run_quietly(name: str, command: list[str]) -> bool:
    started = time.monotonic()
    program = shutil.which(command[0]) or command[0]
    result = subprocess.run([program, *command[1:]], capture_output=True, text=True)
    verdict = f"FAILED\n{result.stdout}{result.stderr}" if result.returncode else "ok"
    print(f"{name} ({time.monotonic() - started:.0f} s): {verdict}", flush=True)
    return result.returncode == 0


if __name__ == "__main__":
    sys.exit(main())
