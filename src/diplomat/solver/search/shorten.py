"""Shorter wins, so that a person can follow them."""

from dataclasses import replace
from itertools import accumulate

from diplomat.core.errors import IllegalMove
from diplomat.core.moves import Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import WON
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import thrifty_style

# The cost of a move and the patience of each search. Too high a cost finds no win at all.
_SEARCHES = ((150, 10), (280, 60), (200, 80), (330, 200), (250, 200))
_NODES_PER_PATIENCE = 500


def shorter_win(position: Position, moves: list[Move], budget: Budget) -> list[Move]:
    """The shortest of this win and those that a few searches for short ones find."""
    searcher = Searcher.of_this_thread()
    searcher.start_from(position)
    for move_cost, patience in _SEARCHES:
        style = thrifty_style(position.rules, move_cost, patience)
        status, found = searcher.run(style, _NODES_PER_PATIENCE * patience, budget)
        if status == WON and len(found) < len(moves):
            moves = found
    return without_detours(position, moves)


def without_detours(position: Position, moves: list[Move]) -> list[Move]:
    """Wherever a card that is moved twice could as well move once, or stay, it does."""
    moves = list(moves)
    positions = list(accumulate(moves, apply, initial=position))
    for first in reversed(range(len(moves))):
        while first < len(moves) and (shortcut := _shortcut(positions, moves, first)):
            last, line = shortcut
            moves[first : last + 1] = line
            positions[first : last + 2] = accumulate(line, apply, initial=positions[first])
    return moves


def _shortcut(
    positions: list[Position], moves: list[Move], first: int
) -> tuple[int, list[Move]] | None:
    """The index of the moved card's next move, and fewer moves that reach the same position."""
    move = moves[first]
    if move.kind != "row":
        return None
    height = len(positions[first + 1].tableau[move.target])
    for last in range(first + 1, len(moves)):
        leaves = moves[last].source == move.target
        if leaves and len(positions[last].tableau[move.target]) - moves[last].count < height:
            break
    else:
        return None
    between, direct = moves[first + 1 : last], replace(moves[last], source=move.source)
    for line in (between, [*between, direct], [direct, *between]):
        try:
            if apply_all(positions[first], line) == positions[last + 1]:
                return last, line
        except IllegalMove:
            continue
    return None
