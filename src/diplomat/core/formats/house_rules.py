"""House rules from text: as settings such as `redeals=1`, or in the words that we print."""

import re
from contextlib import suppress
from functools import cache

from diplomat.core.errors import InvalidInput
from diplomat.core.facts import choice_name
from diplomat.core.messages import english
from diplomat.core.rules import HOUSE_RULE_CHOICES, HouseValue, find_rules, parse_house_rules

_COUNTS = "no one two three four five six seven eight nine ten eleven twelve thirteen"
_DIGITS = {word: str(count) for count, word in enumerate(_COUNTS.split())}
_RULE_WORD = re.compile(
    rf"\b(redeals?\b|in suit\b|({'|'.join(HOUSE_RULE_CHOICES)})\s*[=:]|aces_up)", re.IGNORECASE
)
_ALSO = {"aces up": "aces_up", "runs move": "runs", "none": "", "and": ""}


def read_house_rules(text: str) -> dict[str, HouseValue]:
    """From a list such as `redeals=1, runs` or `one redeal, build in suit`."""
    words = _plain(re.sub(r"\s*[=:]\s*", "=", text))
    for phrase, setting in _phrases():
        words = words.replace(f" {phrase} ", f" {setting} ")
    return parse_house_rules([word for word in words.split() if word.strip("-–—_.")])


def mentions_a_rule(text: str) -> bool:
    words = _plain(text)
    return bool(_RULE_WORD.search(text)) or any(
        setting and f" {phrase} " in words for phrase, setting in _phrases()
    )


def rules_in_title(title: str) -> dict[str, HouseValue] | None:
    """As in `Diplomat (one redeal), deal 5`, which the terminal prints."""
    if found := re.match(r"([^(]+)\((.+)\)", title):
        with suppress(InvalidInput):
            find_rules(found[1])
            return read_house_rules(found[2])
    return None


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
