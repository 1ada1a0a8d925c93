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
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.solving import solve
from diplomat.study.players.mistakes import MistakenPlayer
from diplomat.study.players.simple import RandomPlayer, greedy_moves
from diplomat.study.players.strategy import Strategy
from diplomat.study.rows import IMPOSSIBLE, LOST, UNDECIDED, WON, Row
from diplomat.study.settings import FAIR_PLAYERS, MISTAKES, Limit, Settings

Player = Callable[[View], list[Move]]
"""Gives the next moves, or none to end the game."""

_OUTCOME_OF_VERDICT = {"winnable": WON, "unwinnable": IMPOSSIBLE, "unknown": UNDECIDED}


class Task(NamedTuple):
    """All that a worker needs, but for the deal numbers."""

    settings: Settings
    strategy: Strategy | None = None

    def play(self, numbers: list[str]) -> list[Row]:
        return play_deals(self.settings, numbers, self.strategy)


def needs_kernels(settings: Settings) -> bool:
    return settings.player in ("solver", *FAIR_PLAYERS)


def play_deals(
    settings: Settings, numbers: list[str], strategy: Strategy | None = None
) -> list[Row]:
    if needs_kernels(settings):
        load_kernels()
    rules, rows = settings.game(), []
    for number in numbers:
        start, started = deal(rules, number), time.perf_counter()
        if settings.player == "solver":
            row = _solve(settings, number, start)
        else:
            row = _play_blind(settings, number, start, strategy)
        rows.append(row._replace(seconds=round(time.perf_counter() - started, 6)))
    return rows


def follow(player: Player, position: Position) -> tuple[Position, int]:
    """Where the player's game ends, and after how many moves."""
    played = 0
    while moves := player(View.of(position)):
        position = apply_all(position, moves)
        played += len(moves)
    return position, played


def _solve(settings: Settings, number: str, start: Position) -> Row:
    assert settings.budget is not None
    limit = Limit.parse(settings.budget)
    if limit.unit == "nodes":
        solution = solve(Game(start), nodes=int(limit.amount))
    else:
        solution = solve(Game(start), limit.amount)
    outcome = _OUTCOME_OF_VERDICT[solution.verdict]
    cards_up = len(PACK) * start.rules.packs if outcome == WON else sum(start.foundations)
    return Row(number, outcome, len(solution.moves), cards_up, solution.nodes, settings.budget)


def _play_blind(settings: Settings, number: str, start: Position, strategy: Strategy | None) -> Row:
    # Each deal has its own dice, so that its row does not depend on who plays it or when.
    seed = f"census {settings.seed} {number}"
    if strategy:
        return _ending(number, *strategy.play(number, start, seed))
    player = new_player(settings, random.Random(seed))
    row = _ending(number, *follow(player, start))
    if isinstance(player, MistakenPlayer):
        return row._replace(opportunities=player.opportunities, committed=player.committed)
    return row


def _ending(number: str, end: Position, moves: int) -> Row:
    return Row(number, WON if end.is_won else LOST, moves, sum(end.foundations))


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
