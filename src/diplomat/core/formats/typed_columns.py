"""A typed position with one pile to a column, the top line holding the bottom cards."""

import re
from typing import NamedTuple

from diplomat.core.formats.typed_cards import NOTHING, WORD, are_cards
from diplomat.core.formats.typed_lines import ROW_LABEL, Line, refuse

_SEPARATOR = re.compile("[\t;,|]")
_HEADING = re.compile(rf"(?<!\w)(?:{ROW_LABEL})?([0-9]{{1,2}})[:.]?(?![\w♣♠♥♦])", re.IGNORECASE)
_FEWEST = 4


class Cell(NamedTuple):
    text: str
    start: int
    end: int
    """Its place along the line, in characters, or in fields where a separator divides them."""


def headings(line: Line) -> dict[int, Cell]:
    """The cells of a line such as `Row 1  Row 2  Row 3…` by their numbers, and of no other line."""
    numbers = [int(number) for number in _HEADING.findall(line.laid_out)]
    is_series = any(sorted(numbers) == [*range(n, n + len(numbers))] for n in (0, 1))
    cells = _cells(line, _HEADING)
    if not is_series or not _FEWEST <= len(numbers) == len(cells):
        return {}
    has_other_words = re.search(r"\w", _HEADING.sub("", line.laid_out))
    return {} if has_other_words else dict(zip(numbers, cells, strict=True))


def columns(lines: list[Line], heads: list[Cell] | None = None) -> list[str]:
    """The cards under each heading, or under each card of the first line."""
    heads = heads or _cells(lines[0], WORD)
    piles: list[list[str]] = [[] for _ in heads]
    for depth, line in enumerate(lines):
        cells = _cells(line, WORD)
        is_full = len(cells) == len(heads) and not _SEPARATOR.search(line.laid_out)
        for index, cell in enumerate(cells):
            under = [
                n for n, head in enumerate(heads) if head.start < cell.end > cell.start < head.end
            ]
            if NOTHING.fullmatch(cell.text):
                continue
            if not (is_full or len(under) == 1) or not is_one_card(cell.text):
                refuse(line, "board-no-column" if are_cards(cell.text) else "bad-card", cell.text)
            pile = piles[index if is_full else under[0]]
            if len(pile) != depth:
                refuse(line, "board-gap" if len(pile) < depth else "board-no-column", cell.text)
            pile.append(cell.text)
    return [" ".join(pile) for pile in piles]


def is_one_card(text: str) -> bool:
    return are_cards(text) and len("".join(text.split())) <= len("10H")


def _cells(line: Line, word: re.Pattern[str]) -> list[Cell]:
    if _SEPARATOR.search(line.laid_out):
        fields = enumerate(_SEPARATOR.split(line.laid_out))
        return [Cell(text.strip(), n, n + 1) for n, text in fields if text.strip()]
    return [Cell(found[0], *found.span()) for found in word.finditer(line.laid_out)]
