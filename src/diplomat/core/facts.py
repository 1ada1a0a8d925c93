"""What a set of rules means for a player, and for whoever lays out the table."""

from diplomat.core.cards import KING
from diplomat.core.rules import HouseValue, Rules

HOUSE_RULE_LABELS = {
    "aces_up": "Aces",
    "redeals": "Redeals",
    "build": "Building",
    "runs": "Runs",
    "spaces": "Spaces",
    "piles": "Piles",
    "depth": "Cards dealt",
}
_COUNTS = "No One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen"
COUNT_WORDS: dict[HouseValue, str] = {**dict(enumerate(_COUNTS.split())), 20: "Twenty"}
_WORDS: dict[str, dict[HouseValue, str]] = {
    "aces_up": {False: "Aces are dealt with the rest", True: "Aces start on the foundations"},
    "redeals": {0: "No redeal", 1: "One redeal", 2: "Two redeals", 3: "Three redeals"},
    "build": {
        "any": "Build in any suit",
        "suit": "Build in suit",
        "alternate": "Build in alternate colours",
    },
    "runs": {False: "One card moves at a time", True: "Runs move as a unit"},
    "spaces": {"any": "Any card fills a space", "kings": "Only kings fill spaces"},
}


def choice_words(name: str, value: HouseValue, pile_word: str = "row") -> str:
    if name == "piles":
        return f"{COUNT_WORDS[value]} {pile_word}s"
    if name == "depth":
        return f"{COUNT_WORDS[value]} card{'' if value == 1 else 's'} to a {pile_word}"
    return _WORDS[name].get(value, f"{value} {name}")


def house_rule_words(rules: Rules) -> list[str]:
    in_order = sorted(rules.house_rules, key=lambda rule: rule[0] != "piles")  # the shape first
    return [choice_words(name, value, rules.pile_word) for name, value in in_order]


def full_title(rules: Rules) -> str:
    """Such as `Diplomat (one redeal, build in suit)`."""
    words = ", ".join(house_rule_words(rules)).lower()
    return f"{rules.title} ({words})" if words else rules.title


def longest_pile(rules: Rules) -> int:
    """The most cards that a pile of a dealt game can come to hold."""
    return rules.depth + (rules.stock_size if rules.build == "none" else KING - 1)
