"""The solver and the safe-move rule against plain exhaustive search."""

from collections import Counter
from itertools import islice

import pytest

from diplomat.core.formats.notation import position_from_dict, position_to_dict
from diplomat.core.formats.text import position_to_text
from diplomat.core.rules import GAMES
from harness.cross_checks import closest_calls, faults, foundation_moves
from harness.exhaustive import every_verdict, is_winnable
from harness.small_positions import decided_positions, solved_endings, variants_of

MOST_POSITIONS = 100


@pytest.mark.parametrize("game", GAMES)
def test_verdicts_agree_with_exhaustive_search(game):
    variants = variants_of(game)
    each = max(4, 24 // len(variants))
    cases = [
        case
        for rules in variants
        for case in islice(decided_positions(rules, 1, MOST_POSITIONS), each)
    ]
    assert [fault for case in cases for fault in faults(*case, MOST_POSITIONS)] == []

    full_size = [case for case in cases if case[0].rules.piles == GAMES[game].piles]
    assert {winnable for _, winnable in full_size} == {True, False}
    assert 0.3 < sum(winnable for _, winnable in cases) / len(cases) < 0.7
    for position, _ in full_size:
        assert position_from_dict(position_to_dict(position)) == position
    if GAMES[game].stock_size:
        assert len({(bool(position.stock), bool(position.waste)) for position, _ in cases}) == 4


@pytest.mark.parametrize("game", GAMES)
def test_safe_moves_never_lose_and_close_calls_are_judged_right(game):
    variants, kinds = variants_of(game)[::3], Counter()  # benchmarks/cross_check.py takes all
    for rules in variants:
        for verdicts in islice(solved_endings(rules, 1, MOST_POSITIONS), 3 // len(variants)):
            for position, is_safe, loses in foundation_moves(verdicts):
                assert not (is_safe and loses), position_to_text(position)
                kinds[is_safe] += 1
            for case in closest_calls(verdicts, 2):
                assert faults(*case, MOST_POSITIONS) == []
    assert kinds[True] and kinds[False]


def test_the_endings_would_expose_a_careless_safe_move_rule():
    endings = islice(solved_endings(GAMES["diplomat"], 1, MOST_POSITIONS), 100)
    assert any(loses for verdicts in endings for _, _, loses in foundation_moves(verdicts))


def test_the_two_exhaustive_searches_agree_and_own_up_to_their_limit():
    verdicts = next(solved_endings(GAMES["diplomat"], 2, 100))
    assert {position: is_winnable(position, 300) for position in verdicts} == verdicts
    start = next(iter(verdicts))
    assert is_winnable(start, 2) is None
    assert every_verdict(start, 2) is None
