"""Every game as one frozen record, and the house rules that go on top."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, TypeAlias

from diplomat.core.cards import ACE, KING, PACK, SUIT_LETTERS, Card, Pile, make_card, rank_of
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import Message, message

Build: TypeAlias = Literal["any", "suit", "alternate", "none"]
HouseValue: TypeAlias = bool | int | str

MAX_REDEALS = 20
HOUSE_RULE_CHOICES: dict[str, tuple[HouseValue, ...]] = {
    "aces_up": (False, True),
    "redeals": tuple(range(MAX_REDEALS + 1)),
    "build": ("any", "suit", "alternate"),
    "runs": (False, True),
    "spaces": ("any", "kings"),
    "piles": tuple(range(4, 14)),
    "depth": tuple(range(1, 9)),
}


@dataclass(frozen=True)
class Rules:
    """The defaults are Diplomat's."""

    name: str
    title: str
    piles: int = 8
    depth: int = 4
    packs: int = 2
    foundation_suits: str = "CCSSHHDD"
    down_foundations: int = 0
    """How many foundations, counted from the last, build down from the king."""
    aces_up: bool = False
    """Each foundation starts with its first card."""
    build: Build = "any"
    """What a row takes. With `none`, no card moves between piles."""
    runs: bool = False
    spaces: Literal["any", "kings"] = "any"
    refill: Literal["none", "waste", "waste-or-stock"] = "none"
    """Where a card comes from at the moment that a pile is emptied."""
    one_card_waste: bool = False
    """The drawn card must be played before the next draw, and any pile takes it."""
    redeals: int = 0
    pile_word: str = "row"
    house_rules: tuple[tuple[str, HouseValue], ...] = ()
    """How this record differs from the named game."""

    @cached_property
    def foundation_cards(self) -> tuple[Pile, ...]:
        """For each foundation, its thirteen cards in the order that it takes them."""
        up = range(ACE, KING + 1)
        first_down = len(self.foundation_suits) - self.down_foundations
        return tuple(
            tuple(
                make_card(rank, SUIT_LETTERS.index(letter))
                for rank in (up if index < first_down else reversed(up))
            )
            for index, letter in enumerate(self.foundation_suits)
        )

    @cached_property
    def homes(self) -> dict[Card, tuple[tuple[int, int], ...]]:
        """For each card, every (foundation, height) at which it is taken."""
        piles = list(enumerate(self.foundation_cards))
        return {
            card: tuple((index, cards.index(card)) for index, cards in piles if card in cards)
            for card in PACK
        }

    @cached_property
    def landings(self) -> dict[Card, frozenset[Card]]:
        """For each card, the cards that it may be built on."""
        return _landings(self.build)

    @property
    def stock_size(self) -> int:
        placed = len(self.foundation_suits) if self.aces_up else 0
        return 52 * self.packs - self.piles * self.depth - placed

    @property
    def key(self) -> str:
        """Equal for equal rules, such as `diplomat` or `diplomat+build=suit+redeals=1`."""
        return "+".join([self.name, *(f"{k}={str(v).lower()}" for k, v in self.house_rules)])


@cache
def _landings(build: Build) -> dict[Card, frozenset[Card]]:
    def builds_on(card: Card, base: Card) -> bool:
        if build == "none" or rank_of(base) != rank_of(card) + 1:
            return False
        if build == "suit":
            return (card ^ base) & 3 == 0
        return build == "any" or (card ^ base) & 2 != 0

    return {card: frozenset(base for base in PACK if builds_on(card, base)) for card in PACK}


_DIPLOMAT = Rules("diplomat", "Diplomat")
_FORTY_THIEVES = Rules("forty-thieves", "Forty Thieves", piles=10, build="suit")
_CONGRESS = Rules(
    "congress",
    "Congress",
    depth=1,
    foundation_suits="CSHDCSHD",
    refill="waste-or-stock",
    pile_word="pile",
)
GAMES: dict[str, Rules] = {
    rules.name: rules
    for rules in (
        _DIPLOMAT,
        Rules("lady-palk", "Lady Palk", runs=True),
        Rules("rows-of-four", "Rows of Four", redeals=2),
        _FORTY_THIEVES,
        replace(_FORTY_THIEVES, name="josephine", title="Josephine", runs=True),
        _CONGRESS,
        replace(_CONGRESS, name="parliament", title="Parliament", aces_up=True),
        Rules(
            "beleaguered-castle",
            "Beleaguered Castle",
            depth=6,
            packs=1,
            foundation_suits="CSHD",
            aces_up=True,
        ),
        replace(
            _CONGRESS,
            name="colorado",
            title="Colorado",
            piles=20,
            down_foundations=4,
            aces_up=True,
            build="none",
            refill="waste",
            one_card_waste=True,
        ),
    )
}
DEFAULT_GAME = _DIPLOMAT.name
OTHER_TITLES = {
    "forty-thieves": ("St Helena", "Napoleon at St Helena", "Le Cadran", "Big Forty", "40 Thieves"),
    "congress": ("President's Cabinet",),
    "beleaguered-castle": ("Laying Siege",),
}


def slug_of(title: str) -> str:
    """Such as `presidents-cabinet`."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", title.lower())).strip("-")


OTHER_NAMES = {slug_of(title): name for name, titles in OTHER_TITLES.items() for title in titles}


def find_rules(game: object = DEFAULT_GAME, house_rules: object = None) -> Rules:
    """The record for a game's name or title, with any house rules on top."""
    slug = slug_of(game) if isinstance(game, str) else ""
    base = GAMES.get(OTHER_NAMES.get(slug, slug))
    if base is None:
        raise InvalidInput(message("bad-game", text=quoted(game), names=list(GAMES)))
    if house_rules is None:
        return base
    if not isinstance(house_rules, Mapping):
        raise InvalidInput(message("bad-house-rules"))
    for name, value in house_rules.items():
        _check_choice(base, name, value)
    # A house rule that the game has anyway is dropped, so equal rules get one key.
    changes: dict[str, Any] = {k: v for k, v in house_rules.items() if v != getattr(base, k)}
    for name in changes:
        if reason := house_rule_refusal(base, name):
            raise InvalidInput(
                message("bad-house-rule-here", name=name, game=base.name, reason=reason)
            )
    if not changes:
        return base
    rules = replace(base, **changes, house_rules=tuple(sorted(changes.items())))
    _check_shape(base, rules)
    return rules


def _check_shape(base: Rules, rules: Rules) -> None:
    dealt, left = rules.piles * rules.depth, rules.stock_size
    shape = {"piles": rules.piles, "depth": rules.depth, "word": rules.pile_word, "dealt": dealt}
    if left and not base.stock_size:
        fits = [
            message("bad-shape-fit", piles=piles, depth=(dealt + left) // int(piles))
            for piles in house_rule_choices(base, "piles")
        ]
        id = "bad-shape-over" if left > 0 else "bad-shape-under"
        raise InvalidInput(message(id, **shape, left=left, game=base.name, fits=fits))
    if left < 0:
        raise InvalidInput(message("bad-shape-too-many", **shape, cards=dealt + left))
    if not left and rules.redeals > base.redeals:
        raise InvalidInput(message("bad-shape-no-stock", **shape))


def house_rule_choices(base: Rules, name: str) -> list[HouseValue]:
    """The values to offer in this game, its own among them."""
    choices, own = HOUSE_RULE_CHOICES[name], getattr(base, name)
    if name in ("piles", "depth") and not base.stock_size:
        others = HOUSE_RULE_CHOICES["depth" if name == "piles" else "piles"]
        cards = base.piles * base.depth
        return [value for value in choices if cards / int(value) in others]
    return [*choices] if own in choices else [*choices, own]


def house_rule_refusal(base: Rules, name: str) -> Message | None:
    """Why this game cannot take the house rule, if it cannot."""
    if name == "aces_up" and base.aces_up:
        return message("house-needless-aces")
    if name == "redeals" and base.stock_size == 0:
        return message("house-needless-no-stock")
    if name == "redeals" and base.one_card_waste:
        return message("house-needless-one-card")
    if name in ("build", "runs", "spaces") and base.build == "none":
        return message("house-needless-no-building")
    return None


def _check_name(name: object) -> None:
    if not isinstance(name, str) or name not in HOUSE_RULE_CHOICES:
        names = list(HOUSE_RULE_CHOICES)
        raise InvalidInput(message("bad-house-rule", text=quoted(name), names=names))


def _check_choice(base: Rules, name: str, value: object) -> None:
    _check_name(name)
    choices = HOUSE_RULE_CHOICES[name]
    if type(value) is not type(choices[0]) or value not in (*choices, getattr(base, name)):
        fault = {"name": name, "text": quoted(value)}
        if type(choices[0]) is int:
            limits = {"least": choices[0], "most": choices[-1]}
            raise InvalidInput(message("bad-house-number", **fault, **limits))
        words = [str(choice).lower() for choice in choices]
        raise InvalidInput(message("bad-house-choice", **fault, choices=words))


def parse_house_rules(settings: list[str]) -> dict[str, HouseValue]:
    """Read `name=value` texts, as a command line or a link gives them. A bare name is true.

    `find_rules` checks the values, since a game may have one of its own.
    """
    words: dict[str, HouseValue] = {"": True, "true": True, "on": True, "yes": True}
    words |= {"false": False, "off": False, "no": False}
    house_rules: dict[str, HouseValue] = {}
    for setting in settings:
        name, _, text = (part.strip() for part in setting.lower().partition("="))
        name = name.replace("-", "_")
        value = int(text) if re.fullmatch(r"[0-9]{1,9}", text) else words.get(text, text)
        _check_name(name)
        if house_rules.setdefault(name, value) != value:
            raise InvalidInput(message("bad-house-twice", name=name))
    return house_rules


def rules_from_key(key: str) -> Rules:
    """The inverse of `Rules.key`."""
    name, *settings = key.split("+")
    return find_rules(name, parse_house_rules(settings))
