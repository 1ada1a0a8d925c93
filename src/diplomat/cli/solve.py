"""`diplomat solve`"""

import json
from typing import Annotated

import typer

from diplomat.cli.options import DealArgument, GameOption, JsonOption, RuleOption, read_deal
from diplomat.cli.thinking import warn_if_compiling
from diplomat.core.game import Game
from diplomat.solver import solving

Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="The longest to search for.")]


def solve(
    deal: DealArgument,
    game: GameOption = None,
    rule: RuleOption = None,
    timeout: Timeout = solving.DEFAULT_SECONDS,
    as_json: JsonOption = False,
) -> None:
    """Say whether a game can be won by someone who knows the stock's order, and how.

    The verdict is winnable, unwinnable (which is proved) or unknown (time ran out).
    The exit code is 0 for all three.
    """
    position = read_deal(deal, game, rule).position
    if position.stock_known:
        warn_if_compiling()
    solution = solving.solve(Game(position), timeout, shorten=True)
    moves = [str(move) for move in solution.moves]
    if as_json:
        print(json.dumps({"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes}))
        return
    print(f"verdict: {solution.verdict}")
    if moves:
        print(f"moves: {' '.join(moves)}")
