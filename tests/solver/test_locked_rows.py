"""Positions in which no row can ever be emptied, and the deal of Diplomat that is one."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from diplomat import Game, solve
from diplomat.core.cards import card_text, rank_of, suit_of
from diplomat.core.play import apply, legal_moves
from diplomat.core.rules import GAMES
from diplomat.solver.proofs.locked_rows import is_locked
from harness.small_positions import small_position, variants_of

IMPOSSIBLE = "ms3381977660"
JACK, KING = 11, 13


def reachable(start, is_followed=lambda position: True):
    """Every position that legal moves lead to, going on only from those that are followed."""
    seen, stack = {start[1:]}, [start]
    while stack:
        position = stack.pop()
        yield position
        for move in legal_moves(position) if is_followed(position) else ():
            after = apply(position, move)
            if after[1:] not in seen:
                seen.add(after[1:])
                stack.append(after)


@pytest.mark.parametrize("game", [name for name, rules in GAMES.items() if rules.refill == "none"])
def test_no_row_of_a_locked_position_is_ever_emptied(game):
    dice, found = random.Random(game), Counter()
    for rules in variants_of(game) * 25:
        narrow = replace(rules, piles=dice.randint(2, 4))
        start = small_position(narrow, dice, dice.randint(14, 24), is_jammed=dice.random() < 0.5)
        start = start._replace(redeals_used=rules.redeals)
        found[is_locked(start)] += 1
        if is_locked(start):
            assert all(all(position.tableau) for position in reachable(start)), start
    assert found[True] > 5 and found[False] > 5


def test_the_solver_proves_the_impossible_deal_lost():
    assert solve(Game.deal(IMPOSSIBLE), nodes=10_000).verdict == "unwinnable"


def test_the_account_of_the_impossible_deal_is_true():
    """The facts that docs/proofs.md argues from, found with nothing of the solver."""
    start = Game.deal(IMPOSSIBLE).position
    ranks = [[rank_of(card) for card in row] for row in start.tableau]
    assert all(row.count(JACK) == 1 and max(row[row.index(JACK) :]) == JACK for row in ranks)
    buried = [
        card for row, of in zip(start.tableau, ranks, strict=True) for card in row[: of.index(JACK)]
    ]

    # Every way to play until the ninth card is drawn leaves the same cards under a king.
    def has_not_drawn_nine(position):
        return len(start.stock) - len(position.stock) < 9

    wastes = {p.waste for p in reachable(start, has_not_drawn_nine) if not has_not_drawn_nine(p)}
    assert wastes and all(rank_of(waste[-1]) == KING for waste in wastes)
    buried += set.intersection(*map(set, wastes))

    pairs = {card for card in buried if buried.count(card) == 2 and rank_of(card) < JACK}
    assert set(map(card_text, pairs)) == {"2H", "2S", "4D", "8C"}
    assert len(set(map(suit_of, pairs))) == 4
