"""Where a game was lost, for someone who knows the stock's order."""

import time
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from threading import Event

from diplomat.core.autoplay import is_safe
from diplomat.core.game import Game
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import takes
from diplomat.core.position import Position
from diplomat.solver.solving import solve
from diplomat.solver.verdicts import Verdict

NODE_BUDGETS = (15_000, 120_000, 1_000_000, 4_000_000)
MEMORY_MB = 200
_PROBES = 6


class Proofs:
    """A game that can be won could be won at every earlier move, so a bisection finds the loss."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self._positions = positions
        self.last_winnable: int | None = None
        """The most moves after which the game is proved winnable."""
        self.first_lost: int | None = None
        """The fewest moves after which it is proved lost."""
        # Between two of these numbers the verdict cannot change, so one search serves for all.
        self._stretches = [0] + [
            made
            for made, move in enumerate(moves, 1)
            if not keeps_verdict(positions[made - 1], move, positions[made])
            or not positions[made - 1].stock_known
        ]
        self._ends = dict(zip(self._stretches, [*self._stretches[1:], len(positions)], strict=True))
        if positions[-1].is_won:
            self.last_winnable = len(moves)

    @property
    def lost_at(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost the game."""
        if self.last_winnable is not None and self.first_lost == self.last_winnable + 1:
            return self.first_lost
        return None

    def verdict_after(self, made: int) -> Verdict:
        if self.last_winnable is not None and made <= self.last_winnable:
            return "winnable"
        return "unknown" if self.first_lost is None or made < self.first_lost else "unwinnable"

    def note(self, made: int, verdict: Verdict) -> None:
        start = self._stretches[bisect_left(self._stretches, made + 1) - 1]
        if verdict == "winnable":
            self.last_winnable = max(self.last_winnable or 0, self._ends[start] - 1)
        elif verdict == "unwinnable" and (self.first_lost is None or start < self.first_lost):
            self.first_lost = start

    def recall(self, proved: Mapping[Position, Verdict]) -> None:
        for made, position in enumerate(self._positions if proved else ()):
            self.note(made, proved.get(position, "unknown"))

    def narrow(self, nodes: int, deadline: float, cancel: Event | None = None) -> None:
        """Close in from both sides with searches of this size, until the deadline at most."""
        tried: set[int] = set()

        def ask(made: int) -> Verdict:
            left = deadline - time.monotonic()
            if made not in tried and left > 0 and not (cancel and cancel.is_set()):
                tried.add(made)
                game = Game(self._positions[self._ends[made] - 1])
                found = solve(game, left, nodes=nodes, memory_mb=MEMORY_MB, cancel=cancel)
                self.note(made, found.verdict)
            return self.verdict_after(made)

        if (open_ := self._open()) and self.first_lost is None:
            ask(open_[-1])
        # A late position may be easy where an earlier one is hard, which misleads a bisection.
        open_ = self._open()
        any(ask(made) == "winnable" for made in open_[:: -max(len(open_) // _PROBES, 1)])
        bisect_left(self._open(), True, key=lambda made: ask(made) != "winnable")
        bisect_left(self._open(), True, key=lambda made: ask(made) == "unwinnable")

    def _open(self) -> list[int]:
        return [
            made
            for made in self._stretches
            if self.verdict_after(made) == "unknown" and self._positions[made].stock_known
        ]


def keeps_verdict(before: Position, move: Move, after: Position) -> bool:
    """Whether the move is a safe one, or can be taken back by another move."""
    if move.kind == "foundation":
        return is_safe(before, move.source)
    if move.kind != "row" or move.source == WASTE:
        return False
    if before.rules.refill != "none" and () in (
        *before.tableau,
        before.tableau[move.source][: -move.count],
    ):
        return False
    card = after.tableau[move.target][-move.count]
    return takes(before.rules, after.tableau[move.source], card, move.target)
