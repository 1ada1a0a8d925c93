"""A board from the JSON that Solvitaire, Blake and Gent's solver, takes as a deal."""

import re
from collections.abc import Mapping
from typing import Any

from diplomat.core.cards import RANK_LETTERS, Card, Pile, suit_of
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.board import Board, Foundations
from diplomat.core.formats.notation import read_pile
from diplomat.core.messages import message

ROWS = "tableau piles"
_NUMBERED_RANK = re.compile("^(1[0-3]?)(?=[a-zA-Z]$)")


def read_solvitaire(fields: Mapping[str, Any]) -> Board:
    for name in ("cells", "reserve", "hole", "sequences"):
        if fields.get(name):
            raise InvalidInput(message("board-solvitaire-pile", field=name))
    rows, foundations = fields[ROWS], fields.get("foundations", [])
    if not isinstance(rows, list):
        raise InvalidInput(message("position-not-lists", field=ROWS, text=quoted(rows)))
    if isinstance(foundations, list) and all(isinstance(pile, list) for pile in foundations):
        foundations = [card for pile in foundations for card in pile]
    return Board(
        rows={number: _pile(row, str(number)) for number, row in enumerate(rows, 1)},
        foundations=_tops(_pile(foundations, "f")),
        waste=_pile(fields.get("waste", []), "w"),
        stock=_pile(fields["stock"], "s")[::-1] if "stock" in fields else None,
    )


def _pile(texts: object, pile: str) -> Pile:
    """A rank may be a number from 1 to 13."""
    if isinstance(texts, list):
        texts = [
            _NUMBERED_RANK.sub(lambda rank: RANK_LETTERS[int(rank[1])], text)
            if isinstance(text, str)
            else text
            for text in texts
        ]
    return read_pile(texts, pile)


def _tops(cards: Pile) -> Foundations:
    """All the foundations' cards come in one list, from the aces up."""
    tops: list[Card] = []
    for card in cards:
        below = card - 4  # the same suit, one rank lower
        if below in tops:
            tops[tops.index(below)] = card
        else:
            tops.append(card)
    return [(None, (top,)) for top in sorted(tops, key=suit_of)]
