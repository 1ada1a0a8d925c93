"""Which game a position belongs to, where it does not say. Nothing is guessed in silence."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from diplomat.core.deals import deal_number
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import title
from diplomat.core.formats.board import Board
from diplomat.core.messages import Message, message
from diplomat.core.position import Position
from diplomat.core.rules import (
    DEFAULT_GAME,
    GAMES,
    OTHER_NAMES,
    HouseValue,
    Rules,
    find_rules,
    slug_of,
)

HouseRules = dict[str, HouseValue] | None


class Recognised(NamedTuple):
    position: Position
    assumption: Message | None = None
    """A sentence that says which game was assumed, if one was."""


def recognise_board(board: Board, game: str | None, house_rules: HouseRules) -> Recognised:
    """The board's own game comes first, then `game`, then the one in its title."""
    if board.house_rules is not None:
        house_rules = board.house_rules
    if name := board.game or game:
        return Recognised(board.position(find_rules(name, house_rules)))
    if name := _game_in_title(board, house_rules):
        position = board.position(find_rules(name, house_rules))
        return Recognised(position, message("which-from-title", title=title(position.rules)))
    return recognise(board.position, house_rules)


def recognise(read_as: Callable[[Rules], Position], house_rules: object) -> Recognised:
    """Diplomat, unless the shape suggests another game: then the error asks which."""
    default = find_rules(DEFAULT_GAME, house_rules)
    try:
        position = read_as(default)
    except InvalidInput as error:
        if others := _games_that_fit(read_as, house_rules):
            fault = {"game": default.name, "fault": error.message}
            raise InvalidInput(
                message("which-ask-after-fault", **fault, **_asking(others))
            ) from None
        raise
    others = _games_that_fit(read_as, house_rules)
    if len(position.stock) <= default.stock_size:
        # One whole pack and no stock would be a great coincidence in a game of two packs.
        others = [r for r in GAMES.values() if _is_dealt_like(position, r) or r in others]
        others = [rules for rules in others if not rules.stock_size]
    if others:
        raise InvalidInput(message("which-ask", **_asking(others)))
    return Recognised(position, message("which-assumed", title=title(default)))


def _games_that_fit(read_as: Callable[[Rules], Position], house_rules: object) -> list[Rules]:
    fitting = []
    for name, rules in GAMES.items():
        with suppress(InvalidInput):
            position = read_as(find_rules(name, house_rules))
            if len(position.stock) <= position.rules.stock_size:
                fitting.append(rules)
    return fitting


def _is_dealt_like(position: Position, rules: Rules) -> bool:
    """Whether the rows have that game's shape and lack its aces, though a card may be mistyped."""
    aces = {cards[0] for cards in rules.foundation_cards}
    shape = [len(row) for row in position.tableau if aces.isdisjoint(row)]
    return shape == [rules.depth] * rules.piles and not position.stock_known and not position.waste


def _asking(games: list[Rules]) -> dict[str, object]:
    return {"games": [rules.name for rules in games], "name": games[0].name}


def _game_in_title(board: Board, house_rules: HouseRules) -> str | None:
    """A title that only mentions a game counts if the board has that game's number of piles."""
    names = {**{name: name for name in GAMES}, **OTHER_NAMES}
    named = set()
    for line in board.titles:
        words = slug_of(line).replace("-s-", "s-")  # an apostrophe that became a space
        if words in names:
            return names[words]
        for slug, name in names.items():
            piles = (house_rules or {}).get("piles", GAMES[name].piles)
            fits = piles in (len(board.rows), board.across) or board.omits_empty_rows
            if fits and f"-{slug}-" in f"-{words}-":
                named.add(name)
    if len(named) > 1:
        raise InvalidInput(message("which-two-titles"))
    return named.pop() if named else None


def claimed_deal(board: Board) -> str | None:
    for line in board.titles:
        if found := re.search(r"(?i)\bdeal ((?:ms)?[0-9]{1,20})\b", line):
            with suppress(InvalidInput):
                return board.deal or deal_number(found[1])
    return board.deal
