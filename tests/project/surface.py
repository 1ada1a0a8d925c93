"""What a program or a bookmark can rely on, as a set of lines.

At a release, `python -m tests.project.surface` prints the next `tests/fixtures/surface-N.txt`.
"""

import inspect
import tempfile
from pathlib import Path

import typer

import diplomat
from diplomat.cli.app import app as command_line

PAGES = (
    *("/", "/games", "/progress", "/rates", "/review", "/rules"),
    *("/statistics", "/strategy", "/transfer"),
)
LINKS = (
    "?deal=123",
    "?deal=123&game=congress&redeals=1&autoplay=off",
    "?game=st-helena&deal=ms5",
    "?deal=7&new=1&build=suit&runs=true&spaces=kings&aces_up=true",
)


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
                if flag.startswith("-"):  # nobody types an argument's name
                    yield f"command diplomat {name} {flag}"


def link_surface(client):
    for page in PAGES:
        reply = client.get(page)
        yield f"page {page} {reply.status_code} {reply.headers['content-type']}"
    for link in LINKS:
        state = client.post("/api/open", json={"query": link}).json()
        yield f"link {link} {state['rules']['key']} {state['autoplay']} {state['tableau'][0]}"


def surface(client):
    return {*python_surface(), *command_surface(), *link_surface(client)}


if __name__ == "__main__":
    from tests.conftest import application_in, client_of

    with (
        tempfile.TemporaryDirectory() as folder,
        application_in(Path(folder)) as app,
        client_of(app) as client,
    ):
        print("\n".join(sorted(surface(client))))
