"""A position or a game record, from text in any of the forms that are read."""

from typing import Any

from diplomat.core.errors import InvalidInput
from diplomat.core.facts import full_title
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.formats.reading import (
    MAX_GAME_BYTES,
    decode,
    looks_like_json,
    parse_json,
    too_large,
)
from diplomat.core.formats.records import record_from_dict
from diplomat.core.formats.text import position_from_text
from diplomat.core.line import Line
from diplomat.core.record import Record
from diplomat.core.rules import HouseValue, find_rules


def read_game(
    data: bytes, game: str | None = None, house_rules: dict[str, HouseValue] | None = None
) -> Record:
    """A position is a record with no moves. `game` and `house_rules` fill in what it omits."""
    if len(data) > MAX_GAME_BYTES:
        raise too_large("a position or a game record", MAX_GAME_BYTES)
    record = _read(decode(data), game, house_rules)
    rules = record.start.rules
    other_game = game is not None and find_rules(game).name != rules.name
    if other_game or any(getattr(rules, k) != value for k, value in (house_rules or {}).items()):
        raise InvalidInput(
            f"this is {full_title(rules)}, which is not the game or house rules asked for"
        )
    return record


def _read(text: str, game: str | None, house_rules: dict[str, HouseValue] | None) -> Record:
    if not text.strip():
        raise InvalidInput("there is nothing to read: it is empty")
    if not looks_like_json(text):
        return Record.of(Line(position_from_text(text, game, house_rules)))
    fields = parse_json(text)
    if is_backup(fields):
        raise InvalidInput("this is a backup of many games: bring it in with `diplomat import`")
    if isinstance(fields, dict) and fields.keys() & {"start", "moves"}:
        return record_from_dict(fields)
    if isinstance(fields, dict):
        defaults = {"game": game, "house_rules": house_rules}
        fields = {name: value for name, value in defaults.items() if value} | fields
    return Record.of(Line(position_from_dict(fields)))


def is_backup(fields: Any) -> bool:
    return isinstance(fields, dict) and "diplomat_backup" in fields
