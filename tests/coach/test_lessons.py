"""The course, and the lessons that ship."""

import re
from itertools import accumulate

import pytest

from diplomat import Game, hint, solve
from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.course import (
    CHAPTERS,
    PATH,
    lesson,
    lesson_rows,
    next_part,
    whole_deals,
)
from diplomat.coach.lessons.marking import mark
from diplomat.coach.lessons.themes import THEMES, theme_idea
from diplomat.coach.review.pricing import price
from diplomat.core.habits import HABITS
from diplomat.core.messages import english, message
from diplomat.core.mistakes import MISTAKES
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.view import View
from harness.exercises import faults_in_first_moves, quarrels_with_the_hint, shown_to_the_end
from training.find_course_deals import is_decided_by

NAMES = [part.name for part in PATH if part.kind != "deal"]
RELEASED = {
    "tutorial": ["9990", "366855"],
    "keep-a-space": ["13"],
    "landing-place": ["154"],
    "dig": ["283"],
    "early-foundation": ["486", "1232"],
    "group-move": ["819"],
    "buried-low-card": ["1097", "1217"],
    "covered-waste": ["318"],
    "suit-confusion": ["247"],
    "wasted-space": ["176", "1078"],
    "waste-first": ["178"],
}


def test_every_habit_has_a_chapter_and_every_released_lesson_a_place_in_one():
    assert set(HABITS) <= set(CHAPTERS)
    assert set(MISTAKES) <= set(RELEASED) <= set(NAMES)
    assert all(3 <= len(chapter.positions) <= 5 for chapter in CHAPTERS.values())
    assert sum(chapter.habit == "ending" for chapter in CHAPTERS.values()) == 3


def test_following_what_is_shown_solves_each_lesson():
    for name in NAMES:
        exercise = lesson(name)
        assert mark(exercise, shown_to_the_end(exercise, [])).status == "solved", name


def test_the_solver_wins_after_each_answer():
    ends = {name: Game(apply_all(lesson(name).start, lesson(name).answer)) for name in NAMES}
    verdicts = {name: solve(end, nodes=200_000).verdict for name, end in ends.items()}
    # This example only shows two moves, and fifteen times the nodes do not decide its deal either.
    assert verdicts.pop("waste-first-example") != "unwinnable"
    assert verdicts == dict.fromkeys(verdicts, "winnable")


def test_the_hints_agree_with_each_lesson():
    """If new weights fail this, run training.find_lessons for that lesson."""
    assert [(name, why) for name in NAMES for why in quarrels_with_the_hint(lesson(name))] == []
    # A told task may be done in many ways, and a newer lesson's is not always the hint's choice.
    for name in RELEASED.keys() - {"tutorial"}:
        exercise = lesson(name)
        assert mark(exercise, hint(View.of(exercise.start)).moves).status == "solved", name


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(sorted({*RELEASED, *NAMES[::4]}), id="some"),
        pytest.param(NAMES, id="all", marks=pytest.mark.wide),
    ],
)
def test_what_is_said_of_every_first_move_is_true_and_fair(names):
    assert [(name, fault) for name in names for fault in faults_in_first_moves(lesson(name))] == []


def test_each_tempting_move_is_still_wrong():
    """If new prices fail this, run training.find_lessons for that lesson."""
    for name in NAMES:
        exercise = lesson(name)
        if exercise.trap and exercise.aim != "follow":
            assert mark(exercise, [exercise.trap]).status == "wrong", name


def test_the_endings_are_proved_wins():
    for exercise in (row.exercise for row in lesson_rows() if row.theme == "ending"):
        assert not exercise.start.stock
        assert solve(Game(exercise.start), nodes=200_000).verdict == "winnable"


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapters_deal_is_won_with_its_habit_and_lost_without(chapter):
    assert is_decided_by(chapter, whole_deals()[chapter])


def test_the_tutorial_explains_its_words_and_sends_up_all_that_can_go():
    exercise = lesson("tutorial")
    steps = [mark(exercise, exercise.answer[:made]) for made in range(len(exercise.answer))]
    words = " ".join(english(step.said[0]) for step in steps)
    assert {"foundations", "space", "stock", "waste"} <= set(re.findall("<b>(.*?)</b>", words))
    positions = accumulate(exercise.answer, apply, initial=exercise.start)
    for position, move in zip(positions, exercise.answer, strict=False):
        could_go_up = [other for other in legal_moves(position) if other.kind == "foundation"]
        assert could_go_up == ([move] if move.kind == "foundation" else [])
        if move == DRAW:
            assert price(View.of(position), move).cost == 0
            assert not Trace(position, hint(View.of(position)).moves).ups


def test_a_rule_that_other_games_do_not_share_is_said_to_be_diplomats():
    assert all(english(theme_idea(theme)) for theme in THEMES)
    for said in (
        theme_idea("suit-confusion"),
        theme_idea("group-move"),
        message("chapter-carry-runs-text"),
    ):
        assert "Diplomat’s usual rules" in english(said)


@pytest.mark.parametrize(("name", "deals"), RELEASED.items())
def test_a_stored_attempt_at_a_released_lesson_can_still_be_finished(name, deals):
    for number in deals:
        (row,) = (row for row in lesson_rows() if (row.name, row.deal) == (name, number))
        exercise = lesson(name, row.exercise.start)
        assert mark(exercise, exercise.answer).status == "solved"


def test_the_course_goes_on_from_the_latest_lesson_and_then_comes_back():
    every = [part.name for part in PATH]
    assert next_part(set(), None).name == "tutorial"
    assert next_part({"dig"}, "dig").name == "buried-low-card"
    assert next_part({*every} - {"go-up-2"}, "dig").name == "go-up-2"
    assert next_part({*every}, "dig") is None
