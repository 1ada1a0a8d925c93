"""A plan cut into stages that each have one purpose, so that a person can follow it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypedDict

from diplomat.coach.explain.carrying import Step, in_steps
from diplomat.coach.explain.claims import Claim
from diplomat.coach.explain.purposes import explain
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.core.autoplay import is_safe
from diplomat.core.cards import card_text
from diplomat.core.habits import Habit
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.transfers import pile_id

MOST_STEPS = 6
HORIZON = 80
"""How many moves of a plan are read to make a stage. Six long runs are carried in fewer."""


class Stage(NamedTuple):
    start: Position
    moves: list[Move]
    steps: list[Step]
    claim: Claim


class StepData(TypedDict):
    move: str
    length: int
    words: Message


class StageData(TypedDict):
    moves: list[str]
    words: list[Message]
    steps: list[StepData]
    reason: Message
    card: str | None
    habit: Habit | None


def first_stage(position: Position, plan: Sequence[Move], most_moves: int = HORIZON) -> Stage:
    plan = plan[:HORIZON]
    parts = list(islice(in_steps(Trace(position, plan[:most_moves]).hops), MOST_STEPS))
    steps = [Step.of(part) for part in parts[: _stage_length(parts)]] or [Step(plan[0])]
    moves = list(plan[: sum(step.length for step in steps)])
    return Stage(position, moves, steps, explain(position, moves, plan[len(moves) :]))


def stages(position: Position, plan: Sequence[Move]) -> list[Stage]:
    found = []
    while plan:
        stage = first_stage(position, plan)
        found.append(stage)
        position, plan = apply_all(position, stage.moves), plan[len(stage.moves) :]
    return found


def _stage_length(steps: Sequence[list[Hop]]) -> int:
    ends = [step[-1] for step in steps]
    gains = (n for n, hop in enumerate(ends, 1) if hop.goes_up or hop.from_waste or hop.refill)
    length = next(gains, len(steps))
    # Opening steps that the gain does not depend on have a purpose of their own.
    for skipped in range(length - 1, 0, -1):
        without = Trace(steps[0][0].before, ())
        if all(without.imitate(hop) for step in steps[skipped:length] for hop in step):
            return _stage_length(steps[:skipped])
    while length < len(steps) and _follows_up(ends[length - 1], ends[length]):
        length += 1
    return length


def _follows_up(last: Hop, hop: Hop) -> bool:
    return hop.goes_up and (
        last.goes_up or hop.piece == last.uncovered or is_safe(hop.before, hop.move.source)
    )


def move_words(position: Position, move: Move) -> Message:
    """Such as `seven of hearts from the waste to row 5`."""
    if move.kind in ("draw", "redeal"):
        return message(f"step-{move.kind}")
    return message(
        "step-cards",
        card=card_text(position.pile(move.source)[-move.count]),
        more=move.count - 1,
        source=pile_id(move.source),
        target=pile_id(move.target) if move.kind == "row" else "f",
        word=position.rules.pile_word,
    )


def stages_said(parts: Sequence[Stage]) -> list[Message]:
    """The words of a whole line. A closing draw goes without saying."""
    spoken = [stage for stage in parts if stage.moves[0].kind != "draw"] or parts
    return [stage.claim.said for stage in spoken]


def stage_data(stage: Stage) -> StageData:
    position, moves, claim = stage.start, iter(stage.moves), stage.claim
    words: list[Message] = []
    steps: list[StepData] = []
    for whole, length in stage.steps:
        steps.append({"move": str(whole), "length": length, "words": move_words(position, whole)})
        for move in islice(moves, length):
            words.append(move_words(position, move))
            position = apply(position, move)
    return {
        "moves": [str(move) for move in stage.moves],
        "words": words,
        "steps": steps,
        "reason": claim.said,
        "card": card_text(claim.card) if claim.card else None,
        "habit": claim.habit,
    }
