"""The result of one deal, and its line in the CSV file."""

import sys
from typing import NamedTuple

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

    def line(self) -> str:
        return f"{','.join(map(str, self[:-1]))},{self.seconds:.6f}\n"

    @staticmethod
    def parse(line: str) -> "Row":
        """Raises ValueError for a line that is not a row."""
        deal, outcome, moves, up, nodes, budget, opportunities, committed, seconds = line.split(",")
        if outcome not in OUTCOMES or not deal.removeprefix("ms").isdecimal():
            raise ValueError(line)
        return Row(
            deal,
            sys.intern(outcome),
            int(moves),
            int(up),
            int(nodes),
            sys.intern(budget),
            int(opportunities),
            int(committed),
            float(seconds),
        )


HEADER = ",".join(Row._fields) + "\n"
