"""From a file's bytes to text or JSON, within stated limits."""

import json
import re
from collections.abc import Callable
from typing import Any

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message

MEGABYTE = 1_000_000
MAX_GAME_BYTES = MEGABYTE
"""For a position or a record."""

STRAY = "\ufffd"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# What pasting from a chat or a terminal adds: code fences, comment lines and colour codes.
_DECORATION = re.compile(r"^[ \t]{0,40}(?:```|#|//)[^\r\n]*|\x1b\[[0-9;]{0,40}m", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*[\[{\"\]0-9])")


def too_large(what: str, limit: int) -> InvalidInput:
    """`what` is `position`, `game` or `backup`."""
    return InvalidInput(message("file-too-large", what=what, megabytes=limit // MEGABYTE))


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with its line numbers kept.

    A byte that cannot be decoded becomes `STRAY`, for the reader to pass over or to refuse.
    """
    text = data.decode(json.detect_encoding(data), errors="replace")
    if _CONTROL.search(text, 0, 4096):
        raise InvalidInput(message("file-not-text"))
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
        is_cut = error.msg.startswith("Unterminated") or error.pos >= len(text.rstrip())
        id = "file-cut-short" if is_cut else "file-broken-json"
        raise InvalidInput(message(id, line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise InvalidInput(message("file-deep-json")) from None
    except InvalidInput:
        raise
    except ValueError:
        raise InvalidInput(message("file-long-number")) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value:
            raise InvalidInput(message("file-field-twice", text=quoted(name)))
    return fields
