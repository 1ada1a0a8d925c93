"""What the fair player answers."""

from dataclasses import dataclass

from diplomat.core.moves import Move


@dataclass(frozen=True)
class Plan:
    moves: list[Move]
    """Up to and including the next draw, redeal or filling from the stock, or else to the win.
    Empty if the game is won or nothing helps."""
    chance: float
    """The estimated chance that the fair player wins. Show it only if `is_calibrated`."""
    is_certain: bool = False
    """No card is unseen, and the game is proved won or lost."""
    log_odds: float = 0.0
    """The network's own estimate, from which the chance was calibrated."""
