"""What a player knows of a position. Hints take this, so they cannot read the stock."""

from dataclasses import dataclass
from typing import Any

from diplomat.core.cards import Pile, card_text, parse_card
from diplomat.core.formats.notation import pile_texts, position_to_dict
from diplomat.core.line import Entry, advance
from diplomat.core.moves import Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.core.rules import Rules


@dataclass(frozen=True)
class View:
    """All that a fair strategy needs. Views that differ only in the unseen order are equal.

    Cards are text, and piles run from bottom to top. The fields, `of` and `imagined` are internal.
    """

    rules: Rules
    tableau: tuple[Pile, ...]
    foundations: tuple[int, ...]
    waste: Pile
    unseen: Pile
    """The cards in the stock, sorted."""
    remembered: Pile
    """The stock in drawing order once a redeal has shown it, and until then nothing."""
    redeals_used: int

    @property
    def rows(self) -> list[list[str]]:
        """Row 1 comes first."""
        return [pile_texts(pile) for pile in self.tableau]

    @property
    def waste_cards(self) -> list[str]:
        return pile_texts(self.waste)

    @property
    def needed_cards(self) -> list[str]:
        """The next card of each unfinished foundation."""
        return [card_text(card) for card in self.imagined().needed_cards()]

    @property
    def unseen_cards(self) -> list[str]:
        """The cards in the stock, sorted by rank."""
        return pile_texts(self.unseen)

    def to_dict(self) -> dict[str, Any]:
        """As `Game.to_dict`, but the stock is None until a redeal has shown its order."""
        return position_to_dict(self._known())

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.imagined())

    def after(self, move: Move | str, *, turned: str | None = None) -> "View":
        """The view after a move. If it takes an unseen card, `turned` says which to suppose."""
        parsed = move if isinstance(move, Move) else Move.parse(move)
        entry = Entry(parsed, turned=None if turned is None else parse_card(turned))
        return View.of(advance(self._known(), entry))

    def _known(self) -> Position:
        return self.imagined()._replace(stock_known=len(self.remembered) == len(self.unseen))

    @staticmethod
    def of(position: Position) -> "View":
        shown = position.redeals_used > 0 and position.stock_known
        return View(
            position.rules,
            position.tableau,
            position.foundations,
            position.waste,
            tuple(sorted(position.stock)),
            position.stock if shown else (),
            position.redeals_used,
        )

    def imagined(self) -> Position:
        """A position with this view, on which a plan can be tried as far as its first draw."""
        stock = self.remembered or self.unseen
        return Position(
            self.rules, self.tableau, self.foundations, self.waste, stock, self.redeals_used
        )
