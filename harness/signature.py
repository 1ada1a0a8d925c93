"""Figures that stay the same for as long as the search and the fair player do."""

import zlib

from diplomat import Game, solve
from diplomat.core.rules import GAMES
from diplomat.study.players.playing import Task
from diplomat.study.settings import MISTAKES, Settings


def node_signature():
    games = (Game.deal(number, name) for name in GAMES for number in range(32000, 32020))
    return sum(solve(game, nodes=50_000).nodes for game in games)


def behaviour_signature(nodes):
    """Of the node signature, and of the fair player's games, with and without each mistake."""
    players = [("diplomat", "hints", "full"), *((name, "hints", "glance") for name in GAMES)]
    players += [("diplomat", mistake, "glance") for mistake in MISTAKES]
    games = [
        Task(Settings.of({"rules": rules, "player": player, "effort": effort}), keeps_moves=True)
        .play(["32000"])[0]
        .played
        for rules, player, effort in players
    ]
    return f"{zlib.crc32(repr([nodes, games]).encode()):08x}"
