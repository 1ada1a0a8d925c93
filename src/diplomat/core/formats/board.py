"""A board: the piles that a person or another program wrote down, before the game is known."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from diplomat.core.cards import Pile, card_text
from diplomat.core.errors import InvalidInput
from diplomat.core.formats.notation import pile_texts, position_from_dict
from diplomat.core.messages import message
from diplomat.core.position import Position
from diplomat.core.rules import HOUSE_RULE_CHOICES, HouseValue, Rules

Foundations: TypeAlias = list[tuple[int | None, Pile]]
"""Each with its number if it has one, and its top card or all its cards."""


@dataclass
class Board:
    rows: dict[int, Pile] = field(default_factory=dict)
    """By their numbers, from 1."""
    foundations: Foundations = field(default_factory=list)
    waste: Pile = ()
    stock: Pile | None = None
    stock_count: int | None = None
    redeals_used: int = 0
    redeals_left: int | None = None
    titles: list[str] = field(default_factory=list)
    game: str | None = None
    house_rules: dict[str, HouseValue] | None = None
    deal: str | None = None
    omits_empty_rows: bool = False
    """Programs write an empty row as an empty line, which is easily lost from a file's end."""
    across: int = 0
    """How many piles there are if unlabelled lines are read downwards, as `read_down` does."""
    read_down: Callable[[], list[Pile]] = list

    def add_house_rules(self, more: dict[str, HouseValue]) -> None:
        known = self.house_rules = self.house_rules or {}
        for name, value in more.items():
            if known.setdefault(name, value) != value:
                raise InvalidInput(message("bad-house-twice", name=name))

    def position(self, rules: Rules) -> Position:
        left = self.redeals_left
        position = position_from_dict(
            {
                "game": rules.name,
                "house_rules": dict(rules.house_rules),
                "tableau": [pile_texts(pile) for pile in self._rows_in_order(rules)],
                "foundations": [pile_texts(pile) for pile in _place(rules, self.foundations)],
                "waste": pile_texts(self.waste),
                "stock": None if self.stock is None else pile_texts(self.stock),
                "redeals_used": self.redeals_used if left is None else rules.redeals - left,
            }
        )
        if self.stock_count not in (None, len(position.stock)):
            raise InvalidInput(
                message("board-stock-count", said=self.stock_count, count=len(position.stock))
            )
        return position

    def _rows_in_order(self, rules: Rules) -> list[Pile]:
        rows, numbers = self._lines_or_columns(rules), range(1, rules.piles + 1)
        # With no stock, every card is checked, so a row that is not there must be empty.
        is_safe = self.omits_empty_rows and not rules.stock_size
        faults = [("board-no-such-row", number) for number in rows if number not in numbers]
        faults += [("board-row-missing", n) for n in numbers if n not in rows and not is_safe]
        for id, number in faults:
            word, last = rules.pile_word, max(rows, default=0)
            fault = message(id, game=rules.name, pile=str(number), word=word, last=rules.piles)
            if last == len(rows) and last in HOUSE_RULE_CHOICES["piles"]:
                fault = message("board-other-shape", fault=fault, count=last, word=word)
            raise InvalidInput(fault)
        return [rows.get(number, ()) for number in numbers]

    def _lines_or_columns(self, rules: Rules) -> dict[int, Pile]:
        """The reading that fits the game. If neither does, the error is of the likelier one."""
        lines_fit, columns_fit = len(self.rows) == rules.piles, self.across == rules.piles
        if columns_fit and not lines_fit:
            return dict(enumerate(self.read_down(), 1))
        columns = []
        if columns_fit or (not lines_fit and self.across > len(self.rows)):
            with suppress(InvalidInput):
                columns = self.read_down()
        if columns and lines_fit:
            raise InvalidInput(message("board-both-ways"))
        return dict(enumerate(columns, 1)) or self.rows


def _place(rules: Rules, typed: Foundations) -> list[Pile]:
    """Real cards lie in any order, so a foundation keeps its number only if its suit agrees."""
    orders = rules.foundation_cards
    placed: dict[int, Pile] = {}
    astray = []
    for number, pile in typed:
        if number is not None and not 1 <= number <= len(orders):
            raise InvalidInput(message("board-no-foundation", game=rules.name, number=number))
        if pile and number is not None and _fits(pile, orders[number - 1]):
            placed[number - 1] = pile
        elif pile:
            astray.append((number, pile))
    for number, pile in astray:
        where, top = f"f{number or ''}", card_text(pile[-1])
        homes = [index for index, order in enumerate(orders) if _fits(pile, order)]
        free = [index for index in homes if index not in placed]
        if not homes:
            cards = " ".join(pile_texts(pile))
            raise InvalidInput(message("board-foundation-order", pile=where, cards=cards))
        if not free:
            raise InvalidInput(message("board-no-foundation-left", card=top))
        if len({orders[index] for index in free}) > 1:
            free = [index for index in free if orders[index][0] == pile[0]]
            if not free:
                raise InvalidInput(message("board-up-or-down", card=top, pile=where))
        placed[free[0]] = pile
    heights = [
        order.index(placed[index][-1]) + 1 if index in placed else int(rules.aces_up)
        for index, order in enumerate(orders)
    ]
    return [order[:height] for order, height in zip(orders, heights, strict=True)]


def _fits(pile: Pile, order: Pile) -> bool:
    """Whether this is the foundation's top card alone, or all its cards."""
    return pile[0] in order if len(pile) == 1 else pile == order[: len(pile)]
