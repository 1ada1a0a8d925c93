import pytest

from diplomat.app.session import Session
from diplomat.app.statistics import tallies
from diplomat.store import games
from diplomat.store.backup_format import backup_text
from diplomat.store.settings import change_settings, read_settings
from harness.positions import DIPLOMAT, WIN
from tests.player import Player, copy_over, import_bytes


def counted(library):
    tally = tallies(library.database)[DIPLOMAT]
    return tally.won, tally.left, tally.in_progress


def test_later_moves_are_taken_and_none_is_dropped(library, elsewhere, player):
    game = player.begin(3)
    copy_over(library, elsewhere)
    player.go_on(game, 70)
    assert "1 already here" in copy_over(elsewhere, library)
    assert "1 brought up to date" in copy_over(library, elsewhere)
    assert elsewhere.record(game) == library.record(game)


def test_a_game_played_two_ways_is_kept_both_ways_and_counts_once(library, elsewhere, player):
    game = player.begin(73)
    copy_over(library, elsewhere)
    Player(elsewhere).play(game, "d")
    player.go_on(game, 4)
    assert "other moves for 1 game" in copy_over(elsewhere, library)
    assert "other moves" not in copy_over(elsewhere, library)
    kept = {(saved.kind, saved.cursor) for saved in games.find(library.database, "opened")}
    assert kept == {("normal", 77), ("imported", 74)}
    assert (counted(library), library.last_id()) == ((0, 0, 1), game)


def test_a_win_elsewhere_is_the_result_however_the_game_went_here(library, elsewhere, player):
    game = player.begin(73)
    copy_over(library, elsewhere)
    player.play(game, "d")
    Player(elsewhere).go_on(game)
    copy_over(elsewhere, library)
    copy_over(library, elsewhere)
    assert counted(library) == counted(elsewhere) == (1, 0, 0)


def test_a_game_won_and_then_undone_does_not_cut_a_longer_one(library, elsewhere, player):
    game = player.begin(41)
    copy_over(library, elsewhere)
    Player(elsewhere).go_on(game)
    elsewhere.act(game, lambda session: session.go_to(0))
    Player(elsewhere).go_on(game, 2)
    before = library.record(game)
    copy_over(elsewhere, library)
    assert library.record(game) == before
    assert (library.saved(game).status, library.saved(game).moves) == ("won", len(WIN))


def test_an_older_backup_leaves_the_table_the_settings_and_the_count(library, player, clock):
    game = player.begin(73)
    player.play(game, "d")
    change_settings(library.database, {"theme": "dark", "sound": True})
    older = backup_text(library.database).encode()
    clock.wait(1)
    library.act(game, Session.undo)
    player.go_on(game, 4)
    latest = player.begin(2)
    change_settings(library.database, {"theme": "light", "sound": None})
    message = import_bytes(library, older)
    assert (counted(library), library.last_id(), library.saved(game).cursor) == (
        (0, 1, 1),
        latest,
        77,
    )
    assert read_settings(library.database) == {"theme": "light", "sound": True}
    assert "Took 1 setting from it. Kept your own choice in 1 setting." in message
    assert "on the table" not in message


@pytest.mark.parametrize("later", [False, True])
def test_a_backups_game_goes_on_the_table_only_if_it_was_played_last(
    library, elsewhere, player, clock, later
):
    ours = player.begin()
    clock.wait(5 if later else -5)
    theirs = Player(elsewhere).begin()
    assert ("on the table" in copy_over(elsewhere, library)) == later
    assert library.last_id() == (theirs if later else ours)


def test_the_news_that_a_game_was_left_or_taken_up_travels(library, elsewhere, player, clock):
    game = player.begin(3)
    copy_over(library, elsewhere)
    library.restart(game)
    copy_over(library, elsewhere)
    assert elsewhere.saved(game).status == "left"
    clock.wait(1)
    library.reopen(game)
    copy_over(elsewhere, library)
    copy_over(library, elsewhere)
    assert library.saved(game).status == elsewhere.saved(game).status == "playing"
