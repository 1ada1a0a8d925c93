"""Positions from real games in which a habit matters. Cheap players propose, and prices confirm."""

import csv
import io
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, fields, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path

from diplomat.coach.chances import fair_plan
from diplomat.coach.lessons.exercise import Exercise, Level, Row
from diplomat.coach.lessons.goals import Goal, essence, way_to
from diplomat.coach.lessons.ways import CLEAR
from diplomat.coach.review.outlook import sound_chance
from diplomat.coach.review.pricing import price, shortfall
from diplomat.core.autoplay import safe_moves
from diplomat.core.deals import deal
from diplomat.core.formats.notation import pile_texts
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.player.method import METHOD, method_plan, played_moves
from training.puzzle_themes import ideas_in, is_its_trap, may_be_its_trap
from training.shipping import ship

PLAYER = replace(METHOD, steps=2, whim=1, overlooks=4)
"""Its games stay in doubt, and look like a person's."""
STAKES = 0.15, 0.95
"""Outside these chances of winning, little hangs on a move."""
LONGEST_ANSWER, LONGEST_CARRY = 6, 9
LONGEST_ROW, MOST_IN_WASTE = 11, 40
FEWEST_MOVES, MOST_MOVES = 3, 16
FEWEST_UNSEEN = 4
ADD_UP = ("waste-first", "covered-waste", "low-cards", "different-ranks")
SLIGHT = 0.03
"""What a trap must cost in those themes, whose worth is in many small gains."""
DRAWS_APART = 5
DOUBTFUL = 0.15
"""In the log-odds of winning."""


def positions_of(number: int) -> list[Position]:
    """Those of one game at which a player has to think."""
    start = deal(find_rules(), str(number))
    game = accumulate(played_moves(start, PLAYER, number), apply, initial=start)
    return [position for position in game if not safe_moves(position)]


def exercises_in(number: int, is_wanted: Callable[[Exercise], bool]) -> Iterator[Exercise]:
    """Those before a draw, some draws apart. Each has a sound answer, and a trap of its theme."""
    most_unseen = math.inf
    for start in positions_of(number):
        is_roomy = max(map(len, start.tableau)) <= LONGEST_ROW and len(start.waste) <= MOST_IN_WASTE
        if not is_roomy or not FEWEST_UNSEEN <= len(start.stock) <= most_unseen:
            continue
        if (
            not STAKES[0]
            < sound_chance(_log_odds(start), len(start.stock), start.rules)
            < STAKES[1]
        ):
            continue
        proposals = list(filter(is_wanted, _proposals(start)))
        if proposals and (found := next(filter(None, map(_confirmed, proposals)), None)):
            most_unseen = len(start.stock) - DRAWS_APART
            yield found


def _proposals(start: Position) -> Iterator[Exercise]:
    """The longest first, as their themes are the rarer."""
    plan, choices = method_plan(View.of(start))[:LONGEST_CARRY], len(legal_moves(start))
    for length in range(len(plan), 0, -1):
        for theme, aim in ideas_in(start, plan[:length]):
            if aim == "run" or (length <= LONGEST_ANSWER and FEWEST_MOVES <= choices <= MOST_MOVES):
                yield Exercise(theme, aim, start, tuple(plan[:length]))


@lru_cache(maxsize=64)
def _log_odds(position: Position) -> float:
    return fair_plan(View.of(position), "glance").log_odds


def _is_doubtful(start: Position, move: Move) -> bool:
    """A glance, which spares most moves the finding of their price."""
    return move == DRAW or _log_odds(start) - _log_odds(apply(start, move)) > DOUBTFUL


def _confirmed(exercise: Exercise) -> Exercise | None:
    start, view = exercise.start, View.of(exercise.start)
    first = essence(apply(start, exercise.answer[0]))
    others = (
        m for m in legal_moves(start) if may_be_its_trap(exercise, m) and _is_doubtful(start, m)
    )
    tempting = (move for move in others if essence(apply(start, move)) != first)
    least = SLIGHT if exercise.theme in ADD_UP else CLEAR
    costly = (m for m in tempting if is_its_trap(exercise, m) and _costs(view, m, least))
    # To get a run across is a task in itself.
    if (trap := next(costly, None)) is None and exercise.aim != "run":
        return None
    # With a shorter way to the goal, the answer would not be what the task is about.
    shortest = None if exercise.aim == "draw" else way_to(Goal(exercise), start)
    if len(shortest or exercise.answer) < len(exercise.answer) or not is_sound(exercise):
        return None
    return exercise._replace(trap=trap, is_open=is_open(exercise))


@lru_cache(maxsize=64)
def _costs(view: View, move: Move, least: float) -> bool:
    return shortfall(view, move) >= least and price(view, move).cost >= least


def is_sound(exercise: Exercise) -> bool:
    steps = zip(
        accumulate(exercise.answer, apply, initial=exercise.start), exercise.answer, strict=False
    )
    return not any(price(View.of(position), move).cost for position, move in steps)


def is_open(exercise: Exercise) -> bool:
    """The goal may be kept back only where drawing at once is either the answer or a mistake."""
    start = exercise.start
    return bool(start.stock) and (exercise.aim == "draw" or price(View.of(start), DRAW).cost > 0)


def level_of(exercise: Exercise) -> Level:
    """By how far one has to see, and among how many moves."""
    answer, choices = exercise.answer, len(legal_moves(exercise.start))
    if exercise.aim == "run":
        return "easy" if len(answer) <= 3 else "medium" if len(answer) <= 5 else "hard"
    # A card that follows another up takes no seeing.
    length = len(answer) - sum(a.kind == b.kind == "foundation" for a, b in pairwise(answer))
    if length <= 2:
        return "easy" if choices <= 8 else "medium"
    return "medium" if length == 3 and choices <= 10 else "hard"


def row_of(name: str, exercise: Exercise, level: Level, number: int | str) -> Row:
    start = exercise.start
    *rows, waste = (" ".join(pile_texts(pile)) for pile in (*start.tableau, start.waste))
    return Row(
        name=name,
        theme=exercise.theme,
        level=level,
        aim=exercise.aim,
        task="open" if exercise.is_open else "told",
        status="offered",
        deal=str(number),
        answer=" ".join(map(str, exercise.answer)),
        trap=str(exercise.trap or ""),
        rows="/".join(rows),
        waste=waste,
        foundations=" ".join(map(str, start.foundations)),
    )


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerows([[field.name for field in fields(Row)], *map(astuple, rows)])
    ship(path, text.getvalue().encode())
