"""Where a game was lost, for someone who knows the stock's order."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile
from threading import Event

from diplomat.coach.deals.catalogue import GRADES, listed_deals
from diplomat.coach.deals.daily import day_of_deal
from diplomat.core.autoplay import is_safe
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import takes
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import Rules, find_rules
from diplomat.solver.budget import Budget
from diplomat.solver.verdicts import Verdict

NODE_BUDGETS = (4000, 25_000, 150_000)
"""For one search. Small searches go first, and leave the large ones few positions."""
MOST_NODES = 450_000
MOST_FAILURES = 5
"""After so many searches of one size could not tell, the next size is tried."""


class Proofs:
    """A game that can be won could be won at every earlier move, so a bisection finds the loss.

    Searches are budgeted in nodes, and each follows from the answers so far. So the result is the
    same on every device, however often the work is stopped.
    """

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self._positions = positions
        self.last_winnable: int | None = None
        """The most moves after which the game is proved winnable."""
        self.first_lost: int | None = None
        """The fewest moves after which it is proved lost."""
        self.win: list[Move] = []
        """From the last winnable position, if a search found it."""
        self.spent = 0
        self._failures: dict[int, set[int]] = {nodes: set() for nodes in NODE_BUDGETS}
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

    def search_once(self, cancel: Event) -> bool:
        """False when no search is left to make. One that is cancelled leaves no trace."""
        from diplomat.solver.schedule import decide

        if (question := self._next_question()) is None:
            return False
        made, nodes = question
        found = decide(self._positions[self._ends[made] - 1], Budget(nodes=nodes, cancel=cancel))
        if not cancel.is_set():
            self.spent += found.nodes
            self.note(made, found.verdict)
            self.win = found.moves or self.win
            if found.verdict == "unknown":
                self._failures[nodes].add(made)
        return True

    def _next_question(self) -> tuple[int, int] | None:
        """A stretch, and the nodes to spend on it."""
        undecided = [
            made
            for made in self._stretches
            if self.verdict_after(made) == "unknown" and self._positions[made].stock_known
        ]
        for nodes, failed in self._failures.items():
            if not undecided or self.spent >= MOST_NODES or len(failed) >= MOST_FAILURES:
                continue
            if self.first_lost is None and undecided[-1] not in failed:
                return undecided[-1], nodes
            # Close in from both sides on the positions that were too hard.
            early = list(takewhile(lambda made: made not in failed, undecided))  # noqa: B023
            late = list(takewhile(lambda made: made not in failed, reversed(undecided)))  # noqa: B023
            if untried := max(early, late, key=len):
                return untried[len(untried) // 2], nodes
        return None


def proofs_of(record: Record) -> Proofs:
    """With what is known without a search: a daily or a graded deal could be won at its start."""
    proofs = Proofs(record.positions[: record.cursor + 1], record.moves)
    if (number := record.deal) and is_known_winnable(record.start.rules, number):
        proofs.note(0, "winnable")
    return proofs


def is_known_winnable(rules: Rules, number: str) -> bool:
    is_daily = rules == find_rules() and day_of_deal(number) is not None
    return is_daily or any(number in listed_deals(rules, grade) for grade in GRADES)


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
