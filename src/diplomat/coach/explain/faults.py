"""What a move does wrong, beside a better line. Whether it costs anything is for others to judge.

`core.mistakes` gives the form of the usual mistakes. Here the moves that followed, and the better
ones, must also bear the name out.
"""

from collections.abc import Sequence

from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.needs import SOON, cards_before
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.core.mistakes import draw_covers_waste, goes_up_early, needed_low_card, wastes_space
from diplomat.core.moves import DRAW, Move
from diplomat.core.position import Position


def fault(position: Position, played: Sequence[Move], better: Sequence[Move]) -> Claim:
    """About the first move played. The player's next moves may follow, to show what came of it."""
    own, instead = Trace(position, played), Trace(position, better)
    if not own.hops:
        covering = _covers_waste(position, better, instead) if played[0] == DRAW else None
        return covering or _what_is_better(instead, None)
    hop = own.hops[0]
    burying = _buries(hop, instead)
    clashes = (claim for other in instead.hops if (claim := _clash(hop, other)))
    return (
        _wastes_space(own)
        or (burying if burying and burying.mistake else None)
        or next(clashes, None)
        or burying
        or _what_is_better(instead, hop)
    )


def _covers_waste(position: Position, better: Sequence[Move], instead: Trace) -> Claim | None:
    if not any(hop.from_waste or hop.refill for hop in instead.hops):
        return None
    claim = Claim(position.rules, "covers-too-soon", position.waste[-1], habit="waste-first")
    if draw_covers_waste(position, better):
        return claim._replace(kind="covers-playable", mistake="covered-waste")
    return claim


def _wastes_space(own: Trace) -> Claim | None:
    hop, *later = own.hops
    uncovered = hop.uncovered
    if uncovered is None or not wastes_space(hop.before, hop.move):
        return None
    if any(other.piece in (uncovered, hop.piece) or other.onto == uncovered for other in later):
        return None
    claim = Claim(own.start.rules, "wastes-space", hop.piece.card, uncovered.card)
    return claim._replace(habit="keep-a-space", mistake="wasted-space")


def _buries(hop: Hop, instead: Trace) -> Claim | None:
    position, row = hop.before, hop.move.target
    if hop.onto is None or any(other.onto == hop.onto for other in instead.hops):
        return None
    low = needed_low_card(position, row)
    wait, card = min((cards_before(position, card), card) for card in position.tableau[row])
    if wait > SOON:
        return None
    claim = Claim(position.rules, "buries", low or card, hop.piece.card, row, wait, "dig")
    return claim._replace(mistake="buried-low-card" if low else None)


def _clash(hop: Hop, other: Hop) -> Claim | None:
    """How the move gets in the way of one of the better line's."""
    if hop.piece == other.piece:
        return None
    claim = Claim(hop.before.rules, "takes-place", hop.piece.card, other.piece.card)
    if hop.goes_up:
        mistake = "early-foundation" if goes_up_early(hop.before, hop.move.source) else None
        is_needed = other.onto == hop.piece and not claim.rules.one_card_waste
        return claim._replace(kind="loses-landing", mistake=mistake) if is_needed else None
    if hop.onto is None:
        is_last = hop.before.tableau.count(()) == 1 and not hop.empties_row
        is_needed = is_last and other.takes_space and other.move.target == hop.move.target
        return claim._replace(kind="takes-only-space", habit="keep-a-space") if is_needed else None
    if other.onto == hop.onto:
        return claim._replace(pile=hop.move.target)
    return claim._replace(kind="covers-mover") if other.piece == hop.onto else None


def _what_is_better(instead: Trace, own: Hop | None) -> Claim:
    rules = instead.start.rules
    if not instead.hops:
        return Claim(rules, "better-draw", number=len(instead.start.stock))
    first = instead.hops[0]
    is_same_card = own and own.piece == first.piece and not first.goes_up
    if own and is_same_card and (own.goes_up or own.onto != first.onto):
        return Claim(rules, "better-place", first.piece.card, pile=first.move.target)
    for hop in instead.hops:
        if own and (hop.piece, hop.goes_up) == (own.piece, own.goes_up):
            continue
        if hop.goes_up:
            return Claim(rules, "better-up", hop.piece.card, pile=hop.piece.pile, habit="go-up")
        if hop.from_waste:
            return Claim(rules, "better-waste", hop.piece.card, habit="waste-first")
    if (row := instead.new_space()) is not None and not (own and own.empties_row):
        return Claim(rules, "better-space", pile=row, habit="keep-a-space")
    return Claim(rules, "better-move", first.piece.card, pile=first.move.source)
