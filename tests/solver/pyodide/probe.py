"""What the solver and the coach answer on fixed positions. It runs on both hosts."""

import json
from pathlib import Path

from diplomat import Game, hint, solve
from diplomat.core.rules import GAMES
from diplomat.solver.player.fair import best_plan
from diplomat.solver.player.ladder_simple import greedy_moves


def answers():
    found = {}
    for name in GAMES:
        for number in (32000, 32001):
            found[f"solve {name} {number}"] = _solved(Game.deal(number, name))
        found[f"hints {name}"] = _hints(Game.deal(32002, name))
    for number in range(1, 13):
        found[f"careless {number}"] = _solved(_played_carelessly(Game.deal(number)))
    found["dead ends"] = _solved(_played_carelessly(Game.deal(5_000_260), 0), 600_000)
    return found


def _solved(game, nodes=150_000):
    solution = solve(game, nodes=nodes)
    return [solution.verdict, solution.nodes, " ".join(map(str, solution.moves))]


def _hints(game):
    given = []
    while len(given) < 80 and (advice := hint(game.view())):
        chance = round(best_plan(game.view()).chance, 9)
        given.append([" ".join(map(str, advice.moves)), advice.reason, chance])
        for move in advice.moves:
            game.play(move)
    return given


def _played_carelessly(game, stock_left=12):
    while len(game.position.stock) > stock_left:
        for move in greedy_moves(game.view()):
            game.play(move)
    return game


def in_pyodide(kernels):
    from diplomat.solver.runtime import webassembly

    webassembly.MODULE, missing = Path("/nowhere.wasm"), None
    try:
        solve(Game.deal(1))
    except FileNotFoundError as error:
        missing = error.filename
    webassembly.MODULE = Path(kernels)
    return json.dumps({"missing": missing, "answers": answers()})
