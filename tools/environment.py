"""Making a virtual environment with pinned packages. It runs on whatever `python3` is."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)
"""The newest for which every pinned package has a wheel."""
NEWEST_ON_INTEL_MACS = (3, 13)
"""llvmlite's last release for them goes no further."""
DOWNLOAD_PAGE = "https://www.python.org/downloads/"


def prepare(folder_name: str, lock_name: str, base_python: str | None = None) -> str:
    """The path of the environment's Python, after setting it up if it is missing or stale."""
    folder, lock = ROOT / folder_name, ROOT / "requirements" / lock_name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp, digest = folder / "set-up-from", hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == digest:
        return str(python)

    print(f"Setting up {folder_name}. This takes a minute or two, once.", file=sys.stderr)
    # A set-up that never finished starts again, since a better Python may have come meanwhile.
    if not stamp.exists() or not works(str(python), "-m", "pip", "--version"):
        _create(folder, base_python or suitable_python())
    _install(str(python), "--only-binary", ":all:", "--no-compile", "-r", str(lock))
    _install(str(python), "--no-build-isolation", "-e", str(ROOT))
    subprocess.call([str(python), "-m", "compileall", "-q", str(ROOT / "src")])
    stamp.write_text(digest)
    return str(python)


def _install(python: str, *what: str) -> None:
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    ran = subprocess.run([*pip, *what], capture_output=True, text=True, errors="replace")
    if ran.returncode != 0:
        version = subprocess.check_output([python, "--version"], text=True).strip()
        said = ran.stdout + ran.stderr
        sys.exit(f"{said}\nSet-up failed: {cause_of_failure(said, version)}")


def cause_of_failure(pip_said: str, python: str) -> str:
    if "No space left" in pip_said or "not enough space" in pip_said:
        return "the disk is full."
    # An index that cannot be reached has no versions either, so this comes before the wheels.
    if re.search(r"Retrying \(|(Connection|Proxy|SSL|Timeout)Error|HTTP error", pip_said):
        return "the package index could not be reached. The first run needs the network."
    missing = re.search(r"No matching distribution found for (\S+)", pip_said)
    if missing:
        return (
            f"the package index has no build of {missing[1]} for {python} on "
            f"{platform.system()} ({platform.machine()}). {_what_is_needed()}"
        )
    return "see pip's message above."


def _what_is_needed() -> str:
    return (
        f"Diplomat needs a 64-bit Python from {dotted(OLDEST_PYTHON)} to {dotted(_newest_here())} "
        f"here: get one from {DOWNLOAD_PAGE} and try again."
    )


def _create(folder: Path, base_python: str) -> None:
    if subprocess.call([base_python, "-m", "venv", "--clear", str(folder)]) != 0:
        sys.exit(
            f"{folder.name} could not be made: see the message above. On Debian or Ubuntu, "
            "Python can do that only after `sudo apt-get install python3-venv`."
        )


def _newest_here() -> tuple[int, int]:
    is_intel_mac = (platform.system(), platform.machine()) == ("Darwin", "x86_64")
    return NEWEST_ON_INTEL_MACS if is_intel_mac else NEWEST_PYTHON


def suitable_python(newest: tuple[int, int] | None = None) -> str:
    newest = newest or _newest_here()
    running = sys.version_info[:2]
    if OLDEST_PYTHON <= running <= newest:
        return sys.executable
    for minor in range(newest[1], OLDEST_PYTHON[1] - 1, -1):
        found = shutil.which(f"python3.{minor}")
        if found and works(found, "--version"):
            return found
    if running < OLDEST_PYTHON:
        sys.exit(_what_is_needed())
    return sys.executable  # newer than any that was tried, but its wheels may have come since


def dotted(version: tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}"


def works(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def become(command: list[str]) -> NoReturn:
    """Run the command in place of this process, so that it gets Ctrl-C and gives the exit code."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
