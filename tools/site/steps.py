"""Running the build's steps, each only when what it is made from has changed."""

import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

from tools.environment import ROOT
from tools.site.cache import Made, remember

HERE = Path(__file__).parent
CACHE = user_cache_path("diplomat", appauthor=False) / "site"


def cached(inputs: Iterable[bytes], make: Callable[[], Made]) -> Made:
    return remember(CACHE, inputs, make)


def tools(*names: str) -> list[bytes]:
    """As inputs: these files of the build, and the Node.js packages that they use."""
    return [file.read_bytes() for file in (ROOT / "package-lock.json", *map(HERE.joinpath, names))]


def run_node(script: str, *arguments: object) -> None:
    subprocess.run(["node", HERE / script, *map(str, arguments)], check=True)
