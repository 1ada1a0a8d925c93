"""The fair player. It is given a `View`, so it cannot know the order of the unseen cards."""

import math
from dataclasses import dataclass

from diplomat.core.moves import DRAW, REDEAL, Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.budget import Budget
from diplomat.solver.planning import Planning
from diplomat.solver.schedule import decide
from diplomat.solver.shorten import shorter_win


@dataclass(frozen=True)
class Effort:
    plan_nodes: int
    """Positions searched before each draw."""
    solver_nodes: int
    """The solver's budget once no card is unseen."""
    shortening_nodes: int = 0


GLANCE = Effort(20, 3000)
QUICK = Effort(150, 30_000)
FULL = Effort(1000, 200_000, 20_000)


@dataclass(frozen=True)
class Plan:
    moves: list[Move]
    """Up to and including the next draw, redeal or filling from the stock, or else to the win.
    Empty if the game is won or nothing helps."""
    chance: float
    """The estimated chance that the fair player wins. Show it only if `is_calibrated`."""
    is_certain: bool = False
    """No card is unseen, and the game is proved won or lost."""


def is_calibrated(view: View) -> bool:
    return view.rules.key == "diplomat"


def best_plan(view: View, effort: Effort = FULL) -> Plan:
    position = view.imagined()
    if position.is_won:
        return Plan([], 1.0, is_certain=True)
    if view.remembered or len(set(view.unseen)) <= 1:
        solution = decide(position, Budget(nodes=effort.solver_nodes))
        if solution.verdict == "winnable":
            moves = shorter_win(position, solution.moves, Budget(nodes=effort.shortening_nodes))
            return Plan(_through_next_draw(moves), 1.0, is_certain=True)
        if solution.verdict == "unwinnable":
            return Plan([], 0.0, is_certain=True)
        if not view.unseen:
            can_redeal = view.waste and view.redeals_used < view.rules.redeals
            return Plan([REDEAL] if can_redeal else [], 0.0)
    moves, log_odds = Planning.of_this_thread().best_line(view, effort.plan_nodes)
    if len(apply_all(position, moves).stock) == len(position.stock):
        moves.append(DRAW)
    return Plan(moves, 1 / (1 + math.exp(-log_odds)))


def _through_next_draw(moves: list[Move]) -> list[Move]:
    draws = (index for index, move in enumerate(moves, 1) if move.kind in ("draw", "redeal"))
    return moves[: next(draws, len(moves))]


def play_out(position: Position, effort: Effort = FULL) -> tuple[Position, list[Move]]:
    """Follow the fair player's plans to the end. Returns where they end, and the moves."""
    played: list[Move] = []
    while moves := best_plan(View.of(position), effort).moves:
        position = apply_all(position, moves)
        played += moves
    return position, played
