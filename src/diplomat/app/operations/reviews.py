"""Reviews. One runs in the background, and the page asks for what it has so far."""

from typing import TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import check_length
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import PositionState
from diplomat.app.states import position_state
from diplomat.coach.explain.trace import Trace
from diplomat.coach.explain.wording import move_words
from diplomat.coach.review.report import ReviewData
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import full_title
from diplomat.core.moves import Move

LONGEST_DETOUR = 4000


class ReviewReply(TypedDict):
    done: bool
    review: ReviewData | None


class NextMove(TypedDict):
    move: str
    words: str


class PastPosition(PositionState):
    title: str
    next: NextMove | None


@operation("POST", f"{GAME}/review", query=("first",))
def review(app: Application, *, game_id: str, first: bool = False) -> ReviewReply:
    """Ask until `done`. With `first`, reviews that nobody may be waiting for now give way."""
    app.library.mark_assisted(game_id)  # unless it is won
    under_way = app.coach.review(game_id, take_over=first)
    done = under_way.outcome.done()
    if done and (error := under_way.outcome.exception()):
        under_way.job.cancel()  # so that the next request tries afresh
        raise error
    return {"done": done, "review": under_way.job.latest}


@operation("GET", f"{GAME}/positions/{{made}}")
def position_after(app: Application, *, game_id: str, made: int, instead: str = "") -> PastPosition:
    """`instead` gives other moves to make from there, as far as they turn no card."""
    check_length("instead", instead, LONGEST_DETOUR)
    record = app.library.record(game_id)
    position = record.after(made)
    move = record.entries[made].move if made < record.cursor and not instead else None
    if instead:
        position = Trace(position, [Move.parse(word) for word in instead.split()]).end
        if len(position.stock) != len(record.positions[made].stock):
            raise InvalidInput("those moves would show a card of the stock")
    return {
        **position_state(position),
        "title": full_title(position.rules),
        "next": {"move": str(move), "words": move_words(position, move)} if move else None,
    }
