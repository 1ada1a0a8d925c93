"""Settings. The page chooses the names, within limits."""

import json
import math
import re
import sqlite3
from collections.abc import Mapping
from typing import TypeAlias

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message
from diplomat.store.checksums import Damaged, checksum, verify
from diplomat.store.database import Database

Value: TypeAlias = bool | int | float | str

MAX_SETTINGS = 200
MAX_TEXT = 2000
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]{0,63}")


def read_settings(database: Database) -> dict[str, Value]:
    return {name: json.loads(value) for name, value in _load(database)[0].items()}


def change_settings(database: Database, changes: Mapping[str, object]) -> dict[str, Value]:
    """Make all the changes or none. A value of None removes the setting."""
    check_settings(changes)
    with database.writing() as connection:
        texts, saves = _load(database)
        texts |= {name: json.dumps(value) for name, value in changes.items()}
        texts = {name: text for name, text in texts.items() if text != "null"}
        if len(texts) > MAX_SETTINGS:
            raise InvalidInput(message("setting-too-many", most=MAX_SETTINGS))
        save(connection, texts, saves + 1)
        return read_settings(database)


def take_if_later(database: Database, source: Database) -> bool:
    texts, saves = _load(source)
    with database.writing() as connection:
        is_later = saves > _load(database)[1]
        if is_later:
            save(connection, texts, saves)
    return is_later


def save(connection: sqlite3.Connection, texts: Mapping[str, str], saves: int) -> None:
    rows = sorted(texts.items())
    connection.execute("DELETE FROM settings")
    connection.executemany("INSERT INTO settings VALUES (?, ?)", rows)
    connection.execute("DELETE FROM settings_check")
    connection.execute("INSERT INTO settings_check VALUES (?, ?)", (saves, checksum([saves, rows])))


def _load(database: Database) -> tuple[dict[str, str], int]:
    """Each value as JSON, and how often they have been saved."""
    with database.reading() as connection:
        rows = connection.execute("SELECT name, value FROM settings ORDER BY name").fetchall()
        check = connection.execute("SELECT saves, checksum FROM settings_check").fetchone()
        if check is None:
            raise Damaged("the settings are damaged")
        verify([check[0], rows], check[1])
    return dict(rows), check[0]


def check_settings(changes: Mapping[str, object]) -> None:
    for name, value in changes.items():
        _check(name, value)


def _check(name: str, value: object) -> None:
    if not _NAME.fullmatch(name):
        raise InvalidInput(message("setting-bad-name", value=quoted(name)))
    if value is None or isinstance(value, bool):
        return
    if name == "autoplay":
        raise InvalidInput(message("setting-not-a-switch", name=name, value=quoted(value)))
    is_number = isinstance(value, int | float) and abs(value) < 2**53 and math.isfinite(value)
    is_text = isinstance(value, str) and len(value) <= MAX_TEXT
    if not (is_number or is_text) or re.search("[\ud800-\udfff]", str(value)):
        raise InvalidInput(
            message("setting-bad-value", name=name, most=MAX_TEXT, value=quoted(value))
        )
