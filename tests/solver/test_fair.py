"""The fair player cannot see the stock, and its advice always comes to an end."""

import random
from itertools import islice

import pytest

from diplomat.core.deals import deal
from diplomat.core.play import apply_all
from diplomat.core.rules import GAMES, rules_from_key
from diplomat.core.view import View
from diplomat.solver.player.fair import GLANCE, QUICK, best_plan, is_calibrated, play_out
from harness.small_positions import VARIANTS, decided_positions

KEYS = [
    *GAMES,
    *(rules.key for rules in VARIANTS if rules.name == "diplomat" and rules.house_rules),
    "congress+redeals=1",
    "congress+spaces=kings",
    "parliament+runs=true",
]


def turns(position):
    """Each position met by following the plans, with its plan."""
    most = (position.rules.stock_size + 2) * (position.rules.redeals + 1)
    for _ in range(most):
        plan = best_plan(View.of(position), GLANCE)
        yield position, plan
        if not plan.moves:
            return
        position = apply_all(position, plan.moves)
    pytest.fail("the advice goes on for longer than the stock could last")


@pytest.mark.parametrize("key", KEYS)
def test_plans_are_blind_to_the_stock_and_come_to_an_end(key):
    dice = random.Random(key)
    for position, plan in turns(deal(rules_from_key(key), 32000)):
        assert 0 <= plan.chance <= 1
        if position.redeals_used or len(set(position.stock)) <= 1:
            continue
        other = position._replace(stock=tuple(dice.sample(position.stock, len(position.stock))))
        assert best_plan(View.of(other), GLANCE) == plan
        assert not plan.is_certain
        # The plan is good whatever the stock holds: only its last move shows a card.
        assert apply_all(other, plan.moves[:-1]).stock == other.stock
        assert apply_all(other, plan.moves).stock == other.stock[1:]


def test_a_plan_ends_where_a_space_fills_from_the_stock():
    starts = (deal(GAMES["congress"], number) for number in range(32000, 32020))
    plans = [(start, best_plan(View.of(start), QUICK).moves) for start in starts]
    fills = [(start, moves) for start, moves in plans if moves[-1].kind != "draw"]
    assert fills
    for start, moves in fills:
        assert apply_all(start, moves[:-1]).stock == start.stock
        assert apply_all(start, moves).stock == start.stock[1:]


def test_a_stock_of_unknown_order_gets_the_same_plan():
    start = deal(GAMES["diplomat"], 32000)
    typed_in = start._replace(stock=tuple(sorted(start.stock)), stock_known=False)
    assert best_plan(View.of(typed_in)) == best_plan(View.of(start))


def test_playing_out_follows_the_plans_and_mostly_wins():
    wins = 0
    for number in range(32000, 32008):
        start = deal(GAMES["diplomat"], number)
        end, moves = play_out(start, QUICK)
        assert apply_all(start, moves) == end
        assert best_plan(View.of(end), QUICK).moves == []
        wins += end.is_won
    assert wins >= 4


@pytest.mark.parametrize("game", GAMES)
def test_with_no_card_unseen_the_plan_is_certain_and_right(game):
    cases = decided_positions(GAMES[game], 3, 200)
    open_cases = (case for case in cases if not case[0].stock or case[0].redeals_used)
    for position, winnable in islice(open_cases, 2):
        plan = best_plan(View.of(position))
        assert (plan.is_certain, plan.chance) == (True, winnable)
        assert play_out(position)[0].is_won == winnable


def test_hints_do_not_shuffle_cards_about_in_a_game_that_stands_well():
    games = [play_out(deal(GAMES["diplomat"], number)) for number in range(32000, 32009)]
    lengths = sorted(len(moves) for end, moves in games if end.is_won)
    assert lengths[len(lengths) // 2] < 350  # 176 of them are draws and cards going up


@pytest.mark.parametrize(
    ("key", "is_shown"),
    [("diplomat", True), ("congress", True), ("parliament", False), ("diplomat+redeals=1", False)],
)
def test_a_calibration_is_never_borrowed(key, is_shown):
    assert is_calibrated(View.of(deal(rules_from_key(key), 1))) == is_shown
