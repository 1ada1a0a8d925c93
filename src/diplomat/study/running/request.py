"""What a command line or a Python call asks of a census. What it leaves out stays open."""

import re
from contextlib import ExitStack
from numbers import Integral, Real
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.rules import DEFAULT_GAME, find_rules
from diplomat.study import StrategyFunction
from diplomat.study.players.finding import name_of
from diplomat.study.players.strategy import TURN_SECONDS, Strategy
from diplomat.study.settings import Deals, Limit, Settings, is_strategy


class Request(NamedTuple):
    settings: dict[str, Any]
    """Fields of `Settings`, but for the budget."""
    deals: dict[str, Any]
    """Fields of `Deals`."""
    limit: Limit | None = None
    """The solver's budget for a deal, or a strategy's time for a turn."""
    function: StrategyFunction | None = None
    found: tuple[Strategy, ModuleType] | None = None

    @staticmethod
    def of(
        player: str | StrategyFunction | None,
        first: int | str | None,
        count: int | None,
        game: str | None,
        house_rules: object,
        timeout: float | None,
        nodes: int | None,
        *,
        effort: str | None,
        rate: float | None,
        seed: int | None,
    ) -> "Request":
        if nodes is not None and timeout is not None:
            raise InvalidInput("give --timeout or --nodes, not both")
        limit = None if timeout is None else Limit(_number("timeout", timeout), "s")
        limit = limit if nodes is None else Limit(_number("nodes", nodes), "nodes")
        rules = find_rules(DEFAULT_GAME if game is None else game, house_rules)
        settings = _given(
            rules=rules.key if game is not None or house_rules else None,
            player=name_of(player) if callable(player) else _name(player),
            effort=_name(effort),
            rate=None if rate is None else _number("rate", rate),
            seed=whole_number("seed", seed),
        )
        deals = _given(first=first, count=whole_number("count", count))
        return Request(settings, deals, limit, player if callable(player) else None)

    def settings_for(self, player: str, is_retry: bool = False) -> dict[str, Any]:
        """With the limit as the budget, where it is one."""
        is_turn_limit = is_strategy(player) and self.limit and self.limit.unit == "s"
        if self.limit is None or is_retry or is_turn_limit:
            return self.settings
        return self.settings | {"budget": str(self.limit)}

    def checked(self, is_retry: bool = False) -> Settings:
        """The settings of a new census."""
        settings = Settings.of(self.settings_for(self.settings.get("player", ""), is_retry))
        Deals(**self.deals)
        return settings

    def default_folder(self, is_retry: bool) -> Path:
        settings = self.checked(is_retry)
        return Path(re.sub(r"[^\w+=.-]+", "-", f"census-{settings.rules}-{settings.player}"))

    def with_strategy(self, settings: Settings, stack: ExitStack) -> "Request":
        """With the player found, if it is the user's own. It stays so until the stack is closed."""
        if self.found or not is_strategy(settings.player):
            return self
        seconds = self.limit.amount if self.limit else TURN_SECONDS
        strategy = Strategy(settings.player, self.function, seconds)
        return self._replace(found=stack.enter_context(strategy.found()))


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _name(text: object) -> str | None:
    if text is None:
        return None
    if not isinstance(text, str):
        raise InvalidInput(f"{quoted(text)} is not the name of a player or an effort")
    return text.strip() if is_strategy(text) else text.strip().lower()


def _number(name: str, value: Any) -> float:
    is_huge = isinstance(value, int) and value.bit_length() > 64
    if not isinstance(value, Real) or is_huge:
        raise InvalidInput(f"{name} must be a number of ordinary size, not {quoted(value)}")
    return float(value)


def whole_number(name: str, value: Any) -> int | None:
    if value is not None and not isinstance(value, Integral):
        raise InvalidInput(f"{name} must be a whole number, not {quoted(value)}")
    return None if value is None else int(value)
