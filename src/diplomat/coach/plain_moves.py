"""The method's moves in place of the fair player's own, where they are as good.

A person can see the reason for the method's move, and could find it next time.
"""

from dataclasses import replace
from itertools import accumulate

from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan
from diplomat.solver.player.calibration import chance_of_winning
from diplomat.solver.player.look_ahead import IN_DOUBT
from diplomat.solver.player.method import method_plan
from diplomat.solver.player.plan_search import Planning

PATIENCE = 60
LEEWAY = 0.0001
"""The chance of winning that a turn no longer than the plan may give up. A game has 72 turns."""
MOVE_COST = 0.03
"""The log-odds that a longer turn must gain by each further move."""


def with_method_moves(view: View, plan: Plan) -> Plan:
    """The method's lines for as long as each leaves a turn as good as the plan, then the rest."""
    if view.remembered or len(set(view.unseen)) <= 1 or view.rules.refill != "none":
        return plan
    position, best = view.imagined(), plan.moves
    made: list[Move] = []
    while len(made) < len(best) and (line := method_plan(View.of(position))):
        if best[len(made) : len(made) + len(line)] != line:
            rest, log_odds = _turn_from(position, line)
            if not _is_as_good(view, made + rest, log_odds, plan) or _goes_back(position, rest):
                break
            best = made + rest
        position, made = apply_all(position, line), made + line
    return replace(plan, moves=best)


def _turn_from(position: Position, line: list[Move]) -> tuple[list[Move], float]:
    """The line and a quick plan as far as the draw, and the network's opinion there."""
    planning = Planning.of_this_thread()
    if line == [DRAW]:
        return line, planning.best_end(View.of(position), 0).log_odds
    end = planning.best_end(View.of(apply_all(position, line)), PATIENCE)
    return [*line, *end.moves, DRAW], end.log_odds


def _goes_back(position: Position, moves: list[Move]) -> bool:
    met = [_in_any_order(there) for there in accumulate(moves, apply, initial=position)]
    return len(set(met)) < len(met)


def _is_as_good(view: View, turn: list[Move], log_odds: float, plan: Plan) -> bool:
    start, longer_by = view.imagined(), len(turn) - len(plan.moves)
    if _in_any_order(apply_all(start, turn)) == _in_any_order(apply_all(start, plan.moves)):
        return longer_by <= 0
    # Where the game is in doubt the plan was chosen by looking a card ahead, which knows better.
    if plan.log_odds < IN_DOUBT[1]:
        return False
    if longer_by > 0:
        return log_odds - plan.log_odds > MOVE_COST * longer_by
    return chance_of_winning(log_odds, len(view.unseen), view.rules) > plan.chance - LEEWAY


def _in_any_order(position: Position) -> Position:
    return position._replace(tableau=tuple(sorted(position.tableau)))
