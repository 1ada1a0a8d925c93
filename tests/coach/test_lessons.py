import json
from contextlib import suppress
from itertools import accumulate

import pytest

from diplomat import Game, IllegalMove, hint, solve
from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.marking import mark, retry
from diplomat.coach.lessons.topics import (
    POSITIONS,
    TOPICS,
    TUTORIAL,
    lesson,
    lesson_from,
    parse_moves,
)
from diplomat.coach.review.judging import judge
from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.view import View
from tests.coach.layouts import last_chance

NODES = 3_000_000
RELEASED = {
    "tutorial": "9990",
    "keep-a-space": "13",
    "landing-place": "154",
    "dig": "283",
    "early-foundation": "486",
    "group-move": "819",
    "buried-low-card": "1097",
    "covered-waste": "318",
    "suit-confusion": "247",
    "wasted-space": "176",
    "waste-first": "178",
}


def marked(exercise, moves):
    return mark(exercise, list(accumulate(moves, apply, initial=exercise.start)), moves)


def verdict(exercise, moves):
    return solve(Game(apply_all(exercise.start, moves)), nodes=NODES).verdict


def test_every_habit_and_mistake_has_a_lesson():
    assert {"dig", "waste-first", "keep-a-space", "landing-place", *MISTAKE_TITLES} < set(TOPICS)


@pytest.mark.parametrize("name", TOPICS)
def test_the_answer_solves_the_lesson_and_the_solver_wins_after_it(name):
    exercise, moves = lesson(name), []
    while (marking := marked(exercise, moves)).status == "working":
        assert "{" not in marking.text
        moves.append(marking.next_move)
    assert (marking.status, len(moves)) == ("solved", len(exercise.answer))
    assert verdict(exercise, moves) == "winnable"


@pytest.mark.parametrize("name", [name for name in TOPICS if name != TUTORIAL])
def test_the_tempting_move_is_wrong_and_any_claim_that_it_loses_is_proved(name):
    exercise = lesson(name)
    marking = marked(exercise, [exercise.trap])
    assert (marking.status, marking.text, marking.back_to) == ("wrong", exercise.trap_text, 0)
    claimed = json.loads(POSITIONS.read_text())[name]["trap_loses"]
    assert ("proves" in marking.text) == claimed
    assert not claimed or verdict(exercise, [exercise.trap]) == "unwinnable"


@pytest.mark.parametrize("name", [name for name in TOPICS if name != TUTORIAL])
def test_after_any_first_move_a_lesson_is_solved_by_its_goal_or_says_what_is_wrong(name):
    exercise = lesson(name)
    for first in legal_moves(exercise.start):
        moves = [first]
        if (marking := marked(exercise, moves)).status != "working":
            assert marking.status == "solved" or marking.back_to == 0
            continue
        with suppress(IllegalMove):
            plain = [first, *exercise.answer]
            if moved_cards(exercise, plain)[1:] == moved_cards(exercise, exercise.answer):
                assert marked(exercise, plain).status == "solved"
        while marking.status == "working" and len(moves) < 9:
            moves.append(marking.next_move)
            marking = marked(exercise, moves)
        assert marking.text == exercise.praise, moves
        assert marking.text.endswith(TOPICS[name].praise)


def moved_cards(exercise, moves):
    return [(hop.piece, hop.onto) for hop in Trace(exercise.start, moves).hops]


def test_every_step_of_the_tutorial_is_a_sensible_move():
    exercise = lesson(TUTORIAL)
    positions = accumulate(exercise.answer, apply, initial=exercise.start)
    for position, move in zip(positions, exercise.answer, strict=False):
        could_go_up = [other for other in legal_moves(position) if other.kind == "foundation"]
        assert could_go_up == ([move] if move.kind == "foundation" else [])
        if move == DRAW:
            assert not Trace(position, hint(View.of(position)).moves).ups
            assert judge(View.of(position), move) is None


@pytest.mark.parametrize(("name", "deal"), RELEASED.items())
def test_the_first_releases_lessons_can_still_be_finished(name, deal):
    listed = json.loads(POSITIONS.read_text())[name]
    (found,) = (each for each in [listed, *listed.get("earlier", [])] if each["deal"] == deal)
    before = parse_moves(found["before"])
    exercise = lesson_from(name, apply_all(Game.deal(deal).position, before))
    assert marked(exercise, exercise.answer).status == "solved"


def test_a_retry_refuses_the_old_move_and_takes_any_good_one():
    exercise = retry(last_chance().position, DRAW)
    assert marked(exercise, [DRAW]).text.startswith("That is what you played before.")
    assert marked(exercise, exercise.answer).status == "solved"
    assert marked(exercise, [Move.parse("w-f")]).status != "wrong"
    assert retry(last_chance().position, exercise.answer[0]) is None


@pytest.mark.parametrize("name", [name for name in TOPICS if name != TUTORIAL])
def test_the_hints_agree_with_each_lesson(name):
    """If new weights fail this, run training.find_lessons for that lesson."""
    exercise = lesson(name)
    judgement = judge(View.of(exercise.start), exercise.trap)
    assert judgement.better[: len(exercise.answer)] == exercise.answer
