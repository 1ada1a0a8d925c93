"""An exercise is a position with a task. Lessons and puzzles ship as rows of the same table."""

import csv
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from diplomat.core.cards import PACK, Pile, parse_card
from diplomat.core.deals import deal
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.rules import find_rules

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
Aim: TypeAlias = Literal[
    "up", "waste", "space", "untangle", "ranks", "run", "draw", "reach", "win", "follow"
]
"""What the answer achieves. `follow` is to make its very moves, as in a worked example."""


class Exercise(NamedTuple):
    theme: str
    aim: Aim
    start: Position
    answer: tuple[Move, ...]
    is_open: bool = False
    """The task is only to play the turn well, so the goal is not told and any sound turn passes."""
    trap: Move | None = None
    """A tempting first move that is clearly worse."""


@dataclass(frozen=True)
class Row:
    """The fields are the file's columns."""

    name: str
    """A lesson's name, or a puzzle's number. Both are in links, so neither is ever reused."""
    theme: str
    level: Level
    aim: Aim
    task: Literal["told", "open"]
    status: Literal["offered", "retired"]
    deal: str
    answer: str
    trap: str
    rows: str
    waste: str
    foundations: str

    @cached_property
    def exercise(self) -> Exercise:
        dealt, waste = deal(find_rules(), self.deal), _pile(self.waste)
        rows = tuple(map(_pile, self.rows.split("/")))
        heights = tuple(map(int, self.foundations.split()))
        seen = sum(map(len, rows)) + len(waste) + sum(heights)
        drawn = len(dealt.stock) - (len(PACK) * dealt.rules.packs - seen)
        stock = dealt.stock[drawn:]
        start = dealt._replace(tableau=rows, foundations=heights, waste=waste, stock=stock)
        answer, trap = parse_moves(self.answer), Move.parse(self.trap) if self.trap else None
        return Exercise(self.theme, self.aim, start, answer, self.task == "open", trap)


def read_rows(path: Path) -> list[Row]:
    columns: list[Any] = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
    return [Row(**row) for row in columns]


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


def _pile(text: str) -> Pile:
    return tuple(map(parse_card, text.split()))
