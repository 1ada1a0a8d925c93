"""A board from text, as people really type it and as PySolFC and fc-solve write it."""

import re
from contextlib import suppress
from itertools import takewhile

from diplomat.core.deals import deal_number
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.board import Board
from diplomat.core.formats.house_rules import mentions_a_rule, read_house_rules, rules_in_title
from diplomat.core.formats.labels import any_word_for
from diplomat.core.formats.reading import STRAY
from diplomat.core.formats.typed_cards import (
    NOTHING,
    SOLVER_TOP,
    are_cards,
    check_letters,
    read_cards,
    read_foundations,
    share_of_cards,
    words_of,
)
from diplomat.core.formats.typed_columns import columns, headings
from diplomat.core.formats.typed_lines import Line, naming, refuse, split_lines
from diplomat.core.messages import message
from diplomat.core.rules import GAMES, find_rules

_COUNT_WORD = any_word_for("cards-left")
_UNKNOWN_STOCK = re.compile(
    rf"(?:\?+|{any_word_for('unknown')})?\s*"
    rf"(?:(?:{_COUNT_WORD}\s)?([0-9]{{1,3}})(?:\s{_COUNT_WORD})*)?"
)
_REDEALS_LEFT = re.compile(r"\s*redeals left: ([0-9]{1,3})")
_UNDECODED_CARD = re.compile(rf":|(?<!\S)(?:(?:10|\S){STRAY}|{STRAY}\S)(?!\S)")
_REPEATABLE = ("foundations", "house-rules")


def read_board(text: str) -> Board:
    lines = [_as_rules(line) for line in _with_headed_columns(split_lines(text))]
    start = next((n for n, line in enumerate(lines) if _holds_cards(line)), len(lines))
    board = Board()
    headings = _without_titles(lines[:start], lines[start:], board.titles)
    for title in board.titles:
        if house_rules := rules_in_title(title):
            board.add_house_rules(house_rules)
    lines = _with_every_label([*headings, *lines[start:]], board)
    check_letters(line.value for line in lines)
    seen: set[str] = set()
    for line in _counted_from_one(lines):
        if line.may_lack_a_card():
            refuse(line, "file-not-utf8")
        with naming(line):
            if line.label in seen and line.label not in _REPEATABLE:
                id = "board-pile-twice" if _pile_of(line) else "board-label-twice"
                raise InvalidInput(message(id, pile=_pile_of(line), text=quoted(line.text)))
            seen.add(line.label)
            _read_value(board, line)
    if not board.rows:
        raise InvalidInput(message("board-none"))
    return board


def _pile_of(line: Line) -> str:
    word, _, number = line.label.partition(" ")
    return {"row": number, "foundation": f"f{number}", "waste": "w", "stock": "s"}.get(word, "")


def _with_headed_columns(lines: list[Line]) -> list[Line]:
    """Columns under their numbers become a labelled line each."""
    for at, line in enumerate(lines):
        if heads := headings(line):
            below = list(takewhile(Line.is_bare_row, map(_as_cards, lines[at + 1 :])))
            if below:
                piles = zip(heads, columns(below, [*heads.values()]), strict=True)
                rows = [Line(line.number, cards, f"row {n}", cards, True) for n, cards in piles]
                return [*lines[:at], *rows, *lines[at + 1 + len(below) :]]
    return lines


def _as_cards(line: Line) -> Line:
    """A line such as `9 ♥ 10 ♠` starts like row 9's."""
    is_cards = are_cards(line.text) and not line.is_plainly_labelled
    return line._replace(label="", value=line.text) if is_cards else line


def _as_rules(line: Line) -> Line:
    """A line such as `Redeals: 1` or `Build in suit` needs no other label."""
    if line.label in ("", "row 1", "row 2", "row 3") and mentions_a_rule(line.text):
        with suppress(InvalidInput):
            read_house_rules(line.text)
            return line._replace(label="house-rules", value=line.text, is_plainly_labelled=True)
    return _as_cards(line)


def _counted_from_one(lines: list[Line]) -> list[Line]:
    """Some number their piles from 0."""
    for word in ("row", "foundation"):
        if any(line.label == f"{word} 0" for line in lines):
            next_label = {f"{word} {n}": f"{word} {n + 1}" for n in range(1000)}
            lines = [line._replace(label=next_label.get(line.label, line.label)) for line in lines]
    return lines


def _holds_cards(line: Line) -> bool:
    if not line.label:
        return line.is_bare_row() or are_cards(line.value.rpartition(":")[2])
    cards = share_of_cards(SOLVER_TOP.sub("AC", line.value))
    return cards > 0.5 or (cards == 0.5 and not line.text[0].isdigit())


def _without_titles(head: list[Line], body: list[Line], titles: list[str]) -> list[Line]:
    """Of the lines above the first card, those that are meant as labelled.

    A title may start like a label: `40 Thieves`, `25 August`, `Stock unknown, second try`.
    """
    labels = {line.label for line in body}
    rows = [int(label[4:]) for label in labels if label.startswith("row ")]
    most_rows = max(*rows, GAMES["diplomat"].piles) if rows else 0

    def is_labelled(line: Line) -> bool:
        if line.is_plainly_labelled:
            return True
        if not line.label or line.label in labels:
            return False
        if line.label.startswith("row "):  # if it is needed, it is a row, whatever is wrong with it
            return int(line.label[4:]) <= most_rows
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
            _check_title(line)
            titles.insert(0, line.text)
    return kept[::-1]


def _check_title(line: Line) -> None:
    """Whatever might be a card or a rule is refused, rather than passed over."""
    if STRAY in line.laid_out and _UNDECODED_CARD.search(line.laid_out):
        refuse(line, "file-not-utf8")
    if mentions_a_rule(line.text) and rules_in_title(line.text) is None:
        refuse(line, "board-maybe-rule")
    # `As` and `4H` may begin a title, and words such as `ad` and `back` only spell cards.
    later = words_of(line.value)[0 if line.label else 1 :]
    if any(are_cards(word) and not (word.isalpha() and word[1:].islower()) for word in later):
        refuse(line, "board-no-label")


def _with_every_label(lines: list[Line], board: Board) -> list[Line]:
    """Cards with no label are the rows in turn, or more of a long pile that an editor wrapped."""
    has_row_labels = any(line.label.startswith("row ") for line in lines)
    board.omits_empty_rows = not has_row_labels and any(
        SOLVER_TOP.search(line.value) for line in lines if line.label == "foundations"
    )
    labelled: list[Line] = []
    rows: list[Line] = []
    for line in lines:
        may_wrap = labelled and labelled[-1].label in ("waste", "stock")
        if line.label:
            labelled.append(line)
        elif has_row_labels and line.is_empty_row():
            continue
        elif may_wrap and (has_row_labels or (rows and rows[0].number < labelled[-1].number)):
            if not line.is_bare_row() or line.may_lack_a_card():
                refuse(line, "board-no-label")
            labelled[-1] = labelled[-1]._replace(value=f"{labelled[-1].value} {line.value}")
        elif has_row_labels or ":" in line.value or not _may_be_a_row(line):
            refuse(line, "board-no-label")
        else:
            rows.append(line)
    if board.omits_empty_rows:
        rows = _with_empty_lines(rows, labelled)
    elif rows:
        board.across = len(words_of(rows[0].value))
        board.read_down = lambda: [read_cards(pile, "1") for pile in columns(rows)]
    return labelled + [row._replace(label=f"row {n}") for n, row in enumerate(rows, 1)]


def _may_be_a_row(line: Line) -> bool:
    return line.is_bare_row() or share_of_cards(line.value) > 0


def _with_empty_lines(rows: list[Line], labelled: list[Line]) -> list[Line]:
    """If no game has so few rows, the empty lines among them are rows too."""
    if not rows or len(rows) >= min(rules.piles for rules in GAMES.values()):
        return rows
    above = (line.number for line in labelled if line.number < rows[0].number)
    numbers = range(max(above, default=rows[0].number - 1) + 1, rows[-1].number + 1)
    if len(numbers) > GAMES["diplomat"].piles:
        return rows
    by_number = {row.number: row for row in rows}
    return [by_number.get(number, Line(number)) for number in numbers]


def _read_value(board: Board, line: Line) -> None:
    value, pile = line.value, _pile_of(line)
    match line.label.split():
        case ["row", number]:
            board.rows[int(number)] = read_cards(value, pile)
        case ["foundation", number]:
            board.foundations.append((int(number), read_cards(value, pile)))
        case ["foundations"]:
            board.foundations += read_foundations(value)
        case ["waste"]:
            if hidden := re.match(r"\+([0-9]{1,3}) ", value):
                raise InvalidInput(message("board-hidden-waste", count=int(hidden[1])))
            board.waste = read_cards(value, pile)
        case ["stock"]:
            _read_stock(board, value)
        case ["free-cells"] if not NOTHING.fullmatch(value):
            raise InvalidInput(message("board-free-cells"))
        case ["redeals-used" | "redeals-left"] if not re.fullmatch("[0-9]{0,3}", value):
            raise InvalidInput(message("board-redeals", text=quoted(value)))
        case ["redeals-used"]:
            board.redeals_used = int(value or 0)
        case ["redeals-left"] if value:
            board.redeals_left = int(value)
        case ["house-rules"]:
            board.add_house_rules(read_house_rules(value))
        case ["game"] if value:
            name, *house_rules = re.split("[(+]", value, maxsplit=1)
            board.game = find_rules(name).name
            if house_rules:
                board.add_house_rules(read_house_rules(house_rules[0]))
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
        board.stock = read_cards(text, "s")
