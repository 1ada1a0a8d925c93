"""The fair player, made to commit one strategic mistake, as `core.mistakes` defines it.

Each mistake rewrites a turn, which is a plan that ends in a draw. The rewritten turn ends in a
draw too: so the game always ends, and the fair player cannot simply take the mistake back.
"""

import random
from collections.abc import Callable

from diplomat.core.mistakes import (
    draw_covers_waste,
    goes_up_early,
    has_a_use,
    needed_low_card,
    wastes_space,
)
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

Turn = list[Move]
Mistake = Callable[[Position, Turn], list[Turn]]
"""From a position and the fair player's turn there, every way to make the mistake."""


def covered_waste(position: Position, turn: Turn) -> list[Turn]:
    """Draw at once."""
    return [[DRAW]] if draw_covers_waste(position, turn) and DRAW in legal_moves(position) else []


def wasted_space(position: Position) -> list[Turn]:
    """A parked card that has a use would give the space straight back."""
    return [
        [move]
        for move in _lasting_moves(position)
        if wastes_space(position, move) and not has_a_use(position, position.pile(move.source)[-1])
    ]


def buried_low_card(position: Position) -> list[Turn]:
    """Build all that will go on the row."""
    rows = [row for row in range(position.rules.piles) if needed_low_card(position, row)]
    return [moves for row in rows if (moves := _build_on(position, row, spared=rows))]


def early_foundation(position: Position) -> list[Turn]:
    """From a row, where the card is a landing place already."""
    return [
        [Move("foundation", row)]
        for row in range(position.rules.piles)
        if goes_up_early(position, row) and not _fills_from_stock(position, row)
    ]


def _lasting_moves(position: Position) -> list[Move]:
    """Moves of one card to a row that cannot be taken straight back, and show no new card."""
    landings = position.rules.landings

    def is_built(source: int) -> bool:
        pile = position.pile(source)
        return source != WASTE and len(pile) > 1 and pile[-2] in landings[pile[-1]]

    return [
        move
        for move in legal_moves(position)
        if move.kind == "row"
        and move.count == 1
        and not is_built(move.source)
        and not _fills_from_stock(position, move.source)
    ]


def _fills_from_stock(position: Position, source: int) -> bool:
    empties_row = source != WASTE and len(position.tableau[source]) == 1
    return empties_row and position.rules.refill == "waste-or-stock" and not position.waste


def _build_on(position: Position, row: int, spared: list[int]) -> Turn:
    """Taking a card from a spared row would dig for one low card while burying another."""
    for move in _lasting_moves(position):
        if move.target == row and move.source not in spared:
            return [move, *_build_on(apply(position, move), row, spared)]
    return []


def _before_the_draw(slips: Callable[[Position], list[Turn]]) -> Mistake:
    """The mistake of playing the plan, and then one of these, before drawing."""

    def mistake(position: Position, turn: Turn) -> list[Turn]:
        planned = turn[:-1]
        return [[*planned, *slip, DRAW] for slip in slips(apply_all(position, planned))]

    return mistake


WAYS_TO_COMMIT: dict[str, Mistake] = {
    "covered-waste": covered_waste,
    "wasted-space": _before_the_draw(wasted_space),
    "buried-low-card": _before_the_draw(buried_low_card),
    "early-foundation": _before_the_draw(early_foundation),
}


class MistakenPlayer:
    """Follows `advice`, but takes each opportunity for its mistake with probability `rate`."""

    def __init__(
        self, advice: Callable[[View], Turn], mistake: str, rate: float, dice: random.Random
    ) -> None:
        self._advice, self._ways = advice, WAYS_TO_COMMIT[mistake]
        self._rate, self._dice = rate, dice
        self.opportunities = self.committed = 0

    def __call__(self, view: View) -> Turn:
        turn = self._advice(view)
        ways = self._ways(view.imagined(), turn) if turn[-1:] == [DRAW] else []
        if not ways:
            return turn
        self.opportunities += 1
        if self._dice.random() >= self._rate:
            return turn
        self.committed += 1
        return self._dice.choice(ways)
