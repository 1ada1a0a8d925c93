"""A backup of everything as one JSON file, both ways. Reading replays every move."""

import json
import zlib
from collections.abc import Iterator
from typing import Any, get_args

from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.formats.reading import MEGABYTE
from diplomat.core.formats.records import check_version, read_attempts, true_deal
from diplomat.core.line import Entry, advance
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.store import contents, games
from diplomat.store.contents import Contents, parse_entry
from diplomat.store.database import Database
from diplomat.store.games import GAME_ID, MAX_TAG_LENGTH, Kind, SavedGame, Status
from diplomat.store.settings import read_settings

BACKUP_VERSION = 1
MAX_BACKUP_BYTES = 250 * MEGABYTE
MAX_CHALLENGE_LENGTH = 400
_MAX_REVIEW_BYTES = MEGABYTE // 10
_YEAR_3000_MS = 32_503_680_000_000


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _YEAR_3000_MS


def _is_line(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and value.isprintable()


_CHECKS = {
    "id": lambda value: isinstance(value, str) and GAME_ID.fullmatch(value),
    "kind": lambda value: value in get_args(Kind),
    "tag": lambda value: value is None or _is_line(value, MAX_TAG_LENGTH),
    "challenge": lambda value: value is None or _is_line(value, MAX_CHALLENGE_LENGTH),
    "autoplay": lambda value: value is None or _is_flag(value),
    "status": lambda value: value in get_args(Status),
    "won_in": lambda value: value is None or _is_count(value),
    "ended_at": lambda value: value is None or _is_count(value),
    **dict.fromkeys(("used_undo", "assisted", "paused", "marks_known"), _is_flag),
    **dict.fromkeys(("cursor", "elapsed_ms", "started_at", "played_at", "revision"), _is_count),
}


def backup_text(database: Database) -> str:
    """One game a line, with the game that was on the table last."""
    with database.reading():
        settings = json.dumps(read_settings(database))
        parts = [f'{{"diplomat_backup": {BACKUP_VERSION},\n"settings": {settings},\n"games": [']
        for number, saved in enumerate(games.find(database, "opened")):
            fields = game_to_fields(saved, contents.load(database, saved))
            parts.append(f"{',' if number else ''}\n{json.dumps(fields, separators=(',', ':'))}")
    return "".join([*parts, "\n]}\n"])


def game_to_fields(saved: SavedGame, held: Contents) -> dict[str, Any]:
    return {name: getattr(saved, name) for name in ("deal", *_CHECKS)} | {
        "start": json.loads(held.start),
        "moves": held.moves,
        "refused": [attempt._asdict() for attempt in held.refused],
        "review": held.summary,
    }


def packed_if_game(fields: dict[str, Any]) -> object:
    """For the JSON parser to call on each object. Unpacked, a game takes twenty times the room."""
    if fields.keys() >= {"id", "start", "moves", "cursor"}:
        return zlib.compress(json.dumps(fields, default=repr).encode(), 1)
    return fields


def read_backup(
    backup: dict[str, Any],
) -> tuple[dict[str, Any], int, Iterator[tuple[SavedGame, Contents]]]:
    """The settings, the number of games, and the games, each checked as its turn comes."""
    check_version(backup["diplomat_backup"], BACKUP_VERSION, "backup")
    items, settings = backup.get("games"), backup.get("settings", {})
    if not isinstance(items, list) or not isinstance(settings, dict):
        raise InvalidInput('a backup has a list of "games" and an object of "settings"')
    return settings, len(items), (_read_item(item, n) for n, item in enumerate(items, 1))


def _read_item(item: object, number: int) -> tuple[SavedGame, Contents]:
    try:
        return game_from_fields(
            json.loads(zlib.decompress(item)) if isinstance(item, bytes) else item
        )
    except InvalidInput as error:
        raise InvalidInput(f"in game {number} of the backup, {error}") from None


def game_from_fields(item: object) -> tuple[SavedGame, Contents]:
    if not isinstance(item, dict):
        raise InvalidInput(f"{quoted(item)} is not a game")
    item.setdefault("marks_known", item.get("kind") != "imported" or not item.get("moves"))
    for name, is_valid in _CHECKS.items():
        if not is_valid(item.get(name)):
            raise InvalidInput(f'"{name}" cannot be {quoted(item.get(name))}')
    start = position_from_dict(item.get("start"))
    entries = _read_moves(item.get("moves"), start)
    saved = SavedGame(start.rules.key, true_deal(item.get("deal"), start), length=len(entries))
    vars(saved).update((name, item.get(name)) for name in _CHECKS)
    if saved.cursor > saved.length or (saved.status == "won") != (saved.won_in is not None):
        raise InvalidInput("its cursor or result does not agree with its moves")
    refused, review = item.get("refused", []), item.get("review")
    if not isinstance(refused, list) or not isinstance(review, dict | None):
        raise InvalidInput('"refused" must be a list, and "review" an object')
    held = Contents.of(start, entries, read_attempts(refused, len(entries)))
    return saved, held._replace(review=_review_text(review))


def _read_moves(text: object, start: Position) -> list[Entry]:
    words = text.split(maxsplit=MAX_MOVES) if isinstance(text, str) else None
    if words is None or len(words) > MAX_MOVES:
        raise InvalidInput(f'"moves" must be text, with {MAX_MOVES:,} moves at most')
    entries = [parse_entry(word[:50]) for word in words]
    if all(entry.turned is None for entry in entries):
        try:
            apply_all(start, (entry.move for entry in entries))
        except IllegalMove:
            pass  # the slower way below finds which move it was
        else:
            return entries
    for number, entry in enumerate(entries, 1):
        try:
            start = advance(start, entry)
        except IllegalMove as error:
            raise InvalidInput(f"move {number} ({entry.move}) is illegal: {error}") from None
    return entries


def _review_text(review: dict[str, Any] | None) -> str | None:
    if review is None:
        return None
    try:
        text = json.dumps(review, allow_nan=False, ensure_ascii=False)
        # Brackets inside text count too, which only makes the bound on nesting cautious.
        plain = len(text.encode()) <= _MAX_REVIEW_BYTES and _depth(text) <= 20
    except (ValueError, RecursionError):
        plain = False
    if not plain:
        raise InvalidInput('"review" is too large, or is not plain JSON')
    return text


def _depth(text: str) -> int:
    depth = deepest = 0
    for character in text:
        depth += (character in "[{") - (character in "]}")
        deepest = max(deepest, depth)
    return deepest
