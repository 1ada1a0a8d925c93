"""Starting the statistics afresh, deleting a game, and the figures by grade and in cards up."""

import pytest

from diplomat.app import statistics
from diplomat.app.operations import history
from diplomat.core.rules import find_rules
from diplomat.store.backup_format import backup_text
from harness.positions import DIPLOMAT, WIN, winning_game
from tests.player import copy_over, import_bytes

CONGRESS = find_rules("congress")


def played(app):
    return {
        row["key"]: (row["played"], row["in_progress"]) for row in history.statistics(app)["rows"]
    }


@pytest.fixture
def some_games(player, clock, fresh_cards):
    won = player.begin(len(WIN))
    player.begin(rules=CONGRESS), player.begin(rules=CONGRESS)
    playing = player.begin()
    clock.wait(1)
    return won, playing


@pytest.mark.parametrize(("key", "congress"), [("diplomat", 1), (None, 0)])
def test_a_fresh_start_outlives_an_old_backup_and_can_be_undone(
    app, library, player, clock, some_games, key, congress
):
    old, before = backup_text(app.database).encode(), played(app)
    history.start_afresh(app, key=key)
    import_bytes(library, old)
    assert played(app) == {"diplomat": (0, 1), "congress": (congress, 1)}
    assert history.history(app)["total"] == 4
    assert statistics.standing(app.database, "diplomat")["best_cards_up"] is None
    afresh = backup_text(app.database).encode()
    clock.wait(1)
    player.go_on(some_games[1])
    assert [game.id for game in statistics.counted_games(app.database, "diplomat")] == [
        some_games[1]
    ]

    [start] = history.statistics(app)["fresh_starts"]
    history.undo_fresh_start(app, id=start["id"])
    import_bytes(library, afresh)
    assert played(app) == before | {"diplomat": (2, 0)}


def test_a_fresh_start_travels_with_a_word(app, library, elsewhere, some_games):
    history.start_afresh(app)
    assert "statistics were started afresh" in copy_over(library, elsewhere)
    assert statistics.counted_games(elsewhere.database) == []


def test_a_deleted_game_outlives_an_old_backup_and_can_be_brought_back(
    app, library, elsewhere, some_games
):
    won, _ = some_games
    copy_over(library, elsewhere)
    history.delete_game(app, game_id=won)
    assert "One game that you deleted here stays deleted" in copy_over(elsewhere, library)
    assert (played(app)["diplomat"], history.history(app)["total"]) == ((0, 1), 3)
    assert [game["id"] for game in history.history(app, status="deleted")["games"]] == [won]
    assert "One game was deleted where the backup was made" in copy_over(library, elsewhere)
    history.delete_game(app, game_id=won, deleted=False)
    copy_over(elsewhere, library)
    assert played(app)["diplomat"] == (1, 1)
    assert copy_over(library, elsewhere).startswith("Added 1 game ")


def test_a_deleted_game_is_not_resumed_but_a_move_in_an_old_tab_brings_it_back(
    app, library, player
):
    game = player.begin()
    history.delete_game(app, game_id=game)
    assert library.resume().saved.id != game
    player.go_on(game, 1)
    assert not library.saved(game).deleted


def test_wins_by_grade_and_cards_up_over_time(app, library, player, clock, fresh_cards):
    up = [sum(winning_game(moves).position.foundations) for moves in (100, 200)]
    for moves, grade in [(100, "hard"), (len(WIN), "gentle"), (200, "gentle"), (len(WIN), None)]:
        clock.wait(1)
        last = player.begin(moves, grade=grade)
    [row] = history.statistics(app)["rows"]
    assert [tuple(each.values()) for each in row["by_grade"]] == [
        ("gentle", 2, 1),
        ("hard", 1, 0),
        (None, 1, 1),
    ]
    assert row["cards_up"]["points"] == [up[0], 104, up[1], 104]
    assert statistics.standing(app.database, DIPLOMAT.key, other_than=last) == {
        "games": 3,
        "average_cards_up": pytest.approx((sum(up) + 104) / 3),
        "best_cards_up": 104,
    }
    recent = statistics.recent_results(app.database, DIPLOMAT.key, 3)
    assert recent == [(None, True), ("gentle", False), ("gentle", True)]
