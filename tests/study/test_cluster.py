"""A real Dask cluster on loopback, whose workers die, leave and come late."""

import socket
import sys
import threading
from pathlib import Path

import pytest

from diplomat.study.running import cluster as clusters
from diplomat.study.running.folder import Folder
from tests.study.test_workers import wait_until

distributed = pytest.importorskip("distributed")
dask = pytest.importorskip("dask")
LOOPBACK = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None}
ENDLESS = "--player greedy --game beleaguered-castle --count 200000"


def local_cluster(workers=1, processes=False):
    return distributed.LocalCluster(
        n_workers=workers, threads_per_worker=1, processes=processes, **LOOPBACK
    )


def census_on(cli, cluster, folder, options, meanwhile=lambda: None):
    def interfere():
        wait_until(lambda: Folder(folder).read_rows())
        meanwhile()

    threading.Thread(target=interfere, daemon=True).start()
    ran = cli("census", "--out", folder, "--scheduler", cluster.scheduler_address, *options.split())
    assert (ran.code, "Finished deals are kept" in ran.err) == (1, True), ran.err
    assert Folder(folder).read_rows()
    return ran.err


def test_a_dask_cluster_gives_the_same_rows(census, rows):
    with local_cluster(workers=2) as cluster:
        for name, options in {
            "solver": "--nodes 20000 --count 12",
            "random": "--player random --game congress --count 3",
        }.items():
            census(f"{options} --scheduler {cluster.scheduler_address}", out=f"dask-{name}")
            census(options, out=name)
            assert rows(f"dask-{name}") == rows(name)


def test_a_strategy_is_sent_to_a_worker_and_one_that_kills_it_is_reported(
    census, cli, rows, strategy
):
    tolerant_of_nothing = dask.config.set({"distributed.scheduler.allowed-failures": 0})
    with tolerant_of_nothing, local_cluster(processes=True) as cluster:
        assert str(Path.cwd()) not in sys.path  # so the worker cannot import it
        strategy("return [m for m in view.legal_moves() if m.kind != 'row'][:1]")
        options = "--player mine:play --count 3"
        census(f"{options} --scheduler {cluster.scheduler_address}", out="dask")
        census(options)
        assert rows("dask") == rows()

        strategy("os._exit(1)")
        ran = cli("census", *options.split(), "--scheduler", cluster.scheduler_address)
    assert (ran.code, "Dask workers died" in ran.err) == (1, True), ran.err


def test_a_cluster_with_no_workers_left_is_reported(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "PATIENCE_SECONDS", 0.2)
    with local_cluster() as cluster:
        said = census_on(cli, cluster, tmp_path, ENDLESS, lambda: cluster.scale(0))
    assert "No Dask worker is left. Waiting" in said
    assert "has no workers left" in said


def test_every_batch_checks_the_release_of_its_worker(cli, tmp_path, monkeypatch):
    """The workers share this process, so this is as if a late one with no Diplomat took over."""

    def lose_diplomat():
        monkeypatch.setattr("importlib.metadata.distributions", lambda **_: [])

    with local_cluster() as cluster:
        said = census_on(cli, cluster, tmp_path, ENDLESS, lose_diplomat)
        monkeypatch.undo()
    assert f"needs Diplomat {clusters.release()} installed, and it has none" in said


def test_an_absent_scheduler_is_reported(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "CONNECT_SECONDS", 0.2)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{not_listening.getsockname()[1]}"
        ran = cli("census", "--out", tmp_path / "run", "--scheduler", address)
    assert ran.code == 1
    assert "no Dask scheduler answers" in ran.err
