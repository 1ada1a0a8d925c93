"""Proving that the moves which remain lead nowhere."""

from diplomat.core.moves import WASTE
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position

MOST_POSITIONS = 120
"""The search runs after every move, so it gives up after a few milliseconds."""


def only_pointless_moves(position: Position) -> bool:
    """True only if there are moves, and no series of them does more than shuffle the rows."""
    # No move can depend on which row is which, so rows are compared in sorted order.
    seen = {tuple(sorted(position.tableau))}
    waiting = [position]
    any_move = False
    while waiting:
        here = waiting.pop()
        moves = legal_moves(here)
        if any(move.kind != "row" or move.source == WASTE for move in moves):
            return False
        for move in moves:
            any_move = True
            after = apply(here, move)
            if after.waste != here.waste:  # a space filled itself
                return False
            rows = tuple(sorted(after.tableau))
            if rows not in seen:
                seen.add(rows)
                waiting.append(after)
        if len(seen) > MOST_POSITIONS:
            return False
    return any_move
