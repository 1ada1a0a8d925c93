"""Installed outside the checkout, `diplomat` works the same."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from diplomat import Game
from harness.processes import Server

ROOT = Path(__file__).resolve().parents[2]


def output_of(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


def built_wheel(folder):
    output_of(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT)
    return next(folder.glob("*.whl")), ["git", "ls-files"]


def git_url(_folder):
    return f"git+{ROOT.as_uri()}", ["git", "ls-tree", "-r", "--name-only", "HEAD"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_has_every_file_and_serves_a_game(source, home, tmp_path, monkeypatch):
    (what, listing), target = source(tmp_path), tmp_path / "installed"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile")
    output_of(sys.executable, "-m", "pip", "install", *offline, "--target", target, what)
    expected = output_of(*listing, cwd=ROOT / "src").splitlines()
    assert "diplomat/py.typed" in expected
    assert [name for name in expected if not (target / name).exists()] == []

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(target))
    imported = output_of(sys.executable, "-c", "import diplomat; print(diplomat.__file__)")
    assert imported.startswith(str(target))
    command = target / "bin" / ("diplomat.exe" if os.name == "nt" else "diplomat")
    assert json.loads(output_of(command, "show", 1, "--json")) == Game.deal(1).to_dict()
    with Server(home, command=[command]) as server:
        assert "<html" in server.client.get("/").text
        assert server.act(server.post("open"), "move", move="d")["state"]["stock"] == 71
