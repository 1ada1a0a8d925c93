"""A board from text, as people really type it and as PySolFC and fc-solve write it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from diplomat.core.deals import deal_number
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.board import Board
from diplomat.core.formats.house_rules import read_house_rules
from diplomat.core.formats.reading import STRAY
from diplomat.core.formats.typed_cards import (
    NOTHING,
    SOLVER_TOP,
    are_cards,
    read_cards,
    read_foundations,
    share_of_cards,
)
from diplomat.core.rules import GAMES, find_rules

_LONGEST_LINE = 4000
_MOST_LINES = 5000
_LABEL = re.compile(
    r"""(?:[-*•]\s+)?(?:
        (?:(?:row|pile|column|col|tableau|[rp])\s*)(?P<row>[0-9]{1,3})
        | (?P<bare_row>[0-9]{1,3})(?=\s*[:=.)|,;\t]|\s+-\s|\s*$|\s+[0-9atjqk])
        | (?:foundation|f)\s*(?P<foundation>[0-9]{1,3})
        | (?P<word>foundations?|founds|waste|discards?|stock|talon|free\s?cells|fc
            |redeals[ _-]used|house[ _-]rules?)
        | (?P<heading>game|deal)(?=\s*[:=,;\t])
    )(?!\w)\s*(?:\([^)]*\)\s*(?=:))?(?P<mark>[:=.)|]|-\s)?(?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_SYNONYMS = {
    **{"foundation": "foundations", "founds": "foundations", "talon": "stock"},
    **{"discard": "waste", "discards": "waste", "house rule": "house rules"},
    **{"freecells": "free cells", "fc": "free cells"},
}
_PUNCTUATION = re.compile(r"[,;|/\[\]()]")
_UNSEEN_MARKS = re.compile("[\"'`‘’“”\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_UNKNOWN_STOCK = re.compile(
    r"(?:\?+|(?:order\s)?(?:unknown|not\sknown)|hidden)?\s*(?:([0-9]{1,3})(?:\scards?)?)?"
)
_REDEALS_LEFT = re.compile(r"\s*redeals left: ([0-9]{1,3})")
_EMPTY_ROWS = (":", "-", "–", "—", "empty")


class _Line(NamedTuple):
    number: int
    text: str
    label: str
    """Such as `row 3` or `stock`, or nothing."""
    value: str
    is_plainly_labelled: bool
    """A word and then a colon or the like, which a title would not have."""

    def is_bare_row(self) -> bool:
        is_empty = self.text.lower() in _EMPTY_ROWS
        return not self.label and (is_empty or share_of_cards(self.value) > 0.5)


def read_board(text: str) -> Board:
    lines = _split(text)
    start = next((n for n, line in enumerate(lines) if _holds_cards(line)), len(lines))
    board = Board()
    headings = _without_titles(lines[:start], lines[start:], board.titles)
    seen: set[str] = set()
    for line in _with_every_label([*headings, *lines[start:]], board):
        with _naming(line):
            if line.label in seen and line.label != "foundations":
                article = "" if line.label[-1].isdigit() else "the "
                raise InvalidInput(f"{article}{line.label} is listed twice")
            seen.add(line.label)
            _read_value(board, line)
    if not board.rows:
        raise InvalidInput('there is no position here: write one pile a line, like "Row 1: 3D 8D"')
    return board


@contextmanager
def _naming(line: _Line) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(f"line {line.number}: {error}") from None


def _split(text: str) -> list[_Line]:
    """The lines that hold something."""
    lines, every_line = [], text.splitlines()
    if len(every_line) > _MOST_LINES:
        raise InvalidInput(f"there is no position here: it has over {_MOST_LINES:,} lines")
    for number, whole in enumerate(every_line, 1):
        # In `Deal: #123` the sign starts a number, and anywhere else a comment.
        line = re.split("#|//", re.sub(r"(?i)^(deal\W{1,4})#", r"\1", whole), maxsplit=1)[0].strip()
        if len(line) > _LONGEST_LINE:
            raise InvalidInput(f"line {number}: it is longer than {_LONGEST_LINE} characters")
        line = unicodedata.normalize("NFKC", line.replace(STRAY, " "))
        line = _UNSEEN_MARKS.sub("", line).strip(" \t,;|")
        if re.search(r"\w", line) or line in _EMPTY_ROWS:
            lines.append(_labelled(number, line))
    return lines


def _labelled(number: int, text: str) -> _Line:
    match = _LABEL.fullmatch(text)
    if match is None:
        return _Line(number, text, "", _words(re.sub(r"^(:|[-*•]\s)", "", text)), False)
    if row := match["row"] or match["bare_row"]:
        label = f"row {int(row)}"
    elif match["foundation"]:
        label = f"foundation {int(match['foundation'])}"
    else:
        label = re.sub("[_-]", " ", (match["word"] or match["heading"]).lower())
        label = _SYNONYMS.get(label, label)
    is_marked = match["mark"] in (":", "=", "|") or re.search(r"^(;|,\S)|=", match["value"])
    is_plain = bool(is_marked or "\t" in text) and not match["bare_row"]
    value = match["value"].strip(" \t,;|") if label == "game" else _words(match["value"])
    return _Line(number, text, label, value, is_plain)


def _words(text: str) -> str:
    return " ".join(_PUNCTUATION.sub(" ", text).split())


def _holds_cards(line: _Line) -> bool:
    if not line.label:
        return line.is_bare_row() or are_cards(line.value.rpartition(":")[2])
    cards = share_of_cards(SOLVER_TOP.sub("AC", line.value))
    return cards > 0.5 or (cards == 0.5 and not line.text[0].isdigit())


def _without_titles(head: list[_Line], body: list[_Line], titles: list[str]) -> list[_Line]:
    """Of the lines above the first card, those that are meant as labelled.

    A title may start like a label: `40 Thieves`, `25 August`, `Stock unknown, second try`.
    """
    labels = {line.label for line in body}
    rows = [int(label[4:]) for label in labels if label.startswith("row ")]
    most_rows = max(*rows, GAMES["diplomat"].piles) if rows else 0

    def is_labelled(line: _Line) -> bool:
        if line.is_plainly_labelled:
            return True
        if not line.label or line.label in labels:
            return False
        if line.label.startswith("row "):  # if it is needed, it is a row, whatever is wrong with it
            return 1 <= int(line.label[4:]) <= most_rows
        with suppress(InvalidInput):
            _read_value(Board(), line)
            return True
        return False

    kept = []
    for line in reversed(head):
        if is_labelled(line):
            labels.add(line.label)
            kept.append(line)
        else:
            titles.insert(0, line.text)
    return kept[::-1]


def _with_every_label(lines: list[_Line], board: Board) -> list[_Line]:
    """Cards with no label are the rows in turn, or more of a long pile that an editor wrapped."""
    has_row_labels = any(line.label.startswith("row ") for line in lines)
    board.omits_empty_rows = not has_row_labels and any(
        SOLVER_TOP.search(line.value) for line in lines if line.label == "foundations"
    )
    labelled: list[_Line] = []
    rows: list[_Line] = []
    for line in lines:
        may_wrap = labelled and labelled[-1].label in ("waste", "stock")
        if line.label:
            labelled.append(line)
        elif has_row_labels and line.text.lower() in _EMPTY_ROWS:
            continue
        elif may_wrap and (has_row_labels or (rows and rows[0].number < labelled[-1].number)):
            if not line.is_bare_row():
                raise _no_label(line)
            labelled[-1] = labelled[-1]._replace(value=f"{labelled[-1].value} {line.value}")
        elif has_row_labels or ":" in line.value or not _may_be_a_row(line):
            raise _no_label(line)
        else:
            rows.append(line)
    if board.omits_empty_rows:
        rows = _with_empty_lines(rows, labelled)
    return labelled + [row._replace(label=f"row {n}") for n, row in enumerate(rows, 1)]


def _may_be_a_row(line: _Line) -> bool:
    return line.is_bare_row() or share_of_cards(line.value) > 0


def _with_empty_lines(rows: list[_Line], labelled: list[_Line]) -> list[_Line]:
    """If no game has so few rows, the empty lines among them are rows too."""
    if not rows or len(rows) >= min(rules.piles for rules in GAMES.values()):
        return rows
    above = (line.number for line in labelled if line.number < rows[0].number)
    numbers = range(max(above, default=rows[0].number - 1) + 1, rows[-1].number + 1)
    if len(numbers) > GAMES["diplomat"].piles:
        return rows
    by_number = {row.number: row for row in rows}
    return [by_number.get(number, _Line(number, "", "", "", False)) for number in numbers]


def _no_label(line: _Line) -> InvalidInput:
    return InvalidInput(
        f"line {line.number}: {quoted(line.text)} has no label that is known: start the line with "
        "Row 1, Foundation 1, Waste or Stock, or with # to make it a comment"
    )


def _read_value(board: Board, line: _Line) -> None:
    value = line.value
    match line.label.split():
        case ["row", number]:
            board.rows[int(number)] = read_cards(value, line.label)
        case ["foundation", number]:
            board.foundations.append((int(number), read_cards(value, line.label)))
        case ["foundations"]:
            board.foundations += read_foundations(value)
        case ["waste"]:
            if hidden := re.match(r"\+([0-9]{1,3}) ", value):
                raise InvalidInput(f"the waste's first {hidden[1]} cards are left out: list all")
            board.waste = read_cards(value, "the waste")
        case ["stock"]:
            _read_stock(board, value)
        case ["free", "cells"]:
            if not NOTHING.fullmatch(value):
                raise InvalidInput("none of these games has free cells")
        case ["redeals", "used"]:
            if not re.fullmatch("[0-9]{0,3}", value):
                raise InvalidInput(f"redeals used must be a number, not {quoted(value)}")
            board.redeals_used = int(value or 0)
        case ["house", "rules"]:
            board.house_rules = read_house_rules(value)
        case ["game"] if value:
            name, *house_rules = re.split("[(+]", value, maxsplit=1)
            board.game = find_rules(name).name
            if house_rules:
                board.house_rules = read_house_rules(house_rules[0])
        case ["deal"]:
            with suppress(InvalidInput):  # the cards are what counts
                board.deal = deal_number(value)


def _read_stock(board: Board, text: str) -> None:
    """Its cards if they are listed, or else their number if that is given."""
    if left := _REDEALS_LEFT.search(text):
        board.redeals_left, text = int(left[1]), _REDEALS_LEFT.sub("", text)
    if unknown := _UNKNOWN_STOCK.fullmatch(text.lower()):
        board.stock_count = int(unknown[1]) if unknown[1] else None
    else:
        board.stock = read_cards(text, "the stock")
