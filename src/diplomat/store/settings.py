"""Settings. The page chooses the names, within limits."""

import json
import math
import re
from collections.abc import Mapping
from typing import TypeAlias

from diplomat.core.errors import InvalidInput, quoted
from diplomat.store.database import Database

Value: TypeAlias = bool | int | float | str

MAX_SETTINGS = 200
MAX_TEXT = 2000
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]{0,63}")


def read_settings(database: Database) -> dict[str, Value]:
    with database.reading() as connection:
        rows = connection.execute("SELECT name, value FROM settings ORDER BY name")
        return {name: json.loads(value) for name, value in rows}


def autoplay_setting(database: Database) -> bool:
    with database.reading() as connection:
        row = connection.execute("SELECT value FROM settings WHERE name = 'autoplay'").fetchone()
    return row is None or bool(row[0] != "false")


def change_settings(database: Database, changes: Mapping[str, object]) -> dict[str, Value]:
    """Make all the changes or none. A value of None removes the setting."""
    for name, value in changes.items():
        _check(name, value)
    with database.writing() as connection:
        for name, value in changes.items():
            connection.execute("DELETE FROM settings WHERE name = ?", (name,))
            if value is not None:
                connection.execute("INSERT INTO settings VALUES (?, ?)", (name, json.dumps(value)))
        settings = read_settings(database)
        if len(settings) > MAX_SETTINGS:
            raise InvalidInput(f"there can be {MAX_SETTINGS} settings at most")
    return settings


def _check(name: str, value: object) -> None:
    if not _NAME.fullmatch(name):
        raise InvalidInput(f"{quoted(name)} is not the name of a setting")
    if value is None or isinstance(value, bool):
        return
    if name == "autoplay":
        raise InvalidInput(f"the setting autoplay takes true or false, not {quoted(value)}")
    is_number = isinstance(value, int | float) and abs(value) < 2**53 and math.isfinite(value)
    is_text = isinstance(value, str) and len(value) <= MAX_TEXT
    if not (is_number or is_text) or re.search("[\ud800-\udfff]", str(value)):
        raise InvalidInput(
            f"the setting {name} takes true, false, a number or text of up to {MAX_TEXT} "
            f"characters, not {quoted(value)}"
        )
