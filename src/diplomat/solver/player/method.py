"""The method that the strategy page teaches, and players who fall short of it.

1. Count the position by the habits of core/habits.py.
2. Try every line of up to `steps` steps, and play the one that scores best.
3. If none improves the score, draw.
4. With the stock used up, look up to `ending_steps` ahead before giving up.

A step is one move, or one run carried through the spaces. Safe autoplay is free.
"""

import random
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from diplomat.core.habits import POINTS, Habit
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.method_style import Style
from diplomat.solver.player.method_table import moves_made, played

METHOD = Style(tuple(POINTS.items()), steps=3, ending_steps=5)


class Outcome(NamedTuple):
    won: bool
    cards_up: int
    steps: int
    """Draws among them."""


def with_habits(habits: Collection[Habit], style: Style = METHOD) -> Style:
    """The player that has only these of its habits."""
    return replace(
        style,
        points=tuple((habit, points) for habit, points in style.points if habit in habits),
        ending_steps=style.ending_steps if "ending" in habits else 0,
    )


def method_plan(view: View, style: Style = METHOD) -> list[Move]:
    """Its next line as single moves, or the safe moves that wait, or a draw. Empty: it gives up."""
    position = view.imagined()
    return moves_made(position, played(position, style, turns=1))


def play_out(position: Position, style: Style = METHOD, seed: int = 0) -> Outcome:
    """How the game ends. The player meets the stock's cards only as it draws them."""
    table = played(position, style, seed)
    return Outcome(table.cards_up == table.rules.cards, table.cards_up, table.steps_made)


def played_moves(position: Position, style: Style = METHOD, seed: int = 0) -> list[Move]:
    """The single moves of the game that `play_out` plays."""
    return moves_made(position, played(position, style, seed))


def playouts(view: View, count: int, style: Style = METHOD, seed: int = 0) -> list[Outcome]:
    """Games on shuffled stocks. The same seed and unseen cards give the same stocks."""
    dice, position = random.Random(seed), view.imagined()
    stocks = (
        view.remembered or tuple(dice.sample(view.unseen, len(view.unseen))) for _ in range(count)
    )
    return [
        play_out(position._replace(stock=stock), style, seed + index)
        for index, stock in enumerate(stocks)
    ]
