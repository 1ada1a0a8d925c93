"""Accuracy and the win rate that it tells. benchmarks/coach_accuracy.py has the whole ladder."""

from statistics import fmean

import pytest

from diplomat import Game
from diplomat.coach.review.accuracy import Turn, accuracy, level
from diplomat.coach.review.report import review
from tests.coach.reviewed import ladder_review, played

NEARLY_WON = """
6-f 5-4 5-f 5-f 5-1 3-1 6-1 4-5 4-3 5-3 d d d d w-f d d w-6 d d w-1 d d d w-6 7-1 6-7 d 4-5 w-5
4-7 4-7 d d d d w-f d d w-3 w-3 6-3 6-4 1-6 1-f 1-f 5-f 3-4 3-f 5-3 w-3 d d d w-f d d d w-f d d
d d w-f 2-f w-5 w-f d w-f 7-f 7-f 7-f 1-f 7-1 d d d w-f 6-f 6-7 d w-1 d d w-6 5-8 w-5 w-5 4-6
4-f d d d d 7-1 7-5 w-4 7-4 8-4 w-4 d d d d w-1 d 5-2 d 2-5 w-7 d 5-2 d d w-f 1-f 1-f 2-f 2-f
2-7 8-2 8-7 8-4 8-5 1-6 w-8 w-7 w-7 5-1 5-7 5-f w-f d d d w-1 d d d d w-f 6-7 6-f 6-f w-5 d w-3
d w-f d d d w-7 d d w-f 7-f 7-f 7-f d w-8 5-8 d w-5 d d w-f d w-f d w-2 5-3 d 4-8 d w-f 1-f 1-f
1-7 1-f 1-8 1-4 8-4 2-1 d w-f 3-f 3-f 3-f 7-f 3-f w-5 w-6 w-1 w-f 3-f w-5 8-f 8-f w-8 4-f 4-f
4-f 4-f 3-f 2-f 2-f w-f w-f 1-2 1-4 2-4 1-2 1-f w-1 2-f 5-2 5-f w-f w-f 7-f w-5 w-f w-f 4-f d
"""
"""Deal 3, well played, with one card left in the stock."""


def test_a_win_that_is_thrown_away_is_a_blunder_and_costs_accuracy():
    game = played(Game.deal(3), NEARLY_WON.split())
    kept, thrown = review(game), review(played(game, ["4-f"]))
    assert (kept["verdict"], thrown["lost_at"]) == ("winnable", 227)
    assert thrown["accuracy"] < min(kept["accuracy"], 95)
    assert (thrown["decisions"][0]["move"], thrown["decisions"][0]["grade"]) == (227, "blunder")
    assert "No move was a mistake" not in thrown["summary"]


def test_accuracy_rises_with_the_players_win_rate(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.proofs.MOST_NODES", 1)
    greedy, learner, method = (
        fmean(ladder_review.__wrapped__(player, number)["accuracy"] for number in (11, 12, 13))
        for player in ("greedy", "learner", "method")
    )
    assert greedy < 50 and greedy < learner < method and method > 75


def test_bad_cards_alone_do_not_lower_it():
    lost = played(Game.deal(1), "d" * 72).position
    turns = [Turn(0, 0, None)] * 71
    assert accuracy(turns, lost, share_lost=0) == 100 > 50 > accuracy(turns, lost, share_lost=1)


def test_a_poor_game_with_no_one_costly_move_is_not_called_flawless(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.proofs.MOST_NODES", 1)
    found = review(played(Game.deal(100), "d" * 40))
    assert found["decisions"] == [] and found["accuracy"] < 50
    assert found["summary"].endswith("small losses added up.")


def test_giving_up_early_buys_none():
    assert review(played(Game.deal(2), "d" * 12))["accuracy"] < 50
    assert review(played(Game.deal(2), "d" * 5))["accuracy"] is None
    assert review(Game.deal(2))["accuracy"] is None


def test_the_win_rate_told_rises_with_accuracy_and_narrows_with_games():
    told = [level([figure] * 10)["wins"] for figure in (0, 30, 50, 70, 86, 100)]
    assert told == sorted(told) and told[1] < 0.01 and told[-1] == 0.98
    assert told[4] == pytest.approx(0.78, abs=0.05)
    few, many = level([70] * 3), level([70] * 10)
    assert few["least"] < many["least"] < many["wins"] < many["most"] < few["most"]
    assert level([70, 70]) is None
