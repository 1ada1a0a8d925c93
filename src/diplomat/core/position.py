"""Where every card lies."""

from typing import NamedTuple

from diplomat.core.cards import KING, Card, Pile
from diplomat.core.moves import WASTE
from diplomat.core.rules import Rules


class Position(NamedTuple):
    """Piles run bottom to top, and the stock is in drawing order."""

    rules: Rules
    tableau: tuple[Pile, ...]
    foundations: tuple[int, ...]
    """The number of cards on each foundation."""
    waste: Pile
    stock: Pile
    redeals_used: int = 0
    stock_known: bool = True
    """If false, `stock` holds the right cards, sorted, and none can be taken from it."""

    @property
    def is_won(self) -> bool:
        return min(self.foundations) == KING

    def pile(self, source: int) -> Pile:
        """The row or the waste that a move's `source` names."""
        return self.waste if source == WASTE else self.tableau[source]

    def foundation_pile(self, index: int) -> Pile:
        return self.rules.foundation_cards[index][: self.foundations[index]]

    def needed_cards(self) -> list[Card]:
        """The next card of each unfinished foundation."""
        piles = zip(self.rules.foundation_cards, self.foundations, strict=True)
        return [cards[height] for cards, height in piles if height < KING]

    def foundations_taking(self, card: Card) -> list[int]:
        return [i for i, height in self.rules.homes[card] if self.foundations[i] == height]
