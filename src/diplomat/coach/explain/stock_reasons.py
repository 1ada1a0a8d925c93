"""Why the plan is to draw or redeal: what else was possible, and what that would give up."""

from diplomat.coach.explain.needs import SOON, cards_before
from diplomat.coach.explain.wording import Reason, because, counted, place, the
from diplomat.core.cards import ACE, KING, RANK_NAMES, Card, a_rank, rank_of
from diplomat.core.moves import DRAW, REDEAL, WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position


def stock_reason(position: Position, move: Move) -> Reason:
    if move == REDEAL:
        cards = counted(len(position.waste), "card")
        return because("redeal", f"redeal, to go through the waste's {cards} again")
    moves = [other for other in legal_moves(position) if other != DRAW]
    if not moves:
        return because("only-draw", "no card can move, so draw")
    if up := next((other for other in moves if other.kind == "foundation"), None):
        return _holding_back(position, up.source)
    if position.waste:
        return _leaving_waste_card(position, [m.target for m in moves if m.source == WASTE])
    if () in position.tableau:
        return because("draw-with-space", "draw: the waste is empty, and a space is still open")
    return because("draw", "draw: the waste is empty, so the new card covers nothing")


def _holding_back(position: Position, source: int) -> Reason:
    card = position.pile(source)[-1]
    if source == WASTE:
        return _covering_a_card_that_fits(position, card)
    words = f"draw, and keep {the(card)} back for now"
    if position.rules.build != "none" and rank_of(card) > ACE:
        words += f": on the table it is a place for {a_rank(rank_of(card) - 1)}"
    return because("draw-holding-back", words, card)


def _covering_a_card_that_fits(position: Position, card: Card) -> Reason:
    words = f"draw over {the(card)}, though it could go up"
    row = next((row for row, pile in enumerate(position.tableau) if card in pile), None)
    if row is not None and len(position.foundations_taking(card)) == 1:
        words += f": its twin in {place(position, row)} has more need of that foundation"
        return because("draw-for-twin", words, card)
    if position.rules.build != "none" and rank_of(card) > ACE:
        words += f": once uncovered it can still serve as a place for {a_rank(rank_of(card) - 1)}"
    return because("draw-over", words, card)


def _leaving_waste_card(position: Position, targets: list[int]) -> Reason:
    card = position.waste[-1]
    if not targets:
        return because("draw-no-place", f"{_lack(position, card)}, so draw", card)
    rows = [target for target in targets if position.tableau[target]]
    if not rows:
        words = f"draw, and keep the space for a better use than {the(card)}"
        return because("draw-keeping-space", words, card)

    def most_needed(row: int) -> tuple[int, Card]:
        return min((cards_before(position, under), under) for under in position.tableau[row])

    # What is said must hold against the best of the places, and not only against the worst.
    row = max(rows, key=most_needed)
    (wait, needed), base = most_needed(row), position.tableau[row][-1]
    if wait <= SOON:
        words = (
            f"draw: in {place(position, row)}, {the(card)} would be one more card on "
            f"{the(needed)}, which a foundation needs {'soon' if wait else 'next'}"
        )
        return because("draw-not-burying", words, card)
    if any(move.kind == "row" and move.source == row for move in legal_moves(position)):
        words = f"draw: {the(card)} would pin {the(base)}, which is free to move"
        return because("draw-not-pinning", words, card)
    if (wait := cards_before(position, card)) > SOON:
        words = f"draw: {counted(wait, 'card')} must go up before {the(card)} can, so it may wait"
        return because("draw-no-hurry", words, card)
    words = f"draw: {the(card)} would make {place(position, row)} one card harder to clear"
    return because("draw-not-lengthening", words, card)


def _lack(position: Position, card: Card) -> str:
    if rank_of(card) == KING:
        return f"there is no space for {the(card)}"
    if position.rules.build == "any":
        return f"no {RANK_NAMES[rank_of(card) + 1]} is free to take {the(card)}"
    return f"{the(card)} fits nowhere as the cards lie"
