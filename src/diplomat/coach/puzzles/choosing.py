"""Which puzzle comes next. It follows from what has been tried, so nothing else is stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from diplomat.coach.puzzles.collection import LEVELS, Level, Puzzle, puzzles
from diplomat.coach.puzzles.themes import PRACTICE

Result: TypeAlias = Literal["open", "missed", "mended", "solved"]
"""`solved` is at the first go and unaided; `mended` is after a miss or with help."""
RESULTS: tuple[Result, ...] = get_args(Result)

STEPS_A_LEVEL = 3
RECENT = 20


class Try(NamedTuple):
    puzzle: Puzzle
    result: Result


def result_after(so_far: Result, status: str, was_helped: bool) -> Result:
    """`status` is the latest marking's. A puzzle that has been solved stays as it was."""
    if so_far in ("solved", "mended") or status == "working":
        return so_far
    if status == "wrong":
        return "missed"
    return "mended" if so_far == "missed" or was_helped else "solved"


def level_after(tries: Sequence[Try]) -> Level:
    """A puzzle's first result is a step up or down. `tries` are oldest first."""
    step, top = 0, STEPS_A_LEVEL * len(LEVELS) - 1
    counted: set[Puzzle] = set()
    for puzzle, result in tries:
        if result != "open" and puzzle not in counted:
            counted.add(puzzle)
            step = min(max(step + (1 if result == "solved" else -1), 0), top)
    return LEVELS[step // STEPS_A_LEVEL]


def weaknesses(mistakes: Mapping[str, int], tries: Sequence[Try]) -> dict[str, float]:
    """A weight for each theme that the player's usual mistakes or missed puzzles point to."""
    weights = {
        theme: count / len(PRACTICE[name])
        for name, count in mistakes.items()
        for theme in PRACTICE.get(name, ())
        if count
    }
    for puzzle, result in tries[-RECENT:]:
        if result in ("missed", "mended"):
            weights[puzzle.theme] = weights.get(puzzle.theme, 0) + 1
    return weights


def next_puzzle(themes: Mapping[str, float], level: Level, tries: Sequence[Try]) -> Puzzle:
    """Themes take turns in proportion to their weights.

    No puzzle comes again while another of these themes is new. Then unsolved ones come first.
    """
    last_seen = {puzzle.number: at for at, (puzzle, _) in enumerate(tries)}
    solved = {puzzle.number for puzzle, result in tries if result == "solved"}
    recent = Counter(puzzle.theme for puzzle, _ in tries[-RECENT:])
    latest = tries[-1].puzzle if tries else None

    def lateness(puzzle: Puzzle) -> tuple[float, ...]:
        if puzzle.number in last_seen:
            return 1, puzzle == latest, puzzle.number in solved, last_seen[puzzle.number]
        turn = (recent[puzzle.theme] + 1) / themes[puzzle.theme]
        return 0, abs(LEVELS.index(puzzle.level) - LEVELS.index(level)), turn, puzzle.number

    return min((puzzle for puzzle in puzzles().values() if puzzle.theme in themes), key=lateness)
