"""Moves and their notation. Piles count from 0 here, and from 1 in the notation."""

import re
from dataclasses import dataclass
from typing import Literal

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message

WASTE = -1
FIRST_FIT = -1


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`str(move)` is its notation, and `Move.parse` reads that back."""

    kind: Literal["draw", "redeal", "row", "foundation"]
    source: int = WASTE
    """An index into a view's `rows`, or -1 for the waste."""
    target: int = FIRST_FIT
    """An index into `rows` or the foundations, or -1 for the first foundation that fits."""
    count: int = 1

    def __str__(self) -> str:
        if self.kind in ("draw", "redeal"):
            return self.kind[0]
        source = "w" if self.source == WASTE else str(self.source + 1)
        if self.kind == "foundation":
            return f"{source}-f{'' if self.target == FIRST_FIT else self.target + 1}"
        return f"{source}-{self.target + 1}{f'x{self.count}' if self.count > 1 else ''}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @staticmethod
    def parse(text: object) -> "Move":
        plain = text.strip().lower() if isinstance(text, str) else ""
        if plain in ("d", "r"):
            return DRAW if plain == "d" else REDEAL
        match = _NOTATION.fullmatch(plain)
        if match is None:
            raise InvalidInput(message("bad-move", text=quoted(text)))
        source = WASTE if match["source"] == "w" else int(match["source"]) - 1
        if match["row"]:
            return Move("row", source, int(match["row"]) - 1, int(match["count"] or 1))
        return Move("foundation", source, int(match["home"]) - 1 if match["home"] else FIRST_FIT)


DRAW = Move("draw")
REDEAL = Move("redeal")
_NUMBER = "[1-9][0-9]?"
_NOTATION = re.compile(
    rf"(?P<source>w|{_NUMBER})[-–]"
    rf"(?:f(?P<home>{_NUMBER})?|(?P<row>{_NUMBER})(?:x(?P<count>{_NUMBER}))?)"
)
