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


class Measured(NamedTuple):
    ease: float
    """The share of the cards that the fallible player sends up, on average."""
    number: str


def careless_game(
    start: Position, seed: str, carelessness: float = CARELESSNESS
) -> tuple[Position, list[Move]]:
    """The fair player at a glance, who now and then makes any legal move instead."""
    chooser, position, played = random.Random(seed), start, []
    while not position.is_won:
        slips = chooser.random() < carelessness and (legal := legal_moves(position))
        moves = [chooser.choice(legal)] if slips else fair_plan(View.of(position), "glance").moves
        if not moves:
            break
        position = apply_all(position, moves)
        played += moves
    return position, played


def measure(rules: Rules, numbers: Iterable[str], tries: int = TRIES) -> Iterator[Measured]:
    """Those of the deals that are shown to be winnable, each with its ease."""
    for number in numbers:
        start = deal(rules, number)
        if solve(Game(start), nodes=PROOF_NODES).verdict == "winnable":
            ends = (careless_game(start, f"{number}/{n}")[0] for n in range(tries))
            yield Measured(fmean(fmean(end.foundations) / KING for end in ends), number)


def into_thirds(measured: Iterable[Measured]) -> dict[str, list[Measured]]:
    ranked = sorted(measured)
    cuts = [round(len(ranked) * third / 3) for third in range(4)]
    return {name: ranked[cuts[n] : cuts[n + 1]] for n, name in enumerate(GRADES)}
