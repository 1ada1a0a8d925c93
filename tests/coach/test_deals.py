import hashlib
from datetime import date, timedelta
from threading import Event

import pytest

from diplomat import Game, solve
from diplomat.coach.deals import unlisted
from diplomat.coach.deals.catalogue import GRADES, choose_listed, grades_of, listed_deals
from diplomat.coach.deals.daily import daily_deal, gentle_daily_deal, streaks
from diplomat.coach.deals.progression import grade_to_offer
from diplomat.core.deals import deal
from diplomat.core.rules import GAMES, find_rules
from diplomat.solver.player.beginners import AIMLESS, CAREFUL, LEARNER
from diplomat.solver.player.method import play_out

NODES = 3_000_000
RULES = find_rules()


def share_won(style, numbers, tries=1):
    starts = [deal(RULES, number) for number in numbers]
    wins = [play_out(start, style, 1000 + n).won for n, start in enumerate(starts * tries)]
    return sum(wins) / len(wins)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_has_winnable_deals_of_each_grade(rules):
    assert grades_of(rules) == list(GRADES if rules == RULES else GRADES[1:])
    lists = [listed_deals(rules, grade) for grade in GRADES[1:]]
    assert len(set(listed_deals(rules, "winnable"))) == sum(map(len, lists))
    for numbers in lists:
        assert solve(Game.deal(numbers[0], rules.name), nodes=NODES).verdict == "winnable"


def test_a_beginner_who_had_no_say_wins_half_of_the_gentle_deals():
    gentle = listed_deals(RULES, "gentle")
    assert len(set(gentle)) >= 400
    assert share_won(AIMLESS, gentle, tries=10) >= 0.5


@pytest.mark.parametrize("style", [CAREFUL, LEARNER], ids=["careful", "learner"])
def test_each_grade_is_harder_than_the_one_before(style):
    easy, medium, hard = (share_won(style, listed_deals(RULES, g)[::3]) for g in GRADES[1:])
    assert easy > 0.5 > medium > hard


@pytest.mark.parametrize("grade", ["gentle", "hard"])
def test_a_deal_is_not_handed_out_again_until_all_have_been(grade):
    *played, last = listed_deals(RULES, grade)
    assert choose_listed(RULES, grade, set(played)) == last
    assert choose_listed(RULES, grade, {*played, last}) in {*played, last}


def test_deals_for_house_rules_are_graded_on_the_spot(monkeypatch):
    monkeypatch.setattr(unlisted, "_numbers_for_a_while", lambda _: iter("1234"))
    rules = find_rules("diplomat", {"aces_up": True})
    numbers = {unlisted.grade_on_the_spot(rules, grade, Event(), None) for grade in GRADES[1:]}
    assert len(numbers) == 3
    assert numbers < set("1234")


@pytest.mark.parametrize(
    ("latest_first", "offered"),
    [
        ("", None),
        ("gentle+", None),
        ("gentle+ gentle+", "easy"),
        ("gentle+ gentle- gentle+", "easy"),
        ("gentle- gentle+ gentle+", None),
        ("easy+ gentle+ gentle+", None),
        ("hard+ hard+", None),
        ("easy- easy-", None),
        ("easy- easy- gentle-", None),
        ("easy- easy- easy- easy+", "gentle"),
        ("gentle- gentle- gentle-", None),
        ("+ +", None),
        ("- - -", "easy"),
    ],
)
def test_two_wins_lead_up_a_grade_and_three_losses_down(latest_first, offered):
    results = [(game[:-1] or None, game[-1] == "+") for game in latest_first.split()]
    assert grade_to_offer(results, GRADES) == offered


def test_the_gentle_daily_deals_are_frozen_and_differ_all_year():
    numbers = [gentle_daily_deal(date(2027, 1, 1) + timedelta(days)) for days in range(366)]
    assert len(set(numbers)) == 366
    assert hashlib.sha256(" ".join(numbers).encode()).hexdigest()[:12] == "c351d2d2d3dc"
    assert share_won(AIMLESS, numbers) > 0.4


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
