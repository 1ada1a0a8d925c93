"""A player's own mistake as an exercise."""

from diplomat.coach.explain.staging import first_stage
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.goals import aim_of
from diplomat.coach.review.pricing import price
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.view import View

RETRY = "retry"


def retry(position: Position, played: Move) -> Exercise | None:
    """None if the move was not legal there, or the coach has no plan."""
    view, start = View.of(position), position._replace(stock_known=True)
    try:
        better = price(view, played).better
    except IllegalMove:
        return None
    if not better:
        return None
    answer = tuple(first_stage(view.imagined(), better).moves)
    return Exercise(RETRY, aim_of(start, answer), start, answer, is_open=True)
