"""The result of one deal, and its line in the CSV file."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from diplomat.core.deals import deal_number

OUTCOMES = WON, LOST, IMPOSSIBLE, UNDECIDED = "won", "lost", "impossible", "undecided"


class Row(NamedTuple):
    """No field can hold a comma, a quote or a formula, so lines need no escaping."""

    deal: str
    outcome: str
    moves: int
    cards_up: int
    """Cards on the foundations at the end."""
    nodes: int = 0
    budget: str = ""
    opportunities: int = 0
    """Turns on which the player's mistake could be made."""
    committed: int = 0
    seconds: float = 0.0
    played: str = ""
    """The moves themselves, where they were asked for. This is no column."""

    def line(self) -> str:
        return f"{','.join(map(str, self[:-2]))},{self.seconds:.6f}\n"

    def ends_like(self, other: "Row") -> bool:
        return self[:4] == other[:4]

    @staticmethod
    def parse(cells: Mapping[str, str]) -> "Row":
        """From cells by their columns' names. Raises ValueError or KeyError if they are no row."""
        deal, outcome = cells["deal"], cells["outcome"]
        if outcome not in OUTCOMES:
            raise ValueError(outcome)
        return Row(
            deal if deal.isdecimal() else deal_number(deal),
            sys.intern(outcome),
            *(int(cells["moves"]), int(cells["cards_up"]), int(cells["nodes"])),
            sys.intern(cells["budget"]),
            *(int(cells["opportunities"]), int(cells["committed"])),
            float(cells["seconds"].replace(",", ".")),
        )


COLUMNS = Row._fields[:-1]
HEADER = ",".join(COLUMNS) + "\n"
