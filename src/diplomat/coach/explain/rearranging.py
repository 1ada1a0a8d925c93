"""The purpose of moves among the rows that send nothing up and make no space."""

from collections.abc import Sequence
from dataclasses import replace

from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.needs import SOON, cards_before, landers
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.core.cards import KING
from diplomat.core.habits import Habit, tangles
from diplomat.core.play import legal_moves
from diplomat.core.position import Position


def purpose(trace: Trace, plan: Trace) -> Claim:
    """`plan` begins with the moves of `trace`."""
    rules, later = trace.start.rules, plan.hops[len(trace.hops) :]
    if sorted(trace.end.tableau) == sorted(trace.start.tableau):
        return _idle(trace) or Claim(rules, "no-change")
    return (
        _leads_to_a_gain(trace, later)
        or _prepares(trace, later)
        or _digs(trace, within=SOON)
        or _idle(trace)
        or _new_landing(trace)
        or _untangles(trace)
        or _uncovers(trace)
        or _digs(trace, within=KING)
        or _builds(trace)
        or Claim(rules, "rearranges")
    )


def _leads_to_a_gain(trace: Trace, later: Sequence[Hop]) -> Claim | None:
    """The first of the plan's gains that it would miss without these moves."""
    start, without = trace.start, Trace(trace.start, ())
    habit: Habit | None = None if start.stock else "ending"
    for hop in later:
        if without.imitate(hop):
            continue
        if hop.goes_up:
            return Claim(
                start.rules, "towards-up", hop.piece.card, pile=hop.piece.pile, habit=habit
            )
        if hop.from_waste:
            return Claim(start.rules, "towards-waste", hop.piece.card, habit=habit)
        is_new_space = hop.empties_row and not hop.refill and _is_bottom(start, hop)
        if is_new_space and hop.after.tableau.count(()) > start.tableau.count(()):
            return Claim(start.rules, "towards-space", pile=hop.move.source, habit=habit)
    return None


def _is_bottom(start: Position, hop: Hop) -> bool:
    """Whether the card leaves the bottom of the row in which it began."""
    _, pile, covered_by = hop.piece
    return pile == hop.move.source and covered_by + 1 == len(start.pile(pile))


def _prepares(trace: Trace, later: Sequence[Hop]) -> Claim | None:
    """The moves uncover a card that the rest of the plan uses."""
    uncovered, moved = trace.freed(), [hop.piece for hop in trace.hops]
    for hop in later:
        if hop.onto in uncovered:
            assert hop.onto
            if hop.piece in moved:
                return None
            return Claim(trace.start.rules, "prepares-landing", hop.onto.card, hop.piece.card)
        if hop.piece in uncovered:
            return Claim(trace.start.rules, "prepares-card", hop.piece.card)
    return None


def _digs(trace: Trace, within: int) -> Claim | None:
    nearer = [
        (cards_before(trace.end, piece.card), left, piece)
        for row in range(trace.start.rules.piles)
        for piece in trace.piles[row]
        if piece.pile == row
        and (left := trace.cards_left_on(piece)) is not None
        and left < piece.covered_by
        and (left or piece in trace.freed())
    ]
    if not nearer or min(nearer)[0] > within:
        return None
    wait, left, piece = min(nearer)
    if left:
        return Claim(trace.start.rules, "digs", piece.card, None, piece.pile, left, "dig")
    if wait <= SOON:
        return Claim(trace.start.rules, "uncovers-needed", piece.card, number=wait, habit="dig")
    return None


def _idle(trace: Trace) -> Claim | None:
    move, *others = (hop.move for hop in trace.hops)
    back = replace(move, source=move.target, target=move.source)
    if others or back not in legal_moves(trace.end):
        return None
    return Claim(trace.start.rules, "idle", trace.hops[0].piece.card)


def _new_landing(trace: Trace) -> Claim | None:
    rules, tops = trace.start.rules, {pile[-1] for pile in trace.start.tableau if pile}
    for piece in trace.freed():
        for card in landers(trace.end, piece.card):
            if not tops & rules.landings[card]:
                return Claim(rules, "new-landing", piece.card, card, habit="different-ranks")
    return None


def _untangles(trace: Trace) -> Claim | None:
    fewer = tangles(trace.start) - tangles(trace.end)
    if fewer < 1:
        return None
    return Claim(trace.start.rules, "untangles", number=fewer, habit="untangle")


def _uncovers(trace: Trace) -> Claim | None:
    freed = trace.freed()
    return Claim(trace.start.rules, "uncovers", freed[-1].card) if freed else None


def _builds(trace: Trace) -> Claim | None:
    """The last move, unless it only puts a card back on the one that it came from."""
    hop = trace.hops[-1]
    card, pile, covered_by = hop.piece
    if hop.onto is None:
        lay_on_another = covered_by + 1 < len(trace.start.pile(pile))
        return Claim(trace.start.rules, "new-row", card) if lay_on_another else None
    if (hop.onto.pile, hop.onto.covered_by) == (pile, covered_by + 1):
        return None
    return Claim(trace.start.rules, "builds", card, hop.onto.card)
