"""Which modules of kernels ship, and whether their bitcode was built from today's sources."""

import hashlib
import re

from tools.environment import ROOT

KERNEL = ROOT / "src" / "diplomat" / "solver" / "kernel"
COMPILED = KERNEL.parent / "compiled"
_IMPORT = re.compile(r"^from diplomat\.solver\.kernel\.(\w+) import", re.MULTILINE)


def modules() -> list[str]:
    return [file.stem for file in sorted(KERNEL.glob("*.py")) if "\n@shipped(" in _text(file.stem)]


def digest(module: str) -> str:
    """Of the module, all that it imports, and the compiler's own source."""
    found = [module]
    for name in found:
        found += sorted(set(_IMPORT.findall(_text(name))) - set(found))
    compiler = (ROOT / "tools" / "kernels" / "bitcode.py").read_text(encoding="utf-8")
    return hashlib.sha256("".join([compiler, *map(_text, found)]).encode()).hexdigest() + "\n"


def stale() -> list[str]:
    stamps = {file.stem: file.read_text() for file in COMPILED.glob("*.sha256")}
    return [module for module in modules() if stamps.get(module) != digest(module)]


def _text(module: str) -> str:
    return (KERNEL / f"{module}.py").read_text(encoding="utf-8")
