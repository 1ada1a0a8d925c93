"""A backup goes out and comes in a step at a time."""

import json

import pytest

from diplomat.app.operations import exchange
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import english
from diplomat.store import backup_format, games, merging
from harness.damage import fill


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(backup_format, "GAMES_A_PART", 2)
    monkeypatch.setattr(merging, "GAMES_A_BATCH", 2)


@pytest.fixture
def backup(tmp_path):
    return fill(tmp_path / "other", 5).encode()


def read_all(app, data):
    import_id = exchange.begin_import(app, size=len(data))
    for piece, start in enumerate(range(0, len(data), 999)):
        exchange.read_import(app, import_id=import_id, piece=piece, data=data[start : start + 999])
    return import_id


def test_play_goes_on_between_the_steps_of_an_import_and_an_export(app, player, backup):
    import_id, game = read_all(app, backup), player.begin()
    shares = []
    while (step := exchange.merge_import(app, import_id=import_id))["news"] is None:
        shares.append(step["share"])
        player.go_on(game, 1)
    assert (shares, app.library.saved(game).cursor) == ([0.4, 0.8], 3)
    assert english(step["news"][0]).startswith("Added 5 games")

    parts = [exchange.export_backup_part(app)]
    while parts[-1]["next"] is not None:
        player.go_on(game, 1)
        parts.append(exchange.export_backup_part(app, after=parts[-1]["next"]))
    exported = json.loads("".join(part["text"] for part in parts))["games"]
    assert [round(part["share"], 2) for part in parts] == [0.33, 0.67, 1, 1]
    assert {each["id"] for each in exported} == {
        game,
        *(each["id"] for each in json.loads(backup)["games"]),
    }


def test_a_backup_that_is_cut_off_changes_nothing_and_ends_its_import(app, backup):
    import_id = read_all(app, backup[:-2000])
    with pytest.raises(InvalidInput, match="cut short"):
        exchange.merge_import(app, import_id=import_id)
    with pytest.raises(InvalidInput, match="interrupted"):
        exchange.merge_import(app, import_id=import_id)
    assert games.count(app.database) == 0


def test_what_is_too_large_is_refused_before_it_is_read(app):
    with pytest.raises(InvalidInput, match="limit is 250 MB"):
        exchange.begin_import(app, size=250_000_001)
    with pytest.raises(InvalidInput, match="limit is 1 MB"):
        read_all(app, b"AC 2C " * 200_000)
