import csv
import io
import json

import pytest

from diplomat import Game
from diplomat.app.names import title
from diplomat.app.operations import deals, exchange, history, play
from diplomat.app.session import Session
from diplomat.core.messages import english
from diplomat.core.rules import find_rules
from diplomat.store.attempts import Attempt
from harness.positions import DIPLOMAT, WIN, winning_game


def state_of(app, game):
    return play.read_game(app, game_id=game)


@pytest.mark.parametrize("detour", ["daily", "lesson", "congress"])
def test_only_the_game_on_the_table_is_left(app, library, player, detour):
    ordinary = player.begin()
    {
        "daily": lambda: deals.open_daily(app, day="2026-12-23"),
        "lesson": lambda: library.begin_exercise(
            library.record(ordinary), Attempt("lesson", "dig")
        ),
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


def test_going_back_is_offered_until_that_game_is_won(app, library, player):
    game = player.begin(3)
    way_back = play.new_game(app)["go_back"]
    assert (way_back["id"], english(way_back["name"])) == (game, "Diplomat, deal 2")
    assert play.resume_game(app, game_id=game)["status"] == "playing"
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


def test_each_unfinished_game_is_listed_by_name_with_typed_and_left_ones(app, library, player):
    player.begin(len(WIN))
    player.numbers = iter("567")
    player.begin()
    player.begin()
    player.begin(rules=find_rules("diplomat", {"redeals": 1}))
    play.new_game(app, position=winning_game(5).to_dict())
    player.play(deals.open_daily(app, day="2026-12-23")["id"], "d")
    player.play(library.new_game(DIPLOMAT, "2", "lesson").saved.id, "d")
    assert [(english(title(saved)), saved.status) for saved in library.unfinished("diplomat")] == [
        ("Diplomat · Daily deal of 2026-12-23", "playing"),
        ("Diplomat · Imported", "playing"),
        ("Diplomat (one redeal), deal 7", "playing"),
        ("Diplomat, deal 6", "playing"),
        ("Diplomat, deal 5", "left"),
    ]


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
        "prefers_gentle": False,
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


def test_the_history_names_games_in_words_and_holds_no_attempt(app, library, player):
    player.play(play.new_game(app, deal="2", grade="hard")["id"], "d")
    tried = library.begin_exercise(library.record(player.begin()), Attempt("puzzle", "17"))
    player.play(tried.saved.id, "d")
    assert state_of(app, tried.saved.id)["attempt"] == {"kind": "puzzle", "subject": "17"}
    labels = [game["label"] and english(game["label"]) for game in history.history(app)["games"]]
    assert labels == [None, "Hard deal"]
    assert len(exchange.export_results(app)["text"].splitlines()) == 3
