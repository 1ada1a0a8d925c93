"""`analyse`: every legal move, judged as hints, warnings, lessons and reviews judge it."""

from dataclasses import dataclass
from threading import Event
from typing import TypedDict

from diplomat.coach.chances import all_in_view, as_estimate, can_show_chance, shows_new_card
from diplomat.coach.explain.reasons import explain
from diplomat.coach.explain.stages import first_stage
from diplomat.coach.explain.wording import move_words
from diplomat.coach.review.judging import full_plan, judge
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

LONGEST_LINE = 6


@dataclass(frozen=True)
class Option:
    move: Move
    chance: float | None
    """Of winning after it, by the fair player's play. None where that is not known."""
    cost: float | None
    """How much less that is than after the best move. Under 0.02 cannot be told from 0."""
    line: list[Move]
    """The move and the next few, none after a new card."""
    reason: str
    """What that line does, in one sentence."""


class OptionData(TypedDict):
    move: str
    words: str
    chance: float | None
    cost: float | None
    line: list[str]
    reason: str


def analyse(view: View) -> list[Option]:
    """Every legal move, best first. The first is the hint's, and the stock's order is not used."""
    if not isinstance(view, View):
        raise InvalidInput(f"analyse takes a View, such as game.view(), not {quoted(view)}")
    return ranked_options(view)


def ranked_options(view: View, cancel: Event | None = None) -> list[Option]:
    """After a cancellation, only some."""
    hinted, ranked = full_plan(view).moves[:1], []
    for move in legal_moves(view.imagined()):
        if cancel and cancel.is_set():
            break
        option, cost, promise = _weigh(view, move)
        ranked.append((([move] != hinted, cost, -promise), option))
    return [option for _, option in sorted(ranked, key=lambda pair: pair[0])]


def option_data(position: Position, option: Option) -> OptionData:
    return {
        "move": str(option.move),
        "words": move_words(position, option.move),
        "chance": None if option.chance is None else round(option.chance, 3),
        "cost": None if option.cost is None else round(option.cost, 3),
        "line": [str(move) for move in option.line],
        "reason": option.reason,
    }


def _weigh(view: View, move: Move) -> tuple[Option, float, float]:
    """Also its cost where that may not be shown, and what orders moves that cost the same."""
    position, best = view.imagined(), full_plan(view)
    after = apply(position, move)
    judgement = judge(view, move)
    cost = judgement.cost if judgement else 0.0
    chance = as_estimate(best.chance - cost) if can_show_chance(position) else None
    line, promise = best.moves if best.moves[:1] == [move] else [move], best.chance
    if line is not best.moves and (all_in_view(position) or not shows_new_card(position, after)):
        onward = full_plan(View.of(after))
        line, promise = [move, *onward.moves], onward.chance
        is_lost_anyway = best.is_certain and not best.chance
        if all_in_view(position):
            chance = promise if onward.is_certain or is_lost_anyway else None
    elif all_in_view(position):
        chance = best.chance if best.is_certain else None
    shown = first_stage(position, line).moves[:LONGEST_LINE]
    reason = explain(position, shown, line[len(shown) :]).text
    return Option(move, chance, None if chance is None else cost, shown, reason), cost, promise
