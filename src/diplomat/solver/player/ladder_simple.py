"""Two players that do not search. Like the fair player, they are given only a `View`."""

import random

from diplomat.core.moves import WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

MOST_RANDOM_MOVES = 1000


def greedy_moves(view: View) -> list[Move]:
    """The first legal move of the most tempting kind, with no look ahead.

    It never splits a built pair or moves a whole row to a space, so no position comes twice.
    """
    position = view.imagined()
    moves = [move for move in legal_moves(position) if not _is_shuffle(position, move)]
    return sorted(moves, key=lambda move: _preference(position, move))[:1]


def _preference(position: Position, move: Move) -> tuple[int, bool, bool]:
    kinds = ("foundation", "row", "draw", "redeal")
    fills_space = move.kind == "row" and not position.tableau[move.target]
    return kinds.index(move.kind), fills_space, move.source != WASTE


def _is_shuffle(position: Position, move: Move) -> bool:
    """Whether it only takes cards off a card that they are built on, or from space to space."""
    if move.kind != "row" or move.source == WASTE:
        return False
    row = position.tableau[move.source]
    if move.count == len(row):
        return not position.tableau[move.target]
    return row[-move.count - 1] in position.rules.landings[row[-move.count]]


class RandomPlayer:
    """Any legal move, each as likely as the next, until it gives up."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._moves_left = MOST_RANDOM_MOVES

    def __call__(self, view: View) -> list[Move]:
        moves = legal_moves(view.imagined())
        self._moves_left -= 1
        return [self._dice.choice(moves)] if moves and self._moves_left >= 0 else []
