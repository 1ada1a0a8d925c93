from datetime import date
from statistics import fmean
from threading import Event

import pytest

from diplomat import Game, solve
from diplomat.coach.deals.catalogue import GradedDeals, grade_a_batch, listed_deals
from diplomat.coach.deals.daily import daily_deal, streaks
from diplomat.coach.deals.grading import GRADES, measure
from diplomat.core.rules import GAMES, find_rules

NODES = 3_000_000


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_has_winnable_deals_of_each_grade(rules):
    lists = [listed_deals(rules, grade) for grade in GRADES]
    assert len(set(listed_deals(rules, "winnable"))) == sum(map(len, lists))
    for numbers in lists:
        assert solve(Game.deal(numbers[0], rules.name), nodes=NODES).verdict == "winnable"


def test_the_listed_easy_deals_are_easier_than_the_hard_ones():
    rules = find_rules()
    easy, hard = (
        fmean(found.ease for found in measure(rules, listed_deals(rules, grade)[:12], tries=1))
        for grade in ("easy", "hard")
    )
    assert easy > hard


def test_a_deal_is_not_handed_out_twice():
    *played, last = listed_deals(find_rules(), "hard")
    assert GradedDeals().choose(find_rules(), "hard", set(played)) == last
    assert GradedDeals().choose(find_rules(), "hard", {*played, last}) is None


def test_deals_for_house_rules_are_graded_on_the_spot(monkeypatch):
    monkeypatch.setattr(
        "diplomat.coach.deals.catalogue._numbers_for_a_while", lambda _: iter("1234")
    )
    rules, deals = find_rules("diplomat", {"aces_up": True}), GradedDeals()
    deals.add(rules, grade_a_batch(rules, Event()))
    numbers = {deals.choose(rules, grade, ()) for grade in GRADES}
    assert len(numbers) == 3
    assert numbers < set("1234")


@pytest.mark.parametrize(
    ("day", "number"),
    [
        ("2026-12-25", "20261225"),
        ("2028-02-29", "20280229"),
        ("2048-02-29", "20280229"),
        ("2031-10-23", "203110231"),
        ("2033-07-15", "203307151"),
        ("2035-07-21", "203507211"),
        ("2037-09-14", "203709141"),
    ],
)
def test_daily_deals_are_frozen_and_winnable(day, number):
    assert daily_deal(date.fromisoformat(day)) == number
    assert solve(Game.deal(number), nodes=NODES).verdict == "winnable"


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        ([], (0, 0)),
        ([8, 9, 10], (3, 3)),
        ([8, 9], (2, 2)),
        ([1, 2, 3, 8], (0, 3)),
        ([10, 11], (1, 1)),
    ],
)
def test_streaks(won, expected):
    assert streaks([date(2027, 3, day) for day in won], date(2027, 3, 10)) == expected
