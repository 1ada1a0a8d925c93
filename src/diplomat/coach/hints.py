"""`hint`, the public door to the fair player."""

from dataclasses import dataclass, replace

from diplomat.coach.explain.carrying import with_runs_whole
from diplomat.coach.explain.purposes import explain
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import Message, english, message
from diplomat.core.moves import Move
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan


@dataclass(frozen=True)
class Advice:
    moves: list[Move]
    """The plan, up to and including the next move that takes a card from the stock."""
    reason: str
    """One plain sentence."""


def hint(view: View) -> Advice | None:
    """What the coach would do, or None if the game is won or it finds no way to win.

    A view does not hold the stock's order, and the same view always gives the same advice.
    Play the whole plan or only its first move: either way, asking again brings the game to an end.
    """
    if not isinstance(view, View):
        raise InvalidInput(message("hint-needs-view", name="hint", given=quoted(view)))
    moves = list(hinted_plan(view).moves)
    return Advice(moves, english(explain(view.imagined(), moves).said)) if moves else None


def hinted_plan(view: View) -> Plan:
    """The fair player's plan, with the method's moves wherever they are as good."""
    # The kernels are loaded at the first question, not before.
    from diplomat.coach.plain_moves import with_method_moves
    from diplomat.solver.player.fair import amended_plan

    plan = amended_plan(view, with_method_moves)
    return replace(plan, moves=with_runs_whole(view.imagined(), plan.moves))


def no_hint(view: View, plan: Plan | None = None) -> Message:
    """Why a plan has no moves. That nothing helps is said only with a proof."""
    if view.imagined().is_won:
        return message("hint-won")
    is_proved = (plan or hinted_plan(view)).is_certain
    return message("hint-nothing-helps" if is_proved else "hint-found-no-win")
