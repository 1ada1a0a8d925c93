"""Add puzzles from real deals: python -m training.find_puzzles --first 5000 --deals 4000

Only what a theme lacks is added. The file is written after each puzzle, so a stopped run can go
on from the last deal printed.
"""

import argparse
from collections import Counter
from itertools import chain

from diplomat.coach.lessons.exercise import Exercise, Level, Row
from diplomat.coach.lessons.themes import THEMES
from diplomat.coach.puzzles.collection import FILE, puzzles
from diplomat.core.habits import HABITS
from training.puzzle_endings import endings_in, level_of_ending
from training.puzzle_mine import exercises_in, level_of, row_of, write_rows

OF_A_HABIT, OF_ANOTHER_THEME = 62, 24
EASY_OF_A_HABIT = 18
"""The fewest that each theme is to have."""
DRAWS = {"when-to-draw": 36, "different-ranks": 24}
OTHER_DRAWS = 10
"""The most in a theme whose answer is to draw."""


class Stock:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self._kept = Counter(
            kind for row in rows if row.status == "offered" for kind in _kinds(row)
        )

    def wants(self, exercise: Exercise) -> bool:
        theme = exercise.theme
        if exercise.aim == "draw":
            return self._kept[theme, "draw"] < DRAWS.get(theme, OTHER_DRAWS)
        return self.lacks(theme, _level(exercise))

    def lacks(self, theme: str, level: Level = "easy") -> bool:
        if theme not in HABITS:
            return self._kept[theme, "all"] < OF_ANOTHER_THEME
        lacks_easy = level == "easy" and self._kept[theme, level] < EASY_OF_A_HABIT
        return lacks_easy or self._kept[theme, "all"] < OF_A_HABIT

    def add(self, exercise: Exercise, number: int) -> Row:
        row = row_of(str(len(self.rows) + 1), exercise, _level(exercise), number)
        self.rows.append(row)
        self._kept.update(_kinds(row))
        return row


def _kinds(row: Row) -> list[tuple[str, str]]:
    return [(row.theme, kind) for kind in ("all", row.level, row.aim)]


def _level(exercise: Exercise) -> Level:
    return level_of_ending(exercise) if exercise.aim == "win" else level_of(exercise)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=5000)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--only-endings", action="store_true", help="which is much quicker")
    options = parser.parse_args()
    stock = Stock(list(puzzles().values()))
    used = {int(row.deal) for row in stock.rows}
    for number in sorted({*range(options.first, options.first + options.deals)} - used):
        if not any(map(stock.lacks, THEMES)):
            break
        endings = endings_in(number, stock.wants) if stock.lacks("ending") else ()
        turns = () if options.only_endings else exercises_in(number, stock.wants)
        for found in chain(turns, endings):
            row = stock.add(found, number)
            write_rows(FILE, stock.rows)
            print(f"deal {number}: puzzle {row.name}, {row.theme}, {row.level}", flush=True)
    counts = Counter(row.theme for row in stock.rows if row.status == "offered")
    print(*(f"{theme}: {counts[theme]}" for theme in THEMES), sep="\n")


if __name__ == "__main__":
    main()
