"""An exercise is a position with a task, and this is how a player's moves in it are marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

from diplomat.coach.chances import shows_new_card
from diplomat.coach.explain.stages import first_stage
from diplomat.coach.explain.wording import move_words
from diplomat.coach.lessons.goals import essence, goal_of, way_to
from diplomat.coach.review.judging import best_moves, judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

_OUT_OF_REACH = "That move does no harm, but it puts this task out of reach."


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
    correction: str = "There is a better move than that."
    is_open: bool = False
    """Any way to the answer's goal passes, but for moves that the fair player finds costly."""
    needs_goal: bool = True
    """If false, a sound move that rules the goal out passes too."""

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
    return (_mark_by_goal if exercise.is_open else _mark_by_steps)(exercise, positions, moves)


def _mark_by_steps(
    exercise: Exercise, positions: Sequence[Position], moves: Sequence[Move]
) -> Marking:
    """Each step is one move."""
    line = [essence(p) for p in accumulate(exercise.answer, apply, initial=exercise.start)]
    for made in range(len(moves)):
        if essence(positions[made + 1]) != line[made + 1]:
            return Marking("wrong", made, exercise.correction, back_to=made)
        if made + 1 == len(exercise.steps):
            return Marking("solved", made, exercise.praise)
    step = len(moves)
    onward = way_to(lambda after: essence(after) == line[step + 1], positions[step])
    return Marking("working", step, exercise.steps[step].task, onward[0] if onward else None)


def _mark_by_goal(
    exercise: Exercise, positions: Sequence[Position], moves: Sequence[Move]
) -> Marking:
    goal = goal_of(exercise.start, exercise.answer)
    way, text = exercise.answer, exercise.steps[0].task
    for made, move in enumerate(moves):
        before, after = positions[made], positions[made + 1]
        if _is_trap(exercise, before, move):
            return Marking("wrong", 0, exercise.trap_text, back_to=made)
        if goal(after):
            return Marking("solved", 0, exercise.praise)
        onward = way[1:] if move == way[0] else way_to(goal, after)
        is_progress = onward is not None and len(onward) < len(way)
        if not is_progress and (fault := _fault(exercise, before, move)):
            return Marking("wrong", 0, fault, back_to=made)
        went_elsewhere = onward is None and not exercise.needs_goal
        if went_elsewhere or shows_new_card(before, after) or after.is_won:
            return Marking("solved", 0, "That is a good way too.")
        if onward is None:
            return Marking("wrong", 0, _OUT_OF_REACH, back_to=made)
        way, text = (
            onward,
            "Good. Go on." if is_progress else "No harm done. The task is still open.",
        )
    return Marking("working", 0, text, way[0])


def _is_trap(exercise: Exercise, before: Position, move: Move) -> bool:
    """The same card onto the same row is the trap even after other moves."""
    trap, start = exercise.trap, exercise.start
    if trap is None or (move.kind, move.source) != (trap.kind, trap.source):
        return False
    if move.kind != "row":
        return essence(before) == essence(start)
    here = before.pile(move.source), before.tableau[move.target]
    return here == (start.pile(trap.source), start.tableau[trap.target])


def _fault(exercise: Exercise, before: Position, move: Move) -> str | None:
    view = View.of(before)
    judgement = judge(view, move)
    if judgement is None:
        return None
    mistake = name_mistake(view.imagined(), [move], judgement.better)
    return mistake.text if mistake else exercise.correction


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
        needs_goal=False,
    )
