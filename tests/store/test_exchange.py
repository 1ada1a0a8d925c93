import json
from contextlib import closing

import pytest

from diplomat import InvalidInput, Move
from diplomat.app.library import Library
from diplomat.app.session import Session
from diplomat.core.formats.documents import read_game
from diplomat.core.formats.records import RECORD_VERSION
from diplomat.core.messages import english
from diplomat.store import games, schema
from diplomat.store.backup_format import BACKUP_VERSION, backup_text
from diplomat.store.folder import FILE_NAME, FolderDatabase
from diplomat.store.settings import change_settings, read_settings
from harness.positions import WIN, winning_game
from tests.fixtures import FIXTURES, write_database
from tests.player import copy_over, import_bytes


@pytest.mark.parametrize("form", ["position", "text", "record"])
def test_a_game_goes_out_and_comes_back(client, player, form):
    exported = client.get(f"/api/games/{player.begin(40)}/export?format={form}")
    assert exported.headers["content-disposition"].startswith('attachment; filename="diplomat-2-')
    state = client.post("/api/import", content=exported.content).json()["state"]
    assert (state["kind"], state["moves"]) == ("imported", 40 if form == "record" else 0)
    assert read_game(client.get(f"/api/games/{state['id']}/export").content).position == (
        winning_game(40).position
    )


@pytest.mark.parametrize("form", ["position", "text"])
def test_a_position_can_go_out_without_its_stock_or_deal_number(client, player, form):
    exported = client.get(f"/api/games/{player.begin(9)}/export?format={form}&stock=hidden")
    assert not read_game(exported.content).position.stock_known
    assert "deal" not in exported.text.lower()


def test_a_record_keeps_undo_steps_undone_moves_and_refusals(client, library):
    game = library.resume().saved.id
    for move in ("d", "d", "1-99", "d"):
        library.act(game, lambda session, move=move: session.play(Move.parse(move)))
    library.act(game, Session.undo)
    assert read_game(client.get(f"/api/games/{game}/export").content) == library.record(game)


def test_a_backup_restores_everything_and_twice_is_once(library, elsewhere, player):
    library.save_review(player.begin(len(WIN)), {"mistakes": {"covered-waste": 1}})
    library.act(player.begin(3, kind="daily", day="2027-01-01"), Session.undo)
    change_settings(library.database, {"theme": "dark"})
    assert copy_over(library, elsewhere).startswith("Added 2 games")
    assert copy_over(library, elsewhere).endswith("0 brought up to date, 2 already here.")
    assert copy_over(elsewhere, library).endswith("0 brought up to date, 2 already here.")
    assert backup_text(elsewhere.database) == backup_text(library.database)
    assert elsewhere.last_id() == library.last_id()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": "d w-f"}, r"in game 2 of the backup, move 2 \(w-f\) is illegal"),
        ({"cursor": 99}, "does not agree"),
        ({"status": "won"}, "does not agree"),
        ({"id": "../x"}, '"id" cannot be'),
        ({"elapsed_ms": 10**30}, '"elapsed_ms" cannot be'),
        ({"review": {"x": float("nan")}}, '"review" cannot be'),
        ({"lines": [{"shared": 9, "moves": "", "ending": "open", "at": 1}]}, '"shared" cannot be'),
        ({"lines": [{"shared": 1, "moves": "", "ending": "won", "at": 1}]}, '"ending" cannot be'),
        ({"lines": [{"shared": 1, "moves": "r", "ending": "open", "at": 1}]}, r"move 2 \(r\) is"),
    ],
)
def test_a_failed_import_changes_nothing(library, elsewhere, player, change, message):
    player.begin(), player.begin()
    backup, before = json.loads(backup_text(library.database)), backup_text(elsewhere.database)
    backup["settings"]["theme"] = "dark"
    backup["games"][1] |= change
    with pytest.raises(InvalidInput, match=message):
        import_bytes(elsewhere, json.dumps(backup).encode("utf-16"))
    assert backup_text(elsewhere.database) == before


def test_a_backup_from_a_newer_version_is_refused(library):
    with pytest.raises(InvalidInput, match="from a newer Diplomat"):
        import_bytes(library, b'{"diplomat_backup": %d}' % (BACKUP_VERSION + 1))


def assert_holds_the_fixtures_games(library):
    tagged = {saved.tag: saved for saved in games.find(library.database, "opened")}
    won, undone, typed = (tagged[tag] for tag in ("won", "undone", "typed"))
    [review] = [line.review for line in library.lines(won.id)]
    assert (won.status, won.moves, won.elapsed_ms, review) == ("won", 276, 20_000, {"blunders": 0})
    assert library.load(won.id).position.is_won
    assert (undone.rules, undone.used_undo) == ("congress+redeals=1", True)
    assert library.record(undone.id).refused[0].code == "no-redeal"
    assert library.act(undone.id, Session.redo).game.saved.cursor == undone.length
    said = library.act(typed.id, Session.undo).said
    assert english(said[-1]) == "Ten of hearts back to the stock."
    assert read_settings(library.database) == {"autoplay": True, "theme": "dark"}


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_database_of_every_version_opens_whole(home, version):
    write_database(home / FILE_NAME, version)
    with closing(FolderDatabase(home)) as database:
        assert_holds_the_fixtures_games(Library(database))
        assert database.notices == []


@pytest.mark.parametrize("version", range(1, BACKUP_VERSION + 1))
def test_a_backup_of_every_version_opens_whole(library, version):
    import_bytes(library, (FIXTURES / f"backup-{version}.json").read_bytes())
    assert_holds_the_fixtures_games(library)


@pytest.mark.parametrize("version", range(1, RECORD_VERSION + 1))
def test_a_record_of_every_version_opens_whole(version):
    record = read_game((FIXTURES / f"record-{version}.json").read_bytes())
    assert (record.deal, record.start.rules.key, record.cursor) == ("5", "congress+redeals=1", 2)
    assert (len(record.entries), record.refused[0].move) == (3, "r")
