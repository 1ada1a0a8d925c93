"""When to offer a player another grade."""

from collections.abc import Sequence
from itertools import takewhile

from diplomat.coach.deals.catalogue import Grade

WINS_TO_GO_UP = 2
LOSSES_TO_GO_DOWN = 3


def grade_to_offer(
    results: Sequence[tuple[str | None, bool]], grades: Sequence[Grade]
) -> Grade | None:
    """`results` are the grade of each game and whether it was won, the latest first.

    Only those since the last change of grade count. Below a random deal lies an easy one.
    """
    if not results:
        return None
    grade = results[0][0]
    wins = [won for _, won in takewhile(lambda result: result[0] == grade, results)]
    place = next((place for place, name in enumerate(grades) if name == grade), None)
    if wins[0] and sum(wins) >= WINS_TO_GO_UP and place is not None:
        return next(iter(grades[place + 1 :]), None)
    if len(wins) >= LOSSES_TO_GO_DOWN and not any(wins[:LOSSES_TO_GO_DOWN]):
        if place is None:
            return "easy" if "easy" in grades else None
        return grades[place - 1] if place else None
    return None
