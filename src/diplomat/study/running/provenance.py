"""Which code played a census, and how to cite and repeat it."""

import hashlib
import json
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata

from diplomat.core.rules import Rules
from diplomat.study.settings import Deals, Limit, Settings

DISTRIBUTION = "diplomat-solitaire"
NO_COMMAND = "# no command repeats this: call diplomat.census again with the same function"
FIRST_RELEASE = "1.0.0"
"""Its censuses did not record it."""


@dataclass(frozen=True)
class Provenance:
    releases: tuple[str, ...] = (FIRST_RELEASE,)
    """Each that played some of the rows."""
    weights: str | None = None
    """The `weights_digest` behind every row, if the player has weights and that is known."""
    source: str | None = None
    """A strategy's fingerprint."""
    handed_over: bool = False
    """The strategy was a function, which may rest on more than any name says."""


def release() -> str:
    return metadata.version(DISTRIBUTION)


def weights_digest(rules: Rules, player: str) -> str:
    """Of the trained values that the player uses under these rules, however they are stored."""
    from diplomat.solver.learned import network_for, player_for, tuning_for

    score, layers = network_for(rules) if player == "solver" else player_for(rules)
    tuning = json.dumps(tuning_for(rules), sort_keys=True).encode()
    return hashlib.sha256(bytes(score) + bytes(layers) + tuning).hexdigest()[:12]


def command(settings: Settings, deals: Deals, retries: Iterable[str]) -> str:
    """What gives these rows in a new folder."""
    rules = settings.game()
    words = ["diplomat", "census", "--player", settings.player, "--game", rules.name]
    for house_rule in rules.key.split("+")[1:]:
        words += ["--rule", house_rule]
    words += ["--first", deals.first, "--count", str(deals.count)]
    for name in ("effort", "rate", "seed"):
        if (value := getattr(settings, name)) is not None:
            words += [f"--{name}", str(value)]
    if settings.budget is None:
        return shlex.join(words)
    commands = [[*words, *_option(Limit.parse(settings.budget))]]
    for limit in map(Limit.parse, retries):
        commands.append([*words, "--retry", *_option(limit)])
    return " && ".join(map(shlex.join, commands))


def _option(limit: Limit) -> list[str]:
    return ["--timeout" if limit.unit == "s" else "--nodes", f"{limit.amount:.15g}"]
