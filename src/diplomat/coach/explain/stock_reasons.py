"""Why the plan is to draw or redeal: what else was possible, and what that would give up."""

from diplomat.coach.explain.wording import Reason, because, counted, the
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
    words = f"draw, and keep {the(card)} back for now"
    if source != WASTE and position.rules.build != "none" and rank_of(card) > ACE:
        words += f": on the table it is a place for {a_rank(rank_of(card) - 1)}"
    return because("draw-holding-back", words, card)


def _leaving_waste_card(position: Position, targets: list[int]) -> Reason:
    card = position.waste[-1]
    if not targets:
        return because("draw-no-place", f"{_lack(position, card)}, so draw", card)
    bases = [position.tableau[target][-1] for target in targets if position.tableau[target]]
    if not bases:
        words = f"draw, and keep the space for a better use than {the(card)}"
        return because("draw-keeping-space", words, card)
    words = f"draw: playing {the(card)} would cover {the(bases[0])}"
    return because("draw-not-covering", words, card)


def _lack(position: Position, card: Card) -> str:
    if rank_of(card) == KING:
        return f"there is no space for {the(card)}"
    if position.rules.build == "any":
        return f"no {RANK_NAMES[rank_of(card) + 1]} is free to take {the(card)}"
    return f"{the(card)} fits nowhere as the cards lie"
