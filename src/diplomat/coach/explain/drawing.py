"""Why the plan is to draw or redeal: what else was possible, and what that would give up."""

from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.needs import SOON, cards_before, landers
from diplomat.core.cards import Card
from diplomat.core.moves import DRAW, REDEAL, WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position


def why_draw(position: Position, move: Move) -> Claim:
    rules = position.rules
    if move == REDEAL:
        return Claim(rules, "redeal", number=len(position.waste))
    moves = [other for other in legal_moves(position) if other != DRAW]
    if not moves:
        return Claim(rules, "only-draw")
    if sources := [other.source for other in moves if other.kind == "foundation"]:
        return _covering(position) if WASTE in sources else _holding_back(position, sources[0])
    if position.waste:
        return _leaving_waste_card(position, moves)
    if () in position.tableau:
        return Claim(rules, "draw-with-space", habit="keep-a-space")
    return Claim(rules, "draw")


def _holding_back(position: Position, row: int) -> Claim:
    card = position.tableau[row][-1]
    if waiting := landers(position, card):
        return Claim(position.rules, "draw-holding-back", card, waiting[0])
    return Claim(position.rules, "draw-before-up", card)


def _covering(position: Position) -> Claim:
    card = position.waste[-1]
    row = next((row for row, pile in enumerate(position.tableau) if card in pile), None)
    if row is not None and len(position.foundations_taking(card)) == 1:
        return Claim(position.rules, "draw-for-twin", card, pile=row)
    return Claim(position.rules, "draw-over", card)


def _leaving_waste_card(position: Position, moves: list[Move]) -> Claim:
    rules, card = position.rules, position.waste[-1]
    targets = [move.target for move in moves if move.source == WASTE]
    if not targets:
        return Claim(rules, "draw-no-place", card)
    rows = [target for target in targets if position.tableau[target]]
    if not rows:
        return Claim(rules, "draw-keeping-space", card, habit="keep-a-space")

    def most_needed(row: int) -> tuple[int, Card]:
        return min((cards_before(position, under), under) for under in position.tableau[row])

    # What is said must hold against the best of the places, and not only against the worst.
    row = max(rows, key=most_needed)
    wait, needed = most_needed(row)
    if wait <= SOON:
        return Claim(rules, "draw-not-burying", card, needed, row, wait, "dig")
    if any((m.source, m.count) == (row, 1) and position.tableau[m.target] for m in moves):
        return Claim(rules, "draw-not-pinning", card, position.tableau[row][-1])
    if (wait := cards_before(position, card)) > SOON:
        return Claim(rules, "draw-no-hurry", card, number=wait)
    return Claim(rules, "draw-not-lengthening", card, pile=row)
