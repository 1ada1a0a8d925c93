"""Merging in another file: this tab's from before the storage was cleared, or another site's."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from diplomat.app.operations.exchange import Merged
from diplomat.browser.database import MirroredDatabase
from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message
from diplomat.store.backup_format import backup_part
from diplomat.store.merging import BackupImport

_READING_SHARE = 0.8


class Bringing:
    def __init__(self, into: MirroredDatabase) -> None:
        self._into = into
        self._steps: Iterator[Merged] = iter(())

    def begin(self, path: str) -> None:
        self._steps = self._through_a_backup(Path(path))

    def step(self) -> Merged:
        if merged := next(self._steps, None):
            return merged
        raise DiplomatError(message("transfer-interrupted"))

    def _through_a_backup(self, path: Path) -> Iterator[Merged]:
        if not path.stat().st_size:
            raise DiplomatError(message("storage-nothing-elsewhere"))
        self._into.open()
        importing = BackupImport(self._into)
        with closing(MirroredDatabase(str(path))) as source:
            source.file_was_replaced(is_exact=False)
            source.open()
            after: int | None = 0
            while after is not None:
                text, after, done, total = backup_part(source, after)
                importing.feed(text.encode())
                yield {"share": _READING_SHARE * done / max(total, 1), "news": None}
        path.unlink()
        importing.finish_reading()
        while importing.merge_some():
            share = importing.done / importing.total
            yield {"share": _READING_SHARE + (1 - _READING_SHARE) * share, "news": None}
        yield {"share": 1, "news": importing.news()}
