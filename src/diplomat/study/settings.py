"""What a census measures, and on which deals."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from diplomat.core.deals import FIRST_LONG_NUMBER, deal_number
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.facts import full_title
from diplomat.core.rules import DEFAULT_GAME, Rules, rules_from_key
from diplomat.solver.player.ladder import LADDER
from diplomat.solver.signature import SIGNATURE

DEFAULT_RATES = {
    "covered-waste": 0.1,
    "wasted-space": 0.75,
    "buried-low-card": 0.75,
    "early-foundation": 0.75,
}
"""Each makes its mistake a few times in a game of Diplomat."""
MISTAKES = tuple(DEFAULT_RATES)
FAIR_PLAYERS = ("hints", *MISTAKES)
RUNGS = tuple(name for name in LADDER if name not in ("hints", "greedy", "random"))
"""The method, and the ladder's other players who are like people."""
PLAYERS = ("solver", "hints", *RUNGS, "greedy", "random", *MISTAKES)
EFFORTS = ("glance", "quick", "full")
DEFAULT_COUNT = 1000
MOST_DEALS = 10_000_000


@dataclass(frozen=True, order=True)
class Limit:
    """The solver's budget for one deal."""

    amount: float
    unit: str
    """`s` or `nodes`."""

    def __post_init__(self) -> None:
        if not 0 < self.amount < math.inf:
            option = "--timeout" if self.unit == "s" else "--nodes"
            raise InvalidInput(f"{option} must be a finite number above 0, not {self.amount:g}")

    def __str__(self) -> str:
        return f"{self.amount:.15g} {self.unit}"

    def in_words(self) -> str:
        return f"{self.amount:,.15g} {self.unit}"

    @staticmethod
    def parse(text: str) -> "Limit":
        amount, unit = text.split()
        return Limit(float(amount), unit)

    def covers(self, other: "Limit") -> bool:
        """Whether a search within `other` would add nothing to one within this."""
        return self.unit == other.unit and self.amount >= other.amount


@dataclass(frozen=True)
class Settings:
    """All that a deal's row depends on. What does not apply to the player is None."""

    rules: str
    """The `Rules.key`."""
    player: str
    budget: str | None = None
    effort: str | None = None
    rate: float | None = None
    seed: int | None = None
    version: str | None = None
    """The fair player's signature. The solver has none, since its verdicts stay true."""

    @staticmethod
    def of(asked: Mapping[str, Any]) -> "Settings":
        """Check what was asked for, and fill in the player's defaults."""
        player = asked.get("player", "solver")
        if player not in PLAYERS and not is_strategy(player):
            raise InvalidInput(
                f"{quoted(player)} is not a player; they are {', '.join(PLAYERS)}, "
                "or your own as module:function"
            )
        defaults = _defaults(player)
        for name in sorted(asked.keys() - {"rules", "player", *defaults}):
            option = "--timeout or --nodes" if name == "budget" else f"--{name}"
            option = "--nodes" if name == "budget" and is_strategy(player) else option
            raise InvalidInput(f"the {player} player takes no {option}")
        settings = Settings(**{"rules": DEFAULT_GAME, "player": player, **defaults, **asked})
        if settings.effort not in (None, *EFFORTS):
            known = ", ".join(EFFORTS)
            raise InvalidInput(f"{quoted(settings.effort)} is not an effort; they are {known}")
        if settings.rate is not None and not 0 <= settings.rate <= 1:
            raise InvalidInput(f"--rate is a probability from 0 to 1, not {settings.rate:g}")
        return settings

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def differences(self, asked: Mapping[str, Any]) -> list[str]:
        """How what was asked for differs from these settings."""
        return [
            f"{name} {getattr(self, name) or 'none'}, not {asked[name]}"
            for name in (field.name for field in fields(self))
            if name in asked and asked[name] != getattr(self, name)
        ]

    def game(self) -> Rules:
        return rules_from_key(self.rules)

    def title(self) -> str:
        """Such as `Diplomat: hints (full effort)`."""
        words = self.details()
        return f"{full_title(self.game())}: {self.player}{f' ({words})' if words else ''}"

    def details(self) -> str:
        details = [
            self.budget and f"{self.budget} a deal",
            self.effort and f"{self.effort} effort",
            self.rate is not None and f"rate {self.rate:g}",
            self.seed is not None and f"seed {self.seed}",
        ]
        return ", ".join(detail for detail in details if detail)


def is_strategy(player: str) -> bool:
    """Whether this names a user's own function."""
    return ":" in player


def _defaults(player: str) -> dict[str, Any]:
    if is_strategy(player):
        return _defaults("random")
    if player in MISTAKES:
        return {**_defaults("hints"), "rate": DEFAULT_RATES[player], "seed": 1}
    by_player: dict[str, dict[str, Any]] = {
        "solver": {"budget": "10 s"},
        "hints": {"effort": "full", "version": SIGNATURE},
        **{name: {"seed": 1} for name in ("random", *RUNGS)},
    }
    return by_player.get(player, {})


@dataclass(frozen=True)
class Deals:
    """Consecutive deal numbers."""

    first: str = str(FIRST_LONG_NUMBER)
    count: int = DEFAULT_COUNT

    def __post_init__(self) -> None:
        object.__setattr__(self, "first", deal_number(self.first))
        if not 1 <= self.count <= MOST_DEALS:
            raise InvalidInput(f"--count takes 1 to {MOST_DEALS:,}, not {quoted(self.count)}")
        try:
            deal_number(self.last)
        except InvalidInput:
            raise InvalidInput(f"the range ends at {self.last}, past the last deal") from None

    @property
    def last(self) -> str:
        series, start = deal_order(self.first)
        return f"{series}{start + self.count - 1}"

    def __iter__(self) -> Iterator[str]:
        series, start = deal_order(self.first)
        return (f"{series}{number}" for number in range(start, start + self.count))


def deal_order(number: str) -> tuple[str, int]:
    """A deal's series (`ms` or none) and its place in it."""
    return ("ms", int(number[2:])) if number.startswith("ms") else ("", int(number))
