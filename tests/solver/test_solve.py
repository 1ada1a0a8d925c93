"""What `solve` promises its callers."""

import math
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from threading import Event

import numpy as np
import pytest

from diplomat import Game, InvalidInput, View, solve
from diplomat.core.play import apply_all
from diplomat.core.rules import GAMES
from diplomat.solver import signature
from diplomat.solver.budget import MOST_MEMORY_MB, Budget, limit_memory
from diplomat.solver.kernel.constants import EXHAUSTED, FULL, PAUSED
from diplomat.solver.player.ladder_simple import greedy_moves
from diplomat.solver.proofs.easier_game import PackingSearch, Prover
from diplomat.solver.search.searcher import Searcher
from harness.cross_checks import exhaustion_status
from harness.reference import reference_rows
from harness.signature import behaviour_signature, node_signature

SIGNATURE = 1912153
NODES = 2_000_000
OVERRUN = 2000
"""A search looks at its budget between positions, and lists all the moves of each."""


def is_a_win(game, moves):
    replay = Game(game.position)
    for move in moves:
        replay.play(str(move))
    return replay.is_won


def played_carelessly(number, stock_left):
    position = Game.deal(number).position
    while len(position.stock) > stock_left:
        position = apply_all(position, greedy_moves(View.of(position)))
    return position


def last_status(search, memory_mb):
    budget = Budget(memory_mb=memory_mb)
    while (status := search.advance(budget)) == PAUSED:
        pass
    return status


@pytest.fixture(scope="module")
def hard_game():
    """One that is still open after a search long enough to stop in the middle."""
    games = (Game.deal(number, "forty-thieves") for number in range(32000, 32050))
    return next(game for game in games if solve(game, nodes=200_000).verdict == "unknown")


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_deal_that_is_won(name):
    games = (Game.deal(number, name) for number in range(32000, 32040))
    solved = ((game, solve(game, nodes=50_000)) for game in games)
    assert any(is_a_win(game, solution.moves) for game, solution in solved)


def test_a_won_game_needs_no_moves():
    game = Game.deal(32000)
    for move in solve(game, nodes=NODES).moves:
        game.play(move)
    assert game.is_won
    solution = solve(game, shorten=True)
    assert (solution.verdict, solution.moves) == ("winnable", [])


def test_shortened_wins_are_wins_and_shorter():
    saved = []
    for game in map(Game.deal, (32000, 32001, 32002)):
        short = solve(game, nodes=NODES, shorten=True)
        assert is_a_win(game, short.moves)
        saved.append(len(solve(game, nodes=NODES).moves) - len(short.moves))
    assert min(saved) >= 0 and max(saved) > 0


def test_a_node_budget_gives_the_same_answer_whatever_ran_before_or_beside_it():
    games = [Game.deal(number, name) for name in GAMES for number in (32000, 32001)]

    def answer(game):
        return solve(game, nodes=30_000)

    answers = list(map(answer, games))
    assert list(map(answer, games[::-1])) == answers[::-1]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(answer, games)) == answers


@pytest.mark.parametrize("nodes", [0, 1, 500, 25_000])
def test_a_node_budget_is_kept(hard_game, nodes):
    solution = solve(hard_game, nodes=nodes)
    assert (solution.verdict, solution.moves) == ("unknown", [])
    assert nodes <= solution.nodes <= nodes + OVERRUN


def test_no_time_means_no_search(hard_game):
    solution = solve(hard_game, 0)
    assert (solution.verdict, solution.nodes) == ("unknown", 0)


def test_a_timeout_ends_a_search_that_has_nodes_to_spare(hard_game):
    assert solve(hard_game, 0.001, nodes=200_000).nodes < 200_000


def test_running_out_of_memory_is_not_a_proof(monkeypatch):
    game = Game.deal(32000, "forty-thieves")
    statuses, run = Counter(), Searcher.run

    def counted_run(searcher, style, size, budget):
        status, moves = run(searcher, style, size, budget)
        statuses[searcher.state.nodes < size and not moves and not budget.is_spent()] += 1
        return status, moves

    assert solve(game, nodes=NODES).verdict == "winnable"
    monkeypatch.setattr(Searcher, "run", counted_run)
    assert solve(game, nodes=30_000, memory_mb=1).verdict == "unknown"
    assert statuses[True] > 3  # cut short by nothing but memory


def test_a_packing_game_that_runs_out_of_memory_is_not_a_proof():
    position = next(
        position
        for position in (played_carelessly(number, 24) for number in range(1, 200))
        if last_status(PackingSearch(position, 0), memory_mb=1) == FULL
    )
    budget = Budget(nodes=NODES, memory_mb=1)
    prover = Prover(position)
    prover._searches = [PackingSearch(position, 0)]
    assert not prover.proves_loss(NODES, budget) and not budget.is_spent()


def test_a_host_can_lower_every_memory_budget():
    try:
        limit_memory(20)
        assert (Budget().memory, Budget(memory_mb=5).memory) == (20 << 20, 5 << 20)
    finally:
        limit_memory(math.inf)
    assert Budget(memory_mb=1e300).memory == MOST_MEMORY_MB << 20


def test_the_search_is_the_one_that_the_published_figures_measured():
    """If this is meant to change, measure again: docs/solver.md says what."""
    assert node_signature() == SIGNATURE


def test_results_are_stored_with_the_signature_of_todays_behaviour():
    assert behaviour_signature(SIGNATURE) == signature.SIGNATURE, "update solver/signature.py"


@pytest.mark.parametrize("looks", [0, 3])
def test_cancelling_stops_the_search(hard_game, looks):
    class SetAfterSomeLooks(Event):
        left = looks

        def is_set(self):
            self.left -= 1
            return self.left < 0

    solution = solve(hard_game, nodes=200_000, cancel=SetAfterSomeLooks())
    assert solution.verdict == "unknown"
    assert solution.nodes < 200_000 if looks else solution.nodes == 0


def test_the_game_is_left_as_it_was():
    game = Game.deal(32000)
    game.play("d")
    game.play("d")
    game.undo()
    before = game.to_record()
    assert is_a_win(game, solve(game, nodes=NODES).moves)
    assert game.to_record() == before
    assert game.redo()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("timeout", value) for value in (-1, math.nan, math.inf, "1")),
        *(("nodes", value) for value in (-1, math.nan, "many")),
        *(("memory_mb", value) for value in (0, None, math.inf, 1j, Decimal("NaN"), [300])),
        *(("cancel", value) for value in (True, False, 0, "yes", Event, lambda: True)),
    ],
)
def test_a_bad_limit_is_named(name, value):
    with pytest.raises(InvalidInput, match=name):
        solve(Game.deal(1), **{name: value})


@pytest.mark.parametrize(
    "limits",
    [
        {"nodes": 1e5, "timeout": 1000},
        {"nodes": 99999.5},
        {"nodes": 10**400},
        {"nodes": np.int32(100_000), "timeout": np.float32(1000), "memory_mb": np.uint8(200)},
        {"timeout": 10**400},
        {"timeout": Fraction(2001, 2)},
        {"memory_mb": 1e6},
        {"memory_mb": 10**400},
    ],
)
def test_a_limit_of_any_size_or_kind_of_number_is_taken(limits):
    game = Game.deal(32000)
    assert solve(game, **limits) == solve(game, nodes=NODES)


@pytest.mark.parametrize("not_a_game", [123, None, Game.deal(1).view(), Game.deal(1).to_dict()])
def test_only_a_game_can_be_solved(not_a_game):
    with pytest.raises(InvalidInput, match="takes a Game"):
        solve(not_a_game)


def test_an_unknown_stock_cannot_be_solved():
    game = Game.from_dict({**Game.deal(1).to_dict(), "stock": None})
    with pytest.raises(InvalidInput, match="stock's order"):
        solve(game)


def test_importing_loads_neither_numba_nor_numpy():
    code = "import sys, diplomat, diplomat.cli; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_positions_that_shortcuts_call_lost_are_won():
    for row in reference_rows("traps.jsonl"):
        game = Game.from_dict(row["position"])
        assert is_a_win(game, solve(game, nodes=NODES).moves), str(game)


def test_the_exact_search_is_not_fooled_where_suits_decide():
    for row in reference_rows("traps.jsonl"):
        assert exhaustion_status(Game.from_dict(row["position"]).position) != EXHAUSTED


def test_known_midgames_are_never_contradicted():
    rows = [row for row in reference_rows("midgames.jsonl.gz") if row["verdict"] != "unknown"]
    agreed = set()
    for row in rows[::12]:
        game = Game.from_dict(row["position"])
        verdict = solve(game, nodes=100_000).verdict
        assert verdict in (row["verdict"], "unknown"), str(game)
        agreed.add(verdict)
    assert {"winnable", "unwinnable"} <= agreed
