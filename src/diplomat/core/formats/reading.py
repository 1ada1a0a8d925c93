"""From a file's bytes to text or JSON, within stated limits."""

import codecs
import json
import re
from typing import Any

from diplomat.core.errors import InvalidInput, quoted

MEGABYTE = 1_000_000
MAX_GAME_BYTES = MEGABYTE
"""For a position or a record."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# What pasting from a chat or a terminal adds: code fences, comment lines and colour codes.
_DECORATION = re.compile(r"^[ \t]{0,40}(?:```|#|//)[^\r\n]*|\x1b\[[0-9;]{0,40}m", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*[\[{\"\]0-9])")


def too_large(what: str, limit: int) -> InvalidInput:
    return InvalidInput(f"this is too large for {what}: the limit is {limit // MEGABYTE} MB")


def decode(data: bytes) -> str:
    """Text in any encoding that an editor is likely to have saved. Line numbers are kept."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InvalidInput(f"this looks like {encoding.upper()} text, but is damaged") from None
        # Cards are ASCII or valid UTF-8, so stray bytes are from a Windows title or comment.
        text = data.decode("cp1252", errors="replace")
    if _CONTROL.search(text, 0, 4096):
        raise InvalidInput("this is not a text file: save it as plain text")
    return _DECORATION.sub("", text.lstrip("\ufeff").rstrip("\x1a"))


def looks_like_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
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
