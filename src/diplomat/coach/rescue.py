"""Where to take up a lost game again: the latest point from which a fair player wins these cards.

The last position that can be won at all is no help, since as a rule only the solver wins it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from threading import Event

from diplomat.coach.hints import hinted_plan
from diplomat.core.autoplay import is_safe
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.view import View
from diplomat.solver.player.method import play_out

MOST_PROBES = 40
"""The method tries so many points of the game, and then those just after one that it wins."""
STEPS_BACK = (8, 24)
"""How much further back to look each time that the hints lose where the method wins."""


def rescue_point(record: Record, cancel: Event, _report: object = None) -> int | None:
    """After how many moves to go on. None if neither the method nor the hints win these cards."""
    if not record.start.stock_known:
        return None
    if not record.position.stock and win_by_hints(record.position, cancel):
        return record.cursor  # the player has only missed the way on
    points = [point for point in range(record.cursor) if _is_a_choice(record, point)]
    by_method = None
    for point, method_wins in _candidates(record, points, cancel):
        if win := win_by_hints(record.positions[point], cancel):
            return _where_they_part(record, points, point, win)
        if method_wins and by_method is None:
            by_method = point
    return by_method


def _is_a_choice(record: Record, point: int) -> bool:
    """A safe move is never the one to avoid, nor one in the middle of carrying a run."""
    move = record.entries[point].move
    is_harmless = move.kind == "foundation" and is_safe(record.positions[point], move.source)
    return not is_harmless and not _carries_on(record, point)


def _carries_on(record: Record, point: int) -> bool:
    entries = record.entries[max(point - 1, 0) : point + 1]
    return entries[-1].role == "joined" and all(entry.move.kind == "row" for entry in entries)


def _candidates(record: Record, points: list[int], cancel: Event) -> Iterator[tuple[int, bool]]:
    """Latest first, and few, as a game by the hints takes as long as fifty by the method."""
    stride, end, found = len(points) // MOST_PROBES + 1, len(points), None
    for back in (*STEPS_BACK, 0):
        if (index := _latest_win(record, points[: max(end, 0)], stride, cancel)) is None:
            break
        found, end = points[index], index - back
        yield found, True
    if found is None:
        yield from ((points[len(points) // n], False) for n in (2, 4) if len(points) >= n)
    if points and found != points[0]:
        yield points[0], False


def _latest_win(record: Record, points: Sequence[int], stride: int, cancel: Event) -> int | None:
    def wins(index: int) -> bool:
        return not cancel.is_set() and play_out(record.positions[points[index]]).won

    for probe in reversed(range(0, len(points), stride)):
        if wins(probe):
            later = reversed(range(probe + 1, min(probe + stride, len(points))))
            return next(filter(wins, later), probe)
    return None


def win_by_hints(position: Position, cancel: Event) -> list[Move]:
    """Their moves until the win is certain. None at all if they lose."""
    played: list[Move] = []
    while not cancel.is_set() and (plan := hinted_plan(View.of(position))).moves:
        played += plan.moves
        position = apply_all(position, plan.moves)
        if plan.is_certain or position.is_won:
            return played
    return []


def _where_they_part(record: Record, points: list[int], point: int, win: list[Move]) -> int:
    """Moves that the win makes too are kept, so that the move to avoid is not the next hint."""
    pairs = zip(record.moves[point:], win, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return max(other for other in points if other <= point + shared)


def move_to_avoid(record: Record, point: int) -> Move:
    """What the player did there. A run that was carried through the spaces is one move."""
    move = record.entries[point].move
    height = len(record.positions[point].pile(move.source))
    for later in takewhile(partial(_carries_on, record), range(point + 1, record.cursor)):
        other = record.entries[later].move
        taken = height - len(record.positions[later + 1].pile(move.source))
        if other.source == move.source and taken > move.count:
            move = replace(other, count=taken)
    return move
