"""The cards that a move carries from pile to pile, for a table to show and to say."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from diplomat.core.cards import Card, Pile, card_name
from diplomat.core.line import Line
from diplomat.core.moves import FIRST_FIT, WASTE, Move
from diplomat.core.position import Position
from diplomat.core.rules import Rules

STOCK_ID, WASTE_ID = "s", "w"
_MOST_SPOKEN = 4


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


def narrate(transfers: Sequence[Transfer], after: Position, backwards: bool = False) -> str:
    """One announcement: what moved, and what that uncovered."""
    if len(transfers) <= _MOST_SPOKEN:
        say = _going_back if backwards else _going_on
        sentences = [say(transfer, after) for transfer in transfers]
    else:
        sentences = _summary(transfers, after, backwards)
    return " ".join(sentence[0].upper() + sentence[1:] + "." for sentence in sentences)


def _going_on(transfer: Transfer, after: Position) -> str:
    cards, target = _cards_name(transfer.cards), _pile_name(transfer.target, after.rules)
    if transfer.cause == "draw":
        return f"drew the {cards}, {len(after.stock) or 'none'} left"
    if transfer.cause == "redeal":
        return f"turned the waste over: {len(transfer.cards)} in the stock"
    sentence = f"{cards} {'fills' if transfer.cause == 'refill' else 'to'} {target}"
    if transfer.uncovered is not None:
        return f"{sentence}, uncovering the {card_name(transfer.uncovered)}"
    if transfer.source == STOCK_ID or _face_up(after, transfer.source):
        return sentence
    return f"{sentence}, emptying {_pile_name(transfer.source, after.rules)}"


def _going_back(transfer: Transfer, after: Position) -> str:
    if transfer.cause == "redeal":
        return "the stock is the waste again"
    return f"{_cards_name(transfer.cards)} back to {_pile_name(transfer.target, after.rules)}"


def _summary(transfers: Sequence[Transfer], after: Position, backwards: bool) -> list[str]:
    """A long step is told by how it leaves the piles, since nobody could follow each card."""
    first, rest = transfers[0], transfers[1:]
    if backwards:
        return [f"{len(transfers) - 1} cards went back", _going_back(transfers[-1], after)]
    went_up = all(transfer.target.startswith("f") for transfer in rest)
    sentences = [
        _going_on(first, after),
        f"{len(rest)} more cards {'went to the foundations' if went_up else 'moved'}",
    ]
    if not after.is_won:
        touched = {pile for transfer in rest for pile in (transfer.source, transfer.target)}
        for index in (*range(after.rules.piles), WASTE):
            if pile_id(index) in touched:
                pile = after.pile(index)
                shows = f"shows the {card_name(pile[-1])}" if pile else "is empty"
                sentences.append(f"{_pile_name(pile_id(index), after.rules)} {shows}")
    return sentences


def _face_up(position: Position, pile: str) -> Pile:
    return position.waste if pile == WASTE_ID else position.tableau[int(pile) - 1]


def _cards_name(cards: Pile) -> str:
    return card_name(cards[0]) + (f" and {len(cards) - 1} more" if len(cards) > 1 else "")


def _pile_name(pile: str, rules: Rules) -> str:
    if pile.startswith("f"):
        return "a foundation"
    return {STOCK_ID: "the stock", WASTE_ID: "the waste"}.get(pile, f"{rules.pile_word} {pile}")
