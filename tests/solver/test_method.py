"""The players like people: their kernel against core, and what they are allowed to know."""

import random
from dataclasses import replace

import pytest

from diplomat.core import habits
from diplomat.core.autoplay import safe_moves
from diplomat.core.cards import parse_card
from diplomat.core.deals import deal
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.rules import GAMES, rules_from_key
from diplomat.core.view import View
from diplomat.solver.player import beginners
from diplomat.solver.player.ladder import LADDER
from diplomat.solver.player.method import (
    METHOD,
    method_plan,
    play_out,
    played_moves,
    playouts,
    with_habits,
)
from diplomat.solver.player.method_table import table_of
from diplomat.solver.runtime.kernels import run_kernel

DIPLOMAT = GAMES["diplomat"]
TWO_STEPS = replace(METHOD, steps=2, patience=2000)
HOUSE_RULES = [
    "diplomat+build=alternate+spaces=kings",
    "diplomat+depth=1+piles=13+runs=true",
    "diplomat+aces_up=true+depth=8+piles=4+redeals=20",
    "congress+redeals=1+runs=true+spaces=kings",
    "colorado+piles=4",
]
EVERY_KIND = pytest.mark.parametrize("key", [*GAMES, *HOUSE_RULES])


def position(*rows, waste="", stock="KD KC"):
    def cards(text):
        return tuple(map(parse_card, text.split()))

    return Position(DIPLOMAT, tuple(map(cards, rows)), (0,) * 8, cards(waste), cards(stock))


@EVERY_KIND
def test_every_game_is_legal_and_ends_as_the_kernel_says(key):
    for number in range(1, 5):
        start = deal(rules_from_key(key), number)
        for style in (TWO_STEPS, beginners.KLONDIKE, beginners.CAREFUL, beginners.LEARNER):
            end = apply_all(start, played_moves(start, style, number))
            assert (end.is_won, sum(end.foundations)) == play_out(start, style, number)[:2]
            assert not end.stock


@EVERY_KIND
def test_a_view_is_enough_and_the_kernel_counts_and_autoplays_as_core_does(key):
    start = here = deal(rules_from_key(key), 7)
    played = []
    while plan := method_plan(View.of(here), TWO_STEPS):
        assert run_kernel("method.play", table_of(here, METHOD), 0) == habits.score(here)
        after = apply_all(here, plan)
        if waiting := safe_moves(here):
            assert after == apply_all(here, waiting)
        here = after
        played += plan
    assert played == played_moves(start, TWO_STEPS)


@pytest.mark.parametrize("name", ["diplomat", "congress"])
@pytest.mark.parametrize("style", [TWO_STEPS, beginners.KLONDIKE], ids=["method", "beginner"])
def test_cards_that_have_not_been_turned_change_no_move(name, style):
    start = deal(GAMES[name], 3)
    other = start._replace(
        stock=(*start.stock[:30], *random.Random(1).sample(start.stock[30:], len(start.stock) - 30))
    )
    here = start
    for move, same in zip(played_moves(start, style), played_moves(other, style), strict=False):
        if len(here.stock) < len(start.stock) - 30:
            break
        assert move == same
        here = apply(here, move)
    assert len(here.stock) == len(start.stock) - 31


def test_the_counts_of_a_position_worked_out_beforehand():
    here = position(
        "AC 9D 8S", "5H 8C", "", "", "2S", "QD", "AH 3C 4C 5C 6C 7C", "KS", waste="7D 9C"
    )
    assert {habit: count(here) for habit, count in habits.COUNTS.items()} == {
        "go-up": 0,
        "waste-first": 2,
        "keep-a-space": 3,
        "untangle": 7,
        "different-ranks": 5,
        "dig": 2 * 2 + 6 * 4,
        "low-cards": 1,
    }


def test_a_move_is_said_to_serve_or_break_the_habit_that_it_changes_most():
    before = position("9D", "TS", "5H 5C", "5D 5S", "KS KH", "KC KD", "QS QH", "QC QD")
    cleared = position("", "TS 9D", "5H 5C", "5D 5S", "KS KH", "KC KD", "QS QH", "QC QD")
    assert habits.habit_served(before, cleared) == "keep-a-space"
    assert habits.habit_broken(cleared, before) == "keep-a-space"
    assert habits.habit_served(before, before) is None


def test_it_digs_as_far_as_it_looks_and_otherwise_draws():
    rows = ("AH 4D 9D", "TH", "5C", "KS", "KH", "KC", "KD", "7S")
    view = View.of(position(*rows, stock="2S 3S"))
    assert [*map(str, method_plan(view, with_habits(["go-up"])))] == ["1-2", "1-3", "1-f"]
    assert method_plan(view, with_habits(["go-up"], replace(METHOD, steps=1))) == [DRAW]


def test_more_habits_and_more_foresight_win_more():
    starts = [deal(DIPLOMAT, 40_000 + n) for n in range(60)]
    styles = (beginners.KLONDIKE, with_habits(habits.HABITS[:-1], TWO_STEPS), TWO_STEPS)
    wins = [sum(play_out(start, style).won for start in starts) for style in styles]
    assert wins[0] < 4 < wins[1] < wins[2]


def test_playouts_shuffle_the_unseen_cards_by_their_seed():
    view = View.of(deal(DIPLOMAT, 1))
    games = playouts(view, 6, beginners.CAREFUL, seed=1)
    assert (
        games
        == playouts(view, 6, beginners.CAREFUL, seed=1)
        != playouts(view, 6, beginners.CAREFUL)
    )
    assert len(set(games)) > 3


@pytest.mark.parametrize("name", [name for name in LADDER if name != "hints"])
def test_each_rung_plays_the_same_legal_game_for_a_seed(name):
    start = deal(DIPLOMAT, 5)
    moves = LADDER[name].play(start, 1)
    assert moves == LADDER[name].play(start, 1)
    assert not apply_all(start, moves).stock
