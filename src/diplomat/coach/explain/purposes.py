"""What a line of play is for. Each claim is read off what its moves really do."""

from collections.abc import Callable, Sequence

from diplomat.coach.explain import rearranging
from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.drawing import why_draw
from diplomat.coach.explain.needs import SOON, cards_before
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.core.autoplay import is_safe
from diplomat.core.cards import ACE, rank_of
from diplomat.core.habits import COUNTS, LOW_RANK, POINTS, Habit
from diplomat.core.moves import Move
from diplomat.core.position import Position


def explain(position: Position, moves: Sequence[Move], later: Sequence[Move] = ()) -> Claim:
    """The best that is true of the moves, as far as a draw. `later` is the rest of their plan."""
    trace = Trace(position, moves)
    if not trace.hops:
        return why_draw(position, moves[0])
    gains = (claim for find in _IN_ORDER_OF_WORTH if (claim := find(trace)))
    claim = (
        _makes_a_place(trace, [*moves, *later])
        or next(gains, None)
        or rearranging.purpose(trace, Trace(position, [*moves, *later]))
    )
    return claim if _is_served(claim.habit, trace) else claim._replace(habit=None)


def _is_served(habit: Habit | None, trace: Trace) -> bool:
    """A habit is named only if the method's own count of it is the better for the moves."""
    if habit is None or habit not in COUNTS:
        return True
    return POINTS[habit] * (COUNTS[habit](trace.end) - COUNTS[habit](trace.start)) > 0


def _before(trace: Trace, hop: Hop) -> list[Hop]:
    return trace.hops[: trace.hops.index(hop)]


def _wins(trace: Trace) -> Claim | None:
    return Claim(trace.start.rules, "wins") if trace.end.is_won else None


def _frees(trace: Trace) -> Claim | None:
    for hop in trace.ups:
        card, pile, covered_by = hop.piece
        diggers = (h for h in _before(trace, hop) if h.piece.pile == pile and not h.goes_up)
        if any(digger.piece.covered_by < covered_by for digger in diggers):
            return Claim(trace.start.rules, "frees", card, None, pile, covered_by, "go-up")
    return None


def _refills(trace: Trace) -> Claim | None:
    rules = trace.start.rules
    if hop := next((hop for hop in trace.hops if hop.refill), None):
        assert hop.refill
        card, pile = hop.refill.card, hop.move.source
        return Claim(rules, "refill-from-waste", card, pile=pile, habit="waste-first")
    if len(trace.end.stock) < len(trace.start.stock):
        return Claim(rules, "refill-from-stock", pile=trace.hops[-1].move.source)
    return None


def _plays_waste_card(trace: Trace) -> Claim | None:
    rules = trace.start.rules
    hop = next((hop for hop in trace.hops if hop.from_waste), None)
    if hop is None or hop.goes_up or (rules.one_card_waste and hop.before.stock):
        return None
    card, earlier, under = hop.piece.card, _before(trace, hop), hop.uncovered
    is_low = hop.takes_space and rank_of(card) <= LOW_RANK
    claim = Claim(rules, "waste-cleared", card, habit="low-cards" if is_low else "waste-first")
    if hop.onto is None:
        if trace.start.tableau[hop.move.target]:
            return claim._replace(kind="space-for-waste")
    elif any(other.piece == hop.onto for other in earlier):
        return claim._replace(kind="base-for-waste", other=hop.onto.card)
    elif hop.onto.covered_by and any(other.uncovered == hop.onto for other in earlier):
        return claim._replace(kind="landing-for-waste", other=hop.onto.card)
    if under and cards_before(hop.before, under.card) <= SOON:
        return claim._replace(kind="waste-uncovers-needed", other=under.card)
    if hop.before.stock and cards_before(hop.before, card) <= SOON:
        return claim._replace(kind="waste-needed")
    if under:
        return claim._replace(kind="waste-uncovers", other=under.card)
    return claim._replace(kind="waste-saved") if hop.before.stock else claim


def _makes_a_place(trace: Trace, plan: Sequence[Move]) -> Claim | None:
    """The waste card is played so that a card from the rows can land on it at once."""
    hop, *others = trace.hops
    if others or not (hop.from_waste and hop.onto):
        return None
    for lander in Trace(trace.start, plan[:2]).hops[1:]:
        if lander.onto == hop.piece and not lander.from_waste:
            cards = hop.piece.card, lander.piece.card
            return Claim(trace.start.rules, "waste-as-landing", *cards, habit="waste-first")
    return None


def _goes_up(trace: Trace) -> Claim | None:
    if not trace.ups:
        return None
    hop, *followers = trace.ups
    card, position, source = hop.piece.card, hop.before, hop.move.source
    claim = Claim(position.rules, "up", card, habit="go-up")
    if followers:
        return claim._replace(kind="chain", number=len(followers))
    if rank_of(card) == ACE and not position.rules.aces_up:
        return claim._replace(kind="ace")
    if hop.from_waste and position.stock and not position.rules.one_card_waste:
        return claim._replace(kind="waste-up")
    if hop.empties_row and trace.start.tableau[source]:
        return claim._replace(kind="up-for-space", pile=source)
    if hop.uncovered:
        return claim._replace(kind="up-uncovers", other=hop.uncovered.card)
    return claim._replace(kind="safe") if is_safe(position, source) else claim


def _places_drawn_card(trace: Trace) -> Claim | None:
    """Where the drawn card must be put on some pile, the question is what it covers."""
    hop, start = trace.hops[0], trace.start
    if not start.rules.one_card_waste or not hop.from_waste:
        return None
    card, row = hop.piece.card, hop.move.target
    if hop.onto is None:
        return Claim(start.rules, "covers-nothing", card)
    base = hop.onto.card
    for home, height in start.rules.homes[card]:
        if height >= start.foundations[home] and (home, height + 1) in start.rules.homes[base]:
            return Claim(start.rules, "covers-neighbour", card, base)
    wait = min(cards_before(start, covered) for covered in start.tableau[row])
    if wait > 1:
        return Claim(start.rules, "covers-late-cards", card, pile=row, number=wait)
    return Claim(start.rules, "covers", card, base)


def _opens_space(trace: Trace) -> Claim | None:
    if (row := trace.new_space()) is None:
        return None
    return Claim(trace.start.rules, "opens-space", pile=row, habit="keep-a-space")


_IN_ORDER_OF_WORTH: tuple[Callable[[Trace], Claim | None], ...] = (
    _wins,
    _frees,
    _refills,
    _plays_waste_card,
    _goes_up,
    _places_drawn_card,
    _opens_space,
)
