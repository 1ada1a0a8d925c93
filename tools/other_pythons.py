"""Environments at the two ends of what the project claims to run on."""

import os
import shutil
import subprocess
import sys

from tools.environment import NEWEST_PYTHON, OLDEST_PYTHON, ROOT, dotted, prepare, works
from tools.locks import RESOLVE

DOWNLOADS = ROOT / ".venv-pythons"


def newest() -> str:
    """The Python of an environment with the pinned packages, on the newest Python."""
    return prepare(".venv-newest", "check.txt", _python(NEWEST_PYTHON))


def lowest() -> str:
    """The same on the oldest Python, with every dependency at its bound in pyproject.toml."""
    DOWNLOADS.mkdir(exist_ok=True)
    bounds, lock = DOWNLOADS / "bounds.txt", DOWNLOADS / "lowest.txt"
    resolve = [*RESOLVE, "pyproject.toml", "--all-extras", "--only-binary", ":all:"]
    resolve += ["--python-version", dotted(OLDEST_PYTHON)]
    # Two steps, because the test tools have no bounds of their own.
    at_bounds = ["--resolution", "lowest-direct", "--no-deps", "-o", str(bounds)]
    with_tools = ["--group", "build", "--group", "check", "-c", str(bounds), "-o", str(lock)]
    bounds.unlink(missing_ok=True)
    for step in (at_bounds, with_tools):
        if subprocess.call([*resolve, *step], cwd=ROOT) != 0:
            sys.exit("The lowest versions allowed do not go together: see uv's message above.")
    return prepare(".venv-lowest", str(lock), _python(OLDEST_PYTHON))


def _python(version: tuple[int, int]) -> str:
    """One that is on the path, or else conda-forge's."""
    name, prefix = f"python{dotted(version)}", DOWNLOADS / dotted(version)
    downloaded = str(prefix / ("python.exe" if os.name == "nt" else "bin/python"))
    for candidate in (shutil.which(name), downloaded):
        if candidate and works(candidate, "--version"):
            return candidate
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix)]
    create += ["--override-channels", "--channel", "conda-forge", f"python={dotted(version)}"]
    if not shutil.which("micromamba") or subprocess.call(create) != 0:
        sys.exit(f"This check needs {name} on the path, or micromamba to get it from conda-forge.")
    return downloaded
