"""What a set of rules is called, and what it means for whoever lays out the table."""

from diplomat.core.cards import KING
from diplomat.core.messages import Message, english, message
from diplomat.core.rules import HouseValue, Rules


def choice_name(name: str, value: HouseValue, pile_word: str = "row") -> Message:
    """Such as `One redeal`."""
    return message("house-choice", choice=_choice(name, value, pile_word))


def house_rule_names(rules: Rules) -> list[Message]:
    return [message("house-choice", choice=choice) for choice in _choices(rules)]


def title(rules: Rules) -> Message:
    """Such as `Diplomat (one redeal, build in suit)`."""
    if not rules.house_rules:
        return message("game-title", game=rules.name)
    return message("game-title-with-rules", game=rules.name, choices=_choices(rules))


def full_title(rules: Rules) -> str:
    """The title in English, for the command line and for files."""
    return english(title(rules))


def _choices(rules: Rules) -> list[Message]:
    in_order = sorted(rules.house_rules, key=lambda rule: rule[0] != "piles")  # the shape first
    return [_choice(name, value, rules.pile_word) for name, value in in_order]


def _choice(name: str, value: HouseValue, pile_word: str) -> Message:
    return message(f"house-choice-{name}", value=value, word=pile_word)


def longest_pile(rules: Rules) -> int:
    """The most cards that a pile of a dealt game can come to hold."""
    return rules.depth + (rules.stock_size if rules.build == "none" else KING - 1)
