"""How soon the foundations need a card."""

from diplomat.core.cards import Card
from diplomat.core.position import Position

SOON = 3
"""A card is wanted soon when at most this many must go up before it."""


def cards_before(position: Position, card: Card) -> int:
    """How many cards must go up before a foundation takes this one."""
    gaps = (height - position.foundations[home] for home, height in position.rules.homes[card])
    return min(gap for gap in gaps if gap >= 0)
