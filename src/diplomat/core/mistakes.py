"""What each of the four strategic mistakes is. Reviews name them, and the census commits them.

These say only that a move has the mistake's form. Whether it cost anything is for others to judge.
"""

from collections.abc import Sequence

from diplomat.core.autoplay import is_safe
from diplomat.core.cards import Card, rank_of
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position

MISTAKES = (
    *("covered-waste", "wasted-space", "buried-low-card", "early-foundation"),
    *("suit-confusion", "group-move"),
)
"""The usual ones. The last two are refused moves."""
LOW_HEIGHT = 5
"""A low card is one of the first five that its foundation takes."""
MIDDLE_RANKS = range(4, 11)


def draw_covers_waste(position: Position, plan: Sequence[Move]) -> bool:
    """Whether this good plan has a move for the waste card that could be made now."""
    for move in plan:
        if move.kind in ("draw", "redeal"):
            break
        if move.source == WASTE:
            return move in legal_moves(position)
    return False


def wastes_space(position: Position, move: Move) -> bool:
    """Whether it parks cards from a row in a space, and uncovers one that has nowhere to go."""
    if move.kind != "row" or move.source == WASTE or position.tableau[move.target]:
        return False
    row = position.tableau[move.source]
    left, parked = row[: -move.count], row[-move.count :]
    rows = list(position.tableau)
    rows[move.source], rows[move.target] = left, parked
    return bool(left) and not has_a_use(position._replace(tableau=tuple(rows)), left[-1])


def has_a_use(position: Position, card: Card) -> bool:
    """Whether the card could go up, or onto another card."""
    tops = {pile[-1] for pile in position.tableau if pile}
    return bool(position.foundations_taking(card) or tops & position.rules.landings[card])


def needed_low_card(position: Position, row: int) -> Card | None:
    """The row's topmost low card that a foundation needs now. To build on the row buries it."""
    for card in reversed(position.tableau[row]):
        if any(position.foundations[i] < LOW_HEIGHT for i in position.foundations_taking(card)):
            return card
    return None


def goes_up_early(position: Position, source: int) -> bool:
    """Whether to send this pile's top card up is to lose a middle card that another may need."""
    pile = position.pile(source)
    if not pile or rank_of(pile[-1]) not in MIDDLE_RANKS or is_safe(position, source):
        return False
    in_play = {card for p in (*position.tableau, position.waste, position.stock) for card in p}
    homeless = in_play.difference(position.needed_cards())
    is_needed = any(pile[-1] in position.rules.landings[card] for card in homeless)
    return is_needed and bool(position.foundations_taking(pile[-1]))
