"""An exercise is a position with a task, and this is how a player's moves in it are marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

from diplomat.coach.chances import shows_new_card
from diplomat.coach.explain.stages import first_stage
from diplomat.coach.explain.wording import move_words
from diplomat.coach.review.judging import best_moves, judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View


class Step(NamedTuple):
    task: str
    moves: Sequence[Move]


@dataclass(frozen=True)
class Exercise:
    title: str
    idea: str
    start: Position
    steps: Sequence[Step]
    praise: str
    trap: Move | None = None
    """The tempting first move."""
    trap_text: str = ""
    is_open: bool = False
    """Other moves than the answer are judged by the fair player, and may pass."""

    @property
    def answer(self) -> list[Move]:
        return [move for step in self.steps for move in step.moves]


class Marking(NamedTuple):
    status: Literal["working", "wrong", "solved"]
    step: int
    """The step that the player is at, from 0."""
    text: str
    next_move: Move | None = None
    back_to: int = 0
    """After a wrong move, the number of moves to go back to."""


def mark(exercise: Exercise, positions: Sequence[Position], moves: Sequence[Move]) -> Marking:
    """`positions[n]` is where the player stood after n of their `moves`."""
    line = [_essence(p) for p in accumulate(exercise.answer, apply, initial=exercise.start)]
    step_of = [n for n, step in enumerate(exercise.steps) for _ in step.moves]
    reached = 0
    for made, move in enumerate(moves):
        before, after = positions[made], positions[made + 1]
        step = step_of[reached]
        if _essence(after) == line[-1]:
            return Marking("solved", step_of[-1], exercise.praise)
        if _essence(after) in line:
            reached = line.index(_essence(after))
        elif fault := _fault(exercise, before, move):
            return Marking("wrong", step, fault, back_to=made)
        elif shows_new_card(before, after) or after.is_won:
            return Marking("solved", step, "That is a good way too.")
    here, step = positions[len(moves)], step_of[reached]
    view = View.of(here)
    if _essence(here) not in line:
        plan = best_moves(view)
        return Marking("working", step, "No harm done. Go on.", plan[0] if plan else None)
    onward = (m for m in legal_moves(here) if _leads_to(here, m, line[reached + 1]))
    begun = reached and step_of[reached - 1] == step
    return Marking(
        "working", step, "Good. Go on." if begun else exercise.steps[step].task, next(onward)
    )


def _essence(position: Position) -> object:
    """Equal for positions that differ only in which space, or which twin foundation, was used."""
    return sorted(position.tableau), position.waste, len(position.stock)


def _leads_to(position: Position, move: Move, essence: object) -> bool:
    return _essence(apply(position._replace(stock_known=True), move)) == essence


def _fault(exercise: Exercise, before: Position, move: Move) -> str | None:
    if exercise.trap and before == exercise.start:
        trapped = _essence(apply(before._replace(stock_known=True), exercise.trap))
        if _leads_to(before, move, trapped):
            return exercise.trap_text
    if not exercise.is_open:
        return "That is allowed, but it is not what is asked for here."
    view = View.of(before)
    judgement = judge(view, move)
    if judgement is None:
        return None
    mistake = name_mistake(view.imagined(), [move], judgement.better)
    return mistake.text if mistake else "There is a better move than that."


def retry(position: Position, played: Move) -> Exercise | None:
    """A player's own mistake as an exercise. None if the coach now has no better move."""
    view = View.of(position)
    imagined, plan = view.imagined(), best_moves(view)
    if played not in legal_moves(imagined) and played.kind != "foundation":
        return None
    if not plan or plan[0] == played:
        return None
    stage = first_stage(imagined, plan)
    mistake = name_mistake(imagined, [played], plan)
    return Exercise(
        title="Retry a mistake",
        idea=f"In one of your games you played this here: {move_words(position, played)}.",
        start=position._replace(stock_known=True),
        steps=[Step("Find a better move.", stage.moves)],
        praise=stage.reason.text,
        trap=played,
        trap_text=f"That is what you played before. {mistake.text if mistake else ''}".strip(),
        is_open=True,
    )
