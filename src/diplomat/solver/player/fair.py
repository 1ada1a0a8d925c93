"""The fair player. It is given a `View`, so it cannot know the order of the unseen cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from diplomat.core.moves import DRAW, REDEAL, Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.budget import Budget
from diplomat.solver.learned import has_player
from diplomat.solver.player import look_ahead
from diplomat.solver.player.answer import Plan
from diplomat.solver.player.calibration import chance_of_winning, coefficients
from diplomat.solver.player.no_circles import steady_plan
from diplomat.solver.player.plan_search import Planning
from diplomat.solver.schedule import decide
from diplomat.solver.search.shorten import shorter_win, without_detours


@dataclass(frozen=True)
class Effort:
    patience: int
    """Before each draw, how many positions are tried after the best one so far."""
    solver_nodes: int
    """The solver's budget once no card is unseen."""
    shortening_nodes: int = 0
    is_thorough: bool = False
    """It looks one card ahead where the game has a player of its own, and never circles."""


GLANCE = Effort(12, 4000)
QUICK = Effort(60, 30_000)
FULL = Effort(1500, 200_000, 5000, is_thorough=True)


def is_calibrated(view: View) -> bool:
    return coefficients(view.rules) is not None


def best_plan(view: View, effort: Effort = FULL) -> Plan:
    if effort.is_thorough:
        return amended_plan(view, lambda _, plan: plan, effort)
    return _plan(view, effort)


def amended_plan(view: View, amend: Callable[[View, Plan], Plan], effort: Effort = FULL) -> Plan:
    """Plans as `amend` changes them, whose first moves never circle."""
    hasty = partial(_plan, effort=Effort(QUICK.patience, effort.solver_nodes))
    planner = cache(lambda here: amend(here, _remembered_plan(here, effort)))
    return steady_plan(view, planner, hasty)


@lru_cache(maxsize=256)
def _remembered_plan(view: View, effort: Effort) -> Plan:
    return _plan(view, effort)


def _plan(view: View, effort: Effort) -> Plan:
    position = view.imagined()
    if position.is_won:
        return Plan([], 1.0, is_certain=True)
    if view.remembered or len(set(view.unseen)) <= 1:
        solution = decide(position, Budget(nodes=effort.solver_nodes))
        if solution.verdict == "winnable":
            return Plan(_first_part(position, solution.moves, effort), 1.0, is_certain=True)
        if solution.verdict == "unwinnable":
            return Plan([], 0.0, is_certain=True)
        if not view.unseen:
            can_redeal = view.waste and view.redeals_used < view.rules.redeals
            return Plan([REDEAL] if can_redeal else [], 0.0)
    favourite = Planning.of_this_thread().best_end(view, effort.patience)
    moves, log_odds = favourite.moves, favourite.log_odds
    if effort.is_thorough and has_player(view.rules):
        moves = look_ahead.best_rival(view, favourite).moves
    if len(apply_all(position, moves).stock) == len(position.stock):
        moves = [*moves, DRAW]
    return Plan(moves, chance_of_winning(log_odds, len(view.unseen), view.rules), log_odds=log_odds)


def _first_part(position: Position, win: list[Move], effort: Effort) -> list[Move]:
    """A win as far as its next draw or redeal, made easier to follow if the effort allows."""
    if effort.shortening_nodes and not position.stock:
        win = shorter_win(position, win, Budget(nodes=effort.shortening_nodes))
    draws = (index for index, move in enumerate(win, 1) if move.kind in ("draw", "redeal"))
    moves = win[: next(draws, len(win))]
    return without_detours(position, moves) if effort.shortening_nodes and position.stock else moves


def play_out(position: Position, effort: Effort = FULL) -> tuple[Position, list[Move]]:
    """Follow the fair player's plans to the end. Returns where they end, and the moves."""
    played: list[Move] = []
    while moves := best_plan(View.of(position), effort).moves:
        position = apply_all(position, moves)
        played += moves
    return position, played
