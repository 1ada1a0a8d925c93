"""Looking one card ahead: the kernels against the plain planner, and where it is used."""

from itertools import accumulate, islice

import pytest

from diplomat.core.deals import deal
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all
from diplomat.core.rules import GAMES, rules_from_key
from diplomat.core.view import View
from diplomat.solver.learned import network_for, player_for
from diplomat.solver.player import look_ahead
from diplomat.solver.player.fair import FULL, GLANCE, best_plan, play_out
from diplomat.solver.player.plan_search import Planning

PLAYERS = ["diplomat", "forty-thieves"]


def views(game, number):
    """One after each draw of a hasty game that began badly."""
    start = apply_all(deal(GAMES[game], number), [DRAW] * 12)
    moves = play_out(start, GLANCE)[1]
    positions = islice(accumulate(moves, apply, initial=start), 1, None)
    drawn = (position for position, move in zip(positions, moves, strict=True) if move == DRAW)
    return [View.of(position) for position in drawn if len(position.stock) > 3]


@pytest.mark.parametrize("game", PLAYERS)
def test_the_value_after_each_card_is_that_of_the_plan_once_it_has_been_drawn(game):
    planning = Planning()
    for view in views(game, 1)[::9]:
        cards = sorted(set(view.unseen))
        one_by_one = []
        for card in cards:
            rest = list(view.unseen)
            rest.remove(card)
            drawn = apply(view.imagined()._replace(stock=(card, *rest)), DRAW)
            one_by_one.append(planning.best_end(View.of(drawn), 40).log_odds)
        assert planning.values_after_drawing(view, cards, 40) == one_by_one


@pytest.mark.parametrize("game", PLAYERS)
def test_rivals_are_legal_different_and_in_order(game):
    planning, most = Planning(), 0
    for view in views(game, 2):
        favourite = planning.best_end(view, 200)
        ends = planning.rival_ends(6, 2.0)
        merits = [end.merit for end in ends]
        assert ends[0] == favourite
        assert merits == sorted(merits, reverse=True)
        assert merits[0] - merits[-1] <= 2.0
        reached = [apply_all(view.imagined(), end.moves) for end in ends]
        outlines = {
            (len(at.waste), sum(at.foundations), *sorted(pile[-1:] for pile in at.tableau))
            for at in reached
        }
        assert len(outlines) == len(ends)
        most = max(most, len(ends))
    assert most == 6


@pytest.mark.parametrize("game", PLAYERS)
def test_looking_ahead_changes_some_plans_and_only_in_doubt(game):
    planning, (low, high), changed = Planning(), look_ahead.IN_DOUBT, []
    for view in (view for number in (3, 4, 5) for view in views(game, number)):
        favourite = Planning.of_this_thread().best_end(view, FULL.patience)
        if look_ahead.best_rival(view, favourite) != favourite:
            changed.append(view)
            assert low < favourite.log_odds < high
    assert changed
    assert any(
        best_plan(v).moves[:-1] != planning.best_end(v, FULL.patience).moves for v in changed
    )


@pytest.mark.parametrize("key", ["diplomat+piles=7", "lady-palk", "congress"])
def test_a_player_is_never_borrowed(key):
    rules = rules_from_key(key)
    assert player_for(rules) is network_for(rules)
