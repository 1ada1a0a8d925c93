"""A ladder of players, weakest first. None sees the stock. docs/method.md has their win rates."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from diplomat.core.moves import Move
from diplomat.core.play import apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player import beginners, fair
from diplomat.solver.player.ladder_simple import RandomPlayer, greedy_moves
from diplomat.solver.player.method import METHOD, played_moves
from diplomat.solver.player.method_style import Style

CARELESSNESS = 0.4
_MOVES_A_TURN = 6
_LONGEST_GAME = 2000


@dataclass(frozen=True)
class Rung:
    kind: Literal["mindless", "beginner", "method", "hints"]
    play: Callable[[Position, int], list[Move]]
    """Every single move to the end of the game, from a position and a seed for its dice."""
    style: Style | None = None
    """Where there is one, `method.play_out` tells how the game ends far sooner."""


def _follow(player: Callable[[View], list[Move]], position: Position) -> list[Move]:
    played: list[Move] = []
    while moves := player(View.of(position)):
        position = apply_all(position, moves)
        played += moves
    return played


def _at_random(position: Position, seed: int) -> list[Move]:
    return _follow(RandomPlayer(random.Random(seed)), position)


def _greedily(position: Position, _seed: int) -> list[Move]:
    return _follow(greedy_moves, position)


def _by_hints(position: Position, _seed: int) -> list[Move]:
    return fair.play_out(position)[1]


def _carelessly(position: Position, seed: int) -> list[Move]:
    return careless_game(position, seed)[1]


def careless_game(
    start: Position, seed: int | str, carelessness: float = CARELESSNESS
) -> tuple[Position, list[Move]]:
    """The hints at a glance, followed by someone who now and then makes any legal move instead."""
    dice, position = random.Random(seed), start
    played: list[Move] = []
    while not position.is_won and len(played) < _LONGEST_GAME:
        if dice.random() < carelessness and (legal := legal_moves(position)):
            plan = [dice.choice(legal)]
        elif not (plan := fair.best_plan(View.of(position), fair.GLANCE).moves):
            break
        # With no stock one plan is the whole game, which would leave no room to slip.
        moves = plan if start.rules.stock_size else plan[:_MOVES_A_TURN]
        position = apply_all(position, moves)
        played += moves
    return position, played


def _styled(kind: Literal["beginner", "method"], style: Style) -> Rung:
    return Rung(kind, partial(_in_style, style), style)


def _in_style(style: Style, position: Position, seed: int) -> list[Move]:
    return played_moves(position, style, seed)


LADDER: dict[str, Rung] = {
    "random": Rung("mindless", _at_random),
    "greedy": Rung("mindless", _greedily),
    "red-on-black": _styled("beginner", beginners.RED_ON_BLACK),
    "hasty": _styled("beginner", beginners.HASTY),
    "aimless": _styled("beginner", beginners.AIMLESS),
    "klondike": _styled("beginner", beginners.KLONDIKE),
    "careful": _styled("beginner", beginners.CAREFUL),
    "learner": _styled("beginner", beginners.LEARNER),
    "method-1": _styled("method", replace(METHOD, steps=1)),
    "careless-hints": Rung("hints", _carelessly),
    "method-2": _styled("method", replace(METHOD, steps=2)),
    "method": _styled("method", METHOD),
    "hints": Rung("hints", _by_hints),
}
