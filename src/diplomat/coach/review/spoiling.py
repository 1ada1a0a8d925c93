"""How a costly move got in the way of a better line. Without that, the line does not persuade."""

from collections.abc import Sequence

from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.explain.wording import sentence, the
from diplomat.coach.review.mistakes import covering_words, landing_words
from diplomat.core.moves import DRAW, Move
from diplomat.core.position import Position


def what_it_spoiled(position: Position, played: Move, better: Sequence[Move]) -> str | None:
    instead = Trace(position, better).hops
    if played == DRAW:
        plays_waste = any(hop.from_waste for hop in instead)
        return sentence(covering_words(position)) if plays_waste else None
    own = Trace(position, [played]).hops
    words = (words for hop in own for other in instead if (words := _clash(hop, other)))
    return next(map(sentence, words), None)


def _clash(hop: Hop, other: Hop) -> str | None:
    card, needy = the(hop.piece.card), the(other.piece.card, [hop.piece.card])
    if hop.piece == other.piece:
        return None
    if hop.goes_up:
        return landing_words(card, needy) if other.onto == hop.piece else None
    if hop.onto is None:
        is_needed = other.takes_space and hop.before.tableau.count(()) == 1
        return f"{card} took the only space, which {needy} needed" if is_needed else None
    if other.onto == hop.onto:
        return f"{card} took the place on {the(hop.onto.card)} that {needy} needed"
    if other.piece == hop.onto:
        return f"{card} covered {needy}, which had a better move"
    return None
