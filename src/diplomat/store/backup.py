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
from diplomat.store import games, lines, reviews
from diplomat.store.database import Database
from diplomat.store.games import GAME_ID, MAX_TAG_LENGTH, Kind, SavedGame, Status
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
    with database.reading():
        listed = ",\n".join(_game_text(database, saved) for saved in games.find(database, "opened"))
        settings = json.dumps(read_settings(database))
    head = f'"diplomat_backup": {BACKUP_VERSION},\n"settings": {settings}'
    return f'{{{head},\n"games": [\n{listed}\n]}}\n'


def _game_text(database: Database, saved: SavedGame) -> str:
    start, moves = lines.stored_texts(database.connection, saved)
    refused = lines.load_attempts(database.connection, saved)
    fields = {name: getattr(saved, name) for name in ("deal", *_CHECKS)} | {
        "start": json.loads(start),
        "moves": moves,
        "refused": [attempt._asdict() for attempt in refused],
        "review": reviews.load(database, saved),
    }
    return json.dumps(fields, separators=(",", ":"))


@dataclass(frozen=True)
class _Game:
    saved: SavedGame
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
    read = []
    for number, item in enumerate(items, 1):
        try:
            read.append(_read_game(item))
        except InvalidInput as error:
            raise InvalidInput(f"in game {number} of the backup, {error}") from None
    with database.writing():
        change_settings(database, settings)
        highest = games.highest_recency(database)
        outcomes = [_merge(database, game, highest + n) for n, game in enumerate(read, 1)]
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
    saved = SavedGame(start.rules.key, true_deal(item.get("deal"), start), length=len(entries))
    vars(saved).update((name, item.get(name)) for name in _CHECKS)
    if saved.cursor > saved.length or (saved.status == "won") != (saved.won_in is not None):
        raise InvalidInput("its cursor or result does not agree with its moves")
    refused, review = item.get("refused", []), item.get("review")
    if not isinstance(refused, list) or not isinstance(review, dict | None):
        raise InvalidInput('"refused" must be a list, and "review" an object')
    attempts = read_attempts(refused, len(entries))
    return _Game(saved, lines.start_text(start), entries, attempts, _review_text(review))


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
    connection, saved = database.connection, game.saved
    here = games.latest(database, id=saved.id)
    if here:
        start, moves = lines.stored_texts(connection, here)
        ours, theirs = moves.split(), [lines.entry_text(entry) for entry in game.entries]
        shared = min(len(ours), len(theirs))
        if start != game.start or ours[:shared] != theirs[:shared]:
            # Played differently in two places: keep both, under an id that the next import finds.
            saved.id = _derived_id(saved.id, theirs)
            return _merge(database, game, recency)
        if _progress(saved) <= _progress(here):
            return "kept"
        saved.number, saved.revision = here.number, max(here.revision, saved.revision) + 1
    saved.recency = recency
    games.save(database, saved)
    lines.save_start(connection, saved, game.start)
    lines.save_moves(connection, saved, game.entries, min(saved.length, here.length) if here else 0)
    lines.save_attempts(connection, saved, game.refused)
    if game.review:
        row = (saved.number, game.review)
        connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", row)
    return "updated" if here else "added"


def _derived_id(game_id: str, moves: list[str]) -> str:
    return hashlib.sha256(" ".join([game_id, *moves]).encode()).hexdigest()[:16]


def _progress(saved: SavedGame) -> tuple[int, ...]:
    return saved.status == "won", saved.length, saved.played_at, saved.status == "left"
