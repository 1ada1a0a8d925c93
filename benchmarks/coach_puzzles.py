"""The puzzles by theme, whether their levels hold, and with --claims whether their words do."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from statistics import fmean

from diplomat.coach.lessons.course import lesson_rows
from diplomat.coach.lessons.exercise import LEVELS, Exercise, Row
from diplomat.coach.lessons.goals import Goal
from diplomat.coach.lessons.themes import THEMES
from diplomat.coach.puzzles.collection import offered, puzzles
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, legal_moves
from diplomat.solver.player.beginners import CAREFUL
from diplomat.solver.player.method import play_out, played_moves
from harness.exercises import faults_in_first_moves

TRIES = 10
BEGINNER = replace(CAREFUL, whim=25)


def is_found(exercise: Exercise, seed: int) -> bool:
    """By a beginner who never looks ahead, and had no part in choosing the puzzles."""
    position, goal = exercise.start, Goal(exercise)
    if exercise.aim == "win":
        return play_out(position, BEGINNER, seed).won
    for move in played_moves(position, BEGINNER, seed):
        if move == DRAW or goal(position := apply(position, move)):
            return move != DRAW
    return False


def show_levels(title: str, rows: list[Row]) -> None:
    for level in LEVELS:
        alike = [row.exercise for row in rows if row.level == level]
        found = fmean(is_found(exercise, seed) for exercise in alike for seed in range(TRIES))
        moves = fmean(len(exercise.answer) for exercise in alike)
        print(f"{title}, {level}: {len(alike)} of {moves:.1f} moves; a beginner finds {found:.0%}")


def check_claims() -> int:
    rows, first_moves, faults = [*lesson_rows(), *puzzles().values()], 0, 0
    for row in rows:
        first_moves += len(legal_moves(row.exercise.start))
        for fault in faults_in_first_moves(row.exercise):
            faults += 1
            print(f"{row.name}: {fault}", flush=True)
    print(f"{len(rows)} lessons and puzzles, {first_moves} first moves, {faults} faults")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", action="store_true")
    if parser.parse_args().claims:
        sys.exit(check_claims() > 0)
    rows = offered()
    draws = sum(row.aim == "draw" for row in rows)
    print(f"{len(rows)} offered of {len(puzzles())}; the answer to {draws} is to draw")
    show_levels("plans", [row for row in rows if row.aim not in ("draw", "win")])
    show_levels("endings", [row for row in rows if row.aim == "win"])
    counts = Counter((row.theme, row.level) for row in rows)
    for theme in THEMES:
        print(f"{theme}:", *(f"{counts[theme, level]} {level}" for level in LEVELS))


if __name__ == "__main__":
    main()
