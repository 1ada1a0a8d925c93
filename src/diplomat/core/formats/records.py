"""Game records as JSON data, both ways. Reading replays every move."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from diplomat.core.cards import Card, card_text, parse_card
from diplomat.core.deals import deal, deal_number
from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.formats.notation import position_from_dict, position_to_dict
from diplomat.core.line import Entry, Line, Role
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES, Attempt, Conduct, Record

RECORD_VERSION = 1
_LONGEST_GAME_MS = 10**12


def record_to_dict(record: Record) -> dict[str, Any]:
    numbered = list(enumerate(record.entries, 1))
    optional = {
        "undone": [str(entry.move) for entry in record.entries[record.cursor :]],
        "automatic": [number for number, entry in numbered if entry.role == "automatic"],
        "joined": [number for number, entry in numbered if entry.role == "joined"],
        "turned": [card_text(e.turned) for e in record.entries if e.turned is not None],
        "refused": [attempt._asdict() for attempt in record.refused],
    }
    return {
        "version": RECORD_VERSION,
        **({"deal": record.deal} if record.deal else {}),
        "start": position_to_dict(record.start),
        "moves": [str(move) for move in record.moves],
        **{name: value for name, value in optional.items() if value},
        **(record.conduct._asdict() if record.conduct else {}),
    }


def record_from_dict(data: object) -> Record:
    if not isinstance(data, Mapping):
        raise InvalidInput(message("record-not-an-object"))
    for field in ("version", "start", "moves"):
        if field not in data:
            raise InvalidInput(message("record-lacks-field", name=field))
    check_version(data["version"], RECORD_VERSION, "record")
    made, undone = _list(data, "moves"), _list(data, "undone")
    if len(made) + len(undone) > MAX_MOVES:
        raise InvalidInput(message("record-too-many-moves", most=MAX_MOVES))
    try:
        line = Line(position_from_dict(data["start"]))
    except InvalidInput as error:
        raise InvalidInput(message("record-in-start", fault=error.message)) from None
    roles: dict[int, Role] = dict.fromkeys(_move_numbers(data, "joined"), "joined")
    roles |= dict.fromkeys(_move_numbers(data, "automatic"), "automatic")
    turned = iter([parse_card(card) for card in _list(data, "turned")])
    for number, text in enumerate([*made, *undone], 1):
        try:
            _replay(line, Entry(Move.parse(text), roles.get(number, "step")), turned)
        except IllegalMove as error:
            facts = {"number": number, "move": text.strip(), "reason": error.message}
            raise InvalidInput(message("record-illegal-move", **facts)) from None
        except InvalidInput as error:
            raise InvalidInput(
                message("record-in-move", number=number, fault=error.message)
            ) from None
    line.cursor = len(made)
    refused = read_attempts(_list(data, "refused"), len(line.entries))
    record = Record.of(line, true_deal(data.get("deal"), line.positions[0]), refused)
    return replace(record, conduct=_read_conduct(data))


def _read_conduct(data: Mapping[str, Any]) -> Conduct | None:
    """Another program may use these names in its own way, so anything else means "not known"."""
    match data:
        case {"elapsed_ms": int(time), "used_undo": bool(undo), "assisted": bool(helped)}:
            conduct = Conduct(int(time), undo, helped, data.get("second_try") is True)
            return conduct if 0 <= time < _LONGEST_GAME_MS else None
    return None


def _replay(line: Line, entry: Entry, turned: Iterator[Card]) -> None:
    try:
        line.extend([entry])
    except IllegalMove as error:
        if error.code != "unknown-stock":
            raise
        line.extend([entry._replace(turned=next(turned, None))])


def check_version(version: object, newest: int, what: str) -> None:
    if type(version) is not int or version < 1:
        raise InvalidInput(message("record-bad-version", what=what, value=quoted(version)))
    if version > newest:
        raise InvalidInput(message("record-newer-version", what=what, value=quoted(version)))


def true_deal(claimed: object, start: Position) -> str | None:
    """The deal number, if it really deals this start. The cards are what counts."""
    if claimed is None:
        return None
    number = deal_number(claimed)
    return number if deal(start.rules, number) == start else None


def read_attempts(items: list[Any], moves: int) -> tuple[Attempt, ...]:
    attempts = []
    for number, item in enumerate(items, 1):
        after, move, code = (item.get(f) if isinstance(item, dict) else 0 for f in Attempt._fields)
        if not (type(after) is int and 0 <= after <= moves and _is_word(move) and _is_word(code)):
            raise InvalidInput(message("record-bad-refusal", number=number))
        attempts.append(Attempt(after, str(move), str(code)))
    return tuple(attempts)


def _is_word(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[a-z0-9-]{1,32}", value) is not None


def _list(data: Mapping[str, Any], field: str) -> list[Any]:
    items = data.get(field, [])
    if not isinstance(items, list | tuple):
        raise InvalidInput(message("record-not-a-list", name=field, value=quoted(items)))
    return list(items)


def _move_numbers(data: Mapping[str, Any], field: str) -> list[int]:
    numbers = _list(data, field)
    if not all(type(number) is int for number in numbers):
        raise InvalidInput(message("record-not-move-numbers", name=field))
    return numbers
