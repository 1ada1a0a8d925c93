"""A backup of everything as one JSON file, and merging such a file back in."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any, get_args

from diplomat.core.errors import IllegalMove, InvalidInput, quoted
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.formats.reading import MEGABYTE
from diplomat.core.formats.records import check_version, read_attempts, true_deal
from diplomat.core.line import Entry, advance
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES, Attempt
from diplomat.store import lines
from diplomat.store.database import Database
from diplomat.store.header import (
    MAX_TAG_LENGTH,
    Header,
    Kind,
    Status,
    latest_header,
    save_header,
    select_headers,
)
from diplomat.store.history import review_of
from diplomat.store.library import GAME_ID
from diplomat.store.settings import change_settings, read_settings

BACKUP_VERSION = 1
MAX_BACKUP_BYTES = 250 * MEGABYTE
_MAX_REVIEW_BYTES = MEGABYTE // 10
_YEAR_3000_MS = 32_503_680_000_000


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _YEAR_3000_MS


def _is_tag(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_TAG_LENGTH and value.isprintable()


_CHECKS = {
    "id": lambda value: isinstance(value, str) and GAME_ID.fullmatch(value),
    "kind": lambda value: value in get_args(Kind),
    "tag": lambda value: value is None or _is_tag(value),
    "autoplay": lambda value: value is None or _is_flag(value),
    "status": lambda value: value in get_args(Status),
    "won_in": lambda value: value is None or _is_count(value),
    "ended_at": lambda value: value is None or _is_count(value),
    **dict.fromkeys(("used_undo", "assisted", "paused"), _is_flag),
    **dict.fromkeys(("cursor", "elapsed_ms", "started_at", "played_at", "revision"), _is_count),
}


def backup_text(database: Database) -> str:
    """One game a line, with the game that was on the table last."""
    with database.reading() as connection:
        headers = select_headers(connection, "ORDER BY recency, number")
        games = ",\n".join(_game_text(database, header) for header in headers)
        settings = json.dumps(read_settings(database))
    head = f'"diplomat_backup": {BACKUP_VERSION},\n"settings": {settings}'
    return f'{{{head},\n"games": [\n{games}\n]}}\n'


def _game_text(database: Database, header: Header) -> str:
    start, moves = lines.stored_texts(database.connection, header)
    refused = lines.load_attempts(database.connection, header)
    fields = {name: getattr(header, name) for name in ("deal", *_CHECKS)} | {
        "start": json.loads(start),
        "moves": moves,
        "refused": [attempt._asdict() for attempt in refused],
        "review": review_of(database, header),
    }
    return json.dumps(fields, separators=(",", ":"))


@dataclass(frozen=True)
class _Game:
    header: Header
    start: str
    entries: list[Entry]
    refused: tuple[Attempt, ...]
    review: str | None


def merge_backup(database: Database, backup: dict[str, Any]) -> str:
    """Add what is missing or newer, delete nothing, and say what was done. All or nothing."""
    check_version(backup["diplomat_backup"], BACKUP_VERSION, "backup")
    items, settings = backup.get("games"), backup.get("settings", {})
    if not isinstance(items, list) or not isinstance(settings, dict):
        raise InvalidInput('a backup has a list of "games" and an object of "settings"')
    games = []
    for number, item in enumerate(items, 1):
        try:
            games.append(_read_game(item))
        except InvalidInput as error:
            raise InvalidInput(f"in game {number} of the backup, {error}") from None
    with database.writing() as connection:
        change_settings(database, settings)
        highest = connection.execute("SELECT max(recency) FROM games").fetchone()[0] or 0
        outcomes = [_merge(database, game, highest + n) for n, game in enumerate(games, 1)]
    added, updated, kept = (outcomes.count(word) for word in ("added", "updated", "kept"))
    return (
        f"Added {added:,} {'game' if added == 1 else 'games'} from the backup; "
        f"{updated:,} brought up to date, {kept:,} already here."
    )


def _read_game(item: object) -> _Game:
    if not isinstance(item, dict):
        raise InvalidInput(f"{quoted(item)} is not a game")
    for name, is_valid in _CHECKS.items():
        if not is_valid(item.get(name)):
            raise InvalidInput(f'"{name}" cannot be {quoted(item.get(name))}')
    start = position_from_dict(item.get("start"))
    entries = _read_moves(item.get("moves"), start)
    header = Header(start.rules.key, true_deal(item.get("deal"), start), length=len(entries))
    vars(header).update((name, item.get(name)) for name in _CHECKS)
    if header.cursor > header.length or (header.status == "won") != (header.won_in is not None):
        raise InvalidInput("its cursor or result does not agree with its moves")
    refused, review = item.get("refused", []), item.get("review")
    if not isinstance(refused, list) or not isinstance(review, dict | None):
        raise InvalidInput('"refused" must be a list, and "review" an object')
    attempts = read_attempts(refused, len(entries))
    return _Game(header, lines.start_text(start), entries, attempts, _review_text(review))


def _read_moves(text: object, start: Position) -> list[Entry]:
    words = text.split(maxsplit=MAX_MOVES) if isinstance(text, str) else None
    if words is None or len(words) > MAX_MOVES:
        raise InvalidInput(f'"moves" must be text, with {MAX_MOVES:,} moves at most')
    entries = [lines.parse_entry(word[:50]) for word in words]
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


def _merge(database: Database, game: _Game, recency: int) -> str:
    connection, header = database.connection, game.header
    here = latest_header(connection, "id = ?", header.id)
    if here:
        start, moves = lines.stored_texts(connection, here)
        ours, theirs = moves.split(), [lines.entry_text(entry) for entry in game.entries]
        shared = min(len(ours), len(theirs))
        if start != game.start or ours[:shared] != theirs[:shared]:
            # Played differently in two places: keep both, under an id that the next import finds.
            header.id = _derived_id(header.id, theirs)
            return _merge(database, game, recency)
        if _progress(header) <= _progress(here):
            return "kept"
        header.number, header.revision = here.number, max(here.revision, header.revision) + 1
    header.recency = recency
    save_header(connection, header)
    lines.save_start(connection, header, game.start)
    lines.save_moves(
        connection, header, game.entries, min(header.length, here.length) if here else 0
    )
    lines.save_attempts(connection, header, game.refused)
    if game.review:
        row = (header.number, game.review)
        connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", row)
    return "updated" if here else "added"


def _derived_id(game_id: str, moves: list[str]) -> str:
    return hashlib.sha256(" ".join([game_id, *moves]).encode()).hexdigest()[:16]


def _progress(header: Header) -> tuple[int, ...]:
    return header.status == "won", header.length, header.played_at, header.status == "left"
