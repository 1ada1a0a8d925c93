"""The tuned scores and trained networks that ship in data/, and which one suits which rules."""

import ctypes
import json
import struct
from array import array
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from diplomat.core.rules import Rules, rules_from_key
from diplomat.solver.kernel.constants import LANES, RANKS
from diplomat.solver.kernel.layouts import CURVE, NETWORK_ROW, WEIGHTS, Array, Struct

DATA = Path(__file__).parent / "data"
NETWORK_ENDING = ".network"
KNOTS = (1, 3, 6, 10, 13)
"""A weight that depends on rank is stored at these ranks, and is linear between them."""
# Most telling first: rules with no file of their own borrow from those that play most like them.
_TRAITS = (
    *("one_card_waste", "packs", "build", "refill", "spaces"),
    *("runs", "redeals", "aces_up", "piles"),
)


@lru_cache(maxsize=256)
def nearest_key(rules: Rules, ending: str) -> str:
    """The `Rules.key` most like these rules among those that have a file with this ending."""

    def differences(key: str) -> list[bool]:
        other = rules_from_key(key)
        return [getattr(other, name) != getattr(rules, name) for name in _TRAITS]

    keys = (path.name.removesuffix(ending) for path in DATA.glob(f"*{ending}"))
    return min(sorted(key for key in keys if "." not in key), key=differences)


@cache
def tuning(key: str) -> dict[str, Any]:
    """The `weights` of a linear score and its `patience`, as the tuner left them."""
    stored: dict[str, Any] = json.loads((DATA / f"{key}.json").read_text(encoding="utf-8"))
    return stored


def tuning_for(rules: Rules) -> dict[str, Any]:
    return tuning(nearest_key(rules, ".json"))


def weights_struct(weights: dict[str, list[float]]) -> Struct:
    fields = []
    for name, kind in WEIGHTS._fields_:
        values = weights[name]
        fields += [_on_curve(values, order) for order in range(RANKS)] if kind is CURVE else values
    return WEIGHTS.from_buffer(array("i", map(round, fields)))


def _on_curve(values: list[float], order: int) -> float:
    left = bisect_right(KNOTS, order) - 1
    if not 0 <= left < len(KNOTS) - 1:
        return values[max(left, 0)]
    slope = (values[left + 1] - values[left]) / (KNOTS[left + 1] - KNOTS[left])
    return slope * (order - KNOTS[left]) + values[left]


class Network(NamedTuple):
    score: Struct
    """The linear score that the layers correct."""
    layers: Array


def network_file(key: str) -> Path:
    """It holds the score's integers, then the layers as 16-bit floats, all little-endian."""
    return DATA / f"{key}{NETWORK_ENDING}"


def player_file(rules: Rules) -> Path:
    """A network trained further for the fair player alone, so that the solver's never changes."""
    return DATA / f"{rules.key}.player"


def network(key: str) -> Network:
    return _read_network(network_file(key))


@cache
def _read_network(path: Path) -> Network:
    stored, start = path.read_bytes(), ctypes.sizeof(WEIGHTS)
    layers = array("f")
    for row in struct.iter_unpack(f"<{LANES}e", stored[start:]):
        layers.extend(row)
    rows = NETWORK_ROW * (len(layers) // LANES)
    return Network(WEIGHTS.from_buffer_copy(stored), rows.from_buffer(layers))


def network_for(rules: Rules) -> Network:
    return network(nearest_key(rules, NETWORK_ENDING))


@lru_cache(maxsize=256)
def has_player(rules: Rules) -> bool:
    # Listed, not opened: in a browser the file is there only as a name until it is read.
    return player_file(rules) in DATA.iterdir()


@lru_cache(maxsize=256)
def player_for(rules: Rules) -> Network:
    return _read_network(player_file(rules)) if has_player(rules) else network_for(rules)
