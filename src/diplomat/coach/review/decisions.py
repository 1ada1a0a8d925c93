"""A costly move, with what was wrong with it and what would have been better."""

from collections.abc import Sequence
from typing import NamedTuple

from diplomat.coach.chances import shows_new_card
from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.trace import Trace
from diplomat.coach.review.better_way import BetterWay, better_way, openings
from diplomat.coach.review.outlook import outlook
from diplomat.core.habits import Habit, habit_broken
from diplomat.core.moves import Move
from diplomat.core.play import apply
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.budget import Budget

SHORTENING_NODES = 5000


class Decision(NamedTuple):
    number: int
    """The move's, from 1."""
    cost: float
    way: BetterWay
    fault: Claim
    habit: Habit | None
    """The one that the move broke."""

    @property
    def is_deep(self) -> bool:
        """No short line saves anything: it takes the whole of a long plan."""
        return self.way.beyond == self.cost

    @property
    def mistake(self) -> str | None:
        return None if self.is_deep else self.fault.mistake


def costly_decision(number: int, view: View, played: Sequence[Move], cost: float) -> Decision:
    """`played` goes on with the player's next moves, which show what came of the first."""
    position, way = view.imagined(), better_way(view, played[0], cost)
    claim = fault(position, played, way.whole)
    if way.beyond == cost:
        return Decision(number, cost, way, claim, None)
    # The cost is measured after the best way on from the move, so the habits are counted there.
    after = apply(position, played[0])
    onward = [] if shows_new_card(position, after) else outlook(View.of(after)).moves
    ends = Trace(position, way.whole).end, Trace(position, [played[0], *onward]).end
    return Decision(number, cost, way, claim, claim.habit or habit_broken(*ends))


def losing_decision(
    number: int, position: Position, played: Sequence[Move], win: list[Move]
) -> Decision:
    """A move that threw a win away with all the cards in view."""
    from diplomat.solver.search.shorten import shorter_win

    win = shorter_win(position, win, Budget(nodes=SHORTENING_NODES))
    draws = (index for index, move in enumerate(win, 1) if move.kind in ("draw", "redeal"))
    *_, way = openings(position, win[: next(draws, len(win))])
    return Decision(number, 1, way, fault(position, played, way.whole), "ending")
