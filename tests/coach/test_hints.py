import json
import random
import subprocess
import sys

import pytest

from diplomat import Game, InvalidInput, hint
from diplomat.coach import answers
from diplomat.coach.chances import all_in_view, fair_plan
from diplomat.coach.hints import no_hint
from diplomat.coach.plain_moves import with_method_moves
from diplomat.coach.warnings import warnings
from diplomat.core.messages import english
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all
from diplomat.core.view import View
from diplomat.solver.player import fair
from diplomat.solver.player.answer import Plan
from diplomat.solver.player.method import method_plan
from diplomat.solver.verdicts import Solution
from harness.positions import EVERY_KEY, wander, winning_game, without_stock_order
from tests.coach.layouts import ending, laid_out, last_chance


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
def test_following_only_the_first_move_of_each_hint_never_circles(key):
    position, seen = wander(key, 2, 0).position, set()
    while advice := hint(View.of(position)):
        assert position not in seen
        seen.add(position)
        position = apply(position, advice.moves[0])
    assert all_in_view(position)


@pytest.mark.parametrize("key", ["diplomat", "congress", "colorado"])
def test_a_plan_that_is_kept_is_followed_move_by_move_to_the_end(app, key):
    position, seen = wander(key, 2, 0).position, set()
    while plan := app.coach.kept_plan(view := View.of(position)) or answers.hinted_plan(view).moves:
        app.coach.keep_plan(view, plan)
        assert position not in seen
        seen.add(position)
        position = apply(position, plan[0])
        if len(plan) > 1:
            assert app.coach.kept_plan(View.of(position)) == plan[1:]
    assert all_in_view(position)


def test_the_methods_move_is_preferred_where_it_is_as_good_and_only_there():
    position, preferred, overruled = Game.deal(2).position, 0, 0
    while position.stock:
        view = View.of(position)
        plan, simple = fair_plan(view), method_plan(view)
        own, hinted = plan.moves, with_method_moves(view, plan).moves
        assert hinted == own or hinted[: len(simple)] == simple
        preferred += hinted[0] == simple[0] != own[0]
        overruled += hinted[0] != simple[0]
        position = apply_all(position, hinted)
    assert preferred and overruled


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


def test_only_the_losing_move_gets_a_warning():
    said = {move: [*map(english, why)] for move, why in warnings(last_chance().view()).items()}
    assert said == {DRAW: ["This game can be won, but not after that move."]}


def test_nothing_helps_only_with_a_proof(cli, monkeypatch, tmp_path):
    lost = last_chance()
    lost.play("d")
    assert english(no_hint(lost.view())).startswith("Nothing helps")
    assert english(no_hint(winning_game().view())) == "This game is won."
    undecided = ending(["KC QC", "QS KS"])
    (file := tmp_path / "position.json").write_text(json.dumps(undecided.to_dict()))
    monkeypatch.setattr(fair, "decide", lambda position, budget: Solution("unknown", [], 0))
    said = cli("hint", file).out
    fair._remembered_plan.cache_clear()
    assert said == "The coach found no win from here, but there may be one.\n"


def test_the_terminal_says_that_nothing_helps_only_with_a_proof(cli, monkeypatch):
    monkeypatch.setattr(answers, "hinted_plan", lambda view: Plan([], 0.0))
    said = cli("play", "1", input="h\nq\n").out
    assert "The coach found no win" in said and "Nothing helps" not in said
