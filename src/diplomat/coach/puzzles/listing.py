"""What the sheet of puzzles shows."""

from collections import Counter
from typing import TypedDict

from diplomat.coach.lessons.exercise import Level
from diplomat.coach.lessons.themes import THEMES, theme_title
from diplomat.coach.puzzles.choosing import Player, daily_puzzle, due_again, level_after, weaknesses
from diplomat.coach.puzzles.collection import offered
from diplomat.core.habits import HABITS
from diplomat.core.messages import Message


class PuzzleTheme(TypedDict):
    id: str
    title: Message
    is_habit: bool
    puzzles: int
    solved: int


class PuzzleListing(TypedDict):
    themes: list[PuzzleTheme]
    level: Level
    weakest: Message | None
    """The title of the theme that the player's own mistakes point to most."""
    due: int
    """How many missed puzzles have come back."""
    daily_is_solved: bool


def listing(player: Player, *_: object) -> PuzzleListing:
    done = {each.number for each in player.tries if each.outcome in ("solved", "mended")}
    counts = Counter(row.theme for row in offered())
    solved = Counter(row.theme for row in offered() if row.name in done)
    weak = weaknesses(player)
    return {
        "themes": [
            {
                "id": theme,
                "title": theme_title(theme),
                "is_habit": theme in HABITS,
                "puzzles": counts[theme],
                "solved": solved[theme],
            }
            for theme in THEMES
        ],
        "level": level_after(player.tries),
        "weakest": theme_title(max(weak, key=weak.__getitem__)) if weak else None,
        "due": len(due_again(player)),
        "daily_is_solved": daily_puzzle(player.today).name in done,
    }
