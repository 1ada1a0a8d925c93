"""The examples in the README and the docs, run in the order in which a reader meets them.

A `pycon` block is a doctest, and a `python` block must run. In a `console` block each `$` line is
run by the shell and must print what follows it, where `...` stands for anything. An `sh` block is
for commands that install, serve or take long, and is not run.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(pycon|python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_doctest(source, names):
    test = doctest.DocTestParser().get_doctest(source, names, "example", None, 0)
    result = doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False)
    names.update(test.globs)
    assert result.attempted and not result.failed


def run_session(source, _names):
    for step in re.split(r"^\$ ", source, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        ran = subprocess.run(command, shell=True, input="", capture_output=True, text=True)
        # An example shows standard error only where the error is its point.
        printed = ran.stdout + (ran.stderr if ran.returncode else "")
        assert doctest.OutputChecker().check_output(expected, printed, LOOSELY), (command, printed)


RUNNERS = {"pycon": run_doctest, "python": exec, "console": run_session}


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for language, source in BLOCK.findall(page.read_text()):
        RUNNERS[language](source, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
