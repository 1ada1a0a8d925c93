"""Which puzzle comes next. It follows from what has been tried, so nothing else is stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from diplomat.coach.lessons.exercise import LEVELS, Level, Row
from diplomat.coach.lessons.themes import THEMES
from diplomat.coach.puzzles.collection import offered, puzzles
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message

ANY, MINE, DAILY, LIKE = "any", "mine", "daily", "like-"
STEPS_A_LEVEL = 3
RECENT = 20
HOUR_MS = 3_600_000
INTERVALS_MS = tuple((24 * days - 6) * HOUR_MS for days in (1, 3, 7, 21))
"""A missed puzzle comes back after each in turn. They fall short, so the hour does not matter."""


class Try(NamedTuple):
    number: str
    outcome: str
    """`solved` is at the first go and unaided; `mended` is after a miss or with help."""
    at: int
    broke: str | None = None
    """The habit that its first wrong move broke."""


class Player(NamedTuple):
    tries: Sequence[Try]
    """Oldest first."""
    mistakes: Mapping[str, float]
    """A weight for each theme that the reviews of their games point to."""
    now: int
    today: date


def level_after(tries: Sequence[Try]) -> Level:
    """A puzzle's first outcome is a step up or down."""
    step, top = 0, STEPS_A_LEVEL * len(LEVELS) - 1
    counted = set()
    for each in tries:
        if each.outcome != "open" and each.number not in counted:
            counted.add(each.number)
            step = min(max(step + (1 if each.outcome == "solved" else -1), 0), top)
    return LEVELS[step // STEPS_A_LEVEL]


def weaknesses(player: Player) -> dict[str, float]:
    """A wrong move counts against the habit that it broke, whatever the puzzle was about."""
    broken = Counter(each.broke for each in player.tries[-RECENT:])
    weights = {theme: player.mistakes.get(theme, 0) + broken[theme] for theme in THEMES}
    return {theme: weight for theme, weight in weights.items() if weight > 0}


def due_again(player: Player) -> list[Row]:
    """The missed puzzles whose interval is over, the longest overdue first."""
    passes: dict[str, int] = {}
    due: dict[str, int] = {}
    for number, outcome, at, _ in player.tries:
        if outcome in ("missed", "mended"):
            passes[number] = 0
        elif number not in due or at < due[number]:
            continue
        elif outcome == "solved":
            passes[number] += 1
        if passes[number] < len(INTERVALS_MS):
            due[number] = at + INTERVALS_MS[passes[number]]
        else:
            del due[number]
    rows = [row for row in offered() if due.get(row.name, player.now + 1) <= player.now]
    return sorted(rows, key=lambda row: due[row.name])


def daily_puzzle(day: date) -> Row:
    """The same for everyone. Adding or retiring a puzzle changes only the days that are its own."""
    short = (row for row in offered() if row.level != "hard" and row.aim != "win")
    return min(short, key=lambda row: _shuffled(f"{day} {row.name}"))


def choose(choice: str, player: Player, *_: object) -> Row:
    """`choice` is a number, `like-NUMBER`, a theme, a level, `daily`, `mine` or `any`."""
    if choice in puzzles():
        return puzzles()[choice]
    if choice == DAILY:
        return daily_puzzle(player.today)
    every, tries = dict.fromkeys(THEMES, 1.0), player.tries
    if level := next((level for level in LEVELS if level == choice), None):
        return _next_puzzle(every, level, tries)
    if model := puzzles().get(choice.removeprefix(LIKE)):
        return _next_puzzle({model.theme: 1}, model.level, [*tries, Try(model.name, "open", 0)])
    if choice not in (ANY, MINE, *THEMES):
        raise InvalidInput(message("puzzle-unknown", text=quoted(choice), last=len(puzzles())))
    if again := [row for row in due_again(player) if choice in (ANY, MINE, row.theme)]:
        return again[0]
    themes = {ANY: every, MINE: weaknesses(player) or every}.get(choice, {choice: 1})
    return _next_puzzle(themes, level_after(tries), tries)


def _next_puzzle(themes: Mapping[str, float], level: Level, tries: Sequence[Try]) -> Row:
    """Themes take turns in proportion to their weights.

    No puzzle comes again while another of these themes is new. Then unsolved ones come first.
    """
    last_seen = {each.number: at for at, each in enumerate(tries)}
    solved = {each.number for each in tries if each.outcome == "solved"}
    recent = Counter(puzzles()[t.number].theme for t in tries[-RECENT:] if t.number in puzzles())

    def lateness(row: Row) -> tuple[float, ...]:
        if (seen := last_seen.get(row.name)) is not None:
            return 1, seen == len(tries) - 1, row.name in solved, seen
        turn = (recent[row.theme] + 1) / themes[row.theme]
        distance = abs(LEVELS.index(row.level) - LEVELS.index(level))
        # Shuffled, or the puzzles whose answer is to draw would all come last.
        return 0, distance, turn, THEMES.index(row.theme), _shuffled(row.name)

    return min((row for row in offered() if row.theme in themes), key=lateness)


def _shuffled(text: str) -> float:
    return Random(text).random()
