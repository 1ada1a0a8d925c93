"""Keeping to a plan. Planning afresh after each of its moves could go round in circles."""

from collections import deque

from diplomat.core.moves import Move
from diplomat.core.play import apply
from diplomat.core.view import View

PLANS_KEPT = 4


class KeptPlans:
    def __init__(self) -> None:
        self._newest_first: deque[dict[View, list[Move]]] = deque(maxlen=PLANS_KEPT)

    def rest_from(self, view: View) -> list[Move] | None:
        """What is left of a kept plan that passes through this view."""
        return next((plan[view] for plan in self._newest_first if view in plan), None)

    def keep(self, view: View, moves: list[Move]) -> None:
        position, rests = view.imagined(), {}
        for made, move in enumerate(moves):
            rests[View.of(position)] = moves[made:]
            position = apply(position, move)
        self._newest_first.appendleft(rests)
