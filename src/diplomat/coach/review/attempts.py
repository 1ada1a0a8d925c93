"""The two usual mistakes that are refused moves. `explain.faults` names the other four."""

from typing import NamedTuple

from diplomat.core.cards import card_text, rank_of
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import Message, message
from diplomat.core.moves import WASTE, Move
from diplomat.core.position import Position
from diplomat.core.record import Attempt


class Refused(NamedTuple):
    mistake: str
    said: Message
    has_lesson: bool = True
    """The lessons teach Diplomat's rules, and would mislead where the rule here is another."""


def name_attempt(position: Position, attempt: Attempt) -> Refused | None:
    """Which usual mistake a refused move is, if any."""
    rules = position.rules
    is_usual = rules.build == "any"
    if attempt.code == "group-move":
        return Refused("group-move", message("review-tried-run"), is_usual)
    try:
        move = Move.parse(attempt.move)
    except InvalidInput:
        return None
    if not WASTE <= move.source < rules.piles or not position.pile(move.source):
        return None
    card = position.pile(move.source)[-1]
    if attempt.code == "row-suit":
        return Refused("suit-confusion", message("review-tried-build", build=rules.build), False)
    # A key sends a card to no particular foundation, so there the sign is a rank that fits.
    only_rank_fits = move.target < 0 and rank_of(card) in map(rank_of, position.needed_cards())
    if attempt.code == "foundation-suit" or (attempt.code == "foundation-rank" and only_rank_fits):
        said = message("review-tried-foundation", card=card_text(card))
        return Refused("suit-confusion", said, is_usual)
    return None
