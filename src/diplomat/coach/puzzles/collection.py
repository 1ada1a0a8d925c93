"""The puzzles that ship. training/find_puzzles.py adds to them, and a number is never reused."""

import csv
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from diplomat.coach.lessons.topics import parse_moves
from diplomat.core.cards import PACK, Pile, parse_card
from diplomat.core.deals import deal
from diplomat.core.formats.notation import pile_texts
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.rules import find_rules

FILE = Path(__file__).parent / "puzzles.csv"
Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
CLEAR = 0.05
"""A move that takes this much off the chance of winning is clearly worse than the answer."""
EASY_FROM, HARD_BELOW = 0.25, 0.04
"""Of `Puzzle.found`."""


@dataclass(frozen=True)
class Puzzle:
    """The fields are the file's columns."""

    number: int
    theme: str
    """The name of a lesson."""
    found: float
    """The share of its tries in which an impulsive player comes upon the idea."""
    deal: str
    answer: str
    rows: str
    waste: str
    foundations: str

    @property
    def level(self) -> Level:
        return (
            "easy" if self.found >= EASY_FROM else "hard" if self.found < HARD_BELOW else "medium"
        )

    @property
    def moves(self) -> list[Move]:
        return parse_moves(self.answer)

    @cached_property
    def start(self) -> Position:
        dealt, waste = deal(find_rules(), self.deal), _pile(self.waste)
        rows = tuple(map(_pile, self.rows.split("/")))
        heights = tuple(map(int, self.foundations.split()))
        seen = sum(map(len, rows)) + len(waste) + sum(heights)
        drawn = len(dealt.stock) - (len(PACK) * dealt.rules.packs - seen)
        stock = dealt.stock[drawn:]
        return dealt._replace(tableau=rows, foundations=heights, waste=waste, stock=stock)


def columns_of(position: Position) -> tuple[str, str, str]:
    """A puzzle's `rows`, `waste` and `foundations`."""
    *rows, waste = (" ".join(pile_texts(pile)) for pile in (*position.tableau, position.waste))
    return "/".join(rows), waste, " ".join(map(str, position.foundations))


def _pile(text: str) -> Pile:
    return tuple(map(parse_card, text.split()))


@cache
def puzzles() -> dict[int, Puzzle]:
    _, *rows = csv.reader(FILE.read_text(encoding="utf-8").splitlines())
    return {
        int(number): Puzzle(int(number), theme, float(found), *rest)
        for number, theme, found, *rest in rows
    }
