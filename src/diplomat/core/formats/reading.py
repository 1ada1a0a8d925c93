"""From a file's bytes to text or JSON, within stated limits."""

import json
import re
from collections.abc import Callable
from typing import Any

from diplomat.core.errors import InvalidInput, quoted

MEGABYTE = 1_000_000
MAX_GAME_BYTES = MEGABYTE
"""For a position or a record."""

STRAY = "\ufffd"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# What pasting from a chat or a terminal adds: code fences, comment lines and colour codes.
_DECORATION = re.compile(r"^[ \t]{0,40}(?:```|#|//)[^\r\n]*|\x1b\[[0-9;]{0,40}m", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*[\[{\"\]0-9])")


def too_large(what: str, limit: int) -> InvalidInput:
    return InvalidInput(f"this is too large for {what}: the limit is {limit // MEGABYTE} MB")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with its line numbers kept.

    A byte of a Windows code page becomes `STRAY`: a space, dash or quote, or part of a title.
    """
    text = data.decode(json.detect_encoding(data), errors="replace")
    if _CONTROL.search(text, 0, 4096):
        raise InvalidInput("this is not a text file: save it as plain text")
    return _DECORATION.sub("", text.lstrip("\ufeff").rstrip("\x1a"))


def looks_like_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def parse_json(
    text: str, each_object: Callable[[dict[str, Any]], Any] = lambda fields: fields
) -> Any:
    """What `each_object` gives takes the place of each object, as soon as that is read."""
    try:
        return json.loads(
            text, object_pairs_hook=lambda pairs: each_object(_without_repeats(pairs))
        )
    except json.JSONDecodeError as error:
        raise InvalidInput(
            f"the JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except RecursionError:
        raise InvalidInput("the JSON is nested too deeply") from None
    except InvalidInput:
        raise
    except ValueError:
        raise InvalidInput("the JSON holds a number that is too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value:
            raise InvalidInput(f"the JSON gives {quoted(name)} twice")
    return fields
