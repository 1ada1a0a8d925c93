"""What a saved game is called."""

from contextlib import suppress
from datetime import date

from diplomat.coach.deals.daily import day_of_deal
from diplomat.core import facts
from diplomat.core.messages import Message, message
from diplomat.core.rules import DEFAULT_GAME, rules_from_key
from diplomat.store.games import SavedGame


def day_of(saved: SavedGame) -> date | None:
    """The day whose deal this is, however it was opened."""
    if saved.rules != DEFAULT_GAME or saved.deal is None:
        return None
    with suppress(ValueError):
        return date.fromisoformat(saved.day or "")
    return day_of_deal(saved.deal)


def label(saved: SavedGame) -> Message | None:
    """What sets it apart from an ordinary deal, if anything."""
    if saved.kind in ("lesson", "practice", "imported"):
        return message(f"game-label-{saved.kind}")
    if day := day_of(saved):
        return message("game-label-daily", day=day.isoformat(), grade=saved.grade or "")
    if saved.grade:
        return message("game-label-graded", grade=saved.grade)
    return message("game-label-challenge") if saved.challenge else None


def title(saved: SavedGame) -> Message:
    """Such as `Diplomat (one redeal), deal 123`."""
    game = facts.title(rules_from_key(saved.rules))
    if which := label(saved):
        return message("game-name-labelled", game=game, label=which)
    return message("game-name-deal", game=game, deal=saved.deal) if saved.deal else game
