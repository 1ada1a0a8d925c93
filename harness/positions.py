"""Positions and games for tests to start from."""

import random
from pathlib import Path

from diplomat import Game
from diplomat.core.cards import parse_card
from diplomat.core.position import Position
from diplomat.core.rules import GAMES, find_rules, rules_from_key

WIN = Path(__file__).with_name("deal-2-win.txt").read_text().split()
"""Every move of a win of Diplomat's deal 2."""

HOUSE_RULE_KEYS = [
    *("diplomat+aces_up=true", "diplomat+redeals=1", "diplomat+build=suit"),
    *("diplomat+build=alternate", "diplomat+runs=true", "diplomat+spaces=kings"),
    *("congress+redeals=1+runs=true+spaces=kings", "josephine+build=alternate+spaces=kings"),
]
EVERY_KEY = [*GAMES, *HOUSE_RULE_KEYS]


def cards(text):
    return tuple(map(parse_card, text.split()))


def sketch(rows, key="diplomat", *, waste="", stock="", foundations=(), rest="KS", **fields):
    """A position with only the cards that matter. `rows` is like `"7H 6S | | 8C"`.

    The rows that are not given each hold `rest`, and `foundations` gives the first heights.
    """
    rules = rules_from_key(key)
    tableau = [cards(row) for row in rows.split("|")]
    tableau += [cards(rest)] * (rules.piles - len(tableau))
    unstarted = [int(rules.aces_up)] * (len(rules.foundation_suits) - len(foundations))
    heights = (*foundations, *unstarted)
    return Position(rules, tuple(tableau), heights, cards(waste), cards(stock), **fields)


def dealt(key, number):
    rules = rules_from_key(key)
    return Game.deal(number, rules.name, dict(rules.house_rules))


def wander(key, seed, moves):
    """A game after some random moves, with enough of them going up to open spaces."""
    game, chance = dealt(key, 32000 + seed), random.Random(seed)
    for _ in range(moves):
        legal = game.legal_moves()
        if not legal:
            break
        weights = [{"foundation": 20, "row": 1}.get(move.kind, 2) for move in legal]
        game.play(chance.choices(legal, weights)[0])
    return game


def winning_game(moves=None):
    game = Game.deal(2)
    for move in WIN[:moves]:
        game.play(move)
    return game


def without_stock_order(game):
    return Game.from_dict(game.to_dict() | {"stock": None})


DIPLOMAT = find_rules()
