"""A search that leaves out dead ends loses no win, and finds some far sooner."""

import math
import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from diplomat import Game, solve
from diplomat.solver import schedule
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, WON
from diplomat.solver.player.fair import FULL
from diplomat.solver.proofs.dead_ends import cards_to_tell_apart, judge_for
from diplomat.solver.runtime.encoding import mask_of
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import exact_style, judged_style
from harness.cross_checks import exhaustion_status
from harness.small_positions import small_position, variants_of
from tests.solver.test_packing import PACKED
from tests.solver.test_solve import played_carelessly

NODES = 600_000


@pytest.fixture(scope="module")
def hard_ending():
    return played_carelessly(5_000_260, 0)


@pytest.mark.parametrize("game", PACKED)
def test_the_exact_search_gives_the_same_verdicts_without_dead_ends(game):
    dice, searcher, seen = random.Random(game), Searcher(), Counter()
    for rules in variants_of(game) * 8:
        narrow = replace(rules, piles=dice.randint(3, 6))
        start = small_position(narrow, dice, dice.randint(18, 36))
        start = start._replace(redeals_used=rules.redeals)
        searcher.start_from(start)
        status = searcher.run(exact_style(narrow), 3000, Budget())[0]
        if status in (WON, EXHAUSTED):
            assert exhaustion_status(start, is_judged=True) == status, start
            seen[status] += 1
    assert seen[WON] > 5 and seen[EXHAUSTED] > 5


def test_cards_are_told_apart_where_they_could_make_two_packing_games_look_alike():
    five, nine, jack = (4 * rank for rank in (5, 9, 11))
    rows = ((five, nine), (five + 1, nine + 2, jack), (nine + 3, five + 2), ())
    position = Game.deal(1).position._replace(tableau=rows, stock=(jack + 1, jack + 1))
    assert cards_to_tell_apart(position) == mask_of([*rows[0], *rows[1], jack + 1])


def test_it_wins_an_ending_that_the_other_attempts_cannot(hard_ending, monkeypatch):
    assert solve(Game(hard_ending), nodes=NODES).verdict == "winnable"
    monkeypatch.setattr(schedule, "RESISTANCE", math.inf)
    assert solve(Game(hard_ending), nodes=NODES).verdict == "unknown"


def test_short_runs_add_up_to_it_and_pass_no_table_around(hard_ending):
    search, verdicts = schedule.Search(hard_ending), []
    while len(verdicts) < 10 and "winnable" not in verdicts:
        verdicts.append(search.run(Budget(nodes=190_000)).verdict)
        pickled = pickle.dumps(search)
        assert len(pickled) < 5000
        search = pickle.loads(pickled)
    assert verdicts[0] == "unknown" and verdicts[-1] == "winnable"
    assert search._judged._attempts


def test_a_judge_that_is_short_of_memory_forgets_and_goes_on():
    position, searcher = played_carelessly(5_000_304, 12), Searcher()
    judge = judge_for(position, Budget(memory_mb=1))
    searcher.start_from(position)
    counts = []
    for attempt in range(10):
        searcher.run(judged_style(position.rules, attempt)[0], 30_000, Budget(), judge)
        counts.append(judge.state.remembered)
        assert counts[-1] == sum(entry.outcome > 0 for entry in judge.judged)
    assert counts != sorted(counts) and max(counts) <= len(judge.judged) * 3 // 4


def test_hints_stay_within_the_attempts_that_their_published_rates_measured():
    assert FULL.solver_nodes <= schedule.RESISTANCE
