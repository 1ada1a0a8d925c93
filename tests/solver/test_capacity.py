"""The kernels check no index, so their arrays must hold whatever the rules allow."""

import random
from ctypes import sizeof
from dataclasses import replace
from itertools import product

import pytest

from diplomat import Game, hint, solve
from diplomat.core.cards import PACK
from diplomat.core.deals import deal
from diplomat.core.errors import InvalidInput
from diplomat.core.play import apply_all
from diplomat.core.rules import GAMES, HOUSE_RULE_CHOICES, find_rules
from diplomat.solver.kernel import layouts
from diplomat.solver.kernel.constants import MAX_MOVES, MAX_PASSES, MAX_ROWS
from diplomat.solver.kernel.jit import dtype_of
from diplomat.solver.proofs.easier_game import can_pack
from diplomat.solver.runtime.encoding import fits_kernels, rules_struct
from harness.cross_checks import loses_packing_game
from harness.kernel_probe import KernelBoard


def extremes(game):
    """The game under every mixture of each house rule's first and last value that it takes."""
    names = list(HOUSE_RULE_CHOICES)
    ends = [(None, HOUSE_RULE_CHOICES[name][0], HOUSE_RULE_CHOICES[name][-1]) for name in names]
    for values in product(*ends):
        chosen = zip(names, values, strict=True)
        try:
            yield find_rules(game, {name: value for name, value in chosen if value is not None})
        except InvalidInput:
            continue


@pytest.mark.parametrize("game", GAMES)
def test_every_set_of_rules_fits_and_plays(game):
    variants = list(dict.fromkeys(extremes(game)))
    assert all(map(fits_kernels, variants))
    for rules in random.Random(game).sample(variants, min(len(variants), 12)):
        start = Game(deal(rules, 32000))
        solve(start, nodes=15_000)  # which replays any win
        if advice := hint(start.view()):
            apply_all(start.position, advice.moves)


@pytest.mark.parametrize(
    "too_much", [{"piles": MAX_ROWS + 1}, {"redeals": MAX_PASSES}, {"packs": 3}]
)
def test_rules_that_do_not_fit_never_reach_a_kernel(too_much):
    with pytest.raises(AssertionError, match="no room"):
        rules_struct(replace(GAMES["diplomat"], **too_much))


@pytest.mark.parametrize("piles", [4, 8, 13])
@pytest.mark.parametrize("place", ["tableau", "waste", "stock"])
def test_a_typed_in_position_may_have_every_card_in_one_pile(place, piles):
    cards = tuple(sorted(PACK * 2, reverse=place != "stock"))
    empty = deal(find_rules("lady-palk", {"piles": piles}), 1)._replace(
        tableau=((),) * piles, stock=()
    )
    position = empty._replace(
        **{place: (cards, *empty.tableau[1:]) if place == "tableau" else cards}
    )
    assert solve(Game(position), nodes=100_000).verdict == "winnable"
    assert hint(Game(position).view()) and not loses_packing_game(position)
    assert can_pack(position) == (place != "tableau" or piles < 13)


def test_a_table_of_whole_runs_lists_every_move():
    start = deal(find_rules("lady-palk", {"piles": 13}), 1)
    runs = [tuple(sorted(PACK, reverse=True)[suit % 4 :: 4]) for suit in range(8)]
    position = start._replace(tableau=(*runs, *[()] * 5), stock=())
    assert len(KernelBoard(position).moves()) == 8 * 12 + 8 < MAX_MOVES


def test_numba_sees_each_layout_as_the_front_does():
    structs = [kind for kind in vars(layouts).values() if hasattr(kind, "_fields_")]
    assert len(structs) > 10
    for kind in structs:
        assert dtype_of(kind).itemsize == sizeof(kind)
        for name, _ in kind._fields_:
            assert dtype_of(kind).fields[name][1] == getattr(kind, name).offset
