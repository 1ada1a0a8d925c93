"""The folders beside the package import one way, as its own layers do."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MAY_IMPORT = {
    "src": set(),
    "tools": {"tools"},
    "training": {"training"},
    "harness": {"harness", "tools"},
    "benchmarks": {"benchmarks", "harness", "tools", "training"},
}


def imported_modules(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_those_below_it(folder):
    barred = tuple(f"{name}." for name in {*MAY_IMPORT, "tests"} - MAY_IMPORT[folder])
    if folder != "training":
        barred += ("training.shipping.",)  # only training writes the data that ships
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    imports = [(file.name, module) for file in files for module in imported_modules(file)]
    assert [pair for pair in imports if f"{pair[1]}.".startswith(barred)] == []
