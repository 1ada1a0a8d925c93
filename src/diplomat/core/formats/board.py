"""A board: the piles that a person or another program wrote down, before the game is known."""

from dataclasses import dataclass, field
from typing import TypeAlias

from diplomat.core.cards import SUIT_NAMES, Pile, card_text, suit_of
from diplomat.core.errors import InvalidInput
from diplomat.core.formats.notation import pile_texts, position_from_dict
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
                f"the stock is said to hold {self.stock_count} cards, but the other piles "
                f"leave {len(position.stock)}"
            )
        return position

    def _rows_in_order(self, rules: Rules) -> list[Pile]:
        word, numbers, last = rules.pile_word, range(1, rules.piles + 1), max(self.rows, default=0)
        can_be_dealt = last == len(self.rows) and last in HOUSE_RULE_CHOICES["piles"]
        shape = f'. For {last} {word}s, add "House rules: piles={last}"' if can_be_dealt else ""
        for number in self.rows:
            if number not in numbers:
                raise InvalidInput(
                    f"{rules.title} has no {word} {number}: they go from 1 to {rules.piles}{shape}"
                )
        # With no stock, every card is checked, so a row that is not there must be empty.
        is_safe = self.omits_empty_rows and not rules.stock_size
        for number in numbers:
            if number not in self.rows and not is_safe:
                raise InvalidInput(
                    f"{word} {number} is not listed: "
                    f'if it is empty, write "{word.title()} {number}: -"{shape}'
                )
        return [self.rows.get(number, ()) for number in numbers]


def _place(rules: Rules, typed: Foundations) -> list[Pile]:
    """Real cards lie in any order, so a foundation keeps its number only if its suit agrees."""
    orders = rules.foundation_cards
    placed: dict[int, Pile] = {}
    astray = []
    for number, pile in typed:
        if number is not None and not 1 <= number <= len(orders):
            raise InvalidInput(f"{rules.title} has no foundation {number}")
        if pile and number is not None and _fits(pile, orders[number - 1]):
            placed[number - 1] = pile
        elif pile:
            astray.append((number, pile))
    for number, pile in astray:
        where = f"foundation {number}" if number else "the foundations"
        homes = [index for index, order in enumerate(orders) if _fits(pile, order)]
        free = [index for index in homes if index not in placed]
        if not homes:
            cards = " ".join(pile_texts(pile))
            raise InvalidInput(f"{where} must run in order in one suit, not {cards}")
        if not free:
            suit = SUIT_NAMES[suit_of(pile[-1])]
            raise InvalidInput(
                f"there is no foundation of {suit} left for {card_text(pile[-1])}, in {where}: "
                "give each foundation's top card only, or a line for each foundation"
            )
        if len({orders[index] for index in free}) > 1:
            free = [index for index in free if orders[index][0] == pile[0]]
            if not free:
                raise InvalidInput(
                    f"{card_text(pile[-1])}, in {where}, could be building up or down: "
                    "give that foundation a line of its own, with all its cards"
                )
        placed[free[0]] = pile
    heights = [
        order.index(placed[index][-1]) + 1 if index in placed else int(rules.aces_up)
        for index, order in enumerate(orders)
    ]
    return [order[:height] for order, height in zip(orders, heights, strict=True)]


def _fits(pile: Pile, order: Pile) -> bool:
    """Whether this is the foundation's top card alone, or all its cards."""
    return pile[0] in order if len(pile) == 1 else pile == order[: len(pile)]
