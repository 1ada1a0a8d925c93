"""A large JSON object, read as its bytes arrive. The standard parser does all but the outside."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from diplomat.core.formats.reading import MEGABYTE

_LONGEST_VALUE = 16 * MEGABYTE
_PIECE = MEGABYTE // 4
_FENCE = r"[\s\ufeff]*(?:```\w*\s*)?"
_START = re.compile(_FENCE + r"\{")
_NAME = re.compile(r'\s*"((?:[^"\\]|\\.){0,200})"\s*:\s*(?:(\[)\s*(?=\S)|(?=[^\s[]))')
_AFTER_VALUE = re.compile(r"\s*(?P<outer>[,}])")
_AFTER_ITEM = re.compile(r"\s*(?:,\s*(?=\S)|\]\s*(?P<outer>[,}]))")
_parse = json.JSONDecoder().raw_decode


class Broken(ValueError):
    """It is not JSON, or it ends too soon."""


class Member(NamedTuple):
    name: str
    value: Any
    """A list comes as an empty list, and then item by item."""
    is_item: bool = False


class JsonStream:
    def __init__(self) -> None:
        self._head = b""
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at, self._name = "", 0, ""
        self._expected: Literal["start", "name", "value", "item", "nothing"] = "start"

    def feed(self, data: bytes) -> Iterator[Member]:
        """The members that these bytes complete."""
        if self._decoder is None:
            data = self._head = self._head + data
            if len(data) < 4:
                return
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(data[:4]))()
            self._head = b""
        for start in range(0, len(data), _PIECE):
            try:
                more = self._decoder.decode(data[start : start + _PIECE])
            except UnicodeError:
                raise Broken from None
            self._text, self._at = self._text[self._at :] + more, 0
            yield from self._members()
            if len(self._text) - self._at > _LONGEST_VALUE:
                raise Broken

    def close(self) -> None:
        if self._expected != "nothing" or not re.fullmatch(_FENCE, self._text[self._at :]):
            raise Broken

    def _members(self) -> Iterator[Member]:
        """Each step takes a whole thing and what follows it, or else waits for more text."""
        if self._expected == "start" and (found := _START.match(self._text)):
            self._expected, self._at = "name", found.end()
        while self._expected not in ("start", "nothing"):
            if self._expected == "name":
                if not (found := _NAME.match(self._text, self._at)):
                    return
                self._name, self._at = found[1], found.end()
                self._expected = "item" if found[2] else "value"
                if found[2]:
                    yield Member(self._name, [])
                continue
            is_item = self._expected == "item"
            is_empty = is_item and self._text.startswith("]", self._at)
            try:
                value, end = (None, self._at) if is_empty else _parse(self._text, self._at)
            except (ValueError, RecursionError):
                return
            if not (found := (_AFTER_ITEM if is_item else _AFTER_VALUE).match(self._text, end)):
                return
            self._at = found.end()
            if found["outer"]:
                self._expected = "name" if found["outer"] == "," else "nothing"
            if not is_empty:
                yield Member(self._name, value, is_item)
