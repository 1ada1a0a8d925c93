"""Seeded endings of every game, small enough for exhaustive search."""

import random
from dataclasses import replace
from itertools import cycle, product

from diplomat.core.cards import KING
from diplomat.core.position import Position
from diplomat.core.rules import GAMES, find_rules, house_rule_refusal
from harness.exhaustive import every_verdict, is_winnable

TRIES = 8
HOUSE_RULES = [
    {"aces_up": True},
    {"redeals": 1},
    {"build": "any"},
    {"build": "suit"},
    {"build": "alternate"},
    {"runs": True},
    {"runs": False},
    {"spaces": "kings"},
    {"build": "alternate", "runs": True, "spaces": "kings"},
]
VARIANTS = list(
    dict.fromkeys(
        find_rules(name, house_rules)
        for name, game in GAMES.items()
        for house_rules in [{}, *HOUSE_RULES]
        if not any(house_rule_refusal(game, rule) for rule in house_rules)
    )
)
"""Every game, alone and under every house rule that it takes."""


def variants_of(game):
    return [rules for rules in VARIANTS if rules.name == game]


def narrowed(rules, dice):
    """With few rows, a dozen cards make a real puzzle, spaces and all."""
    return replace(rules, piles=dice.randint(2, 4))


def small_position(rules, dice, cards_left=None, is_jammed=False):
    least = rules.piles * (2 if is_jammed else 1) + 5
    cards_left = cards_left or dice.randint(least, least + 10)
    heights = _uneven_heights(rules, dice, cards_left)
    piles = zip(rules.foundation_cards, heights, strict=True)
    placed = [
        (card, height) for cards, up in piles for height, card in enumerate(cards) if height >= up
    ]
    dice.shuffle(placed)

    def some_cards(most):
        return [placed.pop() for _ in range(dice.randint(1, most)) if len(placed) > rules.piles]

    has_stock = rules.stock_size > 0
    stock = some_cards(5) if has_stock and dice.random() < 0.6 else []
    waste = (
        some_cards(1 if rules.one_card_waste else 5) if has_stock and dice.random() < 0.6 else []
    )
    may_have_space = rules.refill != "waste-or-stock" or not (stock or waste)
    rows = [[] for _ in range(rules.piles)]
    used = rows[may_have_space and not is_jammed and dice.random() < 0.2 :]
    for index, card in enumerate(placed):
        is_even = index < len(used) * (2 if is_jammed else 1)
        (used[index % len(used)] if is_even else dice.choice(used)).append(card)
    dice.shuffle(rows)

    # Shuffled endings are nearly all won. Laying early cards under late ones makes them hard.
    spite = dice.random()
    for pile in (*rows, waste):
        if dice.random() < spite:
            pile.sort(key=lambda placed: placed[1])
    *rows, waste, stock = ([card for card, _ in pile] for pile in (*rows, waste, stock))
    if is_jammed:
        _jam(rules, heights, rows, dice)
    rows, redeals_used = tuple(map(tuple, rows)), dice.randint(0, rules.redeals)
    return Position(rules, rows, tuple(heights), tuple(waste), tuple(stock), redeals_used)


def _jam(rules, heights, rows, dice):
    """Swap cards until all but a row or two have a top card that cannot move."""
    tops = []

    def is_stuck(card):
        goes_up = any(heights[home] == height for home, height in rules.homes[card])
        return not goes_up and not any(
            top in rules.landings[card] or card in rules.landings[top] for top in tops
        )

    places = [(row, depth) for row in rows for depth in range(len(row))]
    dice.shuffle(places)
    for row in filter(None, rows[dice.randint(0, 2) :]):
        other, depth = next(((r, d) for r, d in places if is_stuck(r[d])), (row, -1))
        row[-1], other[depth] = other[depth], row[-1]
        tops.append(row[-1])
        places = [(r, d) for r, d in places if r is not row or d < len(row) - 1]


def _uneven_heights(rules, dice, cards_left):
    heights = [KING] * len(rules.foundation_suits)
    unevenness = dice.choice((0, 1, 3))
    weights = [0.01 + dice.random() ** unevenness for _ in heights]
    while KING * len(heights) - sum(heights) < cards_left:
        (index,) = dice.choices(range(len(heights)), weights)
        heights[index] -= heights[index] > rules.aces_up
    return heights


def decided_positions(rules, seed, most_positions):
    """Endless pairs of a position and whether it can be won.

    They come won and lost in turn, two on the game's own table and then two on a narrow one.
    """
    dice = random.Random(f"{rules.key} {seed}")
    for is_narrow, wanted in cycle(product((False, True), (True, False))):
        for _ in range(TRIES):
            table = narrowed(rules, dice) if is_narrow else rules
            # On a full table, exhaustive search can prove only a jammed position lost.
            is_jammed = dice.random() < (0.3 if wanted or is_narrow else 1)
            position = small_position(table, dice, is_jammed=is_jammed)
            if is_winnable(position, most_positions) is wanted:
                yield position, wanted
                break


def solved_endings(rules, seed, most_positions):
    """Endless `every_verdict`s of narrow endings that can be won, and can also be lost."""
    dice = random.Random(f"{rules.key} {seed} endings")
    while True:
        piles, cards = dice.choice(((2, 6), (2, 7), (2, 8), (2, 9), (3, 6)))
        start = small_position(replace(rules, piles=piles), dice, cards)
        # Each redeal multiplies the positions, so nearly all with more left would be too big.
        start = start._replace(redeals_used=max(start.redeals_used, rules.redeals - 1))
        verdicts = is_winnable(start, 3 * cards) and every_verdict(start, 2 * most_positions)
        if verdicts and not all(verdicts.values()):
            yield verdicts
