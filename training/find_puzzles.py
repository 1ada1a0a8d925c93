"""Add puzzles from real deals: python -m training.find_puzzles --first 1 --deals 4000

Little is at stake in a game that stands well, so each deal is played carelessly for as long as it
does. The file is written after each puzzle, so a stopped run can go on from the last deal printed.
"""

import argparse
import csv
import io
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, fields
from itertools import islice

from diplomat.coach.chances import fair_plan
from diplomat.coach.lessons.goals import essence, payoff_of
from diplomat.coach.puzzles import collection
from diplomat.coach.puzzles.collection import LEVELS, Puzzle, columns_of, puzzles
from diplomat.coach.puzzles.themes import THEMES
from diplomat.core.autoplay import safe_moves
from diplomat.core.deals import deal
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.study.players.simple import greedy_moves
from training.puzzle_ideas import clear_idea, has_idea
from training.puzzle_themes import themes_of
from training.shipping import ship

STANDS_WELL = 0.8
HOPELESS = 0.2
FEWEST_MOVES, MOST_MOVES, LONGEST_ROW = 3, 16, 11
FEWEST_UNSEEN = 4
ENDGAME_MOVES = 40
"""Later than this after the last draw, a win is seldom in doubt."""
THEMES_EACH = 2
"""A puzzle goes under one of its most telling themes."""
TRIES = 400
SPARE_MOVES = 2
TOO_PLAIN = 0.8
APPEAL_OF_A_GAIN, APPEAL_OF_A_BUILD = 6, 2


def game_in_doubt(position: Position) -> Iterator[Position]:
    """The greedy player has the turns in which it stands well, and the fair player the others."""
    while (plan := fair_plan(view := View.of(position), "glance")).chance > HOPELESS and plan.moves:
        is_careless = plan.chance > STANDS_WELL and len(position.stock) > FEWEST_UNSEEN
        for move in greedy_moves(view) if is_careless else plan.moves:
            yield position
            position = apply(position, move)


def positions_of(number: str) -> Iterator[Position]:
    after_stock = 0
    for position in game_in_doubt(deal(find_rules(), number)):
        after_stock += not position.stock
        is_roomy = max(map(len, position.tableau)) <= LONGEST_ROW
        is_open = FEWEST_MOVES <= len(legal_moves(position)) <= MOST_MOVES
        in_time = len(position.stock) >= FEWEST_UNSEEN or 0 < after_stock <= ENDGAME_MOVES
        if in_time and is_roomy and is_open and not safe_moves(position):
            yield position


def share_found(start: Position, answer: list[Move]) -> float:
    """An impulsive player never draws, and makes any move, but prefers one that shows a gain."""
    goal, dice, found = payoff_of(start, answer), random.Random(0), 0
    for _ in range(TRIES):
        position, line, met = start, list[Move](), {essence(start)}
        while len(line) < len(answer) + SPARE_MOVES and not goal(position):
            legal = (move for move in legal_moves(position) if move != DRAW)
            moves = [move for move in legal if essence(apply(position, move)) not in met]
            if not moves:
                break
            line += dice.choices(moves, [_appeal(position, move) for move in moves])
            position = apply(position, line[-1])
            met.add(essence(position))
        found += goal(position) and has_idea(start, line, answer)
    return found / TRIES


def _appeal(position: Position, move: Move) -> int:
    if move.kind == "foundation" or move.source == WASTE:
        return APPEAL_OF_A_GAIN
    return APPEAL_OF_A_BUILD if position.tableau[move.target] else 1


def puzzles_in(deal_number: str, number: int, wanted: set[str]) -> Iterator[Puzzle]:
    for position in positions_of(deal_number):
        if not (answer := clear_idea(position)):
            continue
        themes = [
            name for name in islice(themes_of(position, answer), THEMES_EACH) if name in wanted
        ]
        if themes and (share := share_found(position, answer)) < TOO_PLAIN:
            columns = (" ".join(map(str, answer)), *columns_of(position))
            yield from (Puzzle(number, theme, share, deal_number, *columns) for theme in themes)


def write(found: Iterable[Puzzle]) -> None:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerows([[field.name for field in fields(Puzzle)], *map(astuple, found)])
    ship(collection.FILE, text.getvalue().encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--each", type=int, default=18, help="of one theme and level, at most")
    options = parser.parse_args()
    found = list(puzzles().values())
    for number in map(str, range(options.first, options.first + options.deals)):
        if any(puzzle.deal == number for puzzle in found):
            continue
        kept = Counter((puzzle.theme, puzzle.level) for puzzle in found)
        wanted = {
            theme for theme in THEMES for level in LEVELS if kept[theme, level] < options.each
        }
        offers = puzzles_in(number, len(found) + 1, wanted)
        # One puzzle from a deal, of the kind that there are fewest of.
        best = min(offers, key=lambda offer: kept[offer.theme, offer.level], default=None)
        if best and kept[best.theme, best.level] < options.each:
            found.append(best)
            write(found)
            print(f"deal {number}: puzzle {best.number}, {best.theme}, {best.level}", flush=True)


if __name__ == "__main__":
    main()
