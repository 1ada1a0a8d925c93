"""Real processes, signals and a Dask cluster on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from diplomat.census import workers
from diplomat.census.folder import Folder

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


def test_a_dask_cluster_gives_the_same_rows(census, rows):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=False, **loopback
    ) as cluster:
        for name, options in {
            "solver": "--nodes 20000 --count 12",
            "random": "--player random --game congress --count 3",
        }.items():
            census(f"{options} --scheduler {cluster.scheduler_address}", out=f"dask-{name}")
            census(options, out=name)
            assert rows(f"dask-{name}") == rows(name)


def test_an_absent_scheduler_is_reported(cli, tmp_path, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{not_listening.getsockname()[1]}"
        ran = cli("census", "--out", tmp_path / "run", "--scheduler", address)
    assert ran.code == 1
    assert "no Dask scheduler answers" in ran.err
