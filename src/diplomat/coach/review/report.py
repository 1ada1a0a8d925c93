"""A review as JSON data with its sentences, the same for the page and the command line."""

from collections import Counter
from typing import TypedDict

from diplomat.coach.chances import all_in_view, as_estimate, shows_new_card
from diplomat.coach.explain.stages import Stage
from diplomat.coach.explain.wording import counted, move_words, the
from diplomat.coach.review.judging import grade
from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.coach.review.reviewing import Decision, Review
from diplomat.coach.review.spoiling import what_it_spoiled
from diplomat.core.cards import Card, card_text
from diplomat.core.play import apply
from diplomat.solver.verdicts import Verdict

COSTLIEST = 5
PRAISED = 3
DEEP = "deep"


class StageData(TypedDict):
    moves: list[str]
    words: list[str]
    reason: str
    card: str | None


class DecisionData(TypedDict):
    move: int
    played: str
    words: str
    grade: str
    cost: float | None
    mistake: str | None
    text: str | None
    reason: str
    better: list[StageData]
    rest: list[StageData]
    luck: str | None


class MistakeData(TypedDict):
    move: int
    id: str
    title: str
    text: str


class BadLuckData(TypedDict):
    move: int
    card: str
    cost: float
    text: str


class GoodMoveData(TypedDict):
    move: int
    words: str
    text: str


class ReviewData(TypedDict):
    """docs/coach.md explains the fields. Moves are numbered from 1."""

    moves: int
    won: bool
    verdict: Verdict
    lost_at: int | None
    last_winnable: int | None
    first_lost: int | None
    summary: str
    chances: list[float | None] | None
    cards_up: list[int]
    decisions: list[DecisionData]
    costliest: list[int]
    mistakes: list[MistakeData]
    bad_luck: list[BadLuckData]
    good_moves: list[GoodMoveData]
    accuracy: int | None
    judged: int


def report(review: Review) -> ReviewData:
    proofs, last = review.proofs, len(review.moves)
    decisions = review.decisions
    best = sorted(review.good_moves, key=lambda found: -found.gain)[:PRAISED]
    named = [(d.number, d.mistake) for d in decisions if d.mistake]
    named += [(after + 1, mistake) for after, mistake in review.attempts]
    return {
        "moves": last,
        "won": review.positions[-1].is_won,
        "verdict": proofs.verdict_after(last),
        "lost_at": proofs.lost_at,
        "last_winnable": proofs.last_winnable,
        "first_lost": proofs.first_lost,
        "summary": " ".join(filter(None, [_outcome(review), _play(review), _resources(review)])),
        "chances": _chances(review) if review.shows_chances else None,
        "cards_up": [sum(position.foundations) for position in review.positions],
        "decisions": [_decision(review, decision) for decision in decisions],
        "costliest": [found.number for found in decisions if not found.way.is_deep][:COSTLIEST],
        "mistakes": [
            {
                "move": number,
                "id": mistake.id,
                "title": MISTAKE_TITLES[mistake.id],
                "text": mistake.text,
            }
            for number, mistake in sorted(named)
        ],
        "bad_luck": [_bad_luck(review, number) for number in review.bad_luck],
        "good_moves": [
            {
                "move": found.number,
                "words": move_words(
                    review.positions[found.number - 1], review.moves[found.number - 1]
                ),
                "text": found.reason.text,
            }
            for found in sorted(best, key=lambda found: found.number)
        ],
        "accuracy": review.accuracy,
        "judged": last - len(review.unjudged),
    }


def costliest(reported: ReviewData) -> list[DecisionData]:
    return [found for found in reported["decisions"] if found["move"] in reported["costliest"]]


def mistake_counts(reported: ReviewData) -> dict[str, int]:
    return dict(Counter(mistake["id"] for mistake in reported["mistakes"]))


def stage_data(stage: Stage) -> StageData:
    position, words = stage.start, []
    for move in stage.moves:
        words.append(move_words(position, move))
        position = apply(position, move)
    moves = [str(move) for move in stage.moves]
    card = card_text(stage.reason.card) if stage.reason.card else None
    return {"moves": moves, "words": words, "reason": stage.reason.text, "card": card}


def _chances(review: Review) -> list[float | None]:
    """Whatever a player went on to do before the next card was open to them earlier too."""
    chances = [_chance(review, made) for made in range(len(review.positions))]
    for made in reversed(range(len(review.moves))):
        now, following = chances[made : made + 2]
        is_luck = shows_new_card(*review.positions[made : made + 2])
        if now is not None and following is not None and not is_luck:
            chances[made] = max(now, following)
    return chances


def _chance(review: Review, made: int) -> float | None:
    if made in review.estimates:
        return round(as_estimate(review.estimates[made]), 3)
    if not all_in_view(review.positions[made]):
        return None
    return {"winnable": 1.0, "unwinnable": 0.0}.get(review.proofs.verdict_after(made))


def _decision(review: Review, decision: Decision) -> DecisionData:
    position, move = review.positions[decision.number - 1], review.moves[decision.number - 1]
    way, mistake = decision.way, decision.mistake
    lucky = review.good_luck.get(decision.number)
    deep = f"It takes a combination of {way.length} moves, which few would find. "
    return {
        "move": decision.number,
        "played": str(move),
        "words": move_words(position, move),
        "grade": _grade(review, decision),
        "cost": round(way.cost, 3) if review.shows_chances else None,
        "mistake": mistake.id if mistake else None,
        "text": mistake.text if mistake else what_it_spoiled(position, move, way.moves),
        "reason": deep + way.payoff.text if way.is_deep else way.payoff.text,
        "better": [stage_data(stage) for stage in way.shown],
        "rest": [stage_data(stage) for stage in way.rest],
        "luck": f"Luck then made up for it: you turned {the(_turned(review, lucky))}."
        if lucky
        else None,
    }


def _grade(review: Review, decision: Decision) -> str:
    if decision.way.is_deep:
        return DEEP
    has_figure = review.shows_chances or all_in_view(review.positions[decision.number - 1])
    return grade(decision.way.cost) if has_figure else "doubtful"


def _turned(review: Review, number: int) -> Card:
    before, after = review.positions[number - 1 : number + 1]
    (card,) = Counter(before.stock) - Counter(after.stock)
    return card


def _bad_luck(review: Review, number: int) -> BadLuckData:
    card, cost = _turned(review, number), review.bad_luck[number]
    text = f"Turning {the(card)} left you {cost * 100:.0f} points worse off than an average card."
    return {"move": number, "card": card_text(card), "cost": round(cost, 3), "text": text}


def _outcome(review: Review) -> str:
    proofs, last = review.proofs, len(review.moves)
    winnable, lost = proofs.last_winnable, proofs.first_lost
    if review.positions[-1].is_won:
        return f"You won in {counted(last, 'move')}."
    if winnable == last:
        return "This game can still be won."
    if lost == 0:
        return "This game could not be won from the start, whatever you played."
    if proofs.lost_at:
        return _losing_move(review, proofs.lost_at)
    if lost is not None and winnable is not None:
        return f"The game was lost somewhere from move {winnable + 1} to move {lost}."
    if lost is not None:
        return (
            f"The game was lost by move {lost}; the solver could not tell if it was ever winnable."
        )
    if winnable is not None:
        when = f"after move {winnable}" if winnable else "at the start"
        return f"The game could be won {when}; later than that, the solver could not tell."
    if not review.positions[-1].stock_known:
        return "The stock's order is not known, so the solver cannot say if the game can be won."
    return "The solver could not tell whether this game can be won."


def _losing_move(review: Review, number: int) -> str:
    position = review.positions[number - 1]
    words = f"Move {number} ({move_words(position, review.moves[number - 1])}) lost the game"
    if way := next((found.way for found in review.decisions if found.number == number), None):
        if way.is_deep:
            return f"{words}, but the way to keep it was a long combination."
        return f"{words}, and a better move was there to be seen."
    if all_in_view(position) or number in review.unjudged:
        return f"{words}."
    if review.estimates.get(number - 1, 1) < 0.1:
        return f"{words}, but by then only a player who knew the stock had much hope."
    return f"{words}, but that is bad luck: on the cards in view it was a reasonable move."


def _resources(review: Review) -> str:
    deep = sum(decision.way.is_deep for decision in review.decisions)
    return f"The coach also saw {counted(deep, 'deep resource')}." if deep else ""


def _play(review: Review) -> str:
    if review.unjudged:
        return f"Time ran out with {counted(len(review.unjudged), 'move')} still to judge."
    grades = Counter(_grade(review, decision) for decision in review.decisions)
    if not grades.keys() - {DEEP}:
        return "No move was a mistake on what you could see." if review.moves else ""
    if grades["doubtful"]:
        return f"The coach would have changed {counted(grades.total() - grades[DEEP], 'move')}."
    *first, last = [
        counted(grades[name], name) for name in ("blunder", "mistake", "slip") if grades[name]
    ]
    return f"You made {', '.join(first)}{' and ' if first else ''}{last}."
