"""The files that start Python in the browser: Pyodide, its library, and our own package."""

import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.environment import ROOT
from tools.site.folder import Files
from tools.site.kernels import kernels_module
from tools.site.steps import CACHE, cached, run_node, tools

PYODIDE = ROOT / "node_modules" / "pyodide"
SOURCE = ROOT / "src"
ENTRIES = ("diplomat.browser.host", "diplomat.browser.thinking")
LARGE_BYTES = 200_000
"""A data file of this size, which means a network, is fetched only when it is read."""


@dataclass(frozen=True)
class Python:
    at_start: Files
    """By the names in page/site/workers/python.js."""
    later: Files
    """By their paths in Pyodide's file system."""
    library: str
    info: dict[str, str]


def gather_python(source: Path = SOURCE) -> Python:
    compiled = _bytecode(source)
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    library = f"/lib/python{info['python'].rpartition('.')[0]}"
    packages = f"{library}/site-packages"
    data = {f"{packages}/{name}": content for name, content in _data(source).items()}
    later = {path: content for path, content in data.items() if len(content) > LARGE_BYTES}
    ours = {path: compiled.pop(path) for path in list(compiled) if path.startswith(packages)}
    ours |= {path: content for path, content in data.items() if path not in later}
    at_start = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "library": _archive(compiled),
        "diplomat": _archive(ours),
    }
    return Python(at_start, later, library, info)


def _bytecode(source: Path) -> Files:
    def compile_changed() -> Files:
        with suppress(OSError):
            CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as name:
            run_node("in_pyodide.js", source, name, CACHE, *ENTRIES)
            return {f"/{path}": content for path, content in files_in(Path(name)).items()}

    modules = [
        file.relative_to(source).as_posix().encode() + file.read_bytes()
        for file in sorted(source.rglob("*.py"))
    ]
    return cached([*tools("bytecode.py", "in_pyodide.js", "python.py"), *modules], compile_changed)


def _data(source: Path) -> Files:
    return {"diplomat/solver/runtime/kernels.wasm": kernels_module().read_bytes()} | {
        f"diplomat/{part}/{name}": content
        for part in ("app", "coach", "core", "locales", "solver", "store")
        for name, content in files_in(source / "diplomat" / part).items()
        if not name.endswith((".py", ".ftl", ".bc", ".sha256"))
    }


def files_in(folder: Path) -> Files:
    """By their paths inside the folder, leaving out caches and hidden files."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def _archive(files: Files) -> bytes:
    """What `extract` in page/site/workers/python.js reads."""
    sizes = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])
