"""Getting what rows there are out of a damaged database, of any version.

Nothing here knows a whole row from a damaged one: the checksums tell that afterwards.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Any

from diplomat.store import schema
from diplomat.store.errors import is_damage

_PAGE, _HEADER = 4096, 100
_PAGE_COUNT = slice(28, 32)
_FIRST_WITH_CHECKSUMS = 2
_MOST_GAMES_A_PAGE = 10


@contextmanager
def passing_over_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            raise


def empty(version: int = schema.VERSION) -> sqlite3.Connection:
    """A database in memory, with the tables of that version."""
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(sqlite3.connect(":memory:")) as model:
        model.deserialize(_empty_file(version))
        model.backup(connection)  # a deserialized database could not grow past a gigabyte
    return connection


@cache
def _empty_file(version: int) -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.execute(f"PRAGMA page_size = {_PAGE}")
        if version == schema.VERSION:
            schema.upgrade(connection)
        else:
            connection.executescript(";".join(schema.MIGRATIONS[:version]))
            connection.execute(f"PRAGMA user_version = {version}")
        return connection.serialize()


def can_be_upgraded(connection: sqlite3.Connection) -> bool:
    """An upgrade passes over what it cannot read, so one bad page could cost it every game."""
    version = schema.version_of(connection)
    if version == schema.VERSION:
        return True
    return (
        0 <= version < schema.VERSION
        and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        and _tables(connection) == _defined_tables(version)
    )


def with_new_beginnings(data: bytes) -> Iterator[sqlite3.Connection]:
    """The file with a good header, and with each good first page, which defines the tables."""
    fresh, versions = _empty_file(schema.VERSION), range(_FIRST_WITH_CHECKSUMS, schema.VERSION + 1)
    beginnings = [fresh[:_HEADER], *(_empty_file(version)[:_PAGE] for version in versions)]
    for beginning in beginnings if len(data) > _PAGE else []:
        # SQLite reads no table at all if one begins past the end of a file that was cut short.
        patched = bytearray(data.ljust(max(len(fresh), len(data) + -len(data) % _PAGE), b"\0"))
        patched[: len(beginning)] = beginning
        patched[_PAGE_COUNT] = (len(patched) // _PAGE).to_bytes(4)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
            connection.deserialize(patched)
            del patched
            yield connection


def readable_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """Every row that can be read, in a sound database of today's version, in memory."""
    with passing_over_damage():
        if version := _true_version(source):
            copy = empty(version)
            source.text_factory = lambda text: text.decode(errors="replace")
            try:
                for table, columns in _defined_tables(version).items():
                    copy.execute(f"DELETE FROM {table}")
                    insert = (
                        f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(columns))})"
                    )
                    for row in _rows(source, table, columns):
                        with passing_over_damage():
                            copy.execute(insert, row)
            finally:
                source.text_factory = str
            schema.upgrade(copy)
            return copy
    return empty()


def _true_version(source: sqlite3.Connection) -> int | None:
    """The number in the header may be what is damaged."""
    columns, stated = len(_columns(source, "games")), schema.version_of(source)
    versions = range(1, schema.VERSION + 1)
    fitting = [each for each in versions if len(_defined_tables(each)["games"]) == columns]
    return stated if stated in fitting else max(fitting, default=None)


def _rows(source: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[Any]:
    select = f"SELECT {', '.join(columns)} FROM {table} NOT INDEXED"
    with passing_over_damage():
        yield from source.execute(select)
        return
    # A scan ends at the first bad page. Asking for each game in turn gets round it.
    one = f"{select} WHERE {'game' if 'game' in columns else 'rowid'} = ? LIMIT 1 OFFSET ?"
    with passing_over_damage():
        (pages,) = source.execute("PRAGMA page_count").fetchone()
        for number in range(pages * _MOST_GAMES_A_PAGE):
            with passing_over_damage():
                offset = 0
                while row := source.execute(one, (number, offset)).fetchone():
                    yield row
                    offset += 1


@cache
def _defined_tables(version: int) -> dict[str, list[str]]:
    with closing(empty(version)) as connection:
        return _tables(connection)


def _tables(connection: sqlite3.Connection) -> dict[str, list[str]]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return {name: _columns(connection, name) for (name,) in connection.execute(query).fetchall()}


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?)"
    return [name for (name,) in connection.execute(query, (table,))]
