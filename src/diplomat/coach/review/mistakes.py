"""The six usual mistakes in a player's game.

`core.mistakes` gives the form of the strategic ones. Here the moves that followed, and the better
ones, must also bear the name out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.explain.wording import counted, place, sentence, the
from diplomat.core.cards import SUIT_NAMES, rank_of, suit_of
from diplomat.core.errors import InvalidInput
from diplomat.core.mistakes import draw_covers_waste, goes_up_early, needed_low_card, wastes_space
from diplomat.core.moves import WASTE, Move
from diplomat.core.position import Position
from diplomat.core.record import Attempt

MISTAKE_TITLES = {
    "covered-waste": "Covered the waste",
    "wasted-space": "Wasted a space",
    "buried-low-card": "Buried a low card",
    "early-foundation": "Sent up too early",
    "suit-confusion": "Mixed up the suit rules",
    "group-move": "Tried to carry a run",
}


class Mistake(NamedTuple):
    id: str
    text: str


def name_mistake(
    position: Position, played: Sequence[Move], better: Sequence[Move]
) -> Mistake | None:
    """Which usual mistake the first move played is, if any, given that it was a costly one.

    `played` goes on with the player's next moves, which show what came of the first.
    """
    own, instead = Trace(position, played), Trace(position, better)
    if not own.hops:
        return _covered_waste(position, better) if played[0].kind == "draw" else None
    hop = own.hops[0]
    if hop.goes_up:
        return _early_foundation(hop, instead)
    return _wasted_space(hop, own) if hop.takes_space else _buried_low_card(hop, instead)


def _covered_waste(position: Position, better: Sequence[Move]) -> Mistake | None:
    if not draw_covers_waste(position, better):
        return None
    return Mistake("covered-waste", sentence(covering_words(position)))


def covering_words(position: Position) -> str:
    return f"the draw covered {the(position.waste[-1])}, which could have been played"


def landing_words(card: str, lander: str) -> str:
    return f"{card} went up, but {lander} needed it as a landing place"


def _early_foundation(hop: Hop, instead: Trace) -> Mistake | None:
    card = hop.piece.card
    if not goes_up_early(hop.before, hop.move.source):
        return None
    lander = next((other.piece for other in instead.hops if other.onto == hop.piece), None)
    if lander is None:
        return None
    return Mistake("early-foundation", sentence(landing_words(the(card), the(lander.card))))


def _wasted_space(hop: Hop, own: Trace) -> Mistake | None:
    uncovered, later = hop.uncovered, own.hops[1:]
    if uncovered is None or not wastes_space(hop.before, hop.move):
        return None
    if any(other.piece in (uncovered, hop.piece) or other.onto == uncovered for other in later):
        return None
    words = f"{the(hop.piece.card)} took a space, only to uncover {the(uncovered.card)}"
    return Mistake("wasted-space", sentence(words))


def _buried_low_card(hop: Hop, instead: Trace) -> Mistake | None:
    position, row = hop.before, hop.move.target
    pile = position.tableau[row]
    if any(other.piece == hop.piece and other.move.target == row for other in instead.hops):
        return None
    card = needed_low_card(position, row)
    if card is None:
        return None
    depth = pile[::-1].index(card) + hop.move.count
    words = (
        f"that left {the(card)} under {counted(depth, 'card')} in {place(position, row)}, "
        "and a foundation was waiting for it"
    )
    return Mistake("buried-low-card", sentence(words))


def name_attempt(position: Position, attempt: Attempt) -> Mistake | None:
    """Which usual mistake a refused move is, if any."""
    if attempt.code == "group-move":
        return Mistake("group-move", "You tried to carry a run, but one card moves at a time.")
    try:
        move = Move.parse(attempt.move)
    except InvalidInput:
        return None
    if not WASTE <= move.source < position.rules.piles or not position.pile(move.source):
        return None
    card = position.pile(move.source)[-1]
    if attempt.code == "row-suit":
        how = "in suit" if position.rules.build == "suit" else "in alternate colours"
        return Mistake("suit-confusion", f"You tried to build with the wrong suit: build {how}.")
    # A key sends a card to no particular foundation, so there the sign is a rank that fits.
    only_rank_fits = rank_of(card) in map(rank_of, position.needed_cards())
    if attempt.code == "foundation-suit" or (attempt.code == "foundation-rank" and only_rank_fits):
        if move.target >= 0 and attempt.code == "foundation-rank":
            return None
        suit = SUIT_NAMES[suit_of(card)]
        words = f"you tried to send {the(card)} up on another suit, but it goes only on {suit}"
        return Mistake("suit-confusion", sentence(words))
    return None
