"""The habit that a game lacked most, by the method's own counts."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from threading import Event

from diplomat.coach.rescue import win_by_hints
from diplomat.core.habits import POINTS, Habit, gains
from diplomat.core.moves import DRAW, REDEAL
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.view import View
from diplomat.solver.player.method import METHOD, method_plan

_QUICK = replace(METHOD, steps=2)


def habit_to_work_on(record: Record, *_job: object) -> Habit | None:
    """What the loss card names and the review puts first. None unless a stock has run out."""
    last, rules = record.position, record.position.rules
    can_draw = last.stock or (last.waste and last.redeals_used < rules.redeals)
    if can_draw or last.is_won or not rules.stock_size:
        return None
    return "ending" if win_by_hints(last, Event()) else habit_lacked(record)


def habit_lacked(record: Record) -> Habit | None:
    """From each new card on, the player's turn is counted against the method's.

    A chance that stands unused through many turns counts at each, as it costs at each.
    """
    positions = record.positions[: record.cursor + 1]
    draws = [n for n, (a, b) in enumerate(pairwise(positions), 1) if len(a.stock) != len(b.stock)]
    behind: Counter[Habit] = Counter()
    for start, end in pairwise((0, *draws)):
        behind.update(gains(positions[end - 1], _before_next_card(positions[start])))
    # Every other habit ends in cards going up, so at their full points those would take the blame.
    behind["go-up"] //= POINTS["go-up"]
    return next((habit for habit, points in behind.most_common(1) if points > 0), None)


def _before_next_card(position: Position) -> Position:
    while (plan := method_plan(View.of(position), _QUICK)) and plan[0] not in (DRAW, REDEAL):
        after = apply_all(View.of(position).imagined(), plan)
        if len(after.stock) != len(position.stock):  # a space filled itself
            break
        position = after
    return position
