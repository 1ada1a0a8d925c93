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


def lengths(library, game):
    return sorted(line.length for line in library.lines(game))


def test_a_game_that_went_on_after_an_undo_elsewhere_is_one_game_at_its_latest_move(
    library, elsewhere, player
):
    game = player.begin(20)
    player.play(game, "d")
    copy_over(library, elsewhere)
    elsewhere.act(game, Session.undo)
    Player(elsewhere).go_on(game, 80)
    for _ in range(2):
        copy_over(elsewhere, library)
        [saved] = games.find(library.database, "opened")
        assert (saved.cursor, lengths(library, game)) == (100, [21, 100])
    assert (saved.used_undo, saved.second_try, counted(library)) == (True, False, (0, 0, 1))


def test_where_both_went_on_the_later_is_on_the_table_and_the_other_can_be_chosen(
    library, elsewhere, player, clock
):
    game = player.begin(73)
    copy_over(library, elsewhere)
    Player(elsewhere).play(game, "d")
    clock.wait(1)
    player.go_on(game, 4)
    assert "One game was played in two ways" in copy_over(elsewhere, library)
    assert copy_over(elsewhere, library).endswith("0 brought up to date, 1 already here.")
    loaded = library.load(game)
    assert (loaded.saved.cursor, loaded.saved.is_clean, counted(library)) == (77, True, (0, 0, 1))
    [other] = loaded.other_lines
    library.act(game, lambda session: session.choose_line(other.id))
    assert library.record(game) == elsewhere.record(game)
    assert lengths(library, game) == [74, 77]


def test_a_win_elsewhere_is_one_win_that_opens_as_won(library, elsewhere, player, clock):
    game = player.begin(73)
    copy_over(library, elsewhere)
    Player(elsewhere).go_on(game)
    clock.wait(60)
    player.play(game, "d")
    copy_over(elsewhere, library)
    copy_over(library, elsewhere)
    for device in (library, elsewhere):
        assert (counted(device), lengths(device, game)) == ((1, 0, 0), [74, len(WIN)])
        assert device.load(game).position.is_won
        assert device.saved(game).is_clean


def test_a_game_won_and_then_undone_does_not_cut_a_longer_one(library, elsewhere, player):
    game = player.begin(41)
    copy_over(library, elsewhere)
    Player(elsewhere).go_on(game)
    elsewhere.act(game, lambda session: session.go_to(0))
    Player(elsewhere).go_on(game, 2)
    before = library.record(game).moves
    copy_over(elsewhere, library)
    kept = [library.record(line.id).moves for line in library.lines(game)]
    assert before in [moves[: len(before)] for moves in kept]
    assert (library.saved(game).status, library.saved(game).moves) == ("won", len(WIN))


def test_a_line_from_elsewhere_is_not_overwritten_so_its_backup_adds_nothing_later(
    library, elsewhere, player
):
    game = player.begin(41)
    copy_over(library, elsewhere)
    elsewhere.act(game, lambda session: session.go_to(0))
    Player(elsewhere).play(game, "d", "d")
    before = backup_text(elsewhere.database)
    copy_over(library, elsewhere)
    assert (backup_text(elsewhere.database), lengths(elsewhere, game)) == (before, [2, 41])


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
    library.new_game(DIPLOMAT)
    copy_over(library, elsewhere)
    assert elsewhere.saved(game).status == "left"
    clock.wait(1)
    library.resume_game(game)
    copy_over(elsewhere, library)
    copy_over(library, elsewhere)
    assert library.saved(game).status == elsewhere.saved(game).status == "playing"
