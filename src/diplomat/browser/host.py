"""Carries requests to `app`, and its replies back. See page/site/workers/playing.js."""

import json
import traceback
from concurrent.futures import Future
from functools import partial
from typing import Any

from diplomat.app.application import Application
from diplomat.app.errors import failure
from diplomat.app.operations import OPERATIONS
from diplomat.browser.database import Mended, MirroredDatabase, TooNew
from diplomat.browser.jobs import JobQueue, Message
from diplomat.core.errors import DiplomatError
from diplomat.core.formats.reading import too_large
from diplomat.core.messages import message
from diplomat.store.backup_format import MAX_BACKUP_BYTES

NOT_STORED = 507, message("site-not-stored")
_FAULT = 500, message("site-fault")
_TOO_LARGE = 507, message("site-too-little-memory")


class Host:
    """Nothing is sent from here: the worker takes the messages once it has stored the changes."""

    largest_file = MAX_BACKUP_BYTES

    def __init__(self, path: str, version: str) -> None:
        self._outbox: list[Message] = []
        self.jobs = JobQueue(self._outbox.append)
        self.database = MirroredDatabase(path)
        self._app = Application(self.database, self.jobs.executors, version=version)

    def call(self, number: int, name: str, request: str, data: bytes | None = None) -> None:
        """`data` is the field of that name, which JSON cannot carry."""
        try:
            fields = json.loads(request) | ({} if data is None else {"data": bytes(data)})
            reply = self._perform(name, fields)
        except Exception as error:
            self._fail(number, error)
            return
        if isinstance(reply, Future):
            reply.add_done_callback(partial(self._settle, number))
        else:
            # A backup must still be had when there is no room to store an upgrade or a mending.
            only_reads = OPERATIONS[name].method == "GET"
            self._outbox.append(_answer(number, 200, reply) | {"only_reads": only_reads})

    def refuse_file(self, number: int, size: int) -> None:
        """The worker would not, or could not, read it."""
        unreadable = DiplomatError("that file could not be read. Choose it again")
        is_large = size > self.largest_file
        self._fail(number, too_large("a backup", self.largest_file) if is_large else unreadable)

    def take_messages(self, stored: bool = True) -> list[Message]:
        """Without `stored`, the changes since the last call have been undone."""
        taken = self._outbox.copy()
        self._outbox.clear()
        return taken if stored else list(map(_unconfirmed, taken))

    def _perform(self, name: str, fields: dict[str, Any]) -> object:
        try:
            return OPERATIONS[name].function(self._app, **fields)
        except Mended as mended:
            self._outbox.append({"type": "mended", "text": str(mended), "file": mended.damaged})
            return OPERATIONS[name].function(self._app, **fields)

    def _settle(self, number: int, reply: Future[Any]) -> None:
        if error := reply.exception():
            self._fail(number, error)
        else:
            self._outbox.append(_answer(number, 200, reply.result()))

    def _fail(self, number: int, error: BaseException) -> None:
        if isinstance(error, TooNew):
            self._outbox.append({"type": "trouble", "trouble": "newer"})
        if isinstance(error, DiplomatError):
            told = failure(error)
        elif isinstance(error, MemoryError):
            told = _TOO_LARGE
        else:
            traceback.print_exception(error)
            told = _FAULT
        self._outbox.append(_answer(number, *told))


def _answer(number: int, status: int, reply: object) -> Message:
    return {"type": "answer", "id": number, "status": status, "json": json.dumps(reply)}


def _unconfirmed(message: Message) -> Message:
    holds = message["type"] != "answer" or message.get("only_reads")
    return message if holds else _answer(message["id"], *NOT_STORED)
