"""The pages that can be read without Python, written by their own code as render.js runs it."""

import json
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import IMMEDIATELY
from diplomat.app.operations import OPERATIONS
from diplomat.store import schema
from diplomat.store.database import Database
from tools.site.steps import HERE

TIMELESS = ("preview", "describe_games")
"""Their replies owe nothing to a player's games. page/site/prepared.js has the same list."""


class Written(TypedDict):
    title: str
    description: str
    body: str
    """Empty for a page that has nothing to show without Python."""
    styles: list[str]


class Language(TypedDict):
    pages: dict[str, Written]
    """By their folders: ``, `rules/`, `rules/congress/`."""
    start: str
    """The start screen's markup."""
    words: dict[str, str]
    """The start screen's, by their ids."""
    lost: list[str]
    """The title, the text and the link of 404.html."""


@dataclass(frozen=True)
class Reading:
    languages: dict[str, Language]
    answers: dict[str, Any]
    """What those pages ask the application, by the JSON of an operation's name and request."""
    opening: dict[str, Any]
    """The table that a newcomer gets."""


def write_pages(page: Path, catalogues: dict[str, str]) -> Reading:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        schema.upgrade(connection)
        app = Application(Database(connection), IMMEDIATELY)
        written, answers = _render(page, catalogues, app)
        opening: dict[str, Any] = OPERATIONS["open"].function(app)
    return Reading(written, answers, opening | {"id": ""})


def _render(
    page: Path, catalogues: dict[str, str], app: Application
) -> tuple[dict[str, Language], dict[str, Any]]:
    """The script writes a line for each call that it makes, and at last one with its result."""
    command = ["node", str(HERE / "render.js"), str(page)]
    answers: dict[str, Any] = {}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:
        assert node.stdin and node.stdout
        print(json.dumps(catalogues), file=node.stdin, flush=True)
        for line in node.stdout:
            said = json.loads(line)
            if isinstance(said, dict):
                return said, answers
            name, request = said
            reply = OPERATIONS[name].function(app, **request)
            if name in TIMELESS:
                answers[line.strip()] = reply
            print(json.dumps(reply), file=node.stdin, flush=True)
    raise subprocess.CalledProcessError(node.returncode, command)
