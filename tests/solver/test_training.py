"""Training changes the data that ships only when it has finished."""

import json
import shutil
import sys

import pytest

from diplomat.solver import learned
from diplomat.solver.player import calibration
from training import calibrate, tune_score


@pytest.fixture
def data(tmp_path, monkeypatch):
    folder = shutil.copytree(learned.DATA, tmp_path / "data")
    monkeypatch.setattr(calibration, "DATA", folder)
    monkeypatch.setattr(tune_score, "DATA", folder)
    monkeypatch.setattr(tune_score, "PAIRS", 4)
    return folder


def changed(folder):
    def contents(path):
        return {file.name: file.read_bytes() for file in path.iterdir()}

    return {name for name, _ in contents(folder).items() ^ contents(learned.DATA).items()}


@pytest.mark.parametrize(
    ("trainer", "step", "arguments"),
    [(calibrate, "follow_plans", ["--games", "50"]), (tune_score, "badness", ["--nodes", "500"])],
)
def test_an_interrupted_run_changes_nothing(data, monkeypatch, trainer, step, arguments):
    real, calls = getattr(trainer, step), iter(range(10))

    def interrupted(*given):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return real(*given)

    monkeypatch.setattr(trainer, step, interrupted)
    monkeypatch.setattr(sys, "argv", ["train", "forty-thieves", *arguments])
    with pytest.raises(KeyboardInterrupt):
        trainer.main()
    assert changed(data) == set()


def test_a_finished_run_writes_its_one_file(data, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["train", "diplomat", "--generations", "2", "--nodes", "3000"])
    tune_score.main()
    assert changed(data) == {"diplomat.json"}
    assert learned.weights_struct(json.loads((data / "diplomat.json").read_text())["weights"])


@pytest.mark.wide
def test_a_player_learns_and_leaves_the_solvers_network_alone(data, monkeypatch):
    from training import train_player

    monkeypatch.setattr(train_player, "player_file", lambda rules: data / f"{rules.key}.player")
    monkeypatch.setattr(train_player, "GAMES_A_ROUND", 20)
    monkeypatch.setattr(sys, "argv", ["train", "josephine", "--rounds", "2"])
    train_player.main()
    assert changed(data) == {"josephine.player"}
    tactics_start = (data / "josephine.network").stat().st_size
    assert any((data / "josephine.player").read_bytes()[tactics_start:])
