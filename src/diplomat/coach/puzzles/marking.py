"""Marking a player's moves in a puzzle. Costs are those that `analyse` gives."""

from collections.abc import Sequence

from diplomat.coach.chances import all_in_view, shows_new_card
from diplomat.coach.explain.stages import stages
from diplomat.coach.explain.wording import counted, move_words
from diplomat.coach.lessons.marking import Marking
from diplomat.coach.puzzles.collection import CLEAR, Puzzle
from diplomat.coach.puzzles.idea import Idea
from diplomat.coach.puzzles.themes import PRACTICE
from diplomat.coach.puzzles.traps import traps
from diplomat.coach.review.judging import SLIP, Judgement, judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.coach.review.spoiling import what_it_spoiled
from diplomat.core.moves import DRAW, Move
from diplomat.core.position import Position
from diplomat.core.view import View


def task_of(puzzle: Puzzle) -> str:
    moves = counted(len(puzzle.moves), "move")
    if puzzle.start.stock:
        return f"Do not draw yet. Find the best plan: it takes {moves}."
    return f"The stock is used up, but this game can be won. Find the way on: it takes {moves}."


def mark_puzzle(puzzle: Puzzle, positions: Sequence[Position], moves: Sequence[Move]) -> Marking:
    """`positions[n]` is where the player stood after n of their `moves`."""
    idea, way, text = Idea(puzzle), puzzle.moves, ""
    for made, move in enumerate(moves):
        before, after = positions[made], positions[made + 1]
        if shows_new_card(before, after):
            return Marking("wrong", 0, _drew_too_soon(before, way), back_to=made)
        onward = idea.way_after(before, move, way)
        is_progress = onward is not None and len(onward) < len(way)
        if judgement := idea.fault(before, move, CLEAR if is_progress else SLIP):
            return Marking("wrong", 0, _fault(before, move, way, judgement), back_to=made)
        if onward is None:
            return Marking("wrong", 0, "That puts the idea out of reach.", back_to=made)
        if not onward:
            return Marking("solved", 0, _praise(puzzle, moves[: made + 1]))
        way, text = onward, "Good. Go on." if is_progress else "No harm done, but no nearer."
    return Marking("working", 0, text, way[0])


def _drew_too_soon(before: Position, way: Sequence[Move]) -> str:
    if judgement := judge(View.of(before), DRAW):
        return _fault(before, DRAW, way, judgement)
    return "That costs little here, but the task is to carry out the idea before you draw."


def _fault(before: Position, move: Move, way: Sequence[Move], judgement: Judgement) -> str:
    mistake = name_mistake(before, [move], way)
    cause = mistake.text if mistake else what_it_spoiled(before, move, way)
    subject = f"{cause} It" if cause else "That move"
    return f"{subject} {_price(before, judgement.cost)}."


def _price(position: Position, cost: float) -> str:
    if all_in_view(position):
        return "loses the game"
    return f"takes {counted(round(100 * cost), 'point')} off your chance of winning"


def _praise(puzzle: Puzzle, played: Sequence[Move]) -> str:
    start = puzzle.start
    line = played if len(played) == len(puzzle.moves) else puzzle.moves
    reasons = [stage.reason.text for stage in stages(start, line)]
    return " ".join([*reasons, *_what_was_avoided(puzzle)])


def _what_was_avoided(puzzle: Puzzle) -> list[str]:
    start = puzzle.start
    tempting = traps(start, puzzle.moves)
    own = [trap for name, trap in tempting.items() if puzzle.theme in PRACTICE[name]]
    drawing = judge(View.of(start), DRAW, CLEAR) if start.stock else None
    if drawing and not own:
        return [f"Drawing at once {_price(start, drawing.cost)}."]
    return [
        f"The tempting move, {move_words(start, move)}, {_price(start, cost)}."
        for move, cost in (own or list(tempting.values()))[:1]
    ]
