"""`analyse`: every legal move, at the price that warnings, lessons and reviews give it."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple, TypedDict

from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.staging import Stage, StageData, first_stage, move_words, stage_data
from diplomat.coach.explain.trace import Trace
from diplomat.coach.hints import hinted_plan
from diplomat.coach.review.pricing import price
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.habits import score
from diplomat.core.messages import Message, english, message
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

LONGEST_LINE = 6


@dataclass(frozen=True)
class Option:
    move: Move
    chance: float | None
    """Of winning after it, for a sound player. None where that is not known."""
    cost: float | None
    """How much less that is than after the best move. Under 0.02 cannot be told from 0."""
    line: list[Move]
    """The move and the next few, none after a new card."""
    reason: str
    """What that line does, in one sentence."""


class OptionData(TypedDict):
    move: str
    words: Message
    chance: float | None
    cost: float | None
    line: list[str]
    reason: Message
    stage: StageData


class Weighed(NamedTuple):
    stage: Stage
    chance: float | None
    cost: float
    """Also where it may not be shown."""
    later: list[Move]
    """How the stage's plan goes on."""
    better: list[Move]

    @property
    def data(self) -> OptionData:
        stage = self.stage
        return {
            "move": str(stage.moves[0]),
            "words": move_words(stage.start, stage.moves[0]),
            "chance": self.chance,
            "cost": None if self.chance is None else self.cost,
            "line": [str(move) for move in stage.moves],
            "reason": stage.claim.said,
            "stage": stage_data(stage),
        }


def analyse(view: View) -> list[Option]:
    """Every legal move, best first. The first is the hint's, and the stock's order is not used."""
    if not isinstance(view, View):
        raise InvalidInput(message("hint-needs-view", name="analyse", given=quoted(view)))
    return [
        Option(
            stage.moves[0],
            chance,
            None if chance is None else cost,
            stage.moves,
            english(stage.claim.said),
        )
        for stage, chance, cost, *_ in ranked(view)
    ]


def ranked(view: View, planned: Sequence[Move] = (), cancel: Event | None = None) -> list[Weighed]:
    """`planned` is the rest of a hint that is being followed. After a cancellation, only some."""
    hinted, found = list(planned or hinted_plan(view).moves), []
    for move in legal_moves(view.imagined()):
        if cancel and cancel.is_set():
            break
        found.append(_weigh(view, move, hinted))

    def order(option: Weighed) -> tuple[object, ...]:
        stage = option.stage
        counted = score(Trace(stage.start, stage.moves).end)
        return stage.moves[0] not in hinted[:1], option.cost, stage.claim.kind == "idle", -counted

    return sorted(found, key=order)


def _weigh(view: View, move: Move, hinted: list[Move]) -> Weighed:
    position, priced = view.imagined(), price(view, move, hinted)
    line = hinted if move in hinted[:1] else priced.line
    if move not in hinted[:1] and _is_taken_back(position, line):
        line = [move]
    stage = first_stage(position, line, LONGEST_LINE)
    if stage.claim.kind == "no-change" and move not in hinted[:1]:
        stage = first_stage(position, line := [move])
    if move == DRAW and priced.cost:
        stage = stage._replace(claim=fault(position, [move], priced.better))
    return Weighed(stage, priced.after, priced.cost, line[len(stage.moves) :], priced.better)


def _is_taken_back(position: Position, line: list[Move]) -> bool:
    """Whether the line's next move of its first card puts it back, with nothing gained between."""
    if line[0].kind != "row" or line[0].source == WASTE:
        return False
    first, *later = Trace(position, line).hops
    for hop in later:
        if hop.piece == first.piece:
            return not hop.goes_up and hop.onto == first.uncovered
        if first.uncovered and first.uncovered in (hop.piece, hop.onto):
            return False
    return False
