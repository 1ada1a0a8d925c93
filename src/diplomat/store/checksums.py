"""Noticing damage. SQLite has no checksums of its own, and reads a flipped bit as data."""

import json
import sqlite3
import zlib
from collections.abc import Sequence

# JSON, since its spelling of a value is the same in every Python. Only damage gives a blob.
_encode = json.JSONEncoder(separators=(",", ":"), default=repr, check_circular=False).encode


class Damaged(sqlite3.DatabaseError):
    """What was read is not what was written."""


def checksum(values: Sequence[object]) -> int:
    return zlib.crc32(_encode(values).encode())


def verify(values: Sequence[object], expected: object) -> None:
    if checksum(values) != expected:
        raise Damaged("a saved game or setting is damaged")
