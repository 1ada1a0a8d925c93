"""What a lesson or a puzzle can be about: a habit of the method, a usual mistake, or a skill."""

from diplomat.core.habits import HABITS, Habit
from diplomat.core.messages import Message, message

HABIT_OF: dict[str, Habit] = {
    **{habit: habit for habit in HABITS},
    "when-to-draw": "waste-first",
    "start-a-space": "keep-a-space",
    "landing-place": "different-ranks",
    "covered-waste": "waste-first",
    "suit-confusion": "waste-first",
    "wasted-space": "keep-a-space",
    "buried-low-card": "dig",
    "group-move": "keep-a-space",
    "early-foundation": "different-ranks",
}
"""Each theme, and the habit that it belongs to."""
THEMES = tuple(HABIT_OF)


def theme_title(theme: str) -> Message:
    return message(f"habit-{theme}" if theme in HABITS else f"theme-{theme}")


def theme_idea(theme: str) -> Message:
    """The theme in a sentence. It is advice, and says nothing of any one position."""
    return message(f"habit-{theme}-rule" if theme in HABITS else f"theme-{theme}-rule")
