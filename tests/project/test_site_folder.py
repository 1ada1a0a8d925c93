"""Where the build may write, and what it leaves."""

import subprocess
import sys

import pytest

from tools.environment import ROOT
from tools.site import folder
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
