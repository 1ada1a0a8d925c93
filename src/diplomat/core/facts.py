"""What a set of rules means for a player, and for whoever lays out the table."""

from diplomat.core.cards import KING
from diplomat.core.rules import HouseValue, Rules

HOUSE_RULE_LABELS = {
    "aces_up": "Aces",
    "redeals": "Redeals",
    "build": "Building",
    "runs": "Runs",
    "spaces": "Spaces",
}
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


def choice_words(name: str, value: HouseValue) -> str:
    return _WORDS[name].get(value, f"{value} {name}")


def house_rule_words(rules: Rules) -> list[str]:
    return [choice_words(name, value) for name, value in rules.house_rules]


def full_title(rules: Rules) -> str:
    """Such as `Diplomat (one redeal, build in suit)`."""
    words = ", ".join(house_rule_words(rules)).lower()
    return f"{rules.title} ({words})" if words else rules.title


def longest_pile(rules: Rules) -> int:
    """The most cards that a pile of a dealt game can come to hold."""
    return rules.depth + (rules.stock_size if rules.build == "none" else KING - 1)
