"""Making a virtual environment with pinned packages. It runs on whatever `python3` is."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)


def prepare(folder_name: str, lock_name: str) -> str:
    """The path of the environment's Python, after setting it up if it is missing or stale."""
    folder, lock = ROOT / folder_name, ROOT / "requirements" / lock_name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp, digest = folder / "set-up-from", hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == digest:
        return str(python)

    print(f"Setting up {folder_name}. This takes a minute or two, once.", file=sys.stderr)
    if not _works(str(python), "-m", "pip", "--version"):
        _create(folder)
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for what in (["-r", str(lock)], ["--no-build-isolation", "-e", str(ROOT)]):
        if subprocess.call([*install, "--no-deps", *what], stdout=sys.stderr) != 0:
            sys.exit("Set-up failed: see pip's message above. It needs the network the first time.")
    subprocess.call([str(python), "-m", "compileall", "-q", str(ROOT / "src")])
    stamp.write_text(digest)
    return str(python)


def _create(folder: Path) -> None:
    if subprocess.call([_recent_python(), "-m", "venv", "--clear", str(folder)]) != 0:
        sys.exit(
            "This Python cannot make virtual environments. On Debian or Ubuntu, run "
            "`sudo apt-get install python3-venv`, then try again."
        )


def _recent_python() -> str:
    if sys.version_info >= OLDEST_PYTHON:
        return sys.executable
    for minor in range(OLDEST_PYTHON[1], OLDEST_PYTHON[1] + 10):
        found = shutil.which(f"python3.{minor}")
        if found and _works(found, "--version"):
            return found
    sys.exit("Diplomat needs Python 3.11 or newer: get it from https://www.python.org/downloads/")


def _works(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def become(command: list[str]) -> NoReturn:
    """Run the command in place of this process, so that it gets Ctrl-C and gives the exit code."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
