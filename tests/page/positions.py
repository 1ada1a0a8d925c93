"""Positions for tests, written as the few cards that matter."""

from collections import Counter

from diplomat.core.cards import PACK, card_text
from diplomat.core.rules import find_rules


def position(rows, heights=0, waste="", game="diplomat", next_up="", rest="stock", **house_rules):
    """Cards that are not named go under `next_up` in the stock, or under the waste or row 1."""
    rules = find_rules(game, house_rules)
    homes = rules.foundation_cards
    heights = [heights] * len(homes) if isinstance(heights, int) else heights
    foundations = [list(map(card_text, home[:n])) for home, n in zip(homes, heights, strict=True)]
    tableau = [row.split() for row in rows] + [[] for _ in range(rules.piles - len(rows))]
    piles = {"waste": waste.split(), "stock": next_up.split()}
    left = Counter(map(card_text, PACK * rules.packs))
    for pile in [*tableau, *foundations, *piles.values()]:
        left.subtract(pile)
    assert min(left.values()) >= 0, f"too many of {-left}"
    if rest == "stock":
        piles["stock"] += left.elements()
    else:
        (piles["waste"] if rest == "waste" else tableau[0])[:0] = left.elements()
    extra = {"house_rules": house_rules} if house_rules else {}
    return {"game": game, "tableau": tableau, "foundations": foundations, **piles, **extra}


LONGEST_ROW = "5C 9D 2S KH QS JD TC 9H 8S 7D 6C 5H 4S 3D 2C AH"
CROWDED = position(
    [
        LONGEST_ROW,
        "TD TH",
        "",
        "KC QH JS TS 9C",
        "4H 8C",
        "7S 6H 5D 4C 3H",
        "QD",
        "3S 6D JH KS QC JC TH 9S 8D 7C 6S 5S 4D 3C 2H AS",
    ],
    heights=[2, 1, 1, 0, 0, 0, 2, 1],
    waste="KD 8H 7H",
)
