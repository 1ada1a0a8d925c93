"""The cards on one line of text, however they are spelt."""

import re
from collections.abc import Iterable

from diplomat.core.cards import Pile, parse_card, suit_of
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.board import Foundations
from diplomat.core.formats.labels import ALPHABETS, any_word_for
from diplomat.core.messages import message

_RANKS = {letter: rank for alphabet in ALPHABETS for letter, rank in alphabet.items()} | {"t": "t"}
_LOOKALIKES = {"t": "т", "т": "t"}
"""Letters of two alphabets that look the same, and are different ranks."""
_SUIT = "[cshd♣♠♥♦♧♤♡♢❤]"
_RANK = f"10|[2-9{''.join(_RANKS)}]"
_CARD = re.compile(rf"({_RANK})\s*({_SUIT})|({_SUIT})\s*({_RANK})", re.IGNORECASE)
WORD = re.compile(rf"(?<!\S)(?:{_CARD.pattern})(?=\.?(?!\S))|\S+", re.IGNORECASE)
"""A card counts as one word, even with a space in it."""
NOTHING = re.compile(rf"(?:[-–—_.\s]|\[\]|{any_word_for('empty')})*", re.IGNORECASE)
SOLVER_TOP = re.compile(rf"\b([cshd])-({_RANK}|0)\b", re.IGNORECASE)
"""A foundation as PySolFC and fc-solve write it: `H-A`, or `H-0` if it is not started."""
_UNSTARTED = re.compile(rf"-{_SUIT}", re.IGNORECASE)


def words_of(text: str) -> list[str]:
    return [word[0] for word in WORD.finditer(text)]


def are_cards(text: str) -> bool:
    return bool(text.strip()) and not _CARD.sub("", text.rstrip(".")).strip()


def share_of_cards(text: str) -> float:
    """How many of the words are cards, from 0 to 1."""
    words = words_of(text)
    return sum(map(are_cards, words)) / max(len(words), 1)


def read_cards(text: str, pile: str) -> Pile:
    cards = []
    for word in words_of(text):
        if NOTHING.fullmatch(word):
            continue
        if not are_cards(word):
            fault = message("bad-card", text=quoted(word))
            raise InvalidInput(message("file-in-pile", pile=pile, fault=fault))
        cards += [parse_card(_RANKS.get(rank, rank) + suit) for rank, suit in _spelt(word)]
    return tuple(cards)


def _spelt(word: str) -> list[tuple[str, str]]:
    return [((a + d).lower(), b + c) for a, b, c, d in _CARD.findall(word)]


def check_letters(texts: Iterable[str]) -> None:
    """Refuses a letter that looks like another, where the rest are not all of its own language."""
    words = [word for text in texts for word in words_of(text) if are_cards(word)]
    letters = {rank for word in words for rank, _ in _spelt(word) if not rank.isdigit()}
    for letter in sorted(letters & _LOOKALIKES.keys()):
        if len({other.isascii() for other in letters}) > 1:
            ranks = {"rank": _RANKS[letter].upper(), "other": _RANKS[_LOOKALIKES[letter]].upper()}
            raise InvalidInput(message("board-letter", letter=letter.upper(), **ranks))


def read_foundations(text: str) -> Foundations:
    """Each card is a foundation's top, unless the line can only be one whole pile."""
    text = SOLVER_TOP.sub(lambda top: "" if top[2] == "0" else top[2] + top[1], text)
    if "down:" in text or any(map(_UNSTARTED.fullmatch, text.split())):
        # The terminal's line, which has a word for every foundation in turn.
        tops = _UNSTARTED.sub("-", text.replace("down:", "")).split()
        return [(n, read_cards(top, f"f{n}")) for n, top in enumerate(tops, 1)]
    cards = read_cards(text, "f")
    if len(cards) > 2 and len({suit_of(card) for card in cards}) == 1:
        return [(None, cards)]
    return [(None, (card,)) for card in cards]
