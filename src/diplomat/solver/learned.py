"""The tuned scores and trained networks that ship in data/, and which one suits which rules."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from diplomat.core.rules import GAMES, Rules
from diplomat.solver.encoding import new_record
from diplomat.solver.kernel.records import KING, WEIGHTS, Array, Record

DATA = Path(__file__).parent / "data"
KNOTS = (1, 3, 6, 10, 13)
"""A weight that depends on rank is stored at these ranks, and is linear between them."""
# Most telling first: a house rule borrows from the named game that plays most like it.
_TRAITS = ("one_card_waste", "packs", "build", "refill", "runs", "redeals", "aces_up", "piles")


@lru_cache(maxsize=256)
def nearest_game(rules: Rules, suffix: str = "json") -> str:
    """The game most like these rules among those that have a file of this kind."""

    def differences(name: str) -> list[bool]:
        return [getattr(GAMES[name], trait) != getattr(rules, trait) for trait in _TRAITS]

    return min((name for name in GAMES if (DATA / f"{name}.{suffix}").exists()), key=differences)


@cache
def tuning(game: str) -> dict[str, Any]:
    """A game's `weights` for the linear score and its `patience`, as the tuner left them."""
    stored: dict[str, Any] = json.loads((DATA / f"{game}.json").read_text(encoding="utf-8"))
    return stored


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


def save_network(game: str, trained: Network) -> None:
    score = np.frombuffer(trained.score.tobytes(), np.int32)
    np.savez_compressed(DATA / f"{game}.npz", score=score, layers=trained.layers.astype(np.float16))


@cache
def network(game: str) -> Network:
    with np.load(DATA / f"{game}.npz") as stored:
        score = stored["score"].astype(np.int32).view(WEIGHTS)[0]
        return Network(score, stored["layers"].astype(np.float32))


def network_for(rules: Rules) -> Network:
    return network(nearest_game(rules, "npz"))
