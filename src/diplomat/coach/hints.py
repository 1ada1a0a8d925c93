"""`hint`, the public door to the fair player."""

from dataclasses import dataclass

from diplomat.coach.chances import fair_plan
from diplomat.coach.explain.reasons import explain
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.moves import Move
from diplomat.core.view import View


@dataclass(frozen=True)
class Advice:
    moves: list[Move]
    """The plan, up to and including the next move that takes a card from the stock."""
    reason: str
    """One plain sentence."""


def hint(view: View) -> Advice | None:
    """What the fair player would do, or None if the game is won or nothing helps.

    A view does not hold the stock's order, and the same view always gives the same advice.
    Play the whole plan or only its first move: either way, asking again brings the game to an end.
    """
    if not isinstance(view, View):
        raise InvalidInput(f"hint takes a View, such as game.view(), not {quoted(view)}")
    moves = list(fair_plan(view).moves)
    return Advice(moves, explain(view.imagined(), moves).text) if moves else None
