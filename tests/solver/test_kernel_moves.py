"""The kernel is a second implementation of the rules. It must agree with core."""

import random

import pytest

from diplomat.core.autoplay import safe_moves
from diplomat.core.deals import deal
from diplomat.core.formats.text import position_to_text
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.rules import GAMES
from harness.exhaustive import successors
from harness.kernel_probe import KernelBoard
from harness.small_positions import small_position, variants_of


def positions_of(game):
    """Random play from deals, and from endings, where spaces, runs and safe moves are common."""
    variants = variants_of(game)
    for rules in variants:
        dice = random.Random(rules.key)
        starts = [(small_position(rules, dice), 6) for _ in range(24 // len(variants))]
        for position, steps in [(deal(rules, 32000), 10), *starts]:
            for _ in range(steps):
                yield position
                if not (moves := legal_moves(position)):
                    break
                position = apply(position, dice.choice(moves))


def unordered(position):
    """The kernel tries only one of several spaces, and never moves a whole row to one."""
    return position._replace(tableau=tuple(sorted(position.tableau)))[1:]


@pytest.mark.parametrize("game", GAMES)
def test_the_kernel_lists_and_makes_the_same_moves(game):
    for position in positions_of(game):
        listed = KernelBoard(position).moves()
        for move, after in listed:
            assert after == apply(position, move), f"{move} in\n{position_to_text(position)}"
        by_kernel = {unordered(after) for _, after in listed}
        by_core = set(map(unordered, successors(position)))
        assert by_core - by_kernel <= {unordered(position)}, position_to_text(position)


@pytest.mark.parametrize("game", GAMES)
def test_the_kernel_makes_the_same_safe_moves(game):
    made = 0
    for position in positions_of(game):
        moves = safe_moves(position)
        settled = KernelBoard(position).settled()
        if position.rules.build == "alternate":
            # Here the kernel's simpler test may stop sooner than core's, but never goes further.
            settled = apply_all(settled, safe_moves(settled))
        assert settled == apply_all(position, moves), position_to_text(position)
        made += len(moves)
    assert made
