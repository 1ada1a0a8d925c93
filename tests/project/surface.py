"""What a program or a bookmark can rely on, as a set of lines.

At a release, `python -m tests.project.surface` prints the next `tests/fixtures/surface-N.txt`.
"""

import inspect
import json
import re
import tempfile
from pathlib import Path

import typer

import diplomat
from diplomat.cli.app import app as command_line
from harness.positions import WIN, winning_game

PAGES = ("/", "/games", "/review", "/rules", "/statistics", "/strategy", "/transfer")
LINKS = (
    "?deal=123",
    "?deal=123&game=congress&redeals=1&autoplay=off",
    "?game=st-helena&deal=ms5",
    "?deal=7&new=1&build=suit&runs=true&spaces=kings&aces_up=true",
)
# These hold a player's data in their keys.
_OPEN_ENDED = ("obvious", "liftable", "days", "warnings", "house_rules")


def python_surface():
    for name in diplomat.__all__:
        value = getattr(diplomat, name)
        members = {name: value}
        if inspect.isclass(value):
            public = (
                key for key in [*vars(value), *inspect.get_annotations(value)] if key[0] != "_"
            )
            members = {f"{name}.{key}": getattr(value, key, None) for key in public}
        if name in ("Move", "View"):  # their fields are documented as internal
            members = {key: member for key, member in members.items() if key == "Move.parse"}
        yield f"python {name}"
        for key, member in members.items():
            yield f"python {key}"
            if inspect.isroutine(member):
                for index, argument in enumerate(inspect.signature(member).parameters.values()):
                    place = "" if argument.kind is argument.KEYWORD_ONLY else f" at {index}"
                    default = "" if argument.default is argument.empty else f"={argument.default!r}"
                    yield f"python {key}({argument.name}{default}){place}"


def command_surface():
    group = typer.main.get_command(command_line)
    for name, command in {"": group, **group.commands}.items():
        for parameter in command.params:
            for flag in (*parameter.opts, *parameter.secondary_opts):
                yield f"command diplomat {name} {flag}"


def route_surface(client):
    for path, methods in client.get("/api/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            yield f"route {method} {path}"
            for parameter in operation.get("parameters", []):
                yield f"route {method} {path} {parameter['in']} {parameter['name']}"
    for page in PAGES:
        reply = client.get(page)
        yield f"page {page} {reply.status_code} {reply.headers['content-type']}"
    for link in LINKS:
        state = client.post("/api/open", json={"query": link}).json()
        yield f"link {link} {state['rules']['key']} {state['autoplay']} {state['tableau'][0]}"


def reply_surface(client):
    """The fields of every reply in one sitting, and the status of each kind of failure."""
    lines = []

    def ask(method, path, body=None, **options):
        reply = client.request(method, f"/api{path}", json=body, **options)
        asked = re.sub("[0-9a-f]{16}", "ID", f"{method} {path} {body and sorted(body)}")
        kind = reply.headers["content-type"].partition(";")[0]
        lines.append(f"reply {asked} {reply.status_code} {kind}")
        data = reply.json() if kind == "application/json" else None
        lines.extend(f"reply {method} {asked.split()[1]} {field}" for field in _fields(data))
        return data

    def act(type, **fields):
        revision = ask("GET", game)["revision"]
        reply = ask("POST", f"{game}/actions", {"type": type, "revision": revision, **fields})
        lines.append(f"action {type} {sorted(fields)} {reply.get('outcome')}")

    new = {"game": "diplomat", "house_rules": {}, "deal": "2", "autoplay": False}
    game = "/games/" + ask("POST", "/games", new | {"kind": "graded", "tag": "easy"})["id"]
    act("move", move=WIN[0], request="one", shortcut=True)
    act("move", move="1-1")
    act("move")
    act("lift", source="1", count=3)
    for plain in ("undo", "redo", "pause", "resume", "finish", "assist", "shuffle"):
        act(plain)
    act("autoplay", on=False)
    act("moves", moves=WIN[1:-9], assisted=False, autoplay=False)
    act("goto", to=len(WIN) - 12)
    for question in ("hint", "warnings", "verdict", "solution", "last-winnable", "helped"):
        ask("POST", f"{game}/{question}")
    ask("GET", "/rules")
    act("moves", moves=WIN[-12:])
    ask("POST", f"{game}/clock", {"visible": True})
    ask("POST", f"{game}/copy", {"move": 3})
    ask("POST", f"{game}/restart")
    ask("GET", f"{game}/positions/0")
    ask("GET", f"{game}/positions/0?instead={WIN[0]}")
    for form in ("record", "position", "text", "text&stock=hidden"):
        ask("GET", f"{game}/export?format={form}")
    ask("PATCH", "/settings", {"clock": False})
    backup = ask("GET", "/export/backup")
    ask("POST", "/import", content=json.dumps(backup))
    ask("POST", "/import?game=diplomat", content=str(diplomat.Game.deal(5)))
    ask("POST", "/preview", {"game": "diplomat", "deal": "1", "moves": ["d"], "tries": ["1-1"]})
    ask("POST", "/graded-deal", {"grade": "easy", "game": "diplomat", "house_rules": None})
    ask("POST", "/daily/2026-12-25")
    ask("GET", f"/games/{ask('POST', '/lessons/dig')['id']}/lesson")
    ask("POST", "/retry")
    ask("POST", f"/games/{ask('POST', '/puzzles/1')['id']}/puzzle")
    ask("GET", "/puzzles")
    for path in ("health", "settings", "statistics", "coach", "lessons", "daily/2026-12-25"):
        ask("GET", f"/{path}")
    for path in ("history?limit=5&offset=0", "progress?key=diplomat", "export/results"):
        ask("GET", f"/{path}")
    for wrong in ("/games/0123456789abcdef", "/history?limit=0", "/daily/soon"):
        ask("GET", wrong)
    ask("POST", "/open", {"query": "?deal=0"})

    ending = {"position": winning_game(-3).to_dict(), "autoplay": False}
    game = "/games/" + ask("POST", "/games", ending)["id"]
    act("moves", moves=WIN[-3:])
    while not client.post(f"/api{game}/review").json()["done"]:
        pass
    ask("POST", f"{game}/review?first=true")
    return lines


def _fields(data, path=""):
    if isinstance(data, list):
        for item in data:
            yield from _fields(item, f"{path}[]")
    elif isinstance(data, dict) and not path.endswith(_OPEN_ENDED):
        for name, value in data.items():
            yield f"{path}.{name}"
            yield from _fields(value, f"{path}.{name}")


def surface(client):
    return {*python_surface(), *command_surface(), *reply_surface(client), *route_surface(client)}


if __name__ == "__main__":
    from tests.conftest import application_in, client_of

    with (
        tempfile.TemporaryDirectory() as folder,
        application_in(Path(folder)) as app,
        client_of(app) as client,
    ):
        print("\n".join(sorted(surface(client))))
