"""What a player knows of a position. Hints take this, so they cannot read the stock."""

from dataclasses import dataclass

from diplomat.core.cards import Pile
from diplomat.core.position import Position
from diplomat.core.rules import Rules


@dataclass(frozen=True)
class View:
    """Equal for positions that differ only in the order of unseen cards. Fields are internal."""

    rules: Rules
    tableau: tuple[Pile, ...]
    foundations: tuple[int, ...]
    waste: Pile
    unseen: Pile
    """The cards in the stock, sorted."""
    remembered: Pile
    """The stock in drawing order once a redeal has shown it, and until then nothing."""
    redeals_used: int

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
