"""What the puzzles of each lesson's theme say, and which usual mistake calls for which."""

from typing import NamedTuple


class Theme(NamedTuple):
    clue: str
    moral: str


THEMES = {
    "dig": Theme(
        "A card that a foundation needs is covered.",
        "Look under the top cards for what the foundations need next.",
    ),
    "waste-first": Theme(
        "Moves among the rows can make a place for the waste card.",
        "A waste card with nowhere to go is worth some preparation.",
    ),
    "keep-a-space": Theme(
        "One row can be emptied.",
        "A space takes any card, so count what it would take to empty each short row.",
    ),
    "landing-place": Theme(
        "A card that could go up is more use where it is.",
        "A card on a foundation never comes back, so keep one that others must land on.",
    ),
    "covered-waste": Theme(
        "More than one card can come off the waste.",
        "Each waste card that you play shows another, so look below the top one before you draw.",
    ),
    "suit-confusion": Theme(
        "On the rows only the rank matters. Try cards of other suits.",
        "Rows build down in any suit, so look at the ranks alone.",
    ),
    "wasted-space": Theme(
        "The space is tempting. Ask what each card would uncover if it took it.",
        "Keep a space until it buys you something.",
    ),
    "buried-low-card": Theme(
        "One tempting build covers a card that a foundation needs.",
        "Before you build on a row, look at what lies under it.",
    ),
    "group-move": Theme(
        "A run can cross to another row, one card at a time.",
        "Park the top of a run, move the card under it, and bring the first one back.",
    ),
    "early-foundation": Theme(
        "A card can go up, but something should land on it first.",
        "Use a card as a landing place first. It can still go up afterwards.",
    ),
}

PRACTICE = {
    "covered-waste": ("covered-waste", "waste-first"),
    "wasted-space": ("wasted-space", "keep-a-space"),
    "buried-low-card": ("buried-low-card", "dig"),
    "early-foundation": ("early-foundation", "landing-place"),
    "suit-confusion": ("suit-confusion",),
    "group-move": ("group-move",),
}
"""For each usual mistake, the themes that mend it."""
