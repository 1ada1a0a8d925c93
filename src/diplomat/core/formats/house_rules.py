"""House rules from text: as settings such as `redeals=1`, or in the words that we print."""

import re
from functools import cache

from diplomat.core.facts import choice_name
from diplomat.core.messages import english
from diplomat.core.rules import HOUSE_RULE_CHOICES, HouseValue, parse_house_rules

_COUNTS = "no one two three four five six seven eight nine ten eleven twelve thirteen"
_DIGITS = {word: str(count) for count, word in enumerate(_COUNTS.split())}
_ALSO = {"aces up": "aces_up", "runs move": "runs", "none": "", "and": ""}


def read_house_rules(text: str) -> dict[str, HouseValue]:
    """From a list such as `redeals=1, runs` or `one redeal, build in suit`."""
    words = _plain(re.sub(r"\s*[=:]\s*", "=", text))
    for phrase, setting in _phrases():
        words = words.replace(f" {phrase} ", f" {setting} ")
    return parse_house_rules([word for word in words.split() if word.strip("-–—_.")])


@cache
def _phrases() -> list[tuple[str, str]]:
    """The longest first, since one may be the start of another."""
    phrases = {
        _plain(english(choice_name(name, value, pile_word))).strip(): f"{name}={value}"
        for name, values in HOUSE_RULE_CHOICES.items()
        for value in values
        for pile_word in ("row", "column", "pile")
    }
    return sorted((phrases | _ALSO).items(), key=lambda item: -len(item[0]))


def _plain(text: str) -> str:
    words = re.split(r"[\s,;+|/()]+", text.lower().replace("colors", "colours").rstrip("."))
    return f" {' '.join(_DIGITS.get(word, word) for word in words if word)} "
