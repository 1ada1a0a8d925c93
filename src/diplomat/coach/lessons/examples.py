"""The tutorial and the worked examples: a line to follow, with a caption for each move."""

from collections.abc import Sequence
from itertools import accumulate

from diplomat.coach.explain.purposes import explain
from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.counts import gain_words
from diplomat.coach.lessons.exercise import Exercise
from diplomat.coach.lessons.goals import essence
from diplomat.coach.lessons.remarks import Marking, Statement
from diplomat.coach.lessons.themes import HABIT_OF, theme_idea
from diplomat.core.cards import card_text
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position

TUTORIAL = "tutorial"


def mark_example(exercise: Exercise, moves: Sequence[Move]) -> Marking:
    """The way is the rest of the line, so its length says which step this is."""
    line = [essence(each) for each in accumulate(exercise.answer, apply, initial=exercise.start)]
    positions = list(accumulate(moves, apply, initial=exercise.start))
    reached = [made for made, position in enumerate(positions) if essence(position) in line]
    made = next((made for made in reached if essence(positions[made]) == line[-1]), reached[-1])
    here = positions[made]
    step = line.index(essence(here))
    if step == len(exercise.answer):
        return _end(exercise, here)
    if made < len(moves):
        return Marking("aside", [message("marking-off-the-line")], back_to=made)
    way = _moves_along(here, line[step + 1 :])
    if exercise.theme == TUTORIAL:
        return _tutorial_step(here, way, step)
    return _step(exercise.theme, here, way)


def _moves_along(position: Position, line: Sequence[object]) -> list[Move]:
    """They are not the answer's own if the player has used another of two spaces."""
    way = []
    for wanted in line:
        afters = {move: apply(position, move) for move in legal_moves(position)}
        way.append(next(move for move, after in afters.items() if essence(after) == wanted))
        position = afters[way[-1]]
    return way


def _tutorial_step(here: Position, way: list[Move], step: int) -> Marking:
    cards = {}
    for hop in Trace(here, way[:1]).hops:
        cards = {"card": card_text(hop.piece.card), "base": hop.onto and card_text(hop.onto.card)}
    return Marking("working", [message(f"tutorial-step-{step + 1}", **cards)], way=way)


def _step(theme: str, here: Position, way: list[Move]) -> Marking:
    move, after = way[0], apply(here, way[0])
    takes_space = move.kind == "row" and not here.tableau[move.target]
    if theme == "group-move":
        return Marking(
            "working", [message("example-park" if takes_space else "example-cross")], way=way
        )
    reason = explain(here, [move], way[1:]).said
    said = [*gain_words(theme, here, after), reason]
    if theme == "start-a-space" and takes_space:
        said.append(message("example-start-high"))
    return Marking("working", said, Statement(reason, here, [move], way[1:]), way=way)


def _end(exercise: Exercise, end: Position) -> Marking:
    theme = exercise.theme
    if theme == TUTORIAL:
        return Marking("solved", [message("tutorial-end")])
    last = message("marking-won") if theme == "ending" else theme_idea(theme)
    return Marking("solved", [*gain_words(theme, exercise.start, end), last], habit=HABIT_OF[theme])
