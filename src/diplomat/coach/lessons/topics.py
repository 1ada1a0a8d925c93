"""The tutorial and the lessons. training/find_lessons.py chose their positions from real deals."""

import json
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from diplomat.coach.explain.reasons import explain
from diplomat.coach.explain.trace import Trace
from diplomat.coach.explain.wording import the
from diplomat.coach.lessons.marking import Exercise, Step
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.deals import deal
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.rules import find_rules

POSITIONS = Path(__file__).parent / "positions.json"
TUTORIAL = "tutorial"


class Topic(NamedTuple):
    group: str
    title: str
    idea: str
    task: str
    praise: str
    correction: str


TOPICS = {
    TUTORIAL: Topic(
        "Start here",
        "How to play",
        "Drag a card, or tap it and then its place. By keyboard, type the row it is in and then "
        "the row it goes to, or F for a foundation.",
        "",
        "That is the whole game. Whenever you want a hint, press Hint or type H.",
        "That is allowed, but it is not what is asked for here.",
    ),
    "dig": Topic(
        "Four habits",
        "Dig for the low cards",
        "Nothing goes up until the low cards do. A move that frees one comes before any tidying.",
        "A card that a foundation needs is buried. Dig it out and send it up.",
        "Each low card that goes up lets the next one follow.",
        "The card that a foundation needs is still buried. Dig for it first.",
    ),
    "waste-first": Topic(
        "Four habits",
        "Use the waste card first",
        "The stock is seen once. A waste card is worth a move or two of preparation.",
        "The waste card seems to have nowhere to go. Make a place for it, and play it.",
        "One move of preparation kept that card from being buried.",
        "The waste card is still there. Look under the top cards for a place for it.",
    ),
    "keep-a-space": Topic(
        "Four habits",
        "Open a space",
        "A space takes any card, so it is the way out of most tangles.",
        "Empty a row before you draw.",
        "Now the next awkward card has somewhere to go.",
        "No row is empty yet, though one is nearly so. Clear it before you draw.",
    ),
    "landing-place": Topic(
        "Four habits",
        "Keep a landing place",
        "A middle card can be worth more on the table, where others land on it, than on a "
        "foundation.",
        "A card can go up. Get some use out of it instead.",
        "The card that could go up was worth more as a landing place.",
        "First see what could land on the card that can go up.",
    ),
    "covered-waste": Topic(
        "Six mistakes",
        "Covering the waste card",
        "A card that you draw over is out of reach until all the cards on it have been played.",
        "Is it time to draw? Make the best move.",
        "You looked at the waste card before covering it.",
        "The waste card has a place. Play it before anything else.",
    ),
    "suit-confusion": Topic(
        "Six mistakes",
        "Mixing up the suit rules",
        "Foundations are built up in one suit. Rows are built down in any suit at all.",
        "Nothing fits in its own suit, but you need not draw. Find the move.",
        "On the rows, suit makes no difference.",
        "A card fits on a row in another suit. Only the rank has to be one lower.",
    ),
    "wasted-space": Topic(
        "Six mistakes",
        "Wasting a space",
        "Spend a space on something: a waste card saved, a needed card uncovered, a chain begun.",
        "You have one space. Spend it well.",
        "The space bought you something.",
        "Ask what each card would uncover if it took the space.",
    ),
    "buried-low-card": Topic(
        "Six mistakes",
        "Burying a low card",
        "Each card that you build on a row must come off again before the cards under it are free.",
        "One card has a choice of rows. Look at what lies under each, and choose.",
        "And no low card lies deeper for it.",
        "Look again at what lies under each of the rows that the card could go on.",
    ),
    "group-move": Topic(
        "Six mistakes",
        "Carrying a run",
        "One card moves at a time, even from a perfect run. A space lets a run cross card by card.",
        "Move a run of two cards to another row, by way of the space.",
        "Through the space, the run crossed one card at a time.",
        "Put the run's top card in the space, move the card under it, and bring the first back.",
    ),
    "early-foundation": Topic(
        "Six mistakes",
        "Going up too early",
        "A card on a foundation never comes back. First ask if anything needs to land on it.",
        "One move is tempting, and another is better. Make the better one.",
        "You used the card as a landing place before sending it up.",
        "Before that card goes up, another should land on it.",
    ),
}

_TUTORIAL_TASKS = (
    "You win by sending every card to the eight foundations, and each starts with an ace. "
    "Send {card} up.",
    "Only the top card of a row can move. Rows build down in any suit: put {card} on {base}.",
    "Foundations build up in one suit. You have freed {card}, so send it up.",
    "An empty row is precious. Make one: put {card} on {base}.",
    "When no move helps, draw a card: tap the stock, or type D. You go through the stock once.",
    "The top card of the waste (W) can be played like any other. Put {card} on {base}.",
    "Draw again.",
    "Nothing is higher than a king, but a space takes any card. Put {card} in the empty row.",
)


def parse_moves(text: str) -> list[Move]:
    return [Move.parse(word) for word in text.split()]


@cache
def _positions() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(POSITIONS.read_text(encoding="utf-8"))
    return found


@cache
def lesson(name: str) -> Exercise:
    return _exercise(name, _positions()[name])


def lesson_from(name: str, start: Position) -> Exercise | None:
    """A stored game may be of a position that the lesson had in an earlier release."""
    earlier = (_exercise(name, found) for found in _positions()[name].get("earlier", ()))
    return next((found for found in chain([lesson(name)], earlier) if found.start == start), None)


def _exercise(name: str, found: dict[str, Any]) -> Exercise:
    topic = TOPICS[name]
    start = apply_all(deal(find_rules(), found["deal"]), parse_moves(found["before"]))
    answer = parse_moves(found["answer"])
    if name == TUTORIAL:
        steps = _tutorial_steps(start, answer)
        return Exercise(
            topic.title, topic.idea, start, steps, topic.praise, correction=topic.correction
        )
    trap = Move.parse(found["trap"])
    mistake = name_mistake(start, [trap], answer)
    proof = "The solver proves that it loses this game." if found["trap_loses"] else ""
    return Exercise(
        topic.title,
        topic.idea,
        start,
        [Step(topic.task, answer)],
        praise=f"{explain(start, answer).text} {topic.praise}",
        trap=trap,
        trap_text=" ".join(
            filter(None, [mistake.text if mistake else "", proof, topic.correction])
        ),
        correction=topic.correction,
        is_open=True,
    )


def _tutorial_steps(position: Position, moves: list[Move]) -> list[Step]:
    steps = []
    for task, move in zip(_TUTORIAL_TASKS, moves, strict=True):
        for hop in Trace(position, [move]).hops:
            task = task.format(card=the(hop.piece.card), base=hop.onto and the(hop.onto.card))
        steps.append(Step(task, [move]))
        position = apply_all(position, [move])
    return steps
