"""What the solver answers."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from diplomat.core.moves import Move

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: list[Move]
    """A whole win when the verdict is `winnable`, and otherwise empty."""
    nodes: int
    """How many positions were searched."""
