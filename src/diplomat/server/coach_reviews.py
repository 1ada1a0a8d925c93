"""Routes for reviews. One runs in the background, and the page asks for what it has so far."""

from collections import OrderedDict
from threading import Event, Lock
from typing import Annotated

from fastapi import APIRouter, Query

from diplomat.coach.explain.trace import Trace
from diplomat.coach.explain.wording import move_words
from diplomat.coach.review.report import costliest, mistake_counts, report
from diplomat.coach.review.reviewing import Review
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.facts import full_title
from diplomat.core.moves import Move
from diplomat.core.record import Record
from diplomat.server.coach_desk import STUDIES
from diplomat.server.dependencies import Games
from diplomat.server.states import Json, position_state
from diplomat.store.library import Library

REVIEWS_KEPT = 4
SUMMARY_VERSION = 1

OtherMoves = Annotated[str, Query(max_length=4000)]

router = APIRouter()


class Study:
    """One review, under way or done."""

    def __init__(self, library: Library, game_id: str, record: Record) -> None:
        self.record = record
        self.cancel = Event()
        self.latest: Json | None = None
        self.work = STUDIES.submit(lambda: self._run(library, game_id))

    def _run(self, library: Library, game_id: str) -> None:
        if self.cancel.is_set():
            return
        review = Review(self.record)
        for _ in review.run(cancel=self.cancel):
            self.latest = report(review)
        self.latest = report(review)
        if not self.cancel.is_set():
            library.save_review(game_id, _summary(self.latest))


def _summary(reported: Json) -> Json:
    """What is stored, for progress charts and for retrying mistakes."""
    return {
        "version": SUMMARY_VERSION,
        "moves": reported["moves"],
        "mistakes": mistake_counts(reported),
        "decisions": [[decision["move"], decision["played"]] for decision in costliest(reported)],
    }


_studies: OrderedDict[str, Study] = OrderedDict()
_lock = Lock()


def _study(library: Library, game_id: str, take_over: bool) -> Study:
    record = library.record(game_id)
    with _lock:
        study = _studies.pop(game_id, None)
        if study is None or study.record != record or study.cancel.is_set():
            for other in [*_studies.values(), *filter(None, [study])] if take_over else ():
                if not other.work.done():
                    other.cancel.set()
            study = Study(library, game_id, record)
        _studies[game_id] = study
        while len(_studies) > REVIEWS_KEPT:
            _studies.popitem(last=False)[1].cancel.set()
    return study


@router.post("/games/{game_id}/review")
def review_game(library: Games, game_id: str, first: bool = False) -> Json:
    """Ask until `done`. With `first`, reviews that nobody may be waiting for now give way."""
    study = _study(library, game_id, take_over=first)
    done = study.work.done()
    if done and (error := study.work.exception()):
        study.cancel.set()  # so that the next request tries afresh
        raise error
    return {"done": done, "review": study.latest}


@router.get("/games/{game_id}/positions/{made}")
def position_after(library: Games, game_id: str, made: int, instead: OtherMoves = "") -> Json:
    """`instead` gives other moves to make from there, as far as they turn no card."""
    record = library.record(game_id)
    if not 0 <= made <= record.cursor:
        raise InvalidInput(f"this game has no move {quoted(made)}")
    position = record.positions[made]
    move = record.entries[made].move if made < record.cursor and not instead else None
    if instead:
        position = Trace(position, [Move.parse(word) for word in instead.split()]).end
        if len(position.stock) != len(record.positions[made].stock):
            raise InvalidInput("those moves would show a card of the stock")
    return {
        **position_state(position),
        "title": full_title(position.rules),
        "next": move and {"move": str(move), "words": move_words(position, move)},
    }
