"""The files that start Python in the browser: Pyodide, its library, and our own package."""

import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.environment import ROOT
from tools.site.folder import Files, files_in
from tools.site.kernels import kernels_module
from tools.site.steps import CACHE, cached, run_node, tools

PYODIDE = ROOT / "node_modules" / "pyodide"
ENTRIES = ("diplomat.browser.host", "diplomat.browser.thinking")
LARGE_BYTES = 200_000
"""A data file of this size, such as a network, is fetched only when the coach first reads it."""
TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
PLAIN_CALLS = b"if(globalThis.plainCalls)return 0;"
"""On iOS 18 Pyodide's wasm-GC call trampoline crashes the tab. With none, it uses a plain one."""


@dataclass(frozen=True)
class Python:
    at_start: Files
    """By the names in page/site/workers/python.js."""
    later: Files
    """By their paths in Pyodide's file system."""
    library: str
    info: dict[str, str]


def gather_python(source: Path) -> Python:
    compiled = _bytecode(source)
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    library = f"/lib/python{info['python'].rpartition('.')[0]}"
    packages = f"{library}/site-packages"
    data = {f"{packages}/{name}": content for name, content in _data(source).items()}
    later = {
        path: content
        for path, content in data.items()
        if len(content) > LARGE_BYTES and "/locales/" not in path
    }
    ours = {path: compiled.pop(path) for path in list(compiled) if path.startswith(packages)}
    ours |= {path: content for path, content in data.items() if path not in later}
    at_start = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "glue": _glue(),
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "library": _archive(compiled),
        "diplomat": _archive(ours),
    }
    return Python(at_start, later, library, info)


def _glue() -> bytes:
    glue = (PYODIDE / "pyodide.asm.mjs").read_bytes()
    if glue.count(TRAMPOLINE) != 1:
        raise ValueError("this Pyodide chooses its trampoline in another way: see PLAIN_CALLS")
    return glue.replace(TRAMPOLINE, TRAMPOLINE + PLAIN_CALLS)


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
    """Of the catalogues only English, which Python reads when it first has to write a sentence."""
    return {
        "diplomat/solver/runtime/kernels.wasm": kernels_module().read_bytes(),
        "diplomat/locales/en.json": (source / "diplomat" / "locales" / "en.json").read_bytes(),
    } | {
        f"diplomat/{part}/{name}": content
        for part in ("app", "coach", "core", "solver", "store")
        for name, content in files_in(source / "diplomat" / part).items()
        if not name.endswith((".py", ".bc", ".sha256"))
    }


def _archive(files: Files) -> bytes:
    """What `extract` in page/site/workers/python.js reads."""
    sizes = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])
