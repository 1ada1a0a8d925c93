"""Taking only the first move of each plan, and asking again, brings a game to its end."""

import random

import pytest

from diplomat.core.deals import deal
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.rules import GAMES, rules_from_key
from diplomat.core.view import View
from diplomat.solver.player import no_circles
from diplomat.solver.player.answer import Plan
from diplomat.solver.player.fair import QUICK, best_plan


def follow_first_moves(position, planner, until=lambda _: False):
    """Where they end, or None if they come round."""
    met = set()
    while not until(position) and (moves := planner(View.of(position)).moves):
        if position in met:
            return None
        met.add(position)
        position = apply(position, moves[0])
    return position


def wanderer(seed):
    """A planner that has no idea, but always the same one."""

    def plan(view):
        dice, position, moves = random.Random(repr((seed, view.tableau))), view.imagined(), []
        for _ in range(dice.randrange(7)):
            among_rows = [m for m in legal_moves(position) if m.kind == "row" and m.source >= 0]
            if among_rows:
                moves.append(dice.choice(among_rows))
                position = apply(position, moves[-1])
        return Plan([*moves, DRAW], 0.5, log_odds=dice.random())

    return plan


@pytest.mark.parametrize("most_views", [1, 3, 1000])
def test_any_planner_is_made_to_get_on(monkeypatch, most_views):
    monkeypatch.setattr(no_circles, "MOST_VIEWS", most_views)
    circles = 0
    for number in range(1, 61):
        start, planner, hasty = deal(GAMES["diplomat"], number), wanderer(1), wanderer(2)

        def made_steady(view, planner=planner, hasty=hasty):
            plan = no_circles.steady_plan(view, planner, hasty)
            assert len(apply_all(view.imagined(), plan.moves).waste) == 1
            return plan

        def has_drawn(position):
            return bool(position.waste)

        circles += follow_first_moves(start, planner, has_drawn) is None
        assert follow_first_moves(start, made_steady, has_drawn)
    assert circles >= 10


@pytest.mark.parametrize(
    ("key", "number"), [("diplomat", 32004), ("lady-palk", 32000), ("diplomat+redeals=1", 32000)]
)
def test_the_hints_first_moves_win_where_a_plain_search_circles(key, number):
    start = deal(rules_from_key(key), number)
    assert follow_first_moves(start, lambda view: best_plan(view, QUICK)) is None
    assert follow_first_moves(start, best_plan).is_won


@pytest.mark.wide
@pytest.mark.parametrize("game", GAMES)
def test_the_hints_first_moves_end_twenty_games(game):
    starts = (deal(GAMES[game], number) for number in range(32000, 32020))
    assert all(follow_first_moves(start, best_plan) for start in starts)
