"""Proofs that a position is lost because no row can ever be emptied.

The stock is followed in its order. A card that could have moved is taken to be out of the way
from then on, and yet to lie wherever it could. docs/proofs.md gives the argument.
"""

from diplomat.core.cards import ACE, Card, rank_of
from diplomat.core.position import Position


def is_locked(position: Position) -> bool:
    rules = position.rules
    if rules.refill != "none" or position.redeals_used < rules.redeals:
        return False
    if not all(position.tableau):
        return False
    rows, waste = [list(row) for row in position.tableau], list(position.waste)
    hopes = _Hopes(position)
    for drawn in ((), *zip(position.stock)):
        waste += drawn
        while moving := next((pile for pile in (waste, *rows) if hopes.frees(pile, waste)), None):
            hopes.freed.add(moving.pop())
            if moving is not waste:
                if not moving:
                    return False
                hopes.on_top.add(moving[-1])
            hopes.spread()
    return True


class _Hopes:
    """Everything that may be so by now, in one line of play or another."""

    def __init__(self, position: Position) -> None:
        self._rules = position.rules
        self.freed: set[Card] = set()
        self.on_top = {row[-1] for row in position.tableau}
        piles = map(position.foundation_pile, range(len(position.foundations)))
        self._up = {card for pile in piles for card in pile}

    def frees(self, pile: list[Card], waste: list[Card]) -> bool:
        if not pile:
            return False
        may_be_carried = self._rules.runs and pile is not waste and len(pile) > 1
        if may_be_carried and pile[-2] in self._rules.landings[pile[-1]]:
            return True
        return self._lands(pile[-1]) or self._goes_up(pile[-1])

    def spread(self) -> None:
        """Put each freed card everywhere that it can go."""
        for card in sorted(self.freed - self._up):
            if self._goes_up(card):
                self._up.add(card)
        for card in sorted(self.freed - self.on_top, reverse=True):
            if self._lands(card):
                self.on_top.add(card)

    def _lands(self, card: Card) -> bool:
        return not self.on_top.isdisjoint(self._rules.landings[card])

    def _goes_up(self, card: Card) -> bool:
        return rank_of(card) == ACE or card - 4 in self._up
