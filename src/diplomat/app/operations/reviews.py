"""Reviews. One runs in the background, and the page asks how far it has come."""

from typing import TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import check_length
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import PositionState
from diplomat.app.reviews import Reviews
from diplomat.app.states import position_state
from diplomat.coach.explain.staging import move_words
from diplomat.coach.explain.trace import Trace
from diplomat.coach.review.report import ReviewData
from diplomat.coach.review.summary import Aid
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import title
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move

LONGEST_DETOUR = 4000


class ReviewReply(TypedDict):
    progress: float
    review: ReviewData | None
    aids: list[Aid]


class NextMove(TypedDict):
    move: str
    words: Message


class PastPosition(PositionState):
    game_id: str
    title: Message
    deal: str | None
    moves: int
    """Of the whole line."""
    next: NextMove | None


@operation("POST", f"{GAME}/review", query=("first",))
def review(app: Application, *, game_id: str, first: bool = False) -> ReviewReply:
    """Ask until there is a `review`. With `first`, those that nobody may be waiting for give way.

    It is help only once the page shows it: see `note_help`.
    """
    under_way = app.coach.memory(Reviews).of(app, game_id, take_over=first)
    return {"progress": under_way.progress, "review": under_way.whole, "aids": under_way.aids}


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
            raise InvalidInput(message("review-would-show-card"))
    return {
        **position_state(position),
        "game_id": app.library.saved(game_id).id,
        "title": title(position.rules),
        "deal": record.deal,
        "moves": record.cursor,
        "next": {"move": str(move), "words": move_words(position, move)} if move else None,
    }
