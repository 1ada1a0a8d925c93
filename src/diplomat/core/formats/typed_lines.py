"""The lines of a typed position, each with its label if it has one."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.labels import any_word_for
from diplomat.core.formats.reading import STRAY
from diplomat.core.formats.typed_cards import NOTHING, share_of_cards
from diplomat.core.messages import message

_LONGEST_LINE = 4000
_MOST_LINES = 5000
_NUMBER = r"\s*(?:no\.?\s*|nr\.?\s*)?"
ROW_LABEL = rf"{any_word_for('row')}{_NUMBER}"
_WORDS = ("foundations", "waste", "stock", "redeals-used", "redeals-left", "house-rules")
_LABEL = re.compile(
    rf"""(?:[-*•]\s+)?(?:
        {ROW_LABEL}(?P<row>[0-9]{{1,3}})
        | (?P<bare_row>[0-9]{{1,3}})
            (?=\s*[:=.)|,;\t]|\s+-\s|\s*$|\s+(?:[0-9atjqk♣♠♥♦]|\w\S(?!\w)))
        | {any_word_for("foundation")}{_NUMBER}(?P<foundation>[0-9]{{1,3}})
        | {"|".join(f"(?P<{word.replace('-', '_')}>{any_word_for(word)})" for word in _WORDS)}
        | (?P<free_cells>free\s?cells|fc)
        | (?:(?P<game>{any_word_for("game")})|(?P<deal>{any_word_for("deal")}))(?=\s*[:=,;\t])
    )(?!\w)\s*(?:\([^)]*\)\s*(?=:))?(?P<mark>[:=.)|]|-\s)?(?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_PILE_WORD = f"(?:{any_word_for('row')}|{any_word_for('foundation')})"
# In `Deal: #123` and `Row #1` the sign starts a number, and anywhere else a comment.
_NUMBER_SIGN = re.compile(
    rf"(^{any_word_for('deal')}\W{{1,4}}|\b{_PILE_WORD} ?)"
    r"[#№](?=\s?(?:ms)?[0-9])",
    re.IGNORECASE,
)
_RULED = re.compile(r"[-=─═*]{2,}\s*(\w[\w |]*?)\s*[-=─═*]{2,}")
_PUNCTUATION = re.compile(r"[,;|/\[\]()]")
_UNSEEN_MARKS = re.compile("[\"'`‘’“”\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_EMPTY_ROW = re.compile(rf"[-–—:]|{any_word_for('empty')}", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str = ""
    label: str = ""
    """Such as `row 3` or `stock`, or nothing."""
    value: str = ""
    is_plainly_labelled: bool = False
    """A word and then a colon or the like, which a title would not have."""
    laid_out: str = ""
    """With its spacing, and with a `STRAY` for each byte that could not be decoded."""

    def may_lack_a_card(self) -> bool:
        """One undecoded byte is a word processor's dash or quote, but two may be a card."""
        return STRAY * 2 in self.laid_out.replace(" ", "")

    def is_empty_row(self) -> bool:
        return bool(_EMPTY_ROW.fullmatch(self.text)) and not self.may_lack_a_card()

    def is_bare_row(self) -> bool:
        filled = " ".join(word for word in self.value.split() if not NOTHING.fullmatch(word))
        return not self.label and (self.is_empty_row() or share_of_cards(filled) > 0.5)


@contextmanager
def naming(line: Line) -> Iterator[None]:
    """Errors say where they are. On a line that was not all decoded, that is their likely cause."""
    try:
        yield
    except InvalidInput as error:
        undecoded = message("file-not-utf8", text=quoted(line.laid_out.strip()))
        fault = undecoded if STRAY in line.laid_out else error.message
        raise InvalidInput(message("file-at-line", line=line.number, fault=fault)) from None


def refuse(line: Line, id: str, text: str = "") -> None:
    with naming(line):
        raise InvalidInput(message(id, text=quoted(text or line.text)))


def split_lines(text: str) -> list[Line]:
    """The lines that hold something. A heading between rules labels the line below it."""
    lines, every_line, heading = [], text.splitlines(), ""
    if len(every_line) > _MOST_LINES:
        raise InvalidInput(message("board-too-many-lines", most=_MOST_LINES))
    for number, whole in enumerate(every_line, 1):
        uncommented = re.split("#|//", _NUMBER_SIGN.sub(r"\1", whole), maxsplit=1)[0].rstrip(" ")
        if len(uncommented.strip()) > _LONGEST_LINE:
            with naming(Line(number)):
                raise InvalidInput(message("board-long-line", most=_LONGEST_LINE))
        laid_out = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFKC", uncommented))
        laid_out = re.sub("[│║]", "|", laid_out)
        line = laid_out.replace(STRAY, " ").strip(" \t,;|")
        ruled = _RULED.fullmatch(line)
        if re.fullmatch(rf"(?i){any_word_for('rows')}:?", ruled[1] if ruled else line):
            heading = ""
        elif ruled and _labelled(number, ruled[1]).label in _WORDS:
            heading = f"{ruled[1]}: "
        elif re.search(rf"\w|{STRAY} *{STRAY}", laid_out) or _EMPTY_ROW.fullmatch(line):
            lines.append(_labelled(number, heading + line)._replace(laid_out=laid_out))
            heading = ""
        elif "[]" in line:
            heading = ""
    return lines


def _labelled(number: int, text: str) -> Line:
    match = _LABEL.fullmatch(text)
    if match is None:
        return Line(number, text, "", _words(re.sub(r"^(:|[-*•]\s)", "", text)))
    label = next(name for name, found in match.groupdict().items() if found).replace("_", "-")
    if row := match["row"] or match["bare_row"]:
        label = f"row {int(row)}"
    elif match["foundation"]:
        label = f"foundation {int(match['foundation'])}"
    is_marked = match["mark"] in (":", "=", "|") or re.search(r"^(;|,\S)|=", match["value"])
    is_plain = bool(is_marked or "\t" in text) and not match["bare_row"]
    value = match["value"].strip(" \t,;|") if label == "game" else _words(match["value"])
    return Line(number, text, label, value, is_plain)


def _words(text: str) -> str:
    return " ".join(_PUNCTUATION.sub(" ", text).split())
