"""Do the puzzles' levels hold for a player that had no part in measuring them?"""

import argparse
from statistics import fmean

from diplomat.coach.lessons.goals import payoff_of
from diplomat.coach.puzzles.collection import LEVELS, Puzzle, puzzles
from diplomat.coach.puzzles.themes import THEMES
from diplomat.core.play import apply_all
from diplomat.core.view import View
from diplomat.solver.player.fair import GLANCE
from diplomat.solver.player.plan_search import Planning
from diplomat.solver.runtime.kernels import load_kernels


def is_found_at_a_glance(puzzle: Puzzle) -> bool:
    moves = Planning.of_this_thread().best_end(View.of(puzzle.start), GLANCE.patience).moves
    return payoff_of(puzzle.start, puzzle.moves)(apply_all(puzzle.start, moves))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    load_kernels()
    for level in LEVELS:
        alike = [puzzle for puzzle in puzzles().values() if puzzle.level == level]
        found = fmean(is_found_at_a_glance(puzzle) for puzzle in alike if puzzle.start.stock)
        moves = fmean(len(puzzle.moves) for puzzle in alike)
        print(f"{level}: {len(alike)} puzzles of {moves:.1f} moves; found at a glance: {found:.0%}")
    for theme in THEMES:
        print(f"{theme}: {sum(puzzle.theme == theme for puzzle in puzzles().values())}")


if __name__ == "__main__":
    main()
