"""The cards that a move carries from pile to pile, for a table to show."""

from typing import Literal, NamedTuple

from diplomat.core.cards import Card, Pile
from diplomat.core.line import Line
from diplomat.core.moves import FIRST_FIT, WASTE, Move
from diplomat.core.position import Position

STOCK_ID, WASTE_ID = "s", "w"


class Transfer(NamedTuple):
    """Piles go by their ids: `3` for a row, `w`, `s`, and `f3` for a foundation."""

    cards: Pile
    source: str
    target: str
    cause: Literal["move", "draw", "redeal", "refill", "auto"]
    uncovered: Card | None = None


def pile_id(index: int) -> str:
    return WASTE_ID if index == WASTE else str(index + 1)


def foundation_id(index: int) -> str:
    return f"f{index + 1}"


def route(position: Position, move: Move) -> tuple[str, str, int]:
    """The source, target and number of cards of a legal move."""
    if move.kind == "draw":
        return STOCK_ID, WASTE_ID, 1
    if move.kind == "redeal":
        return WASTE_ID, STOCK_ID, len(position.waste)
    if move.kind == "row":
        return pile_id(move.source), pile_id(move.target), move.count
    home = move.target
    if home == FIRST_FIT:
        home = position.foundations_taking(position.pile(move.source)[-1])[0]
    return pile_id(move.source), foundation_id(home), 1


def transfers_between(line: Line, start: int, end: int) -> list[Transfer]:
    """What moves, in order, as the cursor goes from one move number to another."""
    low, high = sorted((start, end))
    forward = [transfer for index in range(low, high) for transfer in _transfers_of(line, index)]
    if start <= end:
        return forward
    return [Transfer(t.cards, t.target, t.source, t.cause) for t in reversed(forward)]


def _transfers_of(line: Line, index: int) -> list[Transfer]:
    (move, role, _), (before, after) = line.entries[index], line.positions[index : index + 2]
    source, target, count = route(before, move)
    if move.kind == "draw":
        return [Transfer(after.waste[-1:], source, target, "draw")]
    if move.kind == "redeal":
        return [Transfer(before.waste, source, target, "redeal")]
    pile = before.pile(move.source)
    cause: Literal["auto", "move"] = "auto" if role == "automatic" else "move"
    transfers = [Transfer(pile[-count:], source, target, cause, _top(pile[:-count]))]
    if len(pile) == count and (refill := after.pile(move.source)):
        origin = WASTE_ID if before.waste else STOCK_ID
        transfers.append(Transfer(refill, origin, source, "refill", _top(after.waste)))
    return transfers


def _top(pile: Pile) -> Card | None:
    return pile[-1] if pile else None
