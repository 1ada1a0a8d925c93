"""A game, an attempt or a fresh start as an item of a backup, both ways. Reading checks it all."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias, get_args

from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.formats.reading import MEGABYTE
from diplomat.core.formats.records import read_attempts, true_deal
from diplomat.core.line import Entry, Line, advance
from diplomat.core.messages import message
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.store import contents, lines
from diplomat.store.attempts import AttemptKind, Outcome
from diplomat.store.contents import Contents, moves_text, parse_entry
from diplomat.store.games import GAME_ID, MAX_TAG_LENGTH, Kind, SavedGame, Status
from diplomat.store.lines import ENDINGS, MAX_LINES, KeptLine
from diplomat.store.notes import Note, NoteKind
from diplomat.store.old_games import with_lines

Check: TypeAlias = Callable[[Any], object]

YEAR_3000_MS = 32_503_680_000_000
_MAX_CHALLENGE_LENGTH = 400
_MAX_REVIEW_BYTES = MEGABYTE // 10


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < YEAR_3000_MS


def _text(longest: int = MAX_TAG_LENGTH) -> Check:
    return lambda value: isinstance(value, str) and len(value) <= longest and value.isprintable()


def _like(pattern: str | re.Pattern[str]) -> Check:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value)


def _one_of(choices: object) -> Check:
    return get_args(choices).__contains__


def _optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


def _is_review(review: object) -> bool:
    with suppress(ValueError, RecursionError):
        text = json.dumps(review, allow_nan=False, ensure_ascii=False)
        is_small = len(text.encode()) <= _MAX_REVIEW_BYTES
        return isinstance(review, dict) and is_small and _depth(text) <= 20
    return False


def _depth(text: str) -> int:
    """Brackets inside text count too, which only makes the bound on nesting cautious."""
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", text):
        depth += 1 if bracket in "[{" else -1
        deepest = max(deepest, depth)
    return deepest


_GAME: dict[str, Check] = {
    "id": _like(GAME_ID),
    "kind": _one_of(Kind),
    "status": _one_of(Status),
    "tag": _optional(_text()),
    "grade": _optional(_like("[a-z]{1,20}")),
    "day": _optional(_like("[0-9]{4}-[0-9]{2}-[0-9]{2}")),
    "challenge": _optional(_text(_MAX_CHALLENGE_LENGTH)),
    "autoplay": _optional(_is_flag),
    **dict.fromkeys(("won_in", "ended_at"), _optional(_is_count)),
    **dict.fromkeys(("used_undo", "second_try", "assisted", "paused", "marks_known"), _is_flag),
    **dict.fromkeys(("cursor", "elapsed_ms", "started_at", "played_at"), _is_count),
    **dict.fromkeys(("revision", "deletions"), _is_count),
}
_MOVES: dict[str, Check] = {
    "moves": lambda value: isinstance(value, str),
    "refused": _optional(lambda value: isinstance(value, list)),
    "review": _optional(_is_review),
}
_LINE: dict[str, Check] = {
    **_MOVES,
    **dict.fromkeys(("shared", "at"), _is_count),
    "ending": ENDINGS.__contains__,
    "reviewed_at": _optional(_is_count),
}
NOTES: dict[NoteKind, dict[str, Check]] = {
    "attempts": {
        "kind": _one_of(AttemptKind),
        "subject": _text(),
        "outcome": _one_of(Outcome),
        "habit": _optional(_text()),
        "at": _is_count,
        "id": _like(GAME_ID),
        "of_game": _optional(_text()),
        "move_number": _optional(_is_count),
        "played": _optional(_text()),
    },
    "fresh_starts": {
        "rules": _optional(_text(200)),
        "at": _is_count,
        "undone": _is_flag,
        "id": _like(GAME_ID),
    },
}


def _checked(item: object, checks: Mapping[str, Check]) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise InvalidInput(message("backup-not-an-item", value=quoted(item)))
    for name, is_valid in checks.items():
        if not is_valid(item.get(name)):
            raise _wrong(name, item.get(name))
    return {name: item.get(name) for name in checks}


def _wrong(name: str, value: object) -> InvalidInput:
    return InvalidInput(message("backup-wrong-field", name=name, value=quoted(value)))


def note_to_fields(note: Note) -> dict[str, Any]:
    return note.fields | {"saves": note.saves}


def note_from_fields(kind: NoteKind, item: object) -> Note:
    saves = _checked(item, {"saves": _is_count})["saves"]
    return Note.of(kind, _checked(item, NOTES[kind]), saves)


def game_to_fields(saved: SavedGame, held: Contents) -> dict[str, Any]:
    return {name: getattr(saved, name) for name in ("deal", *_GAME)} | {
        "start": json.loads(held.start),
        "moves": held.moves,
        "refused": [attempt._asdict() for attempt in held.refused],
        "lines": json.loads(held.packed or "[]"),
    }


def game_from_fields(item: Any) -> tuple[SavedGame, Contents]:
    """Of either version: the first had no "lines"."""
    played = _checked(item, _MOVES)
    marks_known = item.get("kind") != "imported" or not played["moves"]
    facts = _checked(
        {"marks_known": marks_known, "second_try": False, "deletions": 0} | item, _GAME
    )
    start = position_from_dict(item.get("start"))
    entries = _read_moves(played["moves"], start)
    saved = SavedGame(start.rules.key, true_deal(item.get("deal"), start), **facts)
    if saved.cursor > len(entries) or (saved.status == "won") != (saved.won_in is not None):
        raise InvalidInput(message("backup-does-not-agree"))
    held = Contents.of(start, entries, read_attempts(played["refused"] or [], len(entries)))
    if "lines" in item:
        held = held.keeping(*_read_lines(item["lines"], start, entries, held))
    else:
        held = with_lines(saved, held, played["review"])
    contents.describe(saved, held)
    return saved, held


def _read_lines(
    items: object, start: Position, table: list[Entry], held: Contents
) -> list[KeptLine]:
    if not isinstance(items, list) or len(items) > MAX_LINES:
        raise _wrong("lines", items)
    replayed, found = Line(start), []
    for fields in (_checked(item, _LINE) for item in items):
        shared, own = fields["shared"], []
        if shared > len(table):
            raise _wrong("shared", shared)
        if fields["moves"]:
            replayed.extend(table[replayed.cursor : shared])
            own = _read_moves(fields["moves"], replayed.positions[shared], shared)
        moves = " ".join(filter(None, [lines.first(held.moves, shared), moves_text(own)]))
        if (fields["ending"] == "won") != (held.cards_up(moves) == held.cards):
            raise _wrong("ending", fields["ending"])
        refused = read_attempts(fields["refused"] or [], shared + len(own))
        review = fields["review"], fields["reviewed_at"] or 0
        found.append(KeptLine(moves, fields["ending"], fields["at"], refused, *review))
    return found


def _read_moves(text: str, start: Position, before: int = 0) -> list[Entry]:
    words = text.split(maxsplit=MAX_MOVES)
    if before + len(words) > MAX_MOVES:
        raise InvalidInput(message("backup-too-many-moves", most=MAX_MOVES))
    entries = [parse_entry(word[:50]) for word in words]
    if all(entry.turned is None for entry in entries):
        with suppress(IllegalMove):  # the slower way below finds which move it was
            apply_all(start, (entry.move for entry in entries))
            return entries
    for number, entry in enumerate(entries, before + 1):
        try:
            start = advance(start, entry)
        except IllegalMove as error:
            facts = {"number": number, "move": str(entry.move), "reason": error.message}
            raise InvalidInput(message("record-illegal-move", **facts)) from None
    return entries
