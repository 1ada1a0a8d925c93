import json
from itertools import accumulate

import pytest

from diplomat import Game, solve
from diplomat.coach.lessons.marking import mark, retry
from diplomat.coach.lessons.topics import POSITIONS, TOPICS, TUTORIAL, lesson
from diplomat.coach.review.judging import judge
from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all
from diplomat.core.view import View
from tests.coach.layouts import last_chance

NODES = 3_000_000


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


def test_a_retry_refuses_the_old_move_and_takes_any_good_one():
    exercise = retry(last_chance().position, DRAW)
    assert marked(exercise, [DRAW]).text.startswith("That is what you played before.")
    assert marked(exercise, exercise.answer).status == "solved"
    assert marked(exercise, [Move.parse("w-f")]).status != "wrong"
    assert retry(last_chance().position, exercise.answer[0]) is None


@pytest.mark.parametrize("name", [name for name in TOPICS if name != TUTORIAL])
def test_the_hints_agree_with_each_lesson(name):
    """If new weights fail this, take the lesson out of its file and run training.find_lessons."""
    exercise = lesson(name)
    judgement = judge(View.of(exercise.start), exercise.trap)
    assert judgement.better[: len(exercise.answer)] == exercise.answer
