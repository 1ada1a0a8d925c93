"""The packing game must be winnable whenever the real game is."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate

import pytest

from diplomat import Game, solve
from diplomat.core.deals import deal
from diplomat.core.play import apply, apply_all
from diplomat.core.rules import GAMES
from diplomat.core.view import View
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED
from diplomat.solver.player.ladder_simple import greedy_moves
from diplomat.solver.proofs.easier_game import can_pack
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import exact_style
from harness.cross_checks import loses_packing_game
from harness.small_positions import small_position, variants_of

PACKED = [name for name, rules in GAMES.items() if rules.refill == "none"]


@pytest.mark.parametrize("game", PACKED)
def test_no_position_on_the_way_to_a_win_loses_its_packing_game(game):
    dice, seen = random.Random(game), Counter()
    for rules in variants_of(game) * 12:
        narrow = replace(rules, piles=dice.randint(3, 6))
        start = small_position(narrow, dice, dice.randint(18, 36))
        start = start._replace(redeals_used=rules.redeals)
        solution = solve(Game(start), nodes=3000)
        if solution.moves:
            for position in list(accumulate(solution.moves, apply, initial=start))[:12:4]:
                assert not loses_packing_game(position), position
                seen["won"] += 1
        else:
            seen["proved lost"] += loses_packing_game(start)
    assert seen["won"] > 20 and seen["proved lost"] > 5


def test_it_proves_careless_games_lost_that_the_exact_search_cannot_finish():
    searcher, proved = Searcher(), 0
    for number in range(1, 40):
        position = deal(GAMES["diplomat"], number)
        while position.stock:
            position = apply_all(position, greedy_moves(View.of(position)))
        searcher.start_from(position)
        is_small = searcher.run(exact_style(position.rules), 20_000, Budget())[0] == EXHAUSTED
        proved += not is_small and solve(Game(position), nodes=60_000).verdict == "unwinnable"
    assert proved


@pytest.mark.parametrize("game", ["congress", "colorado", "rows-of-four"])
def test_it_is_not_used_where_its_argument_fails(game):
    assert not can_pack(deal(GAMES[game], 1))
