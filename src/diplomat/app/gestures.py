"""What taps and drops mean in a position, so that the page need work none of it out."""

from collections.abc import Sequence

from diplomat.app.replies import GestureState
from diplomat.core.cards import Card, card_text
from diplomat.core.moves import DRAW, FIRST_FIT, REDEAL, WASTE, Move
from diplomat.core.position import Position
from diplomat.core.shortcuts import obvious_move
from diplomat.core.transfers import STOCK_ID, foundation_id, pile_id


def gesture_state(position: Position, legal: Sequence[Move], runs: Sequence[Move]) -> GestureState:
    """`runs` are those that can be carried card by card."""
    sources = (*range(position.rules.piles), WASTE)
    obvious = {pile_id(source): obvious_move(position, source, legal) for source in sources}
    obvious[STOCK_ID] = next((move for move in (DRAW, REDEAL) if move in legal), None)
    ups = [move for move in legal if move.kind == "foundation"]
    are_alike = not position.rules.down_foundations
    face_up = {card for source in sources for card in position.pile(source)}
    return {
        "obvious": {source: str(move) for source, move in obvious.items() if move},
        "obvious_runs": _obvious_runs(position, [*legal, *runs]),
        "sent_up": {pile_id(move.source): str(move) for move in ups if are_alike},
        "foundation_choices": [pile_id(move.source) for move in ups if move.target != FIRST_FIT],
        "homes": {card_text(card): _home(position, card) for card in sorted(face_up)},
    }


def _obvious_runs(position: Position, moves: Sequence[Move]) -> dict[str, str]:
    by_run: dict[tuple[int, int], list[Move]] = {}
    for move in moves:
        if move.count > 1:
            by_run.setdefault((move.source, move.count), []).append(move)
    return {
        f"{pile_id(source)}x{count}": str(best)
        for (source, count), options in by_run.items()
        if (best := obvious_move(position, source, options))
    }


def _home(position: Position, card: Card) -> str:
    """The foundation that takes the card now, or is nearest to taking it."""
    heights = position.foundations
    waits = [(at - heights[i], i) for i, at in position.rules.homes[card] if at >= heights[i]]
    return foundation_id(min(waits)[1])
