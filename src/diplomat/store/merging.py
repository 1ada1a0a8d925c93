"""Bringing a backup's games in. Nothing here is shortened, and no game comes to count twice."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from diplomat.store import contents, games
from diplomat.store.backup_format import read_backup
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.games import SavedGame
from diplomat.store.settings import change_settings, check_settings, read_settings

Outcome: TypeAlias = Literal["added", "updated", "kept", "copied"]

_RESULT = ("status", "won_in", "ended_at", "elapsed_ms", "used_undo", "assisted", "marks_known")


def merge_backup(database: Database, backup: dict[str, Any]) -> str:
    """All or nothing. Says what was done."""
    settings, count, arriving = read_backup(backup)
    outcomes: Counter[Outcome] = Counter()
    with database.writing():
        settings_news = _merge_settings(database, settings)
        here = games.find(database, "last played", 1, begun=True)
        lowest = min(games.recencies(database)[0], 1) - count  # behind all that are here
        last = None
        for recency, (last, theirs) in enumerate(arriving, lowest):
            last.recency = recency
            outcomes.update(_merge(database, replace(last), theirs))
        is_later = last is not None and all(last.played_at > saved.played_at for saved in here)
        table_news = _put_on_table(database, last.id) if last and is_later else ""
    return " ".join(filter(None, [_games_news(outcomes), table_news, settings_news]))


def _merge(database: Database, saved: SavedGame, theirs: Contents) -> list[Outcome]:
    here = games.latest(database, id=saved.id)
    if here is None:
        contents.save(database, saved, theirs)
        return ["added"]
    ours = contents.load(database, here)
    if ours.start != theirs.start:  # another game altogether, though it has the same id
        return _merge(database, replace(saved, id=_derived_id(saved, theirs)), theirs)
    goes_on, copied = _continues(theirs, ours), False
    if not goes_on and not _continues(ours, theirs):
        copy = replace(saved, id=_derived_id(saved, theirs), kind="imported")
        copied = _merge(database, copy, theirs) == ["added"]
    merged, joined = _joined(here, saved, goes_on), ours
    if goes_on:
        joined = theirs.with_refused(ours.refused)._replace(review=ours.review or theirs.review)
    outcome: Outcome = "kept"
    if (merged, joined) != (here, ours):
        outcome = "updated"
        if (merged.cursor, merged.length) != (here.cursor, here.length):
            merged.revision = max(here.revision + 1, saved.revision)
        contents.save(database, merged, joined, ours)
    return [outcome, "copied"] if copied else [outcome]


def _continues(longer: Contents, shorter: Contents) -> bool:
    return not shorter.chunks or f"{longer.moves} ".startswith(f"{shorter.moves} ")


def _joined(here: SavedGame, theirs: SavedGame, goes_on: bool) -> SavedGame:
    """A win in either place is the result. `goes_on`: their moves are ours, and perhaps more."""
    merged = replace(here, length=theirs.length if goes_on else here.length)
    is_later = theirs.played_at > here.played_at or theirs.revision > here.revision
    if goes_on and is_later:
        merged.cursor = max(here.cursor, theirs.cursor)
        merged.played_at = max(here.played_at, theirs.played_at)
    if here.status == "won":
        return merged
    if theirs.status == "won":
        return replace(merged, **{name: getattr(theirs, name) for name in _RESULT})
    was_left_since = theirs.status == "left" and theirs.played_at == here.played_at
    if goes_on and (is_later or was_left_since):
        merged.status, merged.ended_at = theirs.status, theirs.ended_at
    merged.elapsed_ms = max(here.elapsed_ms, theirs.elapsed_ms)
    merged.used_undo |= theirs.used_undo
    merged.assisted |= theirs.assisted
    return merged


def _derived_id(saved: SavedGame, held: Contents) -> str:
    """The same at every import, so that the next one finds the copy."""
    return hashlib.sha256(f"{saved.id} {held.moves}".encode()).hexdigest()[:16]


def _put_on_table(database: Database, game_id: str) -> str:
    saved = games.latest(database, id=game_id)
    if saved is None:
        return ""
    games.bring_to_front(database, saved)
    games.save(database, saved)
    return "Its latest game is on the table."


def _merge_settings(database: Database, theirs: dict[str, Any]) -> str:
    """A choice that was made here stands."""
    check_settings(theirs)
    ours = read_settings(database)
    new = {name: value for name, value in theirs.items() if name not in ours and value is not None}
    differing = sum(ours[name] != theirs[name] for name in ours.keys() & theirs.keys())
    if new:
        change_settings(database, new)
    taken = f"Took {_counted(len(new), 'setting')} from it." if new else ""
    kept = f"Kept your own choice in {_counted(differing, 'setting')}." if differing else ""
    return f"{taken} {kept}".strip()


def _games_news(outcomes: Counter[Outcome]) -> str:
    news = (
        f"Added {_counted(outcomes['added'], 'game')} from the backup; "
        f"{outcomes['updated']:,} brought up to date, {outcomes['kept']:,} already here."
    )
    if copied := outcomes["copied"]:
        news += (
            f" The backup has other moves for {_counted(copied, 'game')}: yours stand, and its "
            "own are in the history as imported, which is not counted."
        )
    return news


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
