"""The phrases that the coach's sentences are made of."""

from collections.abc import Container
from typing import NamedTuple

from diplomat.core.cards import Card, card_name
from diplomat.core.moves import WASTE, Move
from diplomat.core.position import Position

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


class Reason(NamedTuple):
    kind: str
    text: str
    card: Card | None = None
    """The card that the moves are for."""


def because(kind: str, words: str, card: Card | None = None) -> Reason:
    return Reason(kind, sentence(words), card)


def the(card: Card, named: Container[Card] = ()) -> str:
    """`named` are the other cards that the sentence speaks of, which may include its twin."""
    return f"the {'other ' if card in named else ''}{card_name(card)}"


def counted(count: int, noun: str) -> str:
    """Such as `one card` or `three more cards`."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}{'' if count == 1 else 's'}"


def place(position: Position, source: int) -> str:
    return "the waste" if source == WASTE else f"{position.rules.pile_word} {source + 1}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def move_words(position: Position, move: Move) -> str:
    """Such as `seven of hearts from the waste to row 5`."""
    if move.kind in ("draw", "redeal"):
        return move.kind
    cards = card_name(position.pile(move.source)[-move.count])
    if move.count > 1:
        cards += f" and {move.count - 1} more"
    target = "a foundation" if move.kind == "foundation" else place(position, move.target)
    return f"{cards} from {place(position, move.source)} to {target}"
