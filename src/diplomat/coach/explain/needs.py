"""What a card is needed for: by the foundations, and as a place for other cards."""

from diplomat.core.cards import ACE, Card, rank_of
from diplomat.core.position import Position

SOON = 3
"""A card is wanted soon when at most this many must go up before it."""


def cards_before(position: Position, card: Card) -> int:
    """How many cards must go up before a foundation takes this one."""
    gaps = (height - position.foundations[home] for home, height in position.rules.homes[card])
    return min(gap for gap in gaps if gap >= 0)


def landers(position: Position, base: Card) -> list[Card]:
    """The cards in play that could be built on this one, and that cannot simply go up."""
    in_play = (card for pile in (*position.tableau, position.waste) for card in pile)
    return [
        card
        for card in (*in_play, *sorted(position.stock))
        if base in position.rules.landings[card]
        and rank_of(card) != ACE
        and not position.foundations_taking(card)
    ]
