"""Where the build may write, what it leaves, and what it keeps between runs."""

import subprocess
import sys

import pytest

from tools.environment import ROOT
from tools.site import folder
from tools.site.cache import remember
from tools.site.folder import files_in


def release(name):
    return {"index.html": name.encode(), f"static-{name}/table/main.js": b"", "sw.js": b""}


def test_a_folder_of_other_things_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("my own page")
    command = [sys.executable, "-m", "tools.site", tmp_path]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 1
    assert "is not a site" in ran.stderr and "Traceback" not in ran.stderr
    assert files_in(tmp_path) == {"index.html": b"my own page"}
    with pytest.raises(folder.NotASite, match="is a file"):
        folder.write(release("a"), tmp_path / "index.html")


def test_building_again_keeps_one_earlier_release_and_the_owners_files(tmp_path):
    site = tmp_path / "new" / "site"
    (site / ".git").mkdir(parents=True)
    folder.write(release("a"), site)
    (site / "CNAME").write_text("example.org")
    for name in "bcc":
        folder.write(release(name), site)
    assert {path.name for path in site.iterdir()} == {
        *(".git", "CNAME", "index.html", "sw.js", folder.LIST_NAME, "static-b", "static-c")
    }
    assert (site / "index.html").read_text() == "c"


def test_a_list_that_names_a_file_outside_removes_nothing_there(tmp_path):
    (tmp_path / "letter.txt").write_text("dear")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / folder.LIST_NAME).write_text('{"diplomat":[],"earlier":["../letter.txt"]}')
    folder.write(release("a"), tmp_path / "site")
    assert (tmp_path / "letter.txt").exists()


def test_a_thing_is_made_again_only_if_its_inputs_change_or_its_copy_is_damaged(tmp_path):
    made = []

    def build(*inputs):
        return remember(tmp_path, inputs, lambda: made.append(inputs) or {"file": b"x" * 100})

    assert build(b"a", b"b") == build(b"a", b"b") == {"file": b"x" * 100}
    assert len(made) == 1
    (copy,) = tmp_path.iterdir()
    copy.write_bytes(copy.read_bytes().replace(b"xx", b"xy", 1))
    assert build(b"a", b"b") == build(b"ab") == {"file": b"x" * 100}
    assert len(made) == 3


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert remember(tmp_path / "file" / "cache", [b"a"], lambda: 5) == 5


def test_git_converts_no_line_end_in_a_binary_file_and_checks_text_out_with_lf():
    names = ["a.bc", "a.network", "a.player", "a.js"]
    command = ["git", "check-attr", "text", "eol", "--", *names]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert all(f"{name}: text: unset" in said for name in names[:-1])
    assert "a.js: eol: lf" in said
