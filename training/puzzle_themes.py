"""Which themes a line of play shows, and which tempting move bears each out. Nothing is priced."""

from collections.abc import Iterator
from typing import NamedTuple

from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.lessons.exercise import Aim, Exercise
from diplomat.coach.lessons.goals import aim_of, run_carried, spaces
from diplomat.coach.lessons.remarks import warning
from diplomat.core.cards import is_red, rank_of, suit_of
from diplomat.core.habits import is_low, tangles, top_ranks
from diplomat.core.mistakes import needed_low_card
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply
from diplomat.core.position import Position

HIGH_RANK = 10
MISTAKES = {
    "landing-place": "early-foundation",
    "early-foundation": "early-foundation",
    "buried-low-card": "buried-low-card",
    "wasted-space": "wasted-space",
}
"""The themes that are about not making one of the usual mistakes."""


class Idea(NamedTuple):
    theme: str
    aim: Aim


def ideas_in(start: Position, line: list[Move]) -> Iterator[Idea]:
    """The line is a draw, or shows no card."""
    if line == [DRAW]:
        themes = ("different-ranks", "landing-place", "dig", "when-to-draw", "keep-a-space")
        yield from (Idea(theme, "draw") for theme in themes)
        return
    trace = Trace(start, line)
    yield from _arranging(start, trace)
    if (aim := aim_of(start, line)) != "reach":
        yield from (Idea(theme, aim) for theme in (*_gaining(start, trace, aim), *MISTAKES))


def _arranging(start: Position, trace: Trace) -> Iterator[Idea]:
    end, last = trace.end, trace.hops[-1]
    if last.onto is None or spaces(end) < spaces(start):
        return
    if not trace.ups and tangles(end) < tangles(last.before) <= tangles(start):
        yield Idea("untangle", "untangle")
    if top_ranks(end) > max(top_ranks(start), top_ranks(last.before)):
        yield Idea("different-ranks", "ranks")
    if run_carried(start, end) > 1 and any(hop.takes_space for hop in trace.hops):
        yield Idea("group-move", "run")


def _gaining(start: Position, trace: Trace, aim: Aim) -> Iterator[str]:
    hops, first, last = trace.hops, trace.hops[0], trace.hops[-1]
    from_waste = [hop for hop in hops if hop.from_waste]
    takes_effort = len(hops) > 1 or last.takes_space
    if aim == "waste" and is_low(last.piece.card) and takes_effort and not first.goes_up:
        yield "low-cards"
    if aim == "up" and len(trace.ups) > 1 and not first.goes_up:
        yield "go-up"
    if aim == "up" and len(trace.ups) == 1 and last.piece.covered_by and not last.from_waste:
        yield "dig"
    if aim == "space" and not spaces(start) and len(hops) > 1:
        yield "keep-a-space"
    if aim == "waste" and len(hops) > len(from_waste) and not last.takes_space:
        yield "waste-first"
    if aim == "waste" and len(from_waste) > 1:
        yield "covered-waste"
    if hops == [last] and last.from_waste and not last.goes_up and not is_low(last.piece.card):
        yield "when-to-draw"
    if first.takes_space and spaces(start) == 1 and _stays_and_pays(first, hops[1:]):
        yield "start-a-space"
    if _crosses_suits(hops):
        yield "suit-confusion"


def _stays_and_pays(starter: Hop, later: list[Hop]) -> bool:
    """A high card that is then built on, or any card that frees one for a foundation."""
    if any(hop.piece == starter.piece for hop in later):
        return False
    is_high = rank_of(starter.piece.card) >= HIGH_RANK
    return any(
        (is_high and hop.onto == starter.piece) or (hop.goes_up and hop.piece == starter.uncovered)
        for hop in later
    )


def _crosses_suits(hops: list[Hop]) -> bool:
    """Several builds, none in suit, and one not in alternate colours either."""
    builds = [(hop.piece.card, hop.onto.card) for hop in hops if hop.onto]
    if len(builds) <= 1 or any(suit_of(card) == suit_of(base) for card, base in builds):
        return False
    return any(is_red(card) == is_red(base) for card, base in builds)


def may_be_its_trap(exercise: Exercise, move: Move) -> bool:
    """Whether the move is of the kind that would show, if it is costly, why the theme matters."""
    start = exercise.start
    is_build = move.kind == "row" and bool(start.tableau[move.target])
    fills_space = move.kind == "row" and not is_build
    match exercise.theme, exercise.aim:
        case "landing-place" | "early-foundation", _:
            return move.kind == "foundation"
        case ("buried-low-card", _) | ("dig", "draw"):
            return is_build and needed_low_card(start, move.target) is not None
        case ("wasted-space" | "start-a-space", _) | ("keep-a-space", "draw"):
            return fills_space
        case "untangle", _:
            return is_build
        case "different-ranks", _:
            shown = top_ranks(Trace(start, exercise.answer).end)
            return move != DRAW and not fills_space and top_ranks(apply(start, move)) < shown
        case "when-to-draw", _:
            return move.source == WASTE and move.kind != "foundation"
        case "covered-waste", _:
            return move == DRAW
    return True


def is_its_trap(exercise: Exercise, move: Move) -> bool:
    """Whether what the coach would say of such a move bears the theme out."""
    theme, start, answer = exercise.theme, exercise.start, exercise.answer
    if theme in MISTAKES and exercise.aim != "draw":
        return fault(start, [move], answer).mistake == MISTAKES[theme]
    if theme in ("untangle", "different-ranks"):
        blamed = warning(exercise._replace(trap=move))
        return blamed is not None and blamed.habit == theme
    return True
