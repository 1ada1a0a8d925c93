"""What to show instead of a costly move: a line short enough for a person to find."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from diplomat.coach.chances import all_in_view, fair_plan, shows_new_card
from diplomat.coach.explain.reasons import explain
from diplomat.coach.explain.stages import Stage, stages
from diplomat.coach.explain.wording import Reason
from diplomat.coach.review.judging import SLIP, Judgement, worth
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all, legal_moves
from diplomat.core.view import View

MOST_MOVES = 10
ENOUGH = 0.75
"""The shortest line that gains this share of what the best short line gains is the one shown."""


@dataclass(frozen=True)
class BetterWay:
    shown: list[Stage]
    """At most `MOST_MOVES` moves, which end at their payoff."""
    rest: list[Stage]
    """How the plan goes on."""
    cost: float
    is_deep: bool = False
    """No short line gains anything: it takes the whole of a long combination."""

    @property
    def moves(self) -> list[Move]:
        return [move for stage in self.shown for move in stage.moves]

    @property
    def length(self) -> int:
        return sum(len(stage.moves) for stage in (*self.shown, *self.rest))

    @cached_property
    def payoff(self) -> Reason:
        whole, last = explain(self.shown[0].start, self.moves), self.shown[-1].reason
        if whole.card == last.card:
            return whole
        return (
            last._replace(text=f"In the end, {last.text[0].lower()}{last.text[1:]}")
            if self.shown[1:]
            else last
        )


def better_way(view: View, played: Move, judgement: Judgement) -> BetterWay:
    whole = replace(list(_openings(view, judgement.better))[-1], cost=judgement.cost)
    if all_in_view(view.imagined()):
        choices = sum(move.kind != "foundation" for move in judgement.better)
        return replace(whole, is_deep=choices > MOST_MOVES)
    plans = [judgement.better]
    if is_long := whole.length > MOST_MOVES + 1:
        plans += [fair_plan(view, "quick").moves, fair_plan(view, "glance").moves]
        plans += [_gone_on(view, way.moves) for way in _openings(view, judgement.better)]
    openings = {tuple(way.moves): way for plan in plans for way in _openings(view, plan)}
    gains = [
        replace(way, cost=min(_gain(view, way, judgement), judgement.cost))
        for way in openings.values()
        if way.moves[0] != played
    ]
    best = max((way.cost for way in gains), default=0) if is_long else judgement.cost
    if best < SLIP:
        return replace(whole, is_deep=True)
    enough = (way for way in gains if way.cost >= ENOUGH * best)
    return replace(min(enough, key=lambda way: len(way.moves), default=whole), cost=best)


def _openings(view: View, plan: list[Move]) -> Iterator[BetterWay]:
    """The plan as far as the end of each stage, while that is short enough."""
    parts = stages(view.imagined(), plan)
    if len((first := parts[0]).moves) > MOST_MOVES:  # a long run of cards going up
        cut = stages(first.start, plan[:MOST_MOVES])
        parts = cut + stages(apply_all(first.start, plan[:MOST_MOVES]), plan[MOST_MOVES:])
    for count, length in enumerate(accumulate(len(stage.moves) for stage in parts), 1):
        if length <= MOST_MOVES and (count == 1 or parts[count - 1].moves != [DRAW]):
            yield BetterWay(parts[:count], parts[count:], 0)


def _gone_on(view: View, moves: list[Move]) -> list[Move]:
    """The moves, and what a player would then do at a glance."""
    start = view.imagined()
    end = apply_all(start, moves)
    return moves if shows_new_card(start, end) else moves + fair_plan(View.of(end), "glance").moves


def _gain(view: View, way: BetterWay, judgement: Judgement) -> float:
    """What the moves gain by themselves, with a draw after them wherever one is allowed."""
    start = view.imagined()
    end = apply_all(start, way.moves)
    can_draw = not shows_new_card(start, end) and DRAW in legal_moves(end)
    line = [*way.moves, DRAW] if can_draw else _gone_on(view, way.moves)
    return (worth(view, tuple(line), judgement.care) or 0) - judgement.worth_played
