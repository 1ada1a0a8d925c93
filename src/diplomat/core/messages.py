"""Messages: what is to be said, as an id in locales/ and its arguments, and their English.

The page puts them into the player's language in the same way, in page/shared/fluent.js.
"""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypedDict

CATALOGUE = Path(__file__).parents[1] / "locales" / "en.json"
_PILE_KINDS = {"s": "stock", "w": "waste", "f": "foundation"}


class Message(TypedDict):
    id: str
    args: dict[str, Any]
    """Text, numbers, booleans, other messages, and lists of those."""


def message(id: str, /, **args: object) -> Message:
    return {"id": id, "args": args}


def verbatim(text: str) -> Message:
    """Text that is the same in every language."""
    return message("verbatim", text=text)


def english(said: Message) -> str:
    return _text(_value(_catalogue()[said["id"]], said["args"]))


@cache
def _catalogue() -> dict[str, Any]:
    catalogue: dict[str, Any] = json.loads(CATALOGUE.read_bytes())
    return catalogue


def _value(node: Any, args: Mapping[str, Any]) -> Any:
    """`node` is in the form that tools/catalogue.py writes."""
    match node:
        case str():
            return node
        case list():
            return "".join(_text(_value(part, args)) for part in node)
        case {"var": name}:
            return args[name]
        case {"ref": id}:
            return _value(_catalogue()[id], args)
        case {"call": name}:
            value = _value(node["of"], args) if "of" in node else None
            return _call(name, value, node.get("with", {}), args.get("word") or "row")
        case {"select": selector, "cases": cases}:
            value = args.get(selector["var"]) if "var" in selector else _value(selector, args)
            keys = (str(value).lower() if isinstance(value, bool) else str(value),)
            plural = ("one",) if value == 1 and value is not True else ()
            key = next((key for key in keys + plural if key in cases), node["default"])
            return _value(cases[key], args)
    return node


def _text(value: Any) -> str:
    match value:
        case str():
            return value
        case dict():
            return english(message(value["id"], **value["args"]))
        case list() | tuple():
            return " ".join(map(_text, value))
        case int() | float():
            return f"{value:,.3f}".rstrip("0").rstrip(".") if value % 1 else f"{int(value):,}"
    return str(value)


def _call(name: str, value: Any, options: dict[str, Any], word: str) -> str:
    if name == "CAP":
        text = _text(value)
        return text[:1].upper() + text[1:]
    if name == "PERCENT":
        return f"{value:.{options.get('digits', 0)}%}"
    if name == "DATE":
        return str(value)
    if name == "LIST":
        each = options.get("of")
        *most, last = [_call(each, v, options, word) if each else _text(v) for v in value] or [""]
        joint = {"and": " and ", "or": " or ", "commas": ", "}[options.get("type", "and")]
        return f"{', '.join(most)}{joint}{last}" if most else last
    return _name(name, "" if value is None else str(value), word, *options.items())


@lru_cache(maxsize=1024)
def _name(name: str, text: str, word: str, *options: tuple[str, Any]) -> str:
    parts = {"it": text, "rank": text[:1], "suit": text[-1:], "word": word}
    parts |= {"kind": _PILE_KINDS.get(text[:1], "tableau"), "number": text.lstrip("swf") or "none"}
    return english(message(f"name-{name.lower()}", **parts | dict(options)))
