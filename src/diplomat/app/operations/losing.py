"""A lost game: what it came to, what it lacked, and the way back."""

from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from diplomat.app import statistics
from diplomat.app.application import Application
from diplomat.app.jobs import then
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.statistics import Standing
from diplomat.coach.rescue import move_to_avoid, rescue_point
from diplomat.coach.rescue_habit import habit_to_work_on
from diplomat.core.cards import card_text
from diplomat.core.habits import Habit
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.transfers import route


class Lesson(TypedDict):
    habit: Habit | None


class WayBack(TypedDict):
    to: int
    avoid: str | None
    """The move that the player made there. None where the game can be won as it stands."""
    said: Message


class Rescue(TypedDict):
    way_back: WayBack | None


@operation("GET", f"{GAME}/standing")
def standing(app: Application, *, game_id: str) -> Standing:
    """The player's other games under the same rules."""
    return statistics.standing(app.database, app.library.saved(game_id).rules, game_id)


@operation("POST", f"{GAME}/lacked")
def lacked(app: Application, *, game_id: str) -> Future[Lesson]:
    work = partial(habit_to_work_on, app.library.record(game_id))
    found = app.coach.think(app.coach.executors.searches, work, about=game_id)
    return then(found, lambda habit: {"habit": habit})


@operation("POST", f"{GAME}/rescue")
def rescue(app: Application, *, game_id: str) -> Future[Rescue]:
    """Where the game can be taken up again and won. Going there is the action `rescue`."""

    def reply(point: int | None) -> Rescue:
        if point is None:
            return {"way_back": None}
        if point == record.cursor:
            return {"way_back": {"to": point, "avoid": None, "said": message("rescue-needless")}}
        move = move_to_avoid(record, point)
        said = _avoid(record.positions[point], move)
        return {"way_back": {"to": point, "avoid": str(move), "said": said}}

    record = app.library.record(game_id)
    work = partial(rescue_point, record)
    return then(app.coach.think(app.coach.executors.searches, work, about=game_id), reply)


def _avoid(position: Position, move: Move) -> Message:
    if move.kind in ("draw", "redeal"):
        return message(f"rescue-avoid-{move.kind}")
    _, target, count = route(position, move)
    card, word = card_text(position.pile(move.source)[-count]), position.rules.pile_word
    pile = "f" if move.kind == "foundation" else target
    return message("rescue-avoid-move", card=card, pile=pile, word=word)
