import sys

import pytest

from diplomat import Game, hint
from diplomat.core.messages import english
from harness.positions import WIN, winning_game


def moves_saved(library):
    return [str(move) for move in library.record(library.last_id()).moves]


def test_a_whole_game_is_won_line_by_line_and_counts(cli, client):
    ran = cli("play", "2", "--no-autoplay", input="\r\n".join([*WIN[:-9], "finish"]))
    assert (ran.code, ran.err) == (0, "")
    assert "type finish" in ran.out and "You won!" in ran.out
    assert "\x1b" not in ran.out
    assert client.get("/api/statistics").json()["rows"][0]["clean_won"] == 1


def test_it_resumes_with_undo_and_reads_loose_moves(cli, library):
    cli("play", "2", "--no-autoplay", input="DRAW\nw3\n8 to 7\n\nd  # a comment\nw 8\nq\nd\n")
    assert moves_saved(library) == WIN[:5]
    assert "Undone." in cli("play", input="u\nu\nredo\n").out
    assert moves_saved(library) == WIN[:4]


def test_a_wrong_line_says_why_and_stops_the_rest_of_that_line(cli, library):
    ran = cli("play", "2", input=b"d 1-f d\nfly\n\xff\x1b[2J\ny\n")
    assert (ran.code, moves_saved(library)) == (0, ["d"])
    first, second, third, fourth = ran.err.splitlines()
    assert "cannot go to a foundation" in first
    assert second == "'fly' is not a move or a command: type ? for help."
    assert "\x1b" not in third
    assert "no hint to play" in fourth


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_asks_for_none(cli, monkeypatch, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    shown = cli("play", "1").out
    assert ("\x1b[" in shown, "♦" in shown, "3D 8D 4C AC" in shown) == (
        coloured,
        coloured,
        not coloured,
    )


def hints_shown(ran):
    return [
        line.partition("Hint: ")[2].split() for line in ran.out.splitlines() if "Hint: " in line
    ]


def test_a_hint_is_the_tables_and_can_be_played_and_marks_the_game(cli, client, library):
    ran = cli("play", "2", "--no-autoplay", input="h\ny\n")
    assert library.saved(library.last_id()).assisted
    played, game = moves_saved(library), client.post("/api/games", json={"deal": "2"}).json()
    stage = client.post(f"/api/games/{game['id']}/advice", json={}).json()["stage"]
    assert hints_shown(ran) == [played] == [stage["moves"]]
    assert english(stage["reason"]) in ran.out


def test_hints_keep_to_a_plan_that_is_played_move_by_move(cli):
    plan = list(map(str, hint(Game.deal(1).view()).moves))
    ran = cli("play", "1", "--no-autoplay", input="".join(f"h\n{move}\n" for move in plan))
    assert len(plan) > 2
    assert [moves[0] for moves in hints_shown(ran)] == plan


def test_with_real_cards_it_asks_which_was_turned_and_gives_hints(cli, library, tmp_path):
    (tmp_path / "table.txt").write_text(str(winning_game(3)).partition("Stock")[0])
    ran = cli("play", tmp_path / "table.txt", "--no-autoplay", input="d\nzz\nd\n10h\nh\n")
    assert ran.out.count("Which card did you turn?") == 2
    assert "'zz' is not a card" in ran.err
    assert "Drew the ten of hearts" in ran.out and "Hint: " in ran.out


def test_restart_is_the_same_game_and_new_leaves_it(cli, client):
    cli("play", "2", input="d\nrestart\nd\nnew\n")
    assert [game["status"] for game in client.get("/api/history").json()["games"]] == ["left"]


def test_a_game_paused_at_the_table_can_be_played_on(cli, library):
    library.act(library.resume(autoplay=False).saved.id, lambda session: session.pause(True))
    cli("play", input="d\n")
    assert moves_saved(library) == ["d"]
