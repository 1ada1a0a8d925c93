"""The tuned scores and trained networks that ship in data/, and which one suits which rules."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from diplomat.core.rules import Rules, rules_from_key
from diplomat.solver.encoding import new_record
from diplomat.solver.kernel.records import KING, WEIGHTS, Array, Record

DATA = Path(__file__).parent / "data"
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


def weights_record(weights: dict[str, list[float]]) -> Record:
    record = new_record(WEIGHTS)
    for name, values in weights.items():
        is_curve = WEIGHTS[name].shape == (KING + 1,)
        points = np.interp(range(KING + 1), KNOTS, values) if is_curve else np.array(values)
        record[name] = np.rint(points).reshape(WEIGHTS[name].shape)
    return record


class Network(NamedTuple):
    score: Record
    """The linear score that the layers correct."""
    layers: Array


def save_network(key: str, trained: Network) -> None:
    score = np.frombuffer(trained.score.tobytes(), np.int32)
    np.savez_compressed(DATA / f"{key}.npz", score=score, layers=trained.layers.astype(np.float16))


@cache
def network(key: str) -> Network:
    with np.load(DATA / f"{key}.npz") as stored:
        score = stored["score"].astype(np.int32).view(WEIGHTS)[0]
        return Network(score, stored["layers"].astype(np.float32))


def network_for(rules: Rules) -> Network:
    return network(nearest_key(rules, ".npz"))
