"""Choosing and compiling the Python that the site ships.

This runs inside Pyodide (see in_pyodide.js), because bytecode belongs to one version of Python.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from tools.site.cache import remember

LIBRARY = "lib/python{}.{}".format(*sys.version_info)
PACKAGES = f"{LIBRARY}/site-packages"

FOUND_BY_NAME = (
    *("encodings.utf_8", "encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1"),
    *("encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be", "encodings.cp1252"),
    *("encodings.utf_32", "encodings.utf_32_le", "encodings.utf_32_be", "encodings.cp437"),
    *("encodings.unicode_escape", "_strptime", "_pylong", "traceback", "asyncio", "site"),
    *("pyodide.code", "pyodide.ffi", "pyodide._package_loader", "_pyodide.docstring"),
    *("_pyodide._future_helper", "_pyodide.jsbind", "_pyodide._core_docs", "ctypes._layout"),
)
"""Imported from C, where no reading of sources would find them."""

NEVER_REACHED = {
    *("argparse", "doctest", "pdb", "pydoc", "unittest", "_pyrepl", "code", "getopt", "gettext"),
    *("email", "http", "urllib.request", "xml", "plistlib", "webbrowser", "tarfile", "gzip"),
    *("multiprocessing", "concurrent.interpreters", "concurrent.futures.process", "tracemalloc"),
    *("concurrent.futures.interpreter", "importlib.metadata", "importlib.resources", "_pyio"),
    *("_pydatetime", "py_compile", "pyodide.console", "pyodide.http", "ctypes.util", "difflib"),
    *("ipaddress", "pkgutil", "pyodide.common", "shutil", "tempfile"),
    *("html", "rlcompleter", "_ast_unparse", "zipfile", "bz2", "lzma", "compression", "subprocess"),
}
"""The standard library imports these only for its own commands, and for features not used here."""

NATIVE_ONLY = {"diplomat.solver.runtime.native"}
NEVER_CALLED = "diplomat.study"
"""`diplomat` imports it, but the site runs no census, so what its functions import is left out."""
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}
"""Of modules that are frozen into Python."""

STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "from pyodide_js._api import scheduleCallback\n"
    "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": "from pathlib import Path\n"
    "from pyodide_js import loadedPackages\n"
    f"SITE_PACKAGES, DSO_DIR = Path('/{PACKAGES}'), Path('/usr/lib')\n"
    "def init_loaded_packages(): pass",
}
"""Pyodide's event loop and package installer are not used, and are a third of its start.

The imports from JavaScript stay, because a memory snapshot expects exactly those objects.
"""


def compile_site(source: str, entries: list[str], target: str, cache: str) -> None:
    """Write the bytecode of all that the modules `entries` may import."""
    own = Path(__file__), Path(__file__).with_name("in_pyodide.js")
    compiler = sys.version.encode() + b"".join(map(Path.read_bytes, own))
    with zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info)) as library:
        names = (name for name in library.namelist() if name.endswith(".py"))
        sources = {f"{LIBRARY}/{name}": library.read(name) for name in names}
    sources |= {f"{LIBRARY}/{name}": text.encode() for name, text in STAND_INS.items()}
    for file in Path(source).rglob("*.py"):
        sources[f"{PACKAGES}/{file.relative_to(source)}"] = file.read_bytes()
    paths = {_module_name(path): path for path in sources}

    waiting = [*FOUND_BY_NAME, *entries]
    seen = NATIVE_ONLY | ALIASES
    while waiting:
        name = waiting.pop()
        if name in seen or name not in paths:
            continue
        seen.add(name)
        path = paths[name]
        inputs = compiler, path.encode(), sources[path]
        imports, code = remember(Path(cache), inputs, partial(_compile, path, sources[path]))
        waiting += [_parent(name), *imports]
        if not sys.modules["_imp"].is_frozen(name):
            compiled = Path(target, f"{path}c")
            compiled.parent.mkdir(parents=True, exist_ok=True)
            compiled.write_bytes(code)


def _module_name(path: str) -> str:
    inside = path.removeprefix(f"{PACKAGES}/").removeprefix(f"{LIBRARY}/")
    return inside.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _parent(name: str) -> str:
    return name.rpartition(".")[0]


def _is_ours(path: str) -> bool:
    return path.startswith(PACKAGES)


def _imports(nodes: Iterable[ast.AST], package: str) -> Iterator[str]:
    """Every imported name that could be a module."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def _reachable(names: Iterable[str]) -> list[str]:
    left_out = tuple(f"{name}." for name in NEVER_REACHED)
    return [name for name in names if not f"{name}.".startswith(left_out)]


def _compile(path: str, source: bytes) -> tuple[list[str], bytes]:
    """The modules that it may import, and its bytecode."""
    tree, name = ast.parse(source, path), _module_name(path)
    package = name if path.endswith("__init__.py") else _parent(name)
    possible = [] if name.startswith(NEVER_CALLED) else [*_imports(_statements(tree), package)]
    imports = [
        *_imports(tree.body, package),
        *(possible if _is_ours(path) else _reachable(possible)),
    ]
    # Docstrings are a quarter of the library, but Pyodide reads its own.
    level = 0 if _is_ours(path) or "pyodide/" in path else 2
    code = compile(source, f"/{path}", "exec", dont_inherit=True, optimize=level)
    return imports, importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Much quicker than `ast.walk`, which visits every expression too."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield inner
            yield from _statements(inner)
