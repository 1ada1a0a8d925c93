"""Plans whose first moves alone never go round in a circle.

A search from the middle of a plan may find another that leads back. A circle is made only of
shuffles, which are moves that can be reversed, so only those need following.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from diplomat.core.errors import IllegalMove
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan

Planner: TypeAlias = Callable[[View], Plan]
Steps: TypeAlias = dict[View, dict[View, Move]]

MOST_VIEWS = 24


def steady_plan(view: View, planner: Planner, hasty: Planner | None = None) -> Plan:
    """The planner's own, unless first moves would circle from here.

    Then it is the shortest way into the best plan of all the circling views that plans lead to.
    From the next view on that way, either there are fewer such views, or they are the same and the
    way is shorter. So the circle is left. Where there are over `MOST_VIEWS`, the hasty planner's
    steady plans serve instead: they too lead on, or to a view that has fewer.
    """
    if not _circles(view, planner):
        return planner(view)
    planner = cache(planner)
    steps: Steps = defaultdict(dict)
    ways_out: dict[View, tuple[View, list[Move]]] = {}
    waiting = [view]
    while waiting:
        if (origin := waiting.pop()) in ways_out:
            continue
        if hasty and len(ways_out) == MOST_VIEWS:
            return steady_plan(view, hasty)
        here, rest = origin, deque(planner(origin).moves)
        while _circles(here, planner):
            waiting.append(here)
            if (after := _after_shuffle(here, rest[0])) is None:
                break
            steps[here][after] = rest.popleft()
            here = after
        ways_out[origin] = here, list(rest)

    def merit(origin: View) -> tuple[object, ...]:
        return planner(origin).log_odds, -len(planner(origin).moves), origin.tableau

    best = max(ways_out, key=merit)
    goal, onward = ways_out[best]
    return replace(planner(best), moves=_shortest_way(steps, view, goal) + onward)


def _circles(view: View | None, planner: Planner) -> bool:
    met: set[View] = set()
    while view and view not in met:
        met.add(view)
        moves = planner(view).moves
        view = _after_shuffle(view, moves[0]) if moves else None
    return view is not None


def _after_shuffle(view: View, move: Move) -> View | None:
    """None if the move is no shuffle."""
    if move.kind != "row" or move.source == WASTE:
        return None
    before = view.imagined()
    after = apply(before, move)
    try:
        back = apply(after, replace(move, source=move.target, target=move.source))
    except IllegalMove:
        return None
    return View.of(after) if back == before else None


def _shortest_way(steps: Steps, start: View, goal: View) -> list[Move]:
    ways: dict[View, list[Move]] = {start: []}
    waiting = deque([start])
    while goal not in ways:
        here = waiting.popleft()
        for after, move in steps[here].items():
            if after not in ways:
                ways[after] = [*ways[here], move]
                waiting.append(after)
    return ways[goal]
