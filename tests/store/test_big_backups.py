"""A backup goes out and comes in a part at a time."""

import json

import pytest

from diplomat import InvalidInput
from diplomat.core.messages import english
from diplomat.store import backup_format, games, merging
from diplomat.store.backup_format import backup_part, backup_text
from diplomat.store.errors import StorageError
from diplomat.store.merging import BackupImport
from tests.fixtures import FIXTURES
from tests.player import import_bytes

BACKUP = (FIXTURES / "backup-2.json").read_text()


@pytest.mark.parametrize("count", [0, 4, 5])
def test_play_goes_on_between_parts_and_batches(library, elsewhere, player, monkeypatch, count):
    monkeypatch.setattr(backup_format, "GAMES_A_PART", 2)
    monkeypatch.setattr(merging, "GAMES_A_BATCH", 2)
    before = {player.begin() for _ in range(count)}
    importing, after = BackupImport(elsewhere.database), 0
    while after is not None:
        text, after, done, total = backup_part(library.database, after)
        importing.feed(text.encode())
        player.begin()
    importing.finish_reading()
    assert (done, games.count(elsewhere.database)) == (total, 0)
    while importing.merge_some():
        assert games.count(elsewhere.database) <= importing.done <= importing.total
    assert before <= {saved.id for saved in games.find(elsewhere.database, "opened")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_layout_and_encoding_is_read_in_any_pieces(library, elsewhere, encoding):
    import_bytes(library, BACKUP.encode())
    fields = dict(reversed(json.loads(BACKUP).items())) | {"é": [], "n": 12345}
    data = f"```json\n{json.dumps(fields, indent=1, ensure_ascii=False)}\n```\n".encode(encoding)
    assert backup_format.is_backup_start(data)
    importing = BackupImport(elsewhere.database)
    for start in range(0, len(data), 7):
        importing.feed(data[start : start + 7])
    importing.finish_reading()
    assert not importing.merge_some()
    assert backup_text(elsewhere.database) == backup_text(library.database)


def test_a_backup_cut_off_anywhere_says_so_and_changes_nothing(library):
    whole = BACKUP.rstrip().encode()
    for length in (*range(0, len(whole), 97), *range(len(whole) - 9, len(whole))):
        with pytest.raises(InvalidInput, match=r"this backup is cut short.*save or copy it again$"):
            import_bytes(library, whole[:length])
    with pytest.raises(InvalidInput, match="after 4 games"):
        import_bytes(library, whole + whole)
    assert games.count(library.database, with_deleted=True) == 0


def test_a_batch_that_fails_can_be_tried_again(library):
    importing = BackupImport(library.database)
    importing.feed(BACKUP.encode())
    importing.finish_reading()
    connection = library.database.connection
    connection.execute("PRAGMA query_only = 1")
    with pytest.raises(StorageError):
        importing.merge_some()
    connection.execute("PRAGMA query_only = 0")
    assert not importing.merge_some()
    assert english(importing.news()[0]).startswith("Added 3 games")
