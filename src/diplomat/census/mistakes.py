"""The fair player, made to commit one strategic mistake.

Each mistake rewrites a turn, which is a plan that ends in a draw. The rewritten turn ends in a
draw too: so the game always ends, and the fair player cannot simply take the mistake back.
"""

import random
from collections.abc import Callable

from diplomat.core.autoplay import is_safe
from diplomat.core.cards import rank_of
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

LOW_RANKS = range(1, 6)
MIDDLE_RANKS = range(4, 11)

Turn = list[Move]
Mistake = Callable[[Position, Turn], list[Turn]]
"""From a position and the fair player's turn there, every way to make the mistake."""


def covered_waste(position: Position, turn: Turn) -> list[Turn]:
    """Draw at once, though the plan has a move for the waste card that could be made now."""
    useful = next((move for move in turn[:-1] if move.source == WASTE), None)
    legal = legal_moves(position)
    return [[DRAW]] if useful in legal and DRAW in legal else []


def wasted_space(position: Position) -> list[Turn]:
    """Park a row's top card in a space, uncovering a card that has nowhere to go."""
    return [
        [move]
        for move in _lasting_moves(position)
        if move.source != WASTE
        and not position.tableau[move.target]
        and len(position.tableau[move.source]) > 1
        and not _has_a_use(position, move.source)
        and not _has_a_use(apply(position, move), move.source)
    ]


def buried_low_card(position: Position) -> list[Turn]:
    """Build all that will go on a row which holds a low card that a foundation needs now."""
    low = {card for card in position.needed_cards() if rank_of(card) in LOW_RANKS}
    rows = [index for index, row in enumerate(position.tableau) if low.intersection(row)]
    return [moves for row in rows if (moves := _build_on(position, row, spared=rows))]


def early_foundation(position: Position) -> list[Turn]:
    """Send up a middle card from a row, while a card that could land on it is still in play."""
    in_play = {
        card for pile in (*position.tableau, position.waste, position.stock) for card in pile
    }
    homeless = in_play.difference(position.needed_cards())
    landing_places = {base for card in homeless for base in position.rules.landings[card]}
    return [
        [Move("foundation", index)]
        for index, row in enumerate(position.tableau)
        if row
        and rank_of(row[-1]) in MIDDLE_RANKS
        and row[-1] in landing_places
        and position.foundations_taking(row[-1])
        and not is_safe(position, index)
        and not _fills_from_stock(position, index)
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


def _has_a_use(position: Position, row: int) -> bool:
    """Whether the row's top card can go up, or onto another card."""
    card = position.tableau[row][-1]
    tops = {pile[-1] for pile in position.tableau if pile}
    return bool(position.foundations_taking(card) or tops & position.rules.landings[card])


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
