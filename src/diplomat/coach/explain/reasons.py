"""Why a series of moves is worth making. Each reason is read off what the moves really do."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from diplomat.coach.explain.needs import SOON, cards_before
from diplomat.coach.explain.stock_reasons import stock_reason
from diplomat.coach.explain.trace import Hop, Piece, Trace
from diplomat.coach.explain.wording import Reason, because, counted, place, the
from diplomat.core.autoplay import is_safe
from diplomat.core.cards import ACE, KING, a_rank, rank_of
from diplomat.core.moves import Move
from diplomat.core.position import Position


def explain(position: Position, moves: Sequence[Move], later: Sequence[Move] = ()) -> Reason:
    """The best thing that can be said of the moves. `later` is the rest of their plan."""
    trace = Trace(position, moves)
    if not trace.hops:
        return stock_reason(position, moves[0])
    if reason := _makes_a_place(trace, [*moves, *later]):
        return reason
    for find in _IN_ORDER_OF_WORTH:
        if reason := find(trace):
            return reason
    return (
        _prepares(trace, [*moves, *later])
        or _digs(trace)
        or _untangles(trace)
        or _rearranges(trace)
    )


def _doing(hops: Sequence[Hop]) -> str:
    """The subject of a sentence about these moves."""
    if len(hops) > 1:
        return "this"
    (hop,) = hops
    verb = (
        "sending up" if hop.goes_up else "moving the run from" if hop.move.count > 1 else "moving"
    )
    return f"{verb} {the(hop.piece.card)}"


def _before(trace: Trace, hop: Hop) -> list[Hop]:
    return trace.hops[: trace.hops.index(hop)]


def _followers(trace: Trace) -> str:
    others = len(trace.ups) - 1
    return f", and {counted(others, 'more card')} can go up too" if others else ""


def _wins(trace: Trace) -> Reason | None:
    if not trace.end.is_won:
        return None
    if len(trace.hops) == 1:
        return because(
            "wins", f"{the(trace.hops[0].piece.card)} is the last card, and wins the game"
        )
    return because("wins", f"these {counted(len(trace.hops), 'move')} win the game")


def _frees(trace: Trace) -> Reason | None:
    for hop in trace.ups:
        piece, earlier = hop.piece, _before(trace, hop)
        diggers = [h for h in earlier if h.move.source == piece.pile and not h.goes_up]
        if not piece.covered_by or not diggers:
            continue
        if len(earlier) == 1:
            words = f"{_doing(earlier)} frees {the(piece.card)} under it"
        elif piece.covered_by == 1:
            words = f"this frees {the(piece.card)} in {place(trace.start, piece.pile)}"
        else:
            words = (
                f"this digs {the(piece.card)} out from under "
                f"{counted(piece.covered_by, 'card')} in {place(trace.start, piece.pile)}"
            )
        return because("frees", words + (_followers(trace) or " for a foundation"), piece.card)
    return None


def _saves_waste_card(trace: Trace) -> Reason | None:
    hop = next((h for h in trace.hops if h.from_waste), None)
    if hop is None or hop.goes_up or trace.start.rules.one_card_waste:
        return None
    card, earlier = hop.piece.card, _before(trace, hop)
    if hop.onto is None:
        if any(h.empties_row and h.move.source == hop.move.target for h in earlier):
            words = f"{_doing(earlier)} opens a space for {the(card)} on the waste"
            return because("space-for-waste", words, card)
        return because("waste-to-space", f"spending a space on {the(card)} {_saving(hop)}", card)
    base = hop.onto.card
    if any(h.piece == hop.onto for h in earlier):
        words = f"{the(base)} moves first, so that {the(card)} from the waste lands on it there"
        return because("base-for-waste", words, card)
    if any(h.uncovered == hop.onto for h in earlier):
        words = f"{_doing(earlier)} uncovers {the(base)}, a place for {the(card)} on the waste"
        return because("landing-for-waste", words, card)
    words = f"playing {the(card)} from the waste onto {the(base)} {_saving(hop)}"
    return because("waste-to-row", words, card)


def _makes_a_place(trace: Trace, plan: Sequence[Move]) -> Reason | None:
    """The waste card is played so that a card from the rows can land on it at once."""
    hop, *others = trace.hops
    if others or not (hop.from_waste and hop.onto):
        return None
    for lander in Trace(trace.start, plan[:2]).hops[1:]:
        if lander.onto == hop.piece and not lander.from_waste:
            words = (
                f"playing {the(hop.piece.card)} from the waste onto {the(hop.onto.card)} "
                f"makes a place for {the(lander.piece.card)}"
            )
            return because("waste-as-landing", words, hop.piece.card)
    return None


def _saving(hop: Hop) -> str:
    position, under = hop.before, hop.uncovered
    named = [piece.card for piece in (hop.piece, hop.onto) if piece]
    if under and cards_before(position, under.card) <= SOON:
        return f"uncovers {the(under.card, named)}, which a foundation needs soon"
    if position.stock and cards_before(position, hop.piece.card) <= SOON:
        return "keeps it in reach, and a foundation needs it soon"
    if under:
        return f"brings {the(under.card, named)} back into play"
    return "saves it from being covered by the next draw" if position.stock else "clears the waste"


def _refills(trace: Trace) -> Reason | None:
    for count, hop in enumerate(trace.hops, 1):
        emptying = f"{_doing(trace.hops[:count])} empties {place(trace.start, hop.move.source)}"
        if hop.refill:
            words = f"{emptying}, so that {the(hop.refill.card)} comes off the waste to fill it"
            return because("refill-from-waste", words, hop.refill.card)
    if len(trace.end.stock) < len(trace.start.stock):
        return because("refill-from-stock", f"{emptying}, which a new card from the stock fills")
    return None


def _goes_up(trace: Trace) -> Reason | None:
    if not trace.ups:
        return None
    hop = trace.ups[0]
    card, position = hop.piece.card, hop.before
    if len(trace.ups) > 1:
        more = counted(len(trace.ups) - 1, "more card")
        follow = the(trace.ups[1].piece.card) if len(trace.ups) == 2 else more
        return because("chain", f"{the(card)} goes up, and then so can {follow}", card)
    if rank_of(card) == ACE and not position.rules.aces_up:
        return because("ace", f"{the(card)} starts a foundation", card)
    if hop.from_waste and position.stock and not position.rules.one_card_waste:
        return because("waste-up", f"{the(card)} can go up before the next draw covers it", card)
    if hop.empties_row:
        words = f"{the(card)} goes up and leaves a space in {place(position, hop.move.source)}"
        return because("up-for-space", words, card)
    if hop.uncovered:
        return because(
            "up-uncovers", f"{the(card)} goes up and uncovers {the(hop.uncovered.card)}", card
        )
    if is_safe(position, hop.move.source):
        return because("safe", f"{the(card)} can go up, and that can never cost the game", card)
    return because("up", f"{the(card)} is the next card for its foundation", card)


def _places_drawn_card(trace: Trace) -> Reason | None:
    """Where the drawn card must be put on some pile, the question is what it covers."""
    hop = trace.hops[0]
    if not trace.start.rules.one_card_waste or not hop.from_waste:
        return None
    card = hop.piece.card
    if hop.onto is None:
        return because("covers-nothing", f"in the space, {the(card)} covers nothing", card)
    base, pile = hop.onto.card, trace.start.tableau[hop.move.target]
    if abs(card - base) == 4:
        words = (
            f"{the(card)} lies next to {the(base)} in suit, so they can go up one after the other"
        )
        return because("covers-neighbour", words, card)
    wait = min(cards_before(trace.start, covered) for covered in pile)
    if wait > 1:
        covered = (
            the(base) if len(pile) == 1 else f"any card of {place(trace.start, hop.move.target)}"
        )
        words = (
            f"{counted(wait, 'card')} must go up before {covered} can, so {the(card)} may cover it"
        )
        return because("covers-late-card", words, card)
    return because(
        "covers", f"{the(card)} must go somewhere, and looks least in the way on {the(base)}", card
    )


def _opens_space(trace: Trace) -> Reason | None:
    if trace.end.tableau.count(()) <= trace.start.tableau.count(()):
        return None
    row = next(i for i, pile in enumerate(trace.end.tableau) if not pile and trace.start.tableau[i])
    takes = "a king" if trace.start.rules.spaces == "kings" else "any card"
    words = f"{_doing(trace.hops)} empties {place(trace.start, row)}, and a space takes {takes}"
    return because("opens-space", words)


def _prepares(trace: Trace, plan: Sequence[Move]) -> Reason | None:
    """The moves uncover a card that the rest of the plan uses."""
    uncovered, moved = trace.freed(), [hop.piece for hop in trace.hops]
    later = Trace(trace.start, plan).hops[len(trace.hops) :]
    start = f"{_doing(trace.hops)} uncovers"
    for index, hop in enumerate(later):
        if hop.onto and hop.onto in uncovered and hop.piece not in moved:
            words = f"{start} {the(hop.onto.card)}, ready for {the(hop.piece.card)} to land on"
            return because("prepares-landing", words, hop.onto.card)
        if hop.piece in uncovered:
            words = f"{start} {the(hop.piece.card)}, {_next_purpose(later[index:])}"
            return because("prepares-card", words, hop.piece.card)
    return None


def _next_purpose(hops: Sequence[Hop]) -> str:
    if hops[0].goes_up:
        return "which goes up later in this plan"
    for hop in hops:
        if hop.goes_up and hop.piece.covered_by:
            return f"on the way to freeing {the(hop.piece.card)}"
        if hop.from_waste and not hop.goes_up:
            return f"on the way to playing {the(hop.piece.card)} from the waste"
    return "which moves later in this plan"


def _digs(trace: Trace, within: int = SOON) -> Reason | None:
    nearer: list[tuple[int, int, Piece]] = [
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
    card, need = piece.card, "soon" if wait else "next"
    if not left:
        words = f"{_doing(trace.hops)} uncovers {the(card)}, which a foundation needs {need}"
        return because("uncovers-needed", words, card)
    words = (
        f"{_doing(trace.hops)} digs towards {the(card)} in {place(trace.start, piece.pile)}, "
        f"leaving {counted(left, 'card')} on it"
    )
    return because("digs", words, card)


def _untangles(trace: Trace) -> Reason | None:
    gain = _out_of_sequence(trace.start) - _out_of_sequence(trace.end)
    if len(trace.hops) == 1 or gain < 1:
        return None
    rows, fewer = f"{trace.start.rules.pile_word}s", counted(gain, "fewer card")
    return because("untangles", f"this untangles the {rows}, leaving {fewer} out of sequence")


def _out_of_sequence(position: Position) -> int:
    landings = position.rules.landings
    return sum(
        base not in landings[card] for pile in position.tableau for base, card in pairwise(pile)
    )


def _rearranges(trace: Trace) -> Reason:
    if freed := trace.freed():
        piece = freed[-1]
        rank = rank_of(piece.card)
        shown = {rank_of(pile[-1]) for pile in trace.start.tableau if pile}
        words = f"{_doing(trace.hops)} uncovers {the(piece.card)}"
        if rank not in shown and rank > ACE:
            words += f", a new landing place for {a_rank(rank - 1)}"
            return because("new-landing", words, piece.card)
        return because("uncovers", f"{words}, which is then free to move", piece.card)
    # Where one card was uncovered by covering its twin, the point is what lies deeper.
    if reason := _digs(trace, within=KING):
        return reason
    hop = trace.hops[-1]
    card = hop.piece.card
    if hop.onto:
        return because("builds", f"this puts {the(card)} in sequence on {the(hop.onto.card)}", card)
    return because("new-row", f"{the(card)} starts a new row in the space", card)


_IN_ORDER_OF_WORTH: tuple[Callable[[Trace], Reason | None], ...] = (
    _wins,
    _frees,
    _saves_waste_card,
    _refills,
    _goes_up,
    _places_drawn_card,
    _opens_space,
)
