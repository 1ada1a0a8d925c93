"""A position or a game record, from text in any of the forms that are read."""

from typing import Any, NamedTuple

from diplomat.core.deals import deal
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import title
from diplomat.core.formats import solvitaire
from diplomat.core.formats.board import Board
from diplomat.core.formats.notation import position_from_dict
from diplomat.core.formats.reading import (
    MAX_GAME_BYTES,
    decode,
    looks_like_json,
    parse_json,
    too_large,
)
from diplomat.core.formats.recognising import HouseRules, claimed_deal, recognise, recognise_board
from diplomat.core.formats.records import record_from_dict
from diplomat.core.formats.typed import read_board
from diplomat.core.line import Line
from diplomat.core.messages import Message, english, message
from diplomat.core.record import Record
from diplomat.core.rules import find_rules


class Document(NamedTuple):
    record: Record
    """A position is a record with no moves."""
    assumed: Message | None = None
    """A sentence for whoever brought the file, if its game had to be assumed."""
    source_deal: str | None = None
    """The deal that a position says it was reached from, if its stock bears that out."""

    @property
    def assumption(self) -> str:
        return english(self.assumed) if self.assumed else ""


def read_document(data: bytes, game: str | None = None, house_rules: HouseRules = None) -> Document:
    """`game` and `house_rules` fill in what a position omits."""
    if len(data) > MAX_GAME_BYTES:
        raise too_large("game", MAX_GAME_BYTES)
    text = decode(data)
    if not text.strip():
        raise InvalidInput(message("file-empty"))
    document = (_read_json if looks_like_json(text) else read_text)(text, game, house_rules)
    rules = document.record.start.rules
    other_game = game is not None and find_rules(game).name != rules.name
    if other_game or any(getattr(rules, k) != value for k, value in (house_rules or {}).items()):
        raise InvalidInput(message("file-other-game", title=title(rules)))
    return document


def read_game(data: bytes, game: str | None = None, house_rules: HouseRules = None) -> Record:
    return read_document(data, game, house_rules).record


def read_text(text: str, game: str | None = None, house_rules: HouseRules = None) -> Document:
    if len(text) > MAX_GAME_BYTES:
        raise too_large("position", MAX_GAME_BYTES)
    return _from_board(read_board(text), game, house_rules)


def _from_board(board: Board, game: str | None, house_rules: HouseRules) -> Document:
    position, assumption = recognise_board(board, game, house_rules)
    number = claimed_deal(board)
    if number is None or not position.stock_known:
        return Document(Record.of(Line(position)), assumption)
    start = deal(position.rules, number)
    undrawn = start.stock[len(start.stock) - len(position.stock) :]
    follows = position.redeals_used > 0 or position.stock == undrawn
    record = Record.of(Line(position), number if position == start else None)
    return Document(record, assumption, number if follows else None)


def _read_json(text: str, game: str | None, house_rules: HouseRules) -> Document:
    fields = parse_json(text)
    if not isinstance(fields, dict):
        raise InvalidInput(message("position-not-object"))
    if is_backup(fields):
        raise InvalidInput(message("file-is-backup"))
    if fields.keys() & {"start", "moves"}:
        return Document(record_from_dict(fields))
    if solvitaire.ROWS in fields:
        return _from_board(solvitaire.read_solvitaire(fields), game, house_rules)
    defaults = {"game": game, "house_rules": house_rules}
    fields = {name: value for name, value in defaults.items() if value} | fields
    if "game" in fields:
        return Document(Record.of(Line(position_from_dict(fields))))
    position, assumption = recognise(
        lambda rules: position_from_dict(fields | {"game": rules.name}), fields.get("house_rules")
    )
    return Document(Record.of(Line(position)), assumption)


def is_backup(fields: Any) -> bool:
    return isinstance(fields, dict) and "diplomat_backup" in fields
