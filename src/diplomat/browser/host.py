"""Carries requests to `app`, and its replies back. See page/site/workers/playing.js."""

import json
import traceback
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from diplomat.app.application import Application
from diplomat.app.errors import failure
from diplomat.app.operations import OPERATIONS
from diplomat.browser.database import Mended, MirroredDatabase, TooNew
from diplomat.browser.jobs import JobQueue, Message
from diplomat.browser.other_games import Bringing
from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message

NOT_STORED = 507, message("site-not-stored")
_FAULT = 500, message("site-fault")
_TOO_LARGE = 507, message("site-too-little-memory")


class Host:
    """Nothing is sent from here: the worker takes the messages once it has stored the changes."""

    def __init__(self, path: str, version: str) -> None:
        self._outbox: list[Message] = []
        self.jobs = JobQueue(self._outbox.append)
        self.database = MirroredDatabase(path)
        self._app = Application(self.database, self.jobs.executors, version=version)
        self._bringing = Bringing(self.database)

    @staticmethod
    def only_reads(name: str) -> bool:
        return name in OPERATIONS and OPERATIONS[name].method == "GET"

    def take_in(self, path: str) -> None:
        """Merge in another file of games, all at once."""
        # Games that a newer release has stored cannot be added to, and the next call says so.
        with suppress(TooNew):
            self._bringing.begin(path)
            while self._bringing.step()["news"] is None:
                pass

    def begin_bringing(self, path: str) -> None:
        """The same, a step at each call of "bring_some"."""
        self._bringing.begin(path)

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
            self._outbox.append(_answer(number, 200, reply) | {"only_reads": self.only_reads(name)})

    def refuse_file(self, number: int) -> None:
        """The worker could not read it."""
        self._fail(number, DiplomatError(message("storage-file-unreadable")))

    def take_messages(self, stored: bool = True) -> list[Message]:
        """Without `stored`, the changes since the last call have been undone."""
        taken = self._outbox.copy()
        self._outbox.clear()
        return taken if stored else list(map(_unconfirmed, taken))

    def _perform(self, name: str, fields: dict[str, Any]) -> object:
        if name == "bring_some":
            return self._bringing.step()
        try:
            return OPERATIONS[name].function(self._app, **fields)
        except Mended:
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
