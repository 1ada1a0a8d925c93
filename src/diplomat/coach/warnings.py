"""The moves that would throw away much of the chance of winning, found before they are made."""

from collections.abc import Sequence
from threading import Event

from diplomat.coach.chances import all_in_view
from diplomat.coach.explain.faults import fault
from diplomat.coach.review.pricing import price
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.play import legal_moves
from diplomat.core.view import View

MUCH = 0.12


def warnings(
    view: View, cancel: Event | None = None, planned: Sequence[Move] = ()
) -> dict[Move, list[Message]]:
    """Sentences for each legal move that deserves them. `planned` is as for `price`."""
    position, found = view.imagined(), {}
    for move in legal_moves(position):
        if cancel and cancel.is_set():
            break
        if move in planned[:1] or (priced := price(view, move, planned)).cost < MUCH:
            continue
        if all_in_view(position):
            found[move] = [message("warning-loses")]
            continue
        found[move] = [fault(position, [move], priced.better).said]
        if priced.before is not None:
            found[move].append(message("warning-falls", before=priced.before, after=priced.after))
    return found
