"""What `solve` promises its callers."""

import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from diplomat import Game, InvalidInput, solve
from diplomat.core.rules import GAMES
from harness.reference import reference_rows

NODES = 2_000_000
OVERRUN = 2000
"""A search looks at its budget between positions, and lists all the moves of each."""


def is_a_win(game, moves):
    replay = Game(game.position)
    for move in moves:
        replay.play(str(move))
    return replay.is_won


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


def test_running_out_of_memory_is_not_a_proof():
    game = Game.deal(32000)
    assert solve(game, nodes=NODES).verdict == "winnable"
    assert solve(game, nodes=100_000, memory_mb=1).verdict != "unwinnable"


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
        *(("memory_mb", value) for value in (0, None, math.inf)),
    ],
)
def test_a_bad_limit_is_named(name, value):
    with pytest.raises(InvalidInput, match=name):
        solve(Game.deal(1), **{name: value})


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


def test_known_midgames_are_never_contradicted():
    rows = [row for row in reference_rows("midgames.jsonl.gz") if row["verdict"] != "unknown"]
    agreed = set()
    for row in rows[::12]:
        game = Game.from_dict(row["position"])
        verdict = solve(game, nodes=100_000).verdict
        assert verdict in (row["verdict"], "unknown"), str(game)
        agreed.add(verdict)
    assert {"winnable", "unwinnable"} <= agreed
