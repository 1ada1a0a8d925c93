"""The work of a review: each move is priced, and then the solver looks for where it was lost."""

from functools import cached_property
from threading import Event
from typing import NamedTuple

from diplomat.coach.chances import LEAST_DOUBT, all_in_view, can_show_chance, shows_new_card
from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.staging import first_stage
from diplomat.coach.review.accuracy import Turn, accuracy, measure_turn
from diplomat.coach.review.decisions import Decision, costly_decision, losing_decision
from diplomat.coach.review.outlook import outlook, worth
from diplomat.coach.review.pricing import (
    LONGEST_HINT,
    SLIP,
    cost_of,
    full_plan,
    in_points,
    plan_in_hand,
)
from diplomat.coach.review.proofs import MOST_NODES, keeps_verdict, proofs_of
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.record import Record
from diplomat.core.view import View

LEAST_TURNS = 10
"""Fewer say too little of a player, in a game that stopped with more still to come."""
PRICING_SHARE = 0.6
"""Of the work, roughly."""


class GoodMove(NamedTuple):
    number: int
    gain: float
    """Over drawing at once."""
    purpose: Claim


class Review:
    """It is made in small steps, can be pickled between any two, and depends only on the record."""

    def __init__(self, record: Record) -> None:
        self.record, self.moves = record, record.moves
        self.positions = record.positions[: record.cursor + 1]
        self.is_whole = False
        self.estimates: list[float] = []
        """The chance of winning after so many moves, for as long as some cards are unseen."""
        self.luck: dict[int, float] = {}
        """For each move that turned a card, how much better than the average that card was."""
        self.decisions: list[Decision] = []
        self.good_moves: list[GoodMove] = []
        self.proofs = proofs_of(record)
        self.turns: dict[int, Turn] = {}
        """By the number of the last move. A turn runs from one new card to the next."""
        self._turn_start = 0
        self._priced = 0

    @cached_property
    def shows_chances(self) -> bool:
        return can_show_chance(self.positions[0])

    @property
    def progress(self) -> float:
        priced = self._priced / max(len(self.moves), 1)
        return PRICING_SHARE * priced + (1 - PRICING_SHARE) * min(self.proofs.spent / MOST_NODES, 1)

    @property
    def accuracy(self) -> int | None:
        """Only a game with no costly move, and no win proved thrown away, scores 100."""
        last, proofs = self.positions[-1], self.proofs
        was_thrown = proofs.last_winnable is not None and proofs.first_lost is not None
        if len(self.turns) < LEAST_TURNS < len(last.stock) and not was_thrown:
            return None
        if self.turns:
            lost = sum(decision.cost for decision in self.decisions) / self.estimates[0]
            figure = accuracy(list(self.turns.values()), last, lost)
        elif self.estimates or not self.moves:
            return None
        elif was_thrown:
            figure = 100 * sum(last.foundations) / (52 * last.rules.packs)
        elif proofs.last_winnable == len(self.moves):
            figure = 100
        else:
            return None
        return min(round(figure), 99 if was_thrown or self.decisions else 100)

    def finish(self) -> "Review":
        while not self.is_whole:
            self.step(Event())
        return self

    def step(self, cancel: Event) -> None:
        if not self.estimates and not all_in_view(self.positions[0]):
            self.estimates.append(self._fresh_chance(0))
        elif self._priced < len(self.moves):
            if not all_in_view(self.positions[self._priced]):
                self._price(self._priced)
            self._priced += 1
        elif not self.proofs.search_once(cancel):
            self._judge_losing_move()
            self.is_whole = True

    def _fresh_chance(self, made: int) -> float:
        return in_points(outlook(View.of(self.positions[made])).worth)

    def _price(self, made: int) -> None:
        position, move, after = self.positions[made], self.moves[made], self.positions[made + 1]
        view, cost = View.of(position), 0.0
        if not keeps_verdict(position, move, after):
            self._raise_turn_to(self._fresh_chance(made))
            cost = cost_of(view, move)
        if cost and move not in plan_in_hand(self.positions, self.moves[:made])[:1]:
            self.decisions.append(costly_decision(made + 1, view, self._played_from(made), cost))
        else:
            cost = 0
        if shows_new_card(position, after):
            self._end_turn(made)
        else:
            self.estimates.append(max(round(self.estimates[-1] - cost, 2), LEAST_DOUBT))

    def _raise_turn_to(self, chance: float) -> None:
        """Whatever has come to light since the last card was open to the player from the start."""
        turn = self.estimates[self._turn_start :]
        rise = min(chance - turn[-1], 1 - LEAST_DOUBT - turn[0])
        if rise > 0:
            self.estimates[self._turn_start :] = [round(each + rise, 2) for each in turn]

    def _end_turn(self, made: int) -> None:
        start, self._turn_start = self._turn_start, made + 1
        end, move = self.positions[made], self.moves[made]
        self.turns[made + 1] = measure_turn(self.positions[start], end, move)
        reached = worth(View.of(end), [move]).chance
        self._praise(start, reached)
        if not all_in_view(self.positions[made + 1]):
            self.estimates.append(self._fresh_chance(made + 1))
            self.luck[made + 1] = self.estimates[-1] - reached

    def _praise(self, start: int, reached: float) -> None:
        """A sound turn that began among the rows, and did better than drawing at once."""
        position, played = self.positions[start], self._played_from(start)
        is_plain = played[0].kind != "row" or played[0].source == WASTE
        is_sound = not self.decisions or self.decisions[-1].number <= start
        if is_sound and not is_plain and DRAW in legal_moves(position):
            view = View.of(position)
            if (gain := reached - worth(view, [DRAW]).chance) >= SLIP:
                purpose = first_stage(view.imagined(), played).claim
                self.good_moves.append(GoodMove(start + 1, gain, purpose))

    def _played_from(self, made: int) -> list[Move]:
        """As far as the next new card."""
        unseen, ahead = len(self.positions[made].stock), self.positions[made : made + LONGEST_HINT]
        return [
            move
            for move, before in zip(self.moves[made : made + LONGEST_HINT], ahead, strict=False)
            if len(before.stock) == unseen
        ]

    def _judge_losing_move(self) -> None:
        """With all in view there is no luck, and the only costly move is the one that loses."""
        lost_at = self.proofs.lost_at
        if not lost_at or not all_in_view(position := self.positions[lost_at - 1]):
            return
        if win := self.proofs.win or full_plan(View.of(position)).moves:
            played = self._played_from(lost_at - 1)
            self.decisions.append(losing_decision(lost_at, position, played, win))

    def chances(self) -> list[float | None]:
        """For the start and after each move. With all in view, it is what the solver proved."""
        proved = {"winnable": 1.0, "unwinnable": 0.0}
        ending = range(len(self.estimates), len(self.positions))
        return [*self.estimates, *(proved.get(self.proofs.verdict_after(n)) for n in ending)]
