"""The one way that every command reads DEAL, `--game` and `--rule`."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from diplomat.core.deals import deal, deal_number
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats import house_rules as typed_rules
from diplomat.core.formats.documents import Document, read_document
from diplomat.core.formats.reading import MAX_GAME_BYTES
from diplomat.core.line import Line
from diplomat.core.record import Record
from diplomat.core.rules import (
    DEFAULT_GAME,
    GAMES,
    HouseValue,
    Rules,
    find_rules,
)

DEAL_HELP = "A deal number, a file with a position or a game record, or - for standard input."

DealArgument = Annotated[str, typer.Argument(metavar="DEAL", help=DEAL_HELP, show_default=False)]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        "-g",
        metavar="GAME",
        help=f"One of {', '.join(GAMES)}. The default is {DEFAULT_GAME}.",
        show_default=False,
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        "-r",
        metavar="NAME=VALUE",
        help="A house rule; give it again for more. They are aces_up, runs, redeals=N, "
        "build=any/suit/alternate, spaces=any/kings, piles=4..13 and depth=1..8.",
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_house_rules(rule: list[str] | None) -> dict[str, HouseValue]:
    return typed_rules.read_house_rules(", ".join(rule or []))


def read_rules(game: str | None, rule: list[str] | None) -> Rules:
    return find_rules(DEFAULT_GAME if game is None else game, read_house_rules(rule))


def is_deal_number(source: str) -> bool:
    """Whether DEAL is meant as a number. A file that is named like one is given as `./123`."""
    return re.fullmatch(r"\s*#?\s*(ms)?\s*[0-9][0-9\s,.'’_–-]*", source, re.IGNORECASE) is not None


def read_deal(source: str, game: str | None = None, rule: list[str] | None = None) -> Record:
    """The game that DEAL names. Its `position` is where it stands."""
    return read_source(source, game, rule).record


def read_source(source: str, game: str | None, rule: list[str] | None) -> Document:
    """If a file's game had to be assumed, this says so on standard error."""
    if is_deal_number(source):
        return Document(Record.of(Line(deal(read_rules(game, rule), source)), deal_number(source)))
    data, house_rules = read_bytes(source, MAX_GAME_BYTES), read_house_rules(rule)
    try:
        document = read_document(data, game, house_rules)
    except InvalidInput as error:
        raise InvalidInput(f"{source_name(source)}: {error}") from None
    if document.assumption:
        print(f"{source_name(source)}: {document.assumption}", file=sys.stderr)
    return document


def source_name(source: str) -> str:
    if source == "-":
        return "standard input"
    return source if source.isprintable() and 0 < len(source) < 200 else quoted(source)


def read_bytes(source: str, limit: int) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused at once."""
    try:
        if source == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(source).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise InvalidInput(f"{source_name(source)} is not a file, nor a deal number") from None
    except OSError as error:
        raise InvalidInput(f"cannot read {source_name(source)}: {error.strerror}") from None
