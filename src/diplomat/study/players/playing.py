"""Playing deals, with any of the players. This is all that a worker runs."""

import random
import time
from collections.abc import Callable
from typing import NamedTuple

from diplomat.core.cards import PACK
from diplomat.core.deals import deal
from diplomat.core.game import Game
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.ladder import LADDER
from diplomat.solver.player.ladder_simple import RandomPlayer, greedy_moves
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.solving import solve
from diplomat.study.players.mistakes import MistakenPlayer
from diplomat.study.players.strategy import Strategy
from diplomat.study.rows import IMPOSSIBLE, LOST, UNDECIDED, WON, Row
from diplomat.study.settings import FAIR_PLAYERS, MISTAKES, RUNGS, Limit, Settings

Player = Callable[[View], list[Move]]
"""Gives the next moves, or none to end the game."""

_Played = tuple[Row, list[Move]]
_OUTCOME_OF_VERDICT = {"winnable": WON, "unwinnable": IMPOSSIBLE, "unknown": UNDECIDED}


class Task(NamedTuple):
    """All that a worker needs, but for the deal numbers."""

    settings: Settings
    strategy: Strategy | None = None
    keeps_moves: bool = False
    """A strategy's are always kept, since it may be edited."""

    def play(self, numbers: list[str]) -> list[Row]:
        if needs_kernels(self.settings):
            load_kernels()
        rules, rows = self.settings.game(), []
        for number in numbers:
            start, started = deal(rules, number), time.perf_counter()
            if self.settings.player == "solver":
                row, moves = _solve(self.settings, number, start)
            else:
                row, moves = _play_blind(self.settings, number, start, self.strategy)
            seconds = round(time.perf_counter() - started, 6)
            played = " ".join(map(str, moves)) if self.strategy or self.keeps_moves else ""
            rows.append(row._replace(seconds=seconds, played=played))
        return rows


def uses_weights(settings: Settings) -> bool:
    return settings.player in ("solver", *FAIR_PLAYERS)


def needs_kernels(settings: Settings) -> bool:
    """A strategy may ask for a hint, and is not to be charged for their loading."""
    return settings.player not in ("greedy", "random")


def follow(player: Player, position: Position) -> tuple[Position, list[Move]]:
    """Where the player's game ends, and its moves."""
    played: list[Move] = []
    while moves := player(View.of(position)):
        position = apply_all(position, moves)
        played += moves
    return position, played


def _solve(settings: Settings, number: str, start: Position) -> _Played:
    assert settings.budget is not None
    limit = Limit.parse(settings.budget)
    if limit.unit == "nodes":
        solution = solve(Game(start), nodes=int(limit.amount))
    else:
        solution = solve(Game(start), limit.amount)
    outcome = _OUTCOME_OF_VERDICT[solution.verdict]
    cards_up = len(PACK) * start.rules.packs if outcome == WON else sum(start.foundations)
    row = Row(number, outcome, len(solution.moves), cards_up, solution.nodes, settings.budget)
    return row, solution.moves


def _play_blind(
    settings: Settings, number: str, start: Position, strategy: Strategy | None
) -> _Played:
    # Each deal has its own dice, so that its row does not depend on who plays it or when.
    seed = f"census {settings.seed} {number}"
    if strategy:
        return _ending(number, *strategy.play(number, start, seed))
    if settings.player in RUNGS:
        moves = LADDER[settings.player].play(start, random.Random(seed).getrandbits(31))
        return _ending(number, apply_all(start, moves), moves)
    player = new_player(settings, random.Random(seed))
    row, moves = _ending(number, *follow(player, start))
    if isinstance(player, MistakenPlayer):
        row = row._replace(opportunities=player.opportunities, committed=player.committed)
    return row, moves


def _ending(number: str, end: Position, moves: list[Move]) -> _Played:
    return Row(number, WON if end.is_won else LOST, len(moves), sum(end.foundations)), moves


def new_player(settings: Settings, dice: random.Random) -> Player:
    if settings.player == "greedy":
        return greedy_moves
    if settings.player == "random":
        return RandomPlayer(dice)
    from diplomat.solver.player import fair

    effort = {"glance": fair.GLANCE, "quick": fair.QUICK, "full": fair.FULL}[str(settings.effort)]

    def advice(view: View) -> list[Move]:
        return fair.best_plan(view, effort).moves

    if settings.player in MISTAKES:
        return MistakenPlayer(advice, settings.player, settings.rate or 0.0, dice)
    return advice
