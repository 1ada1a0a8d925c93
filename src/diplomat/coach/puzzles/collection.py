"""The puzzles that ship. training/find_puzzles.py adds to them, and a number is never reused.

On the site their file is fetched when it is first read, which only a job of the coach's may do.
"""

from functools import cache
from pathlib import Path

from diplomat.coach.lessons.exercise import Row, read_rows

FILE = Path(__file__).with_name("puzzles.csv")


@cache
def puzzles() -> dict[str, Row]:
    """By number, the retired ones too."""
    return {row.name: row for row in read_rows(FILE)}


def offered() -> list[Row]:
    return [row for row in puzzles().values() if row.status == "offered"]
