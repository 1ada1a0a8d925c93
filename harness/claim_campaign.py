"""Positions from careless games, and all that the coach says in them, for the claim checker."""

import random
from itertools import count
from typing import NamedTuple

from diplomat.coach.analysis import ranked
from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.purposes import explain
from diplomat.coach.explain.staging import stages
from diplomat.coach.hints import hinted_plan
from diplomat.core.play import apply, legal_moves
from diplomat.core.view import View
from diplomat.solver.player.fair import GLANCE, QUICK, best_plan
from harness.claim_checker import falsehood
from harness.positions import EVERY_KEY, dealt

KEYS = [*EVERY_KEY, "diplomat+piles=12+depth=2", "diplomat+piles=5+depth=7"]
"""Every game and every house rule."""
LONGEST_GAME = 400


class Saying(NamedTuple):
    where: str
    said: dict
    start: object
    moves: list
    later: list = ()
    better: list = ()

    @property
    def falsehood(self):
        return falsehood(*self[1:])


def positions(key, seed):
    """Those of one game by the fair player at a glance, with a random move now and then."""
    chance, plan = random.Random(f"{key} {seed}"), []
    deals = (dealt(key, chance.randrange(600_000_000, 610_000_000)).position for _ in count())
    position = next(start for start in deals if best_plan(View.of(start), QUICK).moves)
    slips = chance.choice([0.02, 0.1, 0.25])
    for _ in range(LONGEST_GAME):
        effort = GLANCE if position.stock else QUICK
        plan = plan or list(best_plan(View.of(position), effort).moves)
        if not plan:
            return
        yield View.of(position).imagined(), plan
        if chance.random() < slips:
            position, plan = apply(position, chance.choice(legal_moves(position))), []
        else:
            position, plan = apply(position, plan[0]), plan[1:]


def of_a_plan(where, position, plan):
    yield Saying(where, explain(position, plan).said, position, plan)
    for stage in stages(position, plan)[:4]:
        plan = plan[len(stage.moves) :]
        yield Saying(where, stage.claim.said, stage.start, stage.moves, plan)


def of_other_moves(position, plan):
    """What a lesson, a warning or a review would say of each, had it been costly."""
    for move in legal_moves(position):
        if move != plan[0]:
            yield Saying("move", explain(position, [move]).said, position, [move])
            yield Saying("fault", fault(position, [move], plan).said, position, [move], (), plan)


def of_a_hint(position):
    if plan := hinted_plan(View.of(position)).moves:
        yield from of_a_plan("hint", position, plan)


def of_options(position):
    for stage, _, _, later, better in ranked(View.of(position)):
        yield Saying("option", stage.claim.said, position, stage.moves, later, better)
