"""What a saved game is called."""

from datetime import date

from diplomat.app.puzzle_tags import try_of
from diplomat.app.thinking import RETRY
from diplomat.coach.deals.daily import day_of_deal
from diplomat.coach.deals.grading import GRADES
from diplomat.coach.lessons.topics import TOPICS
from diplomat.core.facts import full_title
from diplomat.core.rules import DEFAULT_GAME, rules_from_key
from diplomat.store.games import SavedGame


def day_of(saved: SavedGame) -> date | None:
    """The day whose deal this is, however it was opened."""
    if saved.rules != DEFAULT_GAME or saved.deal is None:
        return None
    return day_of_deal(saved.deal, saved.tag if saved.kind == "daily" else None)


def label(saved: SavedGame) -> str:
    """What sets it apart from an ordinary deal, if anything."""
    tag = saved.tag or ""
    if tried := try_of(saved):
        return f"Puzzle {tried.puzzle.number}"
    match saved.kind:
        case "lesson" if tag in TOPICS:
            return f"Lesson: {TOPICS[tag].title}"
        case "lesson":
            return "Retried mistake" if tag.startswith(f"{RETRY} ") else "Lesson"
        case "practice" | "imported":
            return saved.kind.title()
    if saved.challenge:
        return "Challenge"
    if day := day_of(saved):
        return f"Daily deal of {day.day} {day:%B %Y}"
    if saved.kind == "graded":
        return f"{tag.title() if tag in GRADES else 'Winnable'} deal"
    return ""


def title(saved: SavedGame) -> str:
    """Such as `Diplomat (one redeal), deal 123`."""
    which = label(saved) or (f"deal {saved.deal}" if saved.deal else "a position")
    return f"{full_title(rules_from_key(saved.rules))}, {which[0].lower()}{which[1:]}"
