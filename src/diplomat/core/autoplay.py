"""Foundation moves that can never cost the game. docs/proofs.md gives the argument."""

from diplomat.core.cards import ACE, Card, make_card, rank_of
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply
from diplomat.core.position import Position


def safe_moves(position: Position) -> list[Move]:
    """Every safe move in turn, until none is left."""
    moves = []
    while move := next_safe_move(position):
        moves.append(move)
        position = apply(position, move)
    return moves


def next_safe_move(position: Position) -> Move | None:
    for source in (*range(position.rules.piles), WASTE):
        if is_safe(position, source):
            return Move("foundation", source)
    return None


def is_safe(position: Position, source: int) -> bool:
    """Whether the top card of this row, or of the waste, is safe to send up."""
    rules, pile = position.rules, position.pile(source)
    if not pile or not (fits := position.foundations_taking(pile[-1])):
        return False
    card = pile[-1]
    # Where spaces fill by themselves, a lone card is a way to choose the moment.
    others_to_fill = len(position.stock) + len(position.waste) - (source == WASTE)
    if rules.refill != "none" and others_to_fill and (source == WASTE or len(pile) == 1):
        return False
    if rules.down_foundations and len(fits) > 1:
        return False
    return _never_held_up(position, card)


def _never_held_up(position: Position, card: Card) -> bool:
    """Each copy of the card, and of all that could be built on it, is up or can go up."""
    rules, heights = position.rules, position.foundations
    homes = rules.homes[card]
    if any(heights[home] < height for home, height in homes):
        return False
    if rank_of(card) == ACE or all(heights[home] > height for home, height in homes):
        return True
    lower = (make_card(rank_of(card) - 1, suit) for suit in range(4))
    return all(_never_held_up(position, c) for c in lower if card in rules.landings[c])
