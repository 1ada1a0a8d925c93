"""`diplomat solve`"""

import json
from typing import Annotated

import typer

from diplomat.cli.options import DealArgument, GameOption, JsonOption, RuleOption, read_deal
from diplomat.core.game import Game
from diplomat.solver import solving

Timeout = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        help=f"The longest to search for: {solving.DEFAULT_SECONDS:g}, unless --nodes is given.",
        show_default=False,
    ),
]
Nodes = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help="About how many positions to search. Alone, it gives the same answer on every run.",
        min=1,
        max=10**14,
        show_default=False,
    ),
]


def solve(
    deal: DealArgument,
    game: GameOption = None,
    rule: RuleOption = None,
    timeout: Timeout = None,
    nodes: Nodes = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether a game can be won by someone who knows the stock's order, and how.

    The verdict is winnable, unwinnable (which is proved) or unknown (the budget ran out).
    The exit code is 0 for all three.
    """
    position = read_deal(deal, game, rule).position
    solution = solving.solve(Game(position), timeout, nodes=nodes, shorten=True)
    moves = [str(move) for move in solution.moves]
    if as_json:
        print(json.dumps({"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes}))
        return
    print(f"verdict: {solution.verdict}")
    if moves:
        print(f"moves: {' '.join(moves)}")
