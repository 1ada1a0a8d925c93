"""One figure for how well a game was played, whatever its cards and its result."""

from collections.abc import Iterable
from typing import NamedTuple

RUINOUS_SHARE = 0.05
"""A turn that throws away this share of the chance that was left scores nothing."""


class Turn(NamedTuple):
    """The moves from one new card to the next."""

    chance: float
    """At its start."""
    cost: float
    """Of its costliest decision."""


def accuracy(turns: Iterable[Turn]) -> int | None:
    """From 0 to 100. A turn counts by the chance at stake, so a hopeless game flatters nobody."""
    staked = [turn for turn in turns if turn.chance > 0]
    if not staked:
        return None
    kept = sum(max(turn.chance - turn.cost / RUINOUS_SHARE, 0) for turn in staked)
    return round(100 * kept / sum(turn.chance for turn in staked))
