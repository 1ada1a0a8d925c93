import random
import subprocess
import sys

import pytest

from diplomat import Game, InvalidInput, hint
from diplomat.coach.chances import all_in_view
from diplomat.coach.explain.stages import stages
from diplomat.coach.warnings import warnings
from diplomat.core.moves import DRAW
from diplomat.core.play import apply
from diplomat.core.view import View
from harness.positions import EVERY_KEY, wander, winning_game, without_stock_order
from tests.coach.layouts import laid_out, last_chance


def test_importing_diplomat_loads_neither_numba_nor_numpy():
    code = "import diplomat, diplomat.server.api, sys; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("key", EVERY_KEY)
def test_the_order_of_the_stock_changes_no_hint(key):
    game = wander(key, 1, 12)
    position = game.to_dict()
    random.Random(0).shuffle(position["stock"])
    advice = hint(game.view())
    assert hint(Game.from_dict(position).view()) == advice
    assert hint(without_stock_order(game).view()) == advice
    for move in advice.moves if advice else ():
        game.play(move)


@pytest.mark.parametrize("key", ["diplomat", "congress", "colorado"])
def test_following_hints_one_move_at_a_time_ends(app, key):
    position, seen = wander(key, 2, 0).position, set()
    while plan := app.coach.plan(View.of(position)).result():
        assert position not in seen
        seen.add(position)
        position = apply(position, plan[0])
        if len(plan) > 1:
            assert app.coach.plan(View.of(position)).result() == plan[1:]
    assert all_in_view(position)


def test_drawing_is_a_hint():
    advice = hint(View.of(laid_out(["5C"])))
    assert (advice.moves, advice.reason) == ([DRAW], "No card can move, so draw.")


def test_there_is_no_advice_once_the_game_is_won_or_lost():
    lost = last_chance()
    lost.play("d")
    assert hint(lost.view()) is None
    assert hint(winning_game().view()) is None


def test_a_hint_takes_only_a_view():
    with pytest.raises(InvalidInput, match=r"game\.view\(\)"):
        hint(Game.deal(1))


def test_the_stages_of_a_plan_are_the_whole_plan():
    game = winning_game()
    parts = stages(game.start, game.moves)
    assert [move for stage in parts for move in stage.moves] == game.moves
    assert all(stage.moves == [DRAW] for stage in parts if DRAW in stage.moves)


def test_only_the_losing_move_gets_a_warning():
    assert warnings(last_chance().view()) == {
        DRAW: "This game can be won, but not after that move."
    }
