"""Every check of the project. `./check` runs this inside its environment."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

LINTERS = {
    "ruff": ["ruff", "check", "."],
    "ruff format": ["ruff", "format", "--check", "."],
    "mypy": ["mypy"],
    "import rules": ["lint-imports"],
    "Biome": ["npm", "run", "--silent", "lint"],
    "tsc": ["npm", "run", "--silent", "types"],
}
# Compiled once, beside the linters, so that the test processes do not each do it.
COMPILE = "import diplomat as d; game = d.Game.deal(1); d.solve(game); d.hint(game.view())"


def main() -> int:
    parser = argparse.ArgumentParser("./check", description="Run the linters, then the tests.")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--lint", action="store_true", help="linters and type checkers only")
    only.add_argument("--lock", action="store_true", help="pin the dependencies again")
    only.add_argument(
        "--tests", nargs=argparse.REMAINDER, help="tests only; the rest is for pytest"
    )
    asked = parser.parse_args()
    os.chdir(ROOT)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if asked.lock:
        return lock()

    install_javascript_checkers()
    first = {} if asked.lint else {"compile kernels": [sys.executable, "-c", COMPILE]}
    if asked.tests is None:
        first |= LINTERS
    if not asked.lint:
        os.environ["DIPLOMAT_CHROMIUM"] = find_browser()
    with ThreadPoolExecutor(2) as pool:
        passed = dict(zip(first, pool.map(run_quietly, first, first.values()), strict=True))
    if not asked.lint:
        workers = str(min(os.cpu_count() or 1, 4))
        pytest = ["pytest", "-q", "-rfEs", "-n", workers, "--dist", "worksteal"]
        passed["tests"] = subprocess.call([*pytest, *(asked.tests or [])]) == 0
    failed = [name for name, ok in passed.items() if not ok]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def run_quietly(name: str, command: list[str]) -> bool:
    started = time.monotonic()
    program = shutil.which(command[0]) or command[0]
    result = subprocess.run([program, *command[1:]], capture_output=True, text=True)
    verdict = f"FAILED\n{result.stdout}{result.stderr}" if result.returncode else "ok"
    print(f"{name} ({time.monotonic() - started:.0f} s): {verdict}", flush=True)
    return result.returncode == 0


def install_javascript_checkers() -> None:
    if not shutil.which("npm"):
        install_system_packages("nodejs", "npm")
    npm = shutil.which("npm")
    if npm is None:
        sys.exit(
            "The JavaScript checkers need Node.js 18 or newer, with npm. Install it with "
            "`sudo apt-get install nodejs npm` or `brew install node`, or from https://nodejs.org"
        )
    stamp = ROOT / "node_modules" / ".set-up-from"
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        if subprocess.call([npm, "ci", "--no-audit", "--no-fund"]) != 0:
            sys.exit("The JavaScript checkers could not be installed: see npm's message above.")
        stamp.write_text(digest)


def find_browser() -> str:
    def installed() -> str | None:
        names = [os.environ.get("DIPLOMAT_CHROMIUM", ""), *BROWSER_NAMES]
        return next(filter(None, map(shutil.which, names)), None)

    if not installed():
        install_system_packages("chromium")
    browser = installed() or playwrights_browser()
    if browser is None:
        sys.exit(
            "The browser tests need Chromium. Install it with `sudo apt-get install chromium`, "
            "or set DIPLOMAT_CHROMIUM to the path of Chromium or Chrome."
        )
    return browser


def playwrights_browser() -> str | None:
    from playwright.sync_api import sync_playwright

    if subprocess.call(["playwright", "install", "chromium"]) != 0:
        return None
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def install_system_packages(*names: str) -> None:
    """Only where that needs no password. The caller looks whether it worked."""
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    print(f"Installing {' and '.join(names)}.", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    for step in (["update"], ["install", "--yes", "--no-install-recommends", *names]):
        subprocess.call([*apt, *step], stdout=subprocess.DEVNULL)


def lock() -> int:
    """Versions that are already pinned stay. Delete a file in requirements/ to renew them."""
    pin = ["uv", "pip", "compile", "pyproject.toml", "--universal", "--python-version", "3.11"]
    pin += ["--quiet", "--no-header", "--no-annotate", "--group", "build"]
    everything = ["--all-extras", "--group", "check", "--constraint", "requirements/play.txt"]
    status = subprocess.call([*pin, "-o", "requirements/play.txt"])
    return status or subprocess.call([*pin, *everything, "-o", "requirements/check.txt"])


if __name__ == "__main__":
    sys.exit(main())
