"""The moves that would throw away much of the chance of winning, found before they are made."""

from threading import Event

from diplomat.coach.chances import all_in_view, can_show_chance
from diplomat.coach.explain.wording import the
from diplomat.coach.review.judging import Judgement, judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

MUCH = 0.12
_CAUTIONS = {
    "wasted-space": "That spends a space for little.",
    "buried-low-card": "That buries a low card that a foundation needs.",
    "early-foundation": "That card is still needed as a landing place.",
}


def warnings(view: View, cancel: Event | None = None) -> dict[Move, str]:
    """A sentence for each legal move that deserves one."""
    position, found = view.imagined(), {}
    judged: dict[object, Judgement | None] = {}
    for move in legal_moves(position):
        if cancel and cancel.is_set():
            break
        after = apply(position, move)
        # One space is as good as another, so such moves are judged once.
        outcome = (tuple(sorted(after.tableau)), after.foundations, after.waste)
        if outcome not in judged:
            judged[outcome] = judge(view, move, MUCH)
        if judgement := judged[outcome]:
            found[move] = _warning(position, move, judgement)
    return found


def _warning(position: Position, move: Move, judgement: Judgement) -> str:
    if all_in_view(position):
        return "This game can be won, but not after that move."
    mistake = name_mistake(position, [move], judgement.better)
    caution = _CAUTIONS.get(mistake.id, "") if mistake else "There is a much better move."
    caution = caution or f"Look again before you cover {the(position.waste[-1])}."
    if not can_show_chance(position):
        return caution
    before, after = judgement.chance, judgement.chance - judgement.cost
    return f"{caution} Your chance would fall from about {before:.0%} to {after:.0%}."
