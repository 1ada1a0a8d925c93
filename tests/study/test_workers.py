"""Real processes and signals."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from diplomat.study.players.playing import Task
from diplomat.study.running import workers
from diplomat.study.running.folder import Folder
from diplomat.study.settings import Settings

QUICK_CENSUS = "--player greedy --game beleaguered-castle"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["Ctrl-C", "kill", "a worker is killed"])
def test_a_stopped_census_resumes_with_nothing_lost_or_repeated(census, rows, tmp_path, ending):
    folder = Folder(tmp_path / "run")
    options = f"{QUICK_CENSUS} --count 200000 --workers 2 --out run"
    process = subprocess.Popen(
        [sys.executable, "-m", "diplomat", "census", *options.split()],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        wait_until(lambda: len(folder.read_rows()) >= 20)
        children = psutil.Process(process.pid).children()
        if ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        else:
            next(child for child in children if "spawn_main" in str(child.cmdline())).kill()
        errors = process.communicate(timeout=120)[1]
    finally:
        process.kill()
    wait_until(lambda: all(map(has_ended, children)))
    assert process.returncode == {"Ctrl-C": 130, "kill": -signal.SIGKILL}.get(ending, 1)
    assert ending == "kill" or ("Traceback" not in errors and "command" in errors), errors
    assert not folder.summary_file.exists()

    saved = folder.read_rows()
    count = max(map(int, saved)) - 32000 + 5
    census(f"--count {count}")
    assert saved.items() <= folder.read_rows().items()
    census(f"{QUICK_CENSUS} --count {count}", out="unbroken")
    assert rows() == rows("unbroken")


def test_processes_give_the_same_rows(census, rows):
    options = "--player covered-waste --effort glance --count 4"
    census(options, out="here")
    census(f"{options} --workers 2")
    assert rows() == rows("here")


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers.local_workers(128, Task(Settings.of({"player": "greedy"}))) as pool:
        assert pool.capacity() == 2 * 61


def test_no_wait_for_a_batch_is_so_long_that_ctrl_c_must_break_into_it():
    """Where a signal cannot end a wait, as on Windows, it is seen when the wait ends by itself."""
    stalled = workers.Workers(lambda _: Future(), Mock(side_effect=[1, KeyboardInterrupt]))
    with pytest.raises(KeyboardInterrupt):
        next(workers.play_all(stalled, ["1"]))
