"""Find the course's positions in real deals: python -m training.find_lessons [NAME...]

It finds the lessons that are missing, and those that are named afresh. Their old positions are
retired and not removed, since stored attempts may be of them. A puzzle that suits is taken, and
retired as a puzzle; the rest are mined.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.course import LESSONS, lesson_rows
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.goals import run_carried, spaces
from diplomat.coach.lessons.themes import THEMES
from diplomat.coach.puzzles.collection import FILE, offered, puzzles
from diplomat.core.cards import rank_of
from diplomat.core.habits import is_low
from diplomat.core.moves import DRAW, WASTE
from diplomat.core.play import legal_moves
from training.puzzle_endings import endings_in
from training.puzzle_mine import exercises_in, row_of, write_rows
from training.puzzle_themes import HIGH_RANK

RELEASED_PUZZLES = 424
MAY_DRAW = ("when-to-draw", "covered-waste")
FIRST_DEAL = 100_000
"""Beyond the puzzles' deals."""
MOST_IN_WASTE, LONGEST_ROW, MOST_CHOICES = 26, 10, 14


class Wish(NamedTuple):
    theme: str
    fewest: int
    most: int
    """Moves in the answer. With none, the answer is to draw."""
    holds: Callable[[Exercise], bool] = lambda _: True

    def fits(self, exercise: Exercise) -> bool:
        start = exercise.start
        length = 0 if exercise.aim == "draw" else len(exercise.answer)
        is_plain = len(start.waste) <= MOST_IN_WASTE and max(map(len, start.tableau)) <= LONGEST_ROW
        return (
            exercise.theme == self.theme
            and self.fewest <= length <= self.most
            and is_plain
            and (len(legal_moves(start)) <= MOST_CHOICES or spaces(start) > 1)
            and self.holds(exercise)
        )


def _carries(cards: int) -> Callable[[Exercise], bool]:
    """And does nothing else."""
    moves = {2: 3, 3: 5, 4: 9}[cards]
    return lambda it: (
        len(it.answer) == moves and run_carried(it.start, Trace(it.start, it.answer).end) == cards
    )


def _needs_preparing(exercise: Exercise) -> bool:
    return all(move.source != WASTE or move == DRAW for move in legal_moves(exercise.start))


def _spends_a_space(exercise: Exercise) -> bool:
    return (
        spaces(exercise.start) == 1 and Trace(exercise.start, exercise.answer).hops[-1].takes_space
    )


def _leaves_a_high_card(exercise: Exercise) -> bool:
    return not is_low(exercise.start.waste[-1])


def _starts_high(exercise: Exercise) -> bool:
    starter, *later = Trace(exercise.start, exercise.answer).hops
    return rank_of(starter.piece.card) >= HIGH_RANK and starter.piece in (h.onto for h in later)


def _has_little_waste(exercise: Exercise) -> bool:
    return len(exercise.start.waste) <= 1


def _unpacks_waste(exercise: Exercise) -> bool:
    return sum(move.source == WASTE and move.kind == "row" for move in exercise.answer) >= 3


def _can_be_lost(exercise: Exercise) -> bool:
    return exercise.trap is not None


def _chapter(name: str, example: Wish, *positions: Wish) -> dict[str, Wish]:
    numbered = {f"{name}-{number}": wish for number, wish in enumerate(positions, 1)}
    return {f"{name}-example": example, **numbered}


def _plain(theme: str, *lengths: int) -> dict[str, Wish]:
    """The example's length comes first."""
    return _chapter(theme, *(Wish(theme, length, length) for length in lengths))


def _endings(name: str, holds: Callable[[Exercise], bool], *lengths: int) -> dict[str, Wish]:
    return _chapter(name, *(Wish("ending", most * 2 // 3, most, holds) for most in lengths))


WISHES = {
    "covered-waste": Wish("when-to-draw", 1, 1),
    "landing-place": Wish("landing-place", 1, 2),
    **_plain("go-up", 3, 3, 3, 4),
    **_chapter(
        "waste-first", Wish("waste-first", 2, 3, _needs_preparing), Wish("waste-first", 3, 3)
    ),
    **_plain("keep-a-space", 2, 2, 3),
    **_plain("untangle", 2, 1, 1, 2, 3),
    **_plain("different-ranks", 1, 1, 2, 0),
    **_plain("dig", 3, 2, 3),
    **_plain("low-cards", 1, 1, 2, 3),
    "low-cards-example": Wish("low-cards", 1, 2, _spends_a_space),
    **_chapter(
        "when-to-draw", *(Wish("when-to-draw", n, n, _leaves_a_high_card) for n in (0, 0, 1, 0, 0))
    ),
    **_chapter(
        "start-a-space",
        Wish("start-a-space", 2, 3, _starts_high),
        Wish("start-a-space", 2, 2),
        Wish("start-a-space", 2, 3, _starts_high),
        Wish("start-a-space", 3, 4),
    ),
    **_chapter(
        "carry-runs",
        *(Wish("group-move", 3, 9, _carries(cards)) for cards in (3, 2, 3, 4)),
    ),
    **_endings("ending", _has_little_waste, 6, 6, 10, 16),
    **_endings("ending-waste", _unpacks_waste, 9, 10, 16, 24),
    **_endings("ending-plan", _can_be_lost, 12, 18, 28, 40),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    names = parser.parse_args().names
    rows = [replace(row, status="retired") if row.name in names else row for row in lesson_rows()]
    missing = dict(WISHES)
    for row in rows:
        if row.status == "offered":
            missing.pop(row.name, None)

    def wished(exercise: Exercise) -> str | None:
        return next((name for name, wish in missing.items() if wish.fits(exercise)), None)

    def is_wanted(exercise: Exercise) -> bool:
        """An ending is asked about before its trap is known."""
        return wished(exercise._replace(trap=exercise.answer[0])) is not None

    def take(exercise: Exercise, number: int | str) -> bool:
        if name := wished(exercise):
            del missing[name]
            rows.append(row_of(name, _as_lesson(name, exercise), "easy", number))
            write_rows(LESSONS, rows)
            print(f"deal {number}: {name}; {len(missing)} to go", flush=True)
        return bool(name)

    plainest_first = sorted(offered(), key=lambda row: len(legal_moves(row.exercise.start)))
    fresh = (row for row in plainest_first if int(row.name) > RELEASED_PUZZLES)
    taken = {
        row.name: replace(row, status="retired") for row in fresh if take(row.exercise, row.deal)
    }
    write_rows(FILE, (puzzles() | taken).values())
    numbers = count(max(FIRST_DEAL, *(int(row.deal) + 1 for row in rows if row.name in WISHES), 0))
    while missing:
        number, themes = next(numbers), {wish.theme for wish in missing.values()}
        found = chain(
            exercises_in(number, is_wanted) if themes - {"ending"} else (),
            endings_in(number, is_wanted) if "ending" in themes else (),
        )
        any(take(exercise, number) for exercise in found)


def _as_lesson(name: str, exercise: Exercise) -> Exercise:
    """A lesson tells its goal, unless that would tell whether to draw."""
    if name in THEMES:
        exercise = exercise._replace(theme=name)
    if name.endswith("-example"):
        return exercise._replace(aim="follow", is_open=False)
    return exercise._replace(is_open=exercise.aim == "draw" or exercise.theme in MAY_DRAW)


if __name__ == "__main__":
    main()
