"""Cards. A card is the integer `4 * rank + suit`, so that searches can hold it in a byte."""

from functools import cache
from typing import TypeAlias

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message

Card: TypeAlias = int
Pile: TypeAlias = tuple[Card, ...]

ACE, KING = 1, 13
CLUBS, SPADES, HEARTS, DIAMONDS = range(4)
RANK_LETTERS = " A23456789TJQK"
SUIT_LETTERS = "CSHD"
SUIT_SIGNS = "♣♠♥♦"


def make_card(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return suit_of(card) >= HEARTS


@cache
def card_text(card: Card) -> str:
    """The notation, such as `TD`."""
    return RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


PACK: Pile = tuple(make_card(rank, suit) for suit in range(4) for rank in range(ACE, KING + 1))
_BY_TEXT = {card_text(card): card for card in PACK}
_EMOJI_SELECTORS = {0xFE0E: None, 0xFE0F: None}
_SIGNS_TO_LETTERS = str.maketrans(SUIT_SIGNS + "♧♤♡♢❤", SUIT_LETTERS * 2 + "H")


def parse_card(text: object) -> Card:
    """Read `TH`, and also `10h` or `10♥` as people write it."""
    if isinstance(text, str):
        if text in _BY_TEXT:
            return _BY_TEXT[text]
        plain = text.strip().upper().translate(_EMOJI_SELECTORS).translate(_SIGNS_TO_LETTERS)
        card = _BY_TEXT.get(plain.replace("10", "T"))
        if card is not None:
            return card
    raise InvalidInput(message("bad-card", text=quoted(text)))
