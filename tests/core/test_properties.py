import itertools
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diplomat import Game, IllegalMove, Move
from diplomat.core.cards import PACK
from diplomat.core.facts import longest_pile
from diplomat.core.moves import DRAW, REDEAL, WASTE
from diplomat.core.play import apply
from harness.positions import EVERY_KEY, wander

SHAPES = [
    *("diplomat+depth=8+piles=13", "diplomat+depth=1+piles=4", "colorado+depth=3+piles=9"),
    *("congress+depth=2+piles=11", "beleaguered-castle+depth=8+piles=6"),
]
SEEDS, LENGTHS = st.integers(0, 10**6), st.integers(0, 260)


def for_random_games(test):
    checked = settings(max_examples=6)(given(seed=SEEDS, length=LENGTHS)(test))
    return pytest.mark.parametrize("key", [*EVERY_KEY, *SHAPES])(checked)


@for_random_games
def test_cards_are_conserved_and_undo_and_redo_are_exact(key, seed, length):
    game = wander(key, seed, length)
    rules, passed = game.position.rules, [game.position]
    while game.undo():
        passed.append(game.position)
    assert game.position == game.start
    for position in reversed(passed):
        assert game.position == position
        homes = map(position.foundation_pile, range(len(position.foundations)))
        everywhere = itertools.chain(position.stock, position.waste, *position.tableau, *homes)
        assert Counter(everywhere) == Counter(PACK * rules.packs)
        assert max(map(len, position.tableau)) <= longest_pile(rules)
        game.redo()
    assert not game.redo()


@for_random_games
def test_everything_that_prints_parses_back(key, seed, length):
    game = wander(key, seed, length)
    game.undo()
    assert Game.from_text(str(game)).position == game.position
    assert Game.from_dict(json.loads(json.dumps(game.to_dict()))).position == game.position
    assert [Move.parse(str(move)) for move in game.legal_moves()] == game.legal_moves()
    copy = Game.from_record(json.loads(json.dumps(game.to_record())))
    assert (copy.position, copy.moves, copy.number) == (game.position, game.moves, game.number)
    assert (copy.redo(), copy.position) == (game.redo(), game.position)


@for_random_games
def test_the_listed_moves_are_exactly_those_that_are_accepted(key, seed, length):
    game = wander(key, seed, length)
    position, rows = game.position, range(game.position.rules.piles)
    candidates = [DRAW, REDEAL]
    for source in (*rows, WASTE):
        counts = range(1, min(len(position.pile(source)), 13) + 2)
        candidates.append(Move("foundation", source))
        candidates += [Move("row", source, target, count) for target in rows for count in counts]
    accepted = set()
    for move in candidates:
        try:
            apply(position, move)
        except IllegalMove as refusal:
            assert refusal.reason.endswith(".")
        else:
            accepted.add(move)
    chosen_foundations = {m for m in game.legal_moves() if m.kind == "foundation" and m.target >= 0}
    assert accepted == set(game.legal_moves()) - chosen_foundations


def test_a_view_does_not_depend_on_the_order_of_the_stock():
    game = wander("diplomat", 1, 30)
    data = game.to_dict()
    assert Game.from_dict(data | {"stock": data["stock"][::-1]}).view() == game.view()
    assert Game.from_dict(data | {"stock": None}).view() == game.view()
