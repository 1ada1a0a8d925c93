"""The review of a game: its chances, its costly decisions, its luck, and where it was lost."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from threading import Event

from diplomat.coach.chances import (
    all_in_view,
    average_chance,
    can_show_chance,
    fair_plan,
    shows_new_card,
)
from diplomat.coach.explain.stages import first_stage
from diplomat.coach.explain.wording import Reason
from diplomat.coach.plans import KeptPlans
from diplomat.coach.review.accuracy import Turn, accuracy
from diplomat.coach.review.better_way import BetterWay, better_way
from diplomat.coach.review.judging import MISTAKE, best_moves, full_plan, judge
from diplomat.coach.review.mistakes import Mistake, name_attempt, name_mistake
from diplomat.coach.review.proofs import NODE_BUDGETS, Proofs
from diplomat.coach.review.turns import Turns
from diplomat.core.autoplay import is_safe
from diplomat.core.moves import DRAW, WASTE
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.view import View
from diplomat.solver.verdicts import Verdict

SECONDS = 8.0
"""With loading the kernels, a review stays under ten seconds."""
BAD_LUCK = 0.10
"""A card is unlucky if the chance after it is this much below the average over all cards."""
NEARBY = 12
"""A good plan that was missed again within this many moves is the same decision."""
MOST_CHART_POINTS = 600


@dataclass(frozen=True)
class Decision:
    number: int
    """The move's number, from 1."""
    way: BetterWay
    mistake: Mistake | None


@dataclass(frozen=True)
class GoodMove:
    number: int
    gain: float
    """Over drawing at once."""
    reason: Reason


class Review:
    """`run` fills it in, and pauses whenever there is more to show."""

    def __init__(self, record: Record, proved: Mapping[Position, Verdict] | None = None) -> None:
        """`proved` is what the solver has already found of any positions."""
        self.moves = record.moves
        self.positions = record.positions[: record.cursor + 1]
        self.proofs = Proofs(self.positions, self.moves)
        self.proofs.recall(proved or {})
        self.shows_chances = False
        self.estimates: dict[int, float] = {}
        """The chance of winning after so many moves, while some cards are unseen."""
        self.good_moves: list[GoodMove] = []
        self.good_luck: dict[int, int] = {}
        """For the number of a costly move, that of the move whose card then made up for it."""
        self.bad_luck: dict[int, float] = {}
        """For the number of a move that turned an unlucky card, what that cost."""
        self.unjudged = set(range(1, len(self.moves) + 1))
        """The numbers of the moves that there has not yet been time for."""
        self.attempts = [
            (attempt.after, mistake)
            for attempt in record.refused
            if attempt.after <= record.cursor
            and (mistake := name_attempt(self.positions[attempt.after], attempt))
        ]
        self._turns = Turns(self.positions, self.moves)
        self._chances: dict[int, float] = {}
        """At the start of each turn that had a choice, whether or not they may be shown."""
        self._costly: list[Decision] = []
        self._deadline = 0.0
        self._cancel = Event()

    @property
    def decisions(self) -> list[Decision]:
        """Those that a person could have got right come first, then the costliest."""
        listed: list[Decision] = []
        for found in sorted(self._costly, key=lambda d: (d.way.is_deep, -d.way.cost)):
            if found.number == self.proofs.lost_at or not any(_repeats(found, d) for d in listed):
                listed.append(found)
        return listed

    @property
    def accuracy(self) -> int | None:
        costs = {
            found.number - 1: found.way.cost for found in self._costly if not found.way.is_deep
        }
        return accuracy(
            Turn(self._chances[turn.start], max(costs.get(made, 0) for made in turn))
            for turn in self._turns
            if turn.start in self._chances and self.unjudged.isdisjoint(made + 1 for made in turn)
        )

    def run(self, seconds: float = SECONDS, cancel: Event | None = None) -> Iterator[None]:
        self.shows_chances = can_show_chance(self.positions[0])
        started, self._cancel = time.monotonic(), cancel or Event()

        def allow(share: float) -> float:
            self._deadline = started + share * seconds
            return self._deadline

        allow(0.1)
        self._chart()
        yield
        self.proofs.narrow(NODE_BUDGETS[0], time.monotonic() + 0.2 * seconds, cancel)
        yield
        allow(0.75)
        yield from self._judge_moves()
        self._find_luck()
        self._find_good_moves()
        for nodes in NODE_BUDGETS[1:]:
            yield
            self.proofs.narrow(nodes, allow(0.93), cancel)
        self._judge_losing_move()

    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline and not self._cancel.is_set()

    def _chart(self) -> None:
        positions, last = self.positions, len(self.moves)
        stride = 1 + last // MOST_CHART_POINTS
        for made in range(last, -1, -stride) if self.shows_chances else ():
            position = positions[made]
            if all_in_view(position):
                continue
            chance = fair_plan(View.of(position), "quick" if self._has_time() else "glance").chance
            # Whatever the player went on to do before the next card was open to them here.
            if made + 1 in self.estimates and not shows_new_card(position, positions[made + 1]):
                chance = max(chance, self.estimates[made + 1])
            self.estimates[made] = chance

    def _judge_moves(self) -> Iterator[None]:
        for turn in sorted(self._turns, key=self._fall, reverse=True):
            plans = KeptPlans()
            for made in turn:
                if not all_in_view(self.positions[made]):
                    if not self._has_time():
                        break
                    if self._is_own_idea(made, plans) and self._judge(made):
                        yield
                self.unjudged.remove(made + 1)
            start = self.positions[turn.start]
            if (
                turn.start + 1 not in self.unjudged
                and not all_in_view(start)
                and len(legal_moves(start)) > 1
            ):
                self._chances[turn.start] = full_plan(View.of(start)).chance

    def _fall(self, turn: range) -> float:
        """Turns in which the chance fell are judged first, in case time runs out."""
        if self.proofs.lost_at and self.proofs.lost_at - 1 in turn:
            return 1
        return self.estimates.get(turn.start, 0) - self.estimates.get(turn.stop, 0)

    def _is_own_idea(self, made: int, plans: KeptPlans) -> bool:
        """False for a move that is safe, or that a hint would have given."""
        position, move = self.positions[made], self.moves[made]
        view = View.of(position)
        plan = plans.rest_from(view)
        if plan is None:
            plans.keep(view, plan := best_moves(view))
        if move.kind == "foundation" and is_safe(position, move.source):
            return False
        imagined = view.imagined()
        return not plan or apply(imagined, plan[0]) != apply(imagined, move)

    def _judge(self, made: int) -> bool:
        position, played = self.positions[made], self._turns.rest_from(made)
        view = View.of(position)
        judgement = judge(view, played[0], then=played[1:])
        if judgement is None:
            return False
        if made in self.estimates:  # the closer look may have found a better plan
            self.estimates[made] = max(self.estimates[made], judgement.chance)
        way = better_way(view, played[0], judgement)
        if way.is_deep and way.cost < MISTAKE:
            return False
        planned = [move for stage in (*way.shown, *way.rest) for move in stage.moves]
        mistake = None if way.is_deep else name_mistake(view.imagined(), played, planned)
        self._costly.append(Decision(made + 1, way, mistake))
        return True

    def _judge_losing_move(self) -> None:
        """With all in view there is no luck, and the only costly move is the one that loses."""
        lost_at = self.proofs.lost_at
        if lost_at and all_in_view(self.positions[lost_at - 1]) and not self._cancel.is_set():
            self._chances[self._turns.of(lost_at - 1).start] = 1
            self._judge(lost_at - 1)

    def _luck(self, number: int) -> float:
        """How much better than the average one the card was that this move turned."""
        before, after = self.positions[number - 1 : number + 1]
        if not (number in self.estimates and shows_new_card(before, after) and self._has_time()):
            return 0
        average = average_chance(View.of(before), [self.moves[number - 1]], "quick")
        return 0 if average is None else self.estimates[number] - average

    def _find_luck(self) -> None:
        for number, after in sorted(self.estimates.items()):
            has_fallen = self.estimates.get(number - 1, 0) - after >= BAD_LUCK
            if has_fallen and (cost := -self._luck(number)) >= BAD_LUCK:
                self.bad_luck[number] = cost
        for decision in self.decisions:
            number = self._turns.of(decision.number - 1).stop
            if decision.way.cost >= MISTAKE and self._luck(number) >= BAD_LUCK:
                self.good_luck[decision.number] = number

    def _find_good_moves(self) -> None:
        """Sound turns that began among the rows, where a draw would have been a mistake."""
        spoiled = {found.number - 1 for found in self._costly} | {n - 1 for n in self.unjudged}
        for turn in self._turns:
            position, played = self.positions[turn.start], self._turns.rest_from(turn.start)
            is_plain = played[0].kind != "row" or played[0].source == WASTE
            if is_plain or not spoiled.isdisjoint(turn) or all_in_view(position):
                continue
            if not self._has_time():
                return
            view = View.of(position)
            if DRAW in legal_moves(position) and (passed := judge(view, DRAW, MISTAKE)):
                reason = first_stage(view.imagined(), played).reason
                self.good_moves.append(GoodMove(turn.start + 1, passed.cost, reason))


def _repeats(decision: Decision, other: Decision) -> bool:
    way, listed = decision.way, other.way
    same_aim = way.payoff.card is not None and way.payoff.card == listed.payoff.card
    same_start = way.shown[0].moves == listed.shown[0].moves != [DRAW]
    same_turn = len(way.shown[0].start.stock) == len(listed.shown[0].start.stock)
    is_near = abs(decision.number - other.number) <= NEARBY
    return (is_near and (same_aim or same_start or way.is_deep)) or (same_turn and way.is_deep)
