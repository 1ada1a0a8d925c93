"""A review's findings as sentences. Those about cards are claims, and come from `explain`."""

from bisect import bisect_left
from collections import Counter

from diplomat.coach.chances import all_in_view
from diplomat.coach.explain.staging import move_words
from diplomat.coach.review.decisions import Decision
from diplomat.coach.review.pricing import grade
from diplomat.coach.review.reviewing import Review
from diplomat.coach.review.swings import SWING, Swing, points
from diplomat.core.cards import card_text
from diplomat.core.habits import Habit
from diplomat.core.messages import Message, message

LITTLE_HOPE = 0.1
SOUND_ACCURACY = 80


def grade_of(review: Review, decision: Decision) -> str:
    if decision.is_deep:
        return "deep"
    return grade(decision.cost) if has_figure(review, decision) else "doubtful"


def has_figure(review: Review, decision: Decision) -> bool:
    return review.shows_chances or all_in_view(review.positions[decision.number - 1])


def outcome(review: Review) -> Message:
    proofs, last = review.proofs, len(review.moves)
    winnable, lost = proofs.last_winnable, proofs.first_lost
    if review.positions[-1].is_won:
        return message("review-won", moves=last)
    if winnable == last:
        return message("review-still-winnable")
    if lost == 0:
        return message("review-never-winnable")
    if proofs.lost_at:
        return _losing_move(review, proofs.lost_at)
    if lost is not None and winnable is not None:
        return message("review-lost-between", first=winnable + 1, last=lost)
    if lost is not None:
        return message("review-lost-by", move=lost)
    if winnable is not None:
        return message("review-winnable-until", move=winnable)
    is_known = review.positions[-1].stock_known
    return message("review-undecided" if is_known else "review-stock-unknown")


def _losing_move(review: Review, number: int) -> Message:
    position = review.positions[number - 1]
    decision = next((found for found in review.decisions if found.number == number), None)
    if all_in_view(position):
        how = "in-view"
    elif decision:
        how = "deep" if decision.is_deep else "seen"
    else:
        how = "hopeless" if review.estimates[number - 1] < LITTLE_HOPE else "unlucky"
    played = move_words(position, review.moves[number - 1])
    return message("review-lost-at", move=number, played=played, how=how)


def play(review: Review) -> list[Message]:
    grades = Counter(grade_of(review, decision) for decision in review.decisions)
    deep = [message("review-long-plans", count=n) for n in [grades.pop("deep", 0)] if n]
    if grades["doubtful"]:
        return [message("review-doubtful-moves", count=grades.total()), *deep]
    if grades:
        names = (name for name in ("blunder", "mistake", "slip") if grades[name])
        counts = [message(f"review-count-{name}", count=grades[name]) for name in names]
        return [message("review-you-made", counts=counts), *deep]
    # Where a win went with every card in view, some move was a mistake, even if none is named.
    lost = review.proofs.first_lost
    has_doubt = lost and review.proofs.last_winnable is not None and lost > len(review.estimates)
    if has_doubt or not review.moves:
        return deep
    is_sound = review.accuracy is None or review.accuracy >= SOUND_ACCURACY
    return [message("review-no-mistake" if is_sound else "review-small-losses"), *deep]


def turned(review: Review, number: int) -> str:
    before, after = review.positions[number - 1 : number + 1]
    (card,) = Counter(before.stock) - Counter(after.stock)
    return card_text(card)


def beyond_reach(review: Review, decision: Decision) -> Message | None:
    way = decision.way
    if decision.is_deep:
        return message("review-long-plan", moves=len(way.whole))
    if not way.beyond or not review.shows_chances:
        return None
    saved = points(decision.cost) - points(way.beyond)
    return message("review-partly-long", saved=saved, cost=points(decision.cost))


def luck_after(review: Review, decision: Decision) -> Message | None:
    """What the next card then did to the chart."""
    chances = review.estimates
    number = min((n for n in review.luck if n >= decision.number), default=None)
    if number is None or not review.shows_chances:
        return None
    is_own = number == decision.number
    costs = sum(points(other.cost) for other in review.decisions if other.number == number)
    change = points(chances[number]) - points(chances[number - 1]) + costs
    if not (change if is_own else min(change, points(review.luck[number])) >= SWING):
        return None
    card, way = turned(review, number), "up" if change > 0 else "down"
    return message("review-next-card", card=card, points=abs(change), way=way)


def swing_words(review: Review, swing: Swing) -> list[Message]:
    kind, first, last, change = swing
    facts = {"points": abs(change), "way": "up" if change > 0 else "down"}
    if kind == "ending":
        return [message("review-swing-ending", is_first=first <= len(review.estimates), **facts)]
    if kind != "slow":
        return [message(f"review-swing-{kind}", card=turned(review, last), **facts)]
    said = [message("review-swing-slow", **facts)]
    luck = points(sum(found for number, found in review.luck.items() if first <= number <= last))
    if luck / change > 0.5:
        said.append(message("review-slide-cards"))
    if repeated := repeated_habit(review, swing):
        habit, times = repeated
        said.append(message("review-slide-habit", habit=message(f"habit-{habit}"), times=times))
    return said


def repeated_habit(review: Review, swing: Swing) -> tuple[Habit, int] | None:
    """The one that was broken most often during a slide, if more than once, and how often."""
    turns = sorted(review.turns)
    broken = {number: turn.broken for number, turn in review.turns.items()}
    for decision in review.decisions:  # where a move has a note, its habit is the turn's
        if decision.habit and (index := bisect_left(turns, decision.number)) < len(turns):
            broken[turns[index]] = decision.habit
    during = (habit for n, habit in broken.items() if habit and swing.first <= n <= swing.last)
    commonest = Counter(during).most_common(1) if swing.change < 0 else []
    return next((found for found in commonest if found[1] > 1), None)
