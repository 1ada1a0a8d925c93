"""The words of a typed position, in every language of the catalogue."""

import json
import re
from pathlib import Path

_FILE = Path(__file__).with_name("labels.json")
"""`python -m tools.catalogue` writes it, from each language's typed.ftl."""
_LANGUAGES: dict[str, dict[str, list[str]]] = json.loads(_FILE.read_bytes())

ALPHABETS = [dict(zip(words["ranks"], "jqka", strict=True)) for words in _LANGUAGES.values()]
"""For each language, its letters of rank with the notation's."""


def any_word_for(thing: str) -> str:
    """A regular expression, which tries the longest first."""
    words = {word for language in _LANGUAGES.values() for word in language[thing]}
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    spaced = (r"[\s_-]".join(map(re.escape, word.split())) for word in longest_first)
    return f"(?:{'|'.join(spaced)})"
