"""A count of nodes that stays the same for as long as the search does."""

from diplomat import Game, solve
from diplomat.core.rules import GAMES


def node_signature():
    games = (Game.deal(number, name) for name in GAMES for number in range(32000, 32020))
    return sum(solve(game, nodes=50_000).nodes for game in games)
