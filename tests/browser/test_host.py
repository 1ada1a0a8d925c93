"""diplomat.browser under this Python, with the test in the place of the page and its worker."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from diplomat.browser.host import NOT_STORED, Host
from diplomat.core.messages import english
from diplomat.store import schema
from diplomat.store.folder import FILE_NAME
from harness.damage import PAGE, fill, released_site_file, spoil


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").touch()
    return tmp_path / "games"


@pytest.fixture
def host(path):
    host = Host(str(path), "1.0.0")
    yield host
    host.database.close()


def answer(host, name, stored=True, **request):
    host.call(1, name, json.dumps(request))
    *others, last = host.take_messages(stored)
    return last["status"], json.loads(last["json"]), others


def games_of(host):
    return json.loads(answer(host, "export_backup")[1]["text"])["games"]


def test_a_refusal_is_the_servers_sentence_and_status(host, client):
    served = client.get("/api/games/0123456789abcdef")
    told = answer(host, "read_game", game_id="0123456789abcdef")
    assert told == (served.status_code, served.json()["message"], [])


def test_a_change_that_was_not_stored_is_not_confirmed(host):
    assert answer(host, "open", stored=False)[:2] == NOT_STORED


def test_a_newer_database_is_refused_untouched(host, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    status, _, others = answer(host, "open")
    assert (status, others) == (507, [{"type": "trouble", "trouble": "newer"}])
    assert path.read_bytes() == before


def test_a_backup_can_be_had_when_nothing_can_be_stored(host):
    assert answer(host, "export_backup_part", stored=False)[0] == 200


def test_a_file_that_is_unreadable_is_refused_in_words(host):
    host.refuse_file(1)
    assert "could not be read" in english(json.loads(host.take_messages()[0]["json"]))


@pytest.fixture
def released(host, path):
    """The last release's file, which has no second copy. Gives its games."""
    path.write_bytes(released_site_file())
    host.database.file_was_replaced(is_exact=False)
    games = games_of(host)
    assert len(games) == 4 and host.database.take_losses() is None
    path.write_bytes(released_site_file())
    host.database.file_was_replaced(is_exact=False)
    return games


@pytest.mark.parametrize("part", ["header", "first page", "index", "settings_check"])
def test_with_no_second_copy_damage_outside_the_games_loses_none(host, path, released, part):
    spoil(path, part)
    assert (games_of(host), host.database.take_losses()) == (released, 0)


@pytest.mark.parametrize(
    ("place", "bit"),
    [(16, 1), (18, 4), (19, 4), (20, 1), (59, 2), (60, 1), (63, 1), (63, 2), (63, 4)],
)
def test_with_no_second_copy_no_flipped_header_locks_the_player_out(
    host, path, released, place, bit
):
    data = bytearray(path.read_bytes())
    data[place] ^= bit
    path.write_bytes(data)
    assert games_of(host) == released
    assert answer(host, "new_game")[0] == 200


@pytest.mark.parametrize("table", ["refusals", "reviews"])
def test_a_damaged_side_table_costs_only_the_games_that_are_in_it(host, path, released, table):
    with closing(sqlite3.connect(path)) as connection:
        query = f"SELECT id FROM games WHERE number IN (SELECT game FROM {table})"
        hit = {game for (game,) in connection.execute(query)}
    spoil(path, table)
    others = [game for game in released if game["id"] not in hit]
    assert others and (games_of(host), host.database.take_losses()) == (others, len(hit))


def test_a_bad_page_in_the_middle_costs_only_the_games_on_it(host, path, tmp_path):
    games = json.loads(fill(tmp_path / "good", 20))["games"]
    data = bytearray((tmp_path / "good" / FILE_NAME).read_bytes())
    pages = [at for at in range(0, len(data), PAGE) if b'"tableau"' in data[at : at + PAGE]]
    start = pages[len(pages) // 2]
    on_it = data[start : start + PAGE].count(b'"tableau"')
    data[start : start + PAGE] = bytes(PAGE)
    path.write_bytes(data)
    host.database.file_was_replaced(is_exact=False)
    kept = games_of(host)
    assert (len(kept), host.database.take_losses()) == (20 - on_it, on_it)
    assert all(game in games for game in kept)


def test_another_files_games_join_these(host, tmp_path):
    theirs = json.loads(fill(tmp_path / "other", 3))["games"]
    ours = answer(host, "new_game")[1]["id"]
    for _ in range(2):
        host.take_in(str(shutil.copy(tmp_path / "other" / FILE_NAME, tmp_path / "earlier")))
        assert {game["id"] for game in games_of(host)} == {ours, *(each["id"] for each in theirs)}
