"""How moves in a lesson or a puzzle are marked."""

import pytest

from diplomat.coach.lessons.course import lesson
from diplomat.coach.lessons.exercise import parse_moves
from diplomat.coach.lessons.jobs import first_to_retry
from diplomat.coach.lessons.marking import MOST_MOVES, mark, task_of
from diplomat.coach.lessons.retry import retry
from diplomat.coach.puzzles.collection import offered, puzzles
from diplomat.core.messages import english
from diplomat.core.moves import DRAW, Move
from harness.exercises import faults_of, shown_to_the_end
from tests.coach.layouts import last_chance


def marked(name, moves):
    exercise = puzzles()[name].exercise if name.isdigit() else lesson(name)
    assert not list(faults_of(exercise, list(parse_moves(moves))))
    marking = mark(exercise, parse_moves(moves))
    return marking.status, " ".join(map(english, marking.said))


@pytest.mark.parametrize(("number", "move"), [("9", "8-f"), ("104", "8-6")])
def test_a_move_that_costs_nothing_is_not_wrong(number, move):
    assert marked(number, move)[0] in ("working", "aside")


def test_praise_is_for_the_moves_that_were_played():
    status, words = marked("4", "6-7 w-8 5-8")
    assert status == "solved"
    assert "row 1" not in words and "nine of diamonds" not in words


def test_a_draw_is_not_said_to_cover_a_card_that_could_be_played_when_it_could_not():
    assert "could" not in marked("64", "d")[1]
    status, words = marked("waste-first", "d")
    assert status == "wrong"
    assert "six of diamonds, which the better way first makes a place for" in words


@pytest.mark.parametrize("number", ["13", "412"])
def test_a_draw_is_blamed_by_its_cards_or_not_at_all(number):
    status, words = marked(number, "d")
    assert status == "aside" or (status == "wrong" and " of " in words.split("Your chance")[0])


def test_twins_are_told_apart():
    status, words = marked("11", "6-2 6-8 6-f")
    assert status == "wrong"
    assert words.count("seven of spades") < 2 or "other" in words


def test_spending_more_spaces_than_the_answer_does_not_solve_it():
    assert marked("81", "w-4 w-5")[0] == "working"
    assert marked("81", "w-4 w-1")[0] == "solved"


@pytest.mark.parametrize("moves", ["8-2 8-6 2-6", "3-2 3-6 2-6", "7-2 7-8 2-8"])
def test_any_way_of_doing_what_the_task_says_is_accepted(moves):
    assert english(task_of(lesson("group-move"))[0]).startswith("Carry a run of 2 cards")
    assert marked("group-move", moves)[0] == "solved"


def test_burying_a_card_names_it_and_breaks_the_habit_of_digging():
    status, words = marked("buried-low-card", "w-4")
    assert status == "wrong"
    assert "seven of diamonds" in words or "eight of clubs" in words


def test_a_harmless_move_that_leaves_the_task_undone_is_taken_back():
    told = next(
        row.exercise for row in offered() if row.task == "told" and row.exercise.start.stock
    )
    marking = mark(told, [DRAW])
    assert (marking.status, marking.back_to) == ("aside", 0)


def test_where_the_answer_is_to_draw_the_tempting_move_is_wrong():
    exercise = next(
        row.exercise for row in offered() if (row.aim, row.theme) == ("draw", "when-to-draw")
    )
    assert english(task_of(exercise)[0]) == "What is the best play here? It may be to draw."
    assert mark(exercise, [DRAW]).status == "solved"
    assert str(exercise.trap).startswith("w-")
    assert mark(exercise, [exercise.trap]).status == "wrong"


@pytest.mark.parametrize(("number", "move"), [("455", "5-4"), ("483", "7-6")])
def test_the_way_that_is_shown_after_a_detour_is_never_marked_wrong(number, move):
    exercise = puzzles()[number].exercise
    assert mark(exercise, shown_to_the_end(exercise, parse_moves(move))).status == "solved"


def test_endless_wandering_starts_again():
    there_and_back = parse_moves("1-2 2-1") * MOST_MOVES
    marking = mark(lesson("group-move"), there_and_back)
    assert (marking.status, marking.back_to) == ("aside", 0)


def test_an_ending_says_at_once_when_the_win_has_gone_and_takes_that_move_back():
    exercise = next(row.exercise for row in offered() if row.aim == "win" and row.trap)
    marking = mark(exercise, [exercise.trap])
    assert (marking.status, marking.back_to, marking.habit) == ("wrong", 0, "ending")
    assert "cannot be won" in " ".join(map(english, marking.said))
    assert mark(exercise, shown_to_the_end(exercise, [])).status == "solved"


def test_the_tutorial_takes_back_any_other_move():
    marking = mark(lesson("tutorial"), parse_moves("2-f d"))
    assert (marking.status, marking.back_to) == ("aside", 1)


def test_a_retry_refuses_the_old_move_and_takes_any_good_one():
    position = last_chance().position
    exercise = retry(position, DRAW)
    assert mark(exercise, [DRAW]).status == "wrong"
    assert mark(exercise, exercise.answer).status == "solved"
    assert mark(exercise, [Move.parse("w-f")]).status != "wrong"
    mistakes = [(position, exercise.answer[0]), (position, Move.parse("1-f")), (position, DRAW)]
    assert first_to_retry(mistakes) == 2
