"""A whole review as data, the same for the page, the command line and Python."""

from typing import Any, TypedDict

from diplomat.coach.explain.staging import StageData, move_words, stage_data, stages_said
from diplomat.coach.rescue_habit import habit_to_work_on
from diplomat.coach.review import telling
from diplomat.coach.review.attempts import name_attempt
from diplomat.coach.review.decisions import Decision
from diplomat.coach.review.reviewing import GoodMove, Review
from diplomat.coach.review.swings import HabitCost, Kind, Swing, habit_costs, swings
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.records import record_from_dict
from diplomat.core.game import Game
from diplomat.core.habits import Habit
from diplomat.core.messages import Message, english, message
from diplomat.core.record import Record
from diplomat.solver.verdicts import Verdict

COSTLIEST = 5
PRAISED = 3


class DecisionData(TypedDict):
    move: int
    played: str
    words: Message
    grade: str
    cost: float | None
    mistake: str | None
    habit: Habit | None
    text: Message
    reason: list[Message]
    reach: Message | None
    better: list[StageData]
    rest: list[StageData]
    luck: Message | None


class MistakeData(TypedDict):
    move: int
    id: str
    title: Message
    text: Message
    has_lesson: bool


class HabitData(TypedDict):
    id: Habit
    count: int
    cost: float | None
    is_lacked: bool


class SwingData(TypedDict):
    kind: Kind
    first: int
    move: int
    change: float
    habit: Habit | None
    text: list[Message]


class BadLuckData(TypedDict):
    move: int
    card: str
    cost: float
    text: list[Message]


class GoodMoveData(TypedDict):
    move: int
    words: Message
    text: Message
    habit: Habit | None


class ReviewData(TypedDict):
    """docs/reviews.md explains the fields. Moves are numbered from 1."""

    moves: int
    won: bool
    verdict: Verdict
    lost_at: int | None
    last_winnable: int | None
    first_lost: int | None
    summary: list[Message]
    chances: list[float | None] | None
    cards_up: list[int]
    decisions: list[DecisionData]
    costliest: list[int]
    mistakes: list[MistakeData]
    habits: list[HabitData]
    swings: list[SwingData]
    bad_luck: list[BadLuckData]
    good_moves: list[GoodMoveData]
    accuracy: int | None
    judged: int


def review(game: Game | Record) -> dict[str, Any]:
    """What `diplomat review --json` prints. The same moves always get the same review."""
    if not isinstance(game, Game | Record):
        raise InvalidInput(message("review-takes-game", value=quoted(game)))
    record = record_from_dict(game.to_record()) if isinstance(game, Game) else game
    return {name: _in_english(name, part) for name, part in report(Review(record).finish()).items()}


def _in_english(name: str, part: Any) -> Any:
    if isinstance(part, list):
        parts = [_in_english("", each) for each in part]
        return " ".join(parts) if name in ("summary", "reason", "text") else parts
    if not isinstance(part, dict):
        return part
    if part.keys() == {"id", "args"}:
        return english(message(part["id"], **part["args"]))
    return {name: _in_english(name, each) for name, each in part.items()}


def report(review: Review) -> ReviewData:
    proofs, last = review.proofs, len(review.moves)
    decisions = sorted(review.decisions, key=lambda found: (found.is_deep, -found.cost))
    praised = sorted(review.good_moves, key=lambda found: -found.gain)[:PRAISED]
    changes = swings(review) if review.shows_chances else []
    return {
        "moves": last,
        "won": review.positions[-1].is_won,
        "verdict": proofs.verdict_after(last),
        "lost_at": proofs.lost_at,
        "last_winnable": proofs.last_winnable,
        "first_lost": proofs.first_lost,
        "summary": [telling.outcome(review), *telling.play(review)],
        "chances": review.chances() if review.shows_chances else None,
        "cards_up": [sum(position.foundations) for position in review.positions],
        "decisions": [_decision(review, decision) for decision in decisions],
        "costliest": [found.number for found in decisions if not found.is_deep][:COSTLIEST],
        "mistakes": sorted(_mistakes(review), key=lambda mistake: mistake["move"]),
        "habits": _habits(review),
        "swings": [_swing(review, swing) for swing in changes],
        "bad_luck": [_bad_luck(review, s) for s in changes if s.kind == "luck" and s.change < 0],
        "good_moves": [_good_move(review, found) for found in sorted(praised)],
        "accuracy": review.accuracy,
        "judged": last,
    }


def _words(review: Review, number: int) -> Message:
    return move_words(review.positions[number - 1], review.moves[number - 1])


def _decision(review: Review, decision: Decision) -> DecisionData:
    number, way = decision.number, decision.way
    return {
        "move": number,
        "played": str(review.moves[number - 1]),
        "words": _words(review, number),
        "grade": telling.grade_of(review, decision),
        "cost": decision.cost if review.shows_chances else None,
        "mistake": decision.mistake,
        "habit": decision.habit,
        "text": decision.fault.said,
        "reason": stages_said(way.shown),
        "reach": telling.beyond_reach(review, decision),
        "better": [stage_data(stage) for stage in way.shown],
        "rest": [stage_data(stage) for stage in way.rest],
        "luck": telling.luck_after(review, decision),
    }


def _mistakes(review: Review) -> list[MistakeData]:
    named = [(d.number, d.mistake, d.fault.said, True) for d in review.decisions if d.mistake]
    named += [
        (attempt.after + 1, *refused)
        for attempt in review.record.refused
        if attempt.after <= len(review.moves)
        and (refused := name_attempt(review.positions[attempt.after], attempt))
    ]
    return [
        {"move": n, "id": id, "title": message(f"mistake-{id}"), "text": said, "has_lesson": taught}
        for n, id, said, taught in named
    ]


def _habits(review: Review) -> list[HabitData]:
    """The loss card's comes first: a habit can lose a game by many moves too slight to list."""
    lacked, costs = habit_to_work_on(review.record), habit_costs(review.decisions)
    if lacked and all(found.habit != lacked for found in costs):
        costs.append(HabitCost(lacked, 0, 0))
    return [
        {
            "id": habit,
            "count": times,
            "cost": cost / 100 if review.shows_chances else None,
            "is_lacked": habit == lacked,
        }
        for habit, times, cost in sorted(costs, key=lambda found: found.habit != lacked)
    ]


def _swing(review: Review, swing: Swing) -> SwingData:
    repeated = telling.repeated_habit(review, swing)
    return {
        "kind": swing.kind,
        "first": swing.first,
        "move": swing.last,
        "change": swing.change / 100,
        "habit": repeated[0] if repeated else None,
        "text": telling.swing_words(review, swing),
    }


def _bad_luck(review: Review, swing: Swing) -> BadLuckData:
    card, text = telling.turned(review, swing.last), telling.swing_words(review, swing)
    return {"move": swing.last, "card": card, "cost": -swing.change / 100, "text": text}


def _good_move(review: Review, found: GoodMove) -> GoodMoveData:
    words, claim = _words(review, found.number), found.purpose
    return {"move": found.number, "words": words, "text": claim.said, "habit": claim.habit}
