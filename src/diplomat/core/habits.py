"""The method's habits: what a player counts in a position, and what each count is worth.

The method plays the short line that scores best, and draws when none improves the score.
solver/kernel/method.py counts the same things, fast; a test compares the two.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Literal, TypeAlias, get_args

from diplomat.core.cards import CLUBS, HEARTS, Card, is_red, make_card, rank_of, suit_of
from diplomat.core.position import Position
from diplomat.core.rules import Rules

Habit: TypeAlias = Literal[
    "go-up",
    "waste-first",
    "keep-a-space",
    "untangle",
    "different-ranks",
    "dig",
    "low-cards",
    "ending",
]
HABITS: tuple[Habit, ...] = get_args(Habit)
"""In the order that they are taught. The last counts nothing: it is to look further ahead."""

FLOOR = 0
LOW_RANK = 7
"""The highest that counts as low."""
DEEPEST = 4
"""A needed card that lies deeper than this, or in no row, counts as lying this deep."""


def is_low(card: Card) -> bool:
    return rank_of(card) <= LOW_RANK


def is_tangled(rules: Rules, card: Card, below: Card) -> bool:
    """Whether it could not have been built there. `below` is `FLOOR` at the bottom of a row."""
    if below == FLOOR:
        return False
    if rules.build == "none":  # then a card lies well on its neighbour in suit
        return suit_of(card) != suit_of(below) or abs(rank_of(card) - rank_of(below)) != 1
    return below not in rules.landings[card]


def kind_of_top(rules: Rules, card: Card) -> Card:
    """Top cards that take the same cards are of one kind: in Diplomat, those of one rank."""
    suits = {"any": CLUBS, "alternate": HEARTS if is_red(card) else CLUBS}
    return make_card(rank_of(card), suits.get(rules.build, suit_of(card)))


def weigh_spaces(number: int) -> int:
    return number + (number > 0)


def cards_up(position: Position) -> int:
    return sum(position.foundations)


def waste_cards(position: Position) -> int:
    return len(position.waste)


def spaces(position: Position) -> int:
    """The first counts double: it is the one to keep in reserve."""
    return weigh_spaces(position.tableau.count(()))


def tangles(position: Position) -> int:
    pairs = (pair for row in position.tableau for pair in pairwise((FLOOR, *row)))
    return sum(is_tangled(position.rules, card, below) for below, card in pairs)


def top_ranks(position: Position) -> int:
    return len({kind_of_top(position.rules, row[-1]) for row in position.tableau if row})


def cards_over_needed(position: Position) -> int:
    """For each foundation, the cards over the nearest copy of its next card."""

    def depth(card: Card) -> int:
        found = (row[::-1].index(card) for row in position.tableau if card in row)
        return min([DEEPEST, *found])

    return sum(map(depth, position.needed_cards()))


def low_waste_cards(position: Position) -> int:
    return sum(map(is_low, position.waste))


COUNTS: dict[Habit, Callable[[Position], int]] = {
    "go-up": cards_up,
    "waste-first": waste_cards,
    "keep-a-space": spaces,
    "untangle": tangles,
    "different-ranks": top_ranks,
    "dig": cards_over_needed,
    "low-cards": low_waste_cards,
}
POINTS: dict[Habit, int] = {
    "go-up": 5,
    "waste-first": -2,
    "keep-a-space": 3,
    "untangle": -2,
    "different-ranks": 2,
    "dig": -1,
    "low-cards": -2,
}
"""For each thing counted."""


def points(position: Position) -> dict[Habit, int]:
    return {habit: POINTS[habit] * count(position) for habit, count in COUNTS.items()}


def score(position: Position) -> int:
    return sum(points(position).values())


def gains(before: Position, after: Position) -> dict[Habit, int]:
    """The points that each habit gains from one position to another; a loss is negative."""
    had = points(before)
    return {habit: now - had[habit] for habit, now in points(after).items()}


def habit_served(before: Position, after: Position) -> Habit | None:
    """The habit that a move or a line gains most by, if any. Of equals, the one taught first."""
    gained = gains(before, after)
    best = max(gained, key=gained.__getitem__)
    return best if gained[best] > 0 else None


def habit_broken(better: Position, played: Position) -> Habit | None:
    """The habit by which `played` is furthest behind, if any.

    `better` is the position before the move, or where a better line would have led.
    """
    return habit_served(played, better)
