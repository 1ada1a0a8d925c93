"""What to show instead of a costly move: a line short enough for a person to find."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from diplomat.coach.chances import shows_new_card
from diplomat.coach.explain.staging import Stage, stages
from diplomat.coach.review.outlook import FAR, NEAR, outlook, plan, worth
from diplomat.coach.review.pricing import SLIP, in_points
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

MOST_MOVES = 10


class BetterWay(NamedTuple):
    shown: list[Stage]
    """At most `MOST_MOVES` moves, which end at their payoff."""
    rest: list[Stage]
    """How the plan goes on."""
    beyond: float = 0
    """The part of the move's cost that only a longer plan would have saved."""

    @property
    def moves(self) -> list[Move]:
        return [move for stage in self.shown for move in stage.moves]

    @property
    def whole(self) -> list[Move]:
        return [move for stage in (*self.shown, *self.rest) for move in stage.moves]


def better_way(view: View, played: Move, cost: float) -> BetterWay:
    """The shortest line that saves the cost, or else as much of it as a short line can."""
    position, best = view.imagined(), outlook(view)
    ways = list(openings(position, best.moves))
    fullest, is_long = ways[-1], len(best.moves) > MOST_MOVES + 1
    for patience in (NEAR, (NEAR + FAR) // 4) if is_long else ():
        ways += openings(position, plan(view, patience))

    def unsaved(way: BetterWay) -> float:
        turns_card = shows_new_card(position, end := apply_all(position, way.moves))
        if not turns_card and DRAW not in legal_moves(end):
            return cost
        found = worth(view, way.moves if turns_card else [*way.moves, DRAW])
        return max(round(in_points(best.worth) - in_points(found), 2), 0)

    ways = [way._replace(beyond=unsaved(way)) for way in ways if way.moves[0] != played]
    least = min((way.beyond for way in ways), default=cost) if is_long else 0
    if round(cost - least, 2) < SLIP:
        return fullest._replace(beyond=cost)
    enough = (way for way in ways if round(way.beyond - least, 2) < SLIP)
    chosen = min(enough, key=lambda way: (len(way.moves), way.beyond), default=fullest)
    return chosen if least >= SLIP else chosen._replace(beyond=0)


def openings(position: Position, moves: Sequence[Move]) -> Iterator[BetterWay]:
    """The plan as far as the end of each stage, while that is short enough."""
    parts = stages(position, moves)
    if len(parts[0].moves) > MOST_MOVES:
        head, tail = moves[:MOST_MOVES], moves[MOST_MOVES:]
        parts = stages(position, head) + stages(apply_all(position, head), tail)
    for count, length in enumerate(accumulate(len(stage.moves) for stage in parts), 1):
        if length <= MOST_MOVES and (count == 1 or parts[count - 1].moves != [DRAW]):
            yield BetterWay(parts[:count], parts[count:])
