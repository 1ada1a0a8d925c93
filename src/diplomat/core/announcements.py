"""What a screen reader says of a step: what moved, and what that uncovered."""

from collections.abc import Sequence

from diplomat.core.cards import card_text
from diplomat.core.messages import Message, message
from diplomat.core.moves import WASTE
from diplomat.core.position import Position
from diplomat.core.transfers import STOCK_ID, WASTE_ID, Transfer, pile_id

_MOST_SPOKEN = 4


def announce(
    transfers: Sequence[Transfer], after: Position, backwards: bool = False
) -> list[Message]:
    if len(transfers) > _MOST_SPOKEN:
        return _summary(transfers, after, backwards)
    return [(_going_back if backwards else _going_on)(transfer, after) for transfer in transfers]


def _going_on(transfer: Transfer, after: Position) -> Message:
    if transfer.cause == "draw":
        return message("announce-draw", card=card_text(transfer.cards[0]), left=len(after.stock))
    if transfer.cause == "redeal":
        return message("announce-redeal", count=len(transfer.cards))
    fills, source, facts = transfer.cause == "refill", transfer.source, _facts(transfer, after)
    if transfer.uncovered is not None:
        id = "announce-refill-uncovering" if fills else "announce-move-uncovering"
        return message(id, **facts, uncovered=card_text(transfer.uncovered))
    if source == STOCK_ID or after.pile(WASTE if source == WASTE_ID else int(source) - 1):
        return message("announce-refill" if fills else "announce-move", **facts)
    id = "announce-refill-emptying" if fills else "announce-move-emptying"
    return message(id, **facts, source=source)


def _going_back(transfer: Transfer, after: Position) -> Message:
    if transfer.cause == "redeal":
        return message("announce-redeal-back")
    return message("announce-back", **_facts(transfer, after))


def _facts(transfer: Transfer, after: Position) -> dict[str, object]:
    return {
        "card": card_text(transfer.cards[0]),
        "more": len(transfer.cards) - 1,
        "target": "f" if transfer.target.startswith("f") else transfer.target,
        "word": after.rules.pile_word,
    }


def _summary(transfers: Sequence[Transfer], after: Position, backwards: bool) -> list[Message]:
    """A long step is told by how it leaves the piles, since nobody could follow each card."""
    first, *rest = transfers
    if backwards:
        return [message("announce-many-back", count=len(rest)), _going_back(rest[-1], after)]
    went_up = all(transfer.target.startswith("f") for transfer in rest)
    others = message("announce-many-up" if went_up else "announce-many-moved", count=len(rest))
    touched = {pile for transfer in rest for pile in (transfer.source, transfer.target)}
    piles = () if after.is_won else (*range(after.rules.piles), WASTE)
    tops = [_top(after, index) for index in piles if pile_id(index) in touched]
    return [_going_on(first, after), others, *tops]


def _top(position: Position, index: int) -> Message:
    facts = {"pile": pile_id(index), "word": position.rules.pile_word}
    if pile := position.pile(index):
        return message("announce-top", **facts, card=card_text(pile[-1]))
    return message("announce-empty", **facts)
