import csv
import io
import json

import pytest

from diplomat import Game
from diplomat.app.operations import deals, exchange, family, history, lessons, play, reviews
from diplomat.app.session import Session
from diplomat.core.rules import find_rules
from harness.positions import DIPLOMAT, WIN, winning_game
from tests.player import Player


def state_of(app, game):
    return play.read_game(app, game_id=game)


@pytest.mark.parametrize("detour", ["daily", "lesson", "congress"])
def test_only_the_game_on_the_table_is_left(app, library, player, detour):
    ordinary = player.begin()
    {
        "daily": lambda: deals.open_daily(app, day="2026-12-23"),
        "lesson": lambda: lessons.begin_lesson(app, name="dig"),
        "congress": lambda: play.open_game(app, query="?game=congress"),
    }[detour]()
    play.new_game(app)
    assert library.saved(ordinary).status == "playing"


def test_with_two_tables_new_leaves_the_game_of_the_one_that_asks(app, library, player):
    first = player.begin()
    second = play.open_game(app, query="?deal=5")["id"]
    player.play(second, "d")
    play.new_game(app, instead_of=first)
    assert [library.saved(game).status for game in (first, second)] == ["left", "playing"]


def test_going_back_after_a_restart_is_offered_and_takes_the_game_up_at_once(app, library, player):
    game = player.begin(3)
    library.restart(game)
    way_back = play.open_game(app)["go_back"]
    assert way_back == {"id": game, "title": "Diplomat, deal 2", "moves": 3}
    assert not play.open_game(app, query=f"?id={game}")["used_undo"]
    assert library.saved(game).status == "playing"
    assert play.open_game(app, query="?game=diplomat")["id"] == game
    player.go_on(game)
    assert play.new_game(app)["go_back"] is None


@pytest.mark.parametrize("number", ["2", "ms2"])
def test_help_on_a_deal_carries_over_to_the_same_cards_dealt_afresh(app, library, number):
    library.mark_assisted(play.new_game(app, deal="2")["id"])
    assert play.new_game(app, deal=number)["assisted"]
    assert not play.new_game(app, deal="3")["assisted"]


def test_help_in_a_practice_copy_is_help_in_the_game(library, player):
    game = player.begin()
    library.mark_assisted(library.copy(game, 0).saved.id)
    player.go_on(game)
    assert (library.saved(game).status, library.saved(game).assisted) == ("won", True)


def test_each_unfinished_game_is_listed_by_name(app, player):
    plain = player.begin()
    player.begin(rules=find_rules("diplomat", {"redeals": 1}))
    player.play(deals.open_daily(app, day="2026-12-23")["id"], "d")
    diplomat = family.list_games(app)["games"][0]
    assert [game["title"] for game in diplomat["unfinished"]] == [
        "Diplomat, daily deal of 23 December 2026",
        "Diplomat (one redeal), deal 2",
        "Diplomat, deal 2",
    ]
    assert (
        diplomat["in_progress"]["id"] == play.open_game(app, query="?game=diplomat")["id"] == plain
    )


def test_a_days_deal_counts_however_it_was_opened(app, library, player, fresh_cards):
    player.numbers = iter(["20261223", "20261224", "203110231", "20261222"])
    game = player.begin(len(WIN))
    library.mark_assisted(helped := player.begin())
    player.go_on(helped)
    player.begin()
    player.begin(len(WIN), rules=find_rules("lady-palk"))
    assert deals.calendar(app, today="2026-12-25") == {
        "days": {"2026-12-23": "won", "2026-12-24": "won", "2031-10-23": "begun"},
        "unaided": ["2026-12-23"],
        "streak": 2,
        "best_streak": 2,
    }
    assert deals.open_daily(app, day="2026-12-23")["id"] == game


@pytest.mark.parametrize("moves", ["d d w-1 r", "d w-f r", "d 9-9"])
def test_no_refusal_depends_on_an_unseen_card(app, moves):
    position, replies = Game.deal(1).to_dict(), set()
    for turn in range(72):
        stock = position["stock"][turn:] + position["stock"][:turn]
        game = play.new_game(app, position=position | {"stock": stock})["id"]
        action = {"type": "moves", "moves": moves.split(), "revision": 0}
        reply = play.act(app, game_id=game, action=action)
        replies.add(json.dumps([reply["outcome"], reply["said"], reply["refusal"]]))
        assert (reply["state"]["stock"], state_of(app, game)["used_undo"]) == (72, True)
    assert len(replies) == 1


def test_a_review_of_an_unfinished_game_is_help(app, library, monkeypatch):
    monkeypatch.setattr(app.coach.executors.reviews, "submit", lambda _job: None)
    games = []
    for moves in (WIN[-3:-2], WIN[-3:]):
        games.append(play.new_game(app, position=winning_game(-3).to_dict(), autoplay=False)["id"])
        Player(library).play(games[-1], *moves)
        reviews.review(app, game_id=games[-1])
    assert [library.saved(game).assisted for game in games] == [True, False]


def test_a_record_carries_its_time_and_marks(app, library, player, clock):
    game = player.begin()
    library.mark_assisted(game)
    clock.wait(25)
    player.go_on(game)
    text = exchange.export_game(app, game_id=game)["text"]
    state = exchange.import_file(app, data=text.encode())["state"]
    assert (state["marks_known"], state["assisted"], state["used_undo"]) == (True, True, False)
    assert state["clock"]["elapsed_ms"] == 25_000


def test_what_a_record_does_not_say_is_not_claimed(app):
    state = exchange.import_file(app, data=json.dumps(winning_game().to_record()).encode())["state"]
    assert not state["marks_known"]
    assert not history.history(app)["games"][0]["marks_known"]
    assert "assisted" not in exchange.export_game(app, game_id=state["id"])["text"]
    [row] = csv.DictReader(io.StringIO(exchange.export_results(app)["text"]))
    assert (row["status"], row["seconds"], row["used_undo"], row["assisted"]) == ("won", "", "", "")


def test_a_personal_best_is_a_clean_win_that_beats_the_earlier_ones(
    app, library, player, clock, fresh_cards
):
    def win(seconds, *first):
        game = player.begin()
        for action in first:
            library.act(game, action)
        clock.wait(seconds)
        player.go_on(game)
        return game

    games = [win(20), win(25), win(5, Session.assist), win(15), win(10)]
    bests = [state_of(app, game)["personal_bests"] for game in games]
    assert bests == [[], [], [], ["time"], ["time"]]


def test_the_history_names_games_in_words(app, library, player):
    for kind, tag in [
        ("lesson", "retry 8575c0054ef537a3 160 d"),
        ("lesson", "dig"),
        ("graded", "hard"),
    ]:
        player.play(library.new_game(DIPLOMAT, "2", kind, tag).saved.id, "d")
    labels = [game["label"] for game in history.history(app)["games"]]
    assert labels == ["Hard deal", "Lesson: Dig for the low cards", "Retried mistake"]
