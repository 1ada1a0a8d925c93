"""The cards on one line of text, however they are spelt."""

import re

from diplomat.core.cards import Pile, parse_card, suit_of
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.board import Foundations

_SUIT = "[cshd♣♠♥♦♧♤♡♢❤]"
_RANK = "10|[2-9atjqk]"
_CARD = re.compile(rf"\s*(?:({_RANK})\s*({_SUIT})|({_SUIT})({_RANK}))", re.IGNORECASE)
_SPLIT_CARD = re.compile(rf"(?<![a-z0-9])({_RANK})\s+(?={_SUIT}(?!\w))", re.IGNORECASE)
NOTHING = re.compile(r"(?:[-–—_.\s]|empty|none)*", re.IGNORECASE)
SOLVER_TOP = re.compile(rf"\b([cshd])-({_RANK}|0)\b", re.IGNORECASE)
"""A foundation as PySolFC and fc-solve write it: `H-A`, or `H-0` if it is not started."""
_UNSTARTED = re.compile(rf"-{_SUIT}", re.IGNORECASE)


def are_cards(text: str) -> bool:
    return bool(text.strip()) and not _CARD.sub("", text.rstrip(".")).strip()


def share_of_cards(text: str) -> float:
    """How many of the words are cards, from 0 to 1."""
    words = _SPLIT_CARD.sub(r"\1", text).split()
    return sum(map(are_cards, words)) / max(len(words), 1)


def read_cards(text: str, place: str) -> Pile:
    cards = []
    for word in _SPLIT_CARD.sub(r"\1", text).split():
        if NOTHING.fullmatch(word):
            continue
        if not are_cards(word):
            raise InvalidInput(
                f"in {place}, {quoted(word)} is not a card: write rank then suit, like AH or 10D"
            )
        cards += [parse_card(a + b + d + c) for a, b, c, d in _CARD.findall(word)]
    return tuple(cards)


def read_foundations(text: str) -> Foundations:
    """Each card is a foundation's top, unless the line can only be one whole pile."""
    text = SOLVER_TOP.sub(lambda top: "" if top[2] == "0" else top[2] + top[1], text)
    if "down:" in text or any(map(_UNSTARTED.fullmatch, text.split())):
        # The terminal's line, which has a word for every foundation in turn.
        tops = _UNSTARTED.sub("-", text.replace("down:", "")).split()
        return [(n, read_cards(top, f"foundation {n}")) for n, top in enumerate(tops, 1)]
    cards = read_cards(text, "the foundations")
    if len(cards) > 2 and len({suit_of(card) for card in cards}) == 1:
        return [(None, cards)]
    return [(None, (card,)) for card in cards]
