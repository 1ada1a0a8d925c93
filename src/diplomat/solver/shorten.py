"""Shorter wins, so that a person can follow them."""

from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.search import WON
from diplomat.solver.searcher import Searcher
from diplomat.solver.styles import thrifty_style

ROUNDS = ((60, 10), (120, 40), (160, 150))
"""The cost of a move and the patience, for each search in turn."""


def shorter_win(position: Position, moves: list[Move], budget: Budget) -> list[Move]:
    searcher = Searcher.of_this_thread()
    searcher.start_from(position)
    for move_cost, patience in ROUNDS:
        style = thrifty_style(position.rules, move_cost, patience)
        status, found = searcher.run(style, 1000 * patience, budget)
        if status == WON and len(found) < len(moves):
            moves = found
    return moves
