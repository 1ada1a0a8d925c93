"""Compiled kernels are loaded only if they are whole, and were made for this processor."""

import os
import shutil
import subprocess
import threading
from unittest import mock

import pytest

from diplomat.solver.runtime import cache, first_calls, warm_up


@pytest.fixture
def copied(tmp_path, monkeypatch):
    """The files of a copy of the real cache, in a process that has loaded nothing yet."""
    folder = shutil.copytree(cache.cache_folder(), tmp_path / "kernels")
    monkeypatch.setattr(cache, "cache_folder", lambda: folder)
    monkeypatch.setattr(warm_up, "_loaded", threading.Event())
    cache.seal()
    assert warm_up.is_compiled()
    return sorted(folder.glob("kernel_*/*"))


def flip_a_bit(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


@pytest.mark.parametrize("ending", [".nbi", ".nbc"])
@pytest.mark.parametrize("damage", [flip_a_bit, os.remove, lambda file: file.write_bytes(b"")])
def test_numba_never_sees_a_damaged_file(copied, monkeypatch, damage, ending):
    damage(next(file for file in copied if file.suffix == ending))
    assert not warm_up.is_compiled()
    seen = []
    monkeypatch.setattr(
        first_calls, "call_every_kernel", lambda: seen.append([f for f in copied if f.exists()])
    )
    warm_up.load_kernels()
    assert seen == [[]] and cache.is_whole()


def test_a_whole_cache_is_kept(copied):
    warm_up.load_kernels()
    assert copied and all(file.exists() for file in copied)


def test_another_processor_has_a_cache_of_its_own(monkeypatch):
    ours = cache.cache_folder.__wrapped__()
    monkeypatch.setattr(cache.binding, "get_host_cpu_name", lambda: "another")
    assert cache.cache_folder.__wrapped__() != ours


def test_the_background_compiler_imports_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "platformdirs.py").write_text("raise SystemExit(7)")
    with mock.patch.object(subprocess, "Popen") as start:
        warm_up.compile_in_background()
    python = start.call_args.args[0][:-2]  # without "-m" and the module, which is slow
    assert subprocess.call([*python, "-m", "platformdirs"], cwd=tmp_path) == 0
    assert subprocess.call([python[0], "-m", "platformdirs"], cwd=tmp_path) == 7
