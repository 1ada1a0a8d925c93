"""Retire puzzles from the choice: python -m training.puzzle_retire [NUMBER...]

With no number, it prices every puzzle again and retires those that are found wanting. A retired
puzzle keeps its number and its position, and its link still opens it.
"""

import argparse
from dataclasses import replace

from diplomat.coach.lessons.exercise import Exercise, Row
from diplomat.coach.puzzles.collection import FILE, puzzles
from diplomat.coach.review.pricing import price
from diplomat.core.moves import Move
from diplomat.core.play import legal_moves
from diplomat.core.view import View
from training.puzzle_mine import is_open, is_sound, write_rows
from training.puzzle_themes import MISTAKES, is_its_trap


def trap_of(exercise: Exercise) -> Move | None:
    """A costly first move. Under the name of a usual mistake, it has to be that mistake."""
    view = View.of(exercise.start)
    moves = [*filter(None, [exercise.trap]), *reversed(legal_moves(exercise.start))]
    fitting = (m for m in moves if exercise.theme not in MISTAKES or is_its_trap(exercise, m))
    others = (move for move in fitting if move != exercise.answer[0])
    return next((move for move in others if price(view, move).cost), None)


def priced_again(row: Row) -> Row:
    exercise = row.exercise
    if row.aim == "win":
        return row
    trap = trap_of(exercise)
    row = replace(row, trap=str(trap or ""), task="open" if is_open(exercise) else "told")
    return (
        row if (trap or row.aim == "run") and is_sound(exercise) else replace(row, status="retired")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", metavar="NUMBER")
    numbers, rows = parser.parse_args().numbers, puzzles()
    if unknown := [number for number in numbers if number not in rows]:
        parser.error(f"there is no puzzle {unknown[0]}")
    changed = {number: replace(rows[number], status="retired") for number in numbers}
    changed = changed or {number: priced_again(row) for number, row in rows.items()}
    write_rows(FILE, (rows | changed).values())
    retired = [number for number, row in changed.items() if row.status != rows[number].status]
    print(f"retired {len(retired)}:", *retired)


if __name__ == "__main__":
    main()
