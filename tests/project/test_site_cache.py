"""What the site's build keeps between runs, and what it needs of a checkout."""

import subprocess

from tools.environment import ROOT
from tools.site.cache import remember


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
