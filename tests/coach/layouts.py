"""Positions for the coach's tests."""

from collections import Counter

from diplomat import Game
from diplomat.core.cards import PACK
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from harness.positions import cards


def laid_out(rows, waste="", game="diplomat", **house_rules):
    """These rows, a card that fits nowhere on each of the others, and the rest in the stock."""
    rules = find_rules(game, house_rules)
    fillers = ["JC", "JS", "JH", "JD"] * 5
    tableau = tuple(map(cards, [*rows, *fillers][: rules.piles]))
    heights = (int(rules.aces_up),) * len(rules.foundation_suits)
    up = [pile[0] for pile in rules.foundation_cards if rules.aces_up]
    stock = Counter(PACK * rules.packs) - Counter([*sum(tableau, ()), *cards(waste), *up])
    return Position(rules, tableau, heights, cards(waste), tuple(stock.elements()))


def ending(rows, waste="", stock=""):
    """Diplomat with only these cards left: all the others are on the foundations."""
    rules = find_rules()
    tableau = tuple(map(cards, [*rows, *[""] * 8][:8]))
    left = Counter([*sum(tableau, ()), *cards(waste), *cards(stock)])
    heights = tuple(
        sum(left[card] <= index % 2 for card in pile)
        for index, pile in enumerate(rules.foundation_cards)
    )
    position = Position(rules, tableau, heights, cards(waste), cards(stock))
    return Game.from_dict(Game(position).to_dict())


def last_chance():
    """Playing the waste's queen wins. Drawing covers it with a king, and then nothing can move."""
    blocked = ["QC KC", "QC KC", "QS KS", "QS KS", "QD KD", "QD KD"]
    return ending([*blocked, "KH", "QH TC JC"], waste="QH", stock="KH")
