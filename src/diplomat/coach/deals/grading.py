"""How hard a deal is, measured by letting a fallible fair player try it several times."""

import random
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from diplomat.coach.chances import fair_plan
from diplomat.core.cards import KING
from diplomat.core.deals import deal
from diplomat.core.game import Game
from diplomat.core.moves import Move
from diplomat.core.play import apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.solving import solve

GRADES = ("hard", "medium", "easy")
CARELESSNESS = 0.4
TRIES = 6
PROOF_NODES = 100_000
_COST_OF_A_MOVE = 0.00001
_MOVES_A_TURN = 6
_LONGEST_GAME = 2000


class Measured(NamedTuple):
    ease: float
    """The share of the cards that the fallible player sends up, on average."""
    number: str


def careless_game(
    start: Position, seed: str, carelessness: float = CARELESSNESS
) -> tuple[Position, list[Move]]:
    """The fair player at a glance, who now and then makes any legal move instead."""
    chooser, position = random.Random(seed), start
    played: list[Move] = []
    plan: list[Move] = []
    while not position.is_won and len(played) < _LONGEST_GAME:
        if chooser.random() < carelessness and (legal := legal_moves(position)):
            plan = [chooser.choice(legal)]
        plan = plan or fair_plan(View.of(position), "glance").moves
        if not plan:
            break
        # With no stock one plan is the whole game, which would leave no room to slip.
        length = len(plan) if start.rules.stock_size else _MOVES_A_TURN
        moves, plan = plan[:length], plan[length:]
        position = apply_all(position, moves)
        played += moves
    return position, played


def measure(rules: Rules, numbers: Iterable[str], tries: int = TRIES) -> Iterator[Measured]:
    """Those of the deals that are shown to be winnable, each with its ease."""
    for number in numbers:
        start = deal(rules, number)
        if solve(Game(start), nodes=PROOF_NODES).verdict == "winnable":
            games = (careless_game(start, f"{number}/{n}") for n in range(tries))
            yield Measured(fmean(_ease(end, moves) for end, moves in games), number)


def _ease(end: Position, moves: list[Move]) -> float:
    """In a game that is nearly always won, the length of the win is what tells deals apart."""
    return fmean(end.foundations) / KING - len(moves) * _COST_OF_A_MOVE


def into_thirds(measured: Iterable[Measured]) -> dict[str, list[Measured]]:
    ranked = sorted(measured)
    cuts = [round(len(ranked) * third / 3) for third in range(4)]
    return {name: ranked[cuts[n] : cuts[n + 1]] for n, name in enumerate(GRADES)}
