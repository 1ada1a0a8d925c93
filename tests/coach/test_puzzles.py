"""The puzzles that ship, and the choice of the next."""

import hashlib
import random
import shutil
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from diplomat import Game, analyse, hint
from diplomat.coach.lessons.exercise import LEVELS, parse_moves, read_rows
from diplomat.coach.lessons.marking import mark
from diplomat.coach.lessons.themes import THEMES
from diplomat.coach.lessons.ways import CLEAR
from diplomat.coach.puzzles.choosing import Player, Try, choose, due_again, level_after, weaknesses
from diplomat.coach.puzzles.collection import FILE, offered, puzzles
from diplomat.core.habits import HABITS
from diplomat.core.mistakes import MISTAKES
from diplomat.core.play import apply_all
from diplomat.core.shortcuts import finishing_moves
from diplomat.core.view import View
from harness.exercises import faults_in_first_moves, quarrels_with_the_hint
from tools.site.python import LARGE_BYTES
from training import puzzle_retire
from training.puzzle_endings import level_of_ending

ALL = list(puzzles().values())
DAY = 86_400_000
TODAY = date(2027, 3, 10)
RELEASED = 424
SAMPLE = [*ALL[:RELEASED:23], *ALL[RELEASED::61]]
SOME = pytest.mark.parametrize(
    "chosen", [pytest.param(SAMPLE, id="some"), pytest.param(ALL, id="all", marks=pytest.mark.wide)]
)


def player(*tries, mistakes=None, now=0, today=TODAY):
    return Player([Try(*each) for each in tries], mistakes or {}, now, today)


def test_each_habit_has_sixty_with_easy_ones_and_some_answers_are_to_draw():
    assert list(puzzles()) == [str(number) for number in range(1, len(ALL) + 1)]
    themes = Counter(row.theme for row in offered())
    easy = Counter(row.theme for row in offered() if row.level == "easy")
    assert set(MISTAKES) <= set(themes) == set(THEMES)
    assert min(sum(row.level == level for row in offered()) for level in LEVELS) >= 60
    # Later ones share deals, but no two are the same position.
    assert len({row.deal for row in ALL[:RELEASED]}) == RELEASED
    assert len({row.exercise.start for row in offered()}) == len(offered())
    assert min(themes[habit] for habit in HABITS) >= 60
    assert min(easy[habit] for habit in HABITS) >= 15
    assert min(themes.values()) >= 20
    assert sum(row.aim == "draw" for row in offered()) >= 60


def test_the_site_fetches_them_only_when_they_are_wanted():
    assert FILE.stat().st_size > LARGE_BYTES


def test_released_numbers_keep_their_positions():
    """The digest is of the release's own file."""
    text = "\n".join(
        f"{r.name},{r.deal},{r.rows},{r.waste},{r.foundations}" for r in ALL[:RELEASED]
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "4ce20579f7f9bd39"


def test_each_has_the_cards_of_its_deal_and_an_ending_is_won_by_its_answer():
    for row in ALL:
        start, answer = row.exercise.start, row.exercise.answer
        assert Game.from_dict(Game(start).to_dict()).position == start  # no card is missing
        end = apply_all(start, answer)
        if row.aim == "win":
            assert not start.stock and finishing_moves(end)
            assert row.level == level_of_ending(row.exercise)
        else:
            # To draw, or to choose one card's place, is an answer only in the later puzzles.
            assert (2 if int(row.name) <= RELEASED else 1) <= len(answer) <= 6
            assert (end.stock == start.stock) == (row.aim != "draw")


@SOME
def test_what_is_said_of_every_first_move_is_true_and_fair(chosen):
    assert [(r.name, fault) for r in chosen for fault in faults_in_first_moves(r.exercise)] == []


def turns_on_offer(rows):
    return [(row, row.exercise) for row in rows if row.status == "offered" and row.aim != "win"]


@SOME
def test_a_first_move_is_marked_as_analyse_values_it(chosen):
    for row, exercise in turns_on_offer(chosen):
        for option in analyse(View.of(exercise.start)):
            marking = mark(exercise, [option.move])
            if (option.cost or 0) >= CLEAR:
                assert marking.status == "wrong", (row.name, option)
            assert option.cost or marking.status != "wrong", (row.name, option)


@SOME
def test_the_hint_agrees_with_each(chosen):
    """If new weights fail this, run training.puzzle_retire."""
    for row, exercise in turns_on_offer(chosen):
        assert list(quarrels_with_the_hint(exercise)) == [], row.name
        # The hint may reach the goal by other moves, and in a later puzzle prefer another goal.
        if int(row.name) <= RELEASED:
            assert mark(exercise, hint(View.of(exercise.start)).moves).status == "solved", row.name


def test_a_hint_that_is_followed_is_not_marked_wrong_halfway():
    assert list(quarrels_with_the_hint(puzzles()["726"].exercise)) == []


@SOME
def test_the_answer_solves_it_only_at_its_end_and_whatever_the_stock_holds(chosen):
    for row, exercise in turns_on_offer(chosen):
        start, answer = exercise.start, exercise.answer
        for made, move in enumerate(answer):
            marking = mark(exercise, answer[:made])
            assert (marking.status, marking.way[0]) == ("working", move), row.name
        stock = tuple(random.Random(1).sample(start.stock, len(start.stock)))
        solved, shuffled = (
            mark(exercise._replace(start=each), answer)
            for each in (start, start._replace(stock=stock))
        )
        assert (solved.status, solved.said) == ("solved", shuffled.said), row.name
        assert shuffled.status == "solved"


def test_the_same_idea_on_another_row_of_that_rank_solves_it():
    row = puzzles()["331"]
    assert row.answer == "w-2 6-2 6-5 2-5 2-f"
    assert mark(row.exercise, parse_moves("w-5 6-5 6-2 5-2 5-f")).status == "solved"


def test_the_answer_solves_it_and_the_trap_is_wrong():
    """If new prices fail this, run training.puzzle_retire."""
    for row in (row for row in offered()[::29] if row.trap):
        assert mark(row.exercise, row.exercise.answer).status == "solved", row.name
        assert mark(row.exercise, [row.exercise.trap]).status == "wrong", row.name


def test_the_command_retires_a_puzzle_and_changes_nothing_else(tmp_path, monkeypatch):
    number, copy = offered()[0].name, shutil.copy(FILE, tmp_path / "puzzles.csv")
    monkeypatch.setattr(puzzle_retire, "FILE", copy)
    monkeypatch.setattr(sys, "argv", ["retire", number])
    puzzle_retire.main()
    changed = [row for row in read_rows(copy) if row != puzzles()[row.name]]
    assert [(row.name, row.status) for row in changed] == [(number, "retired")]


def test_a_retired_puzzle_opens_by_its_number_and_is_never_chosen():
    retired = next(row for row in ALL if row.status == "retired")
    assert choose(retired.name, player()) == retired
    others = [(row.name, "solved", 0) for row in offered() if row.theme == retired.theme]
    missed = player((retired.name, "missed", 0), *others, now=9 * DAY)
    assert choose(retired.theme, missed).status == "offered"


def test_three_clean_solutions_make_a_level_and_a_miss_is_a_step_down():
    outcomes = ["solved"] * 6 + ["missed", "open"]
    tries = [Try(str(number), outcome, 0) for number, outcome in enumerate(outcomes, 1)]
    assert [level_after(tries[:n]) for n in (2, 3, 6, 7, 8)] == [
        "easy",
        "medium",
        "hard",
        "medium",
        "medium",
    ]
    assert level_after([Try("1", "solved", 0)] * 9) == "easy"


def test_none_comes_again_while_another_is_new_and_themes_take_turns():
    tries = []
    for _ in THEMES:
        tries.append((choose("any", player(*tries)).name, "open", 0))
    assert {puzzles()[number].theme for number, *_ in tries} == set(THEMES)
    assert [choose(level, player()).level for level in LEVELS] == list(LEVELS)


def test_all_of_a_theme_are_seen_before_any_comes_again():
    theme, tries = {row.name for row in offered() if row.theme == "covered-waste"}, []
    for _ in theme:
        tries.append((choose("covered-waste", player(*tries)).name, "solved", 0))
    assert {number for number, *_ in tries} == theme
    assert choose("covered-waste", player(*tries)).name in theme


def test_weak_habits_take_turns_by_their_weight():
    tries = []
    for _ in range(10):
        erring = player(*tries, mistakes={"dig": 8, "untangle": 2, "go-up": 0})
        tries.append((choose("mine", erring).name, "solved", 0))
    assert Counter(puzzles()[number].theme for number, *_ in tries) == {"dig": 8, "untangle": 2}


def test_a_missed_puzzle_comes_back_after_a_growing_interval_and_then_no_more():
    number = offered()[5].name
    tries, day = [(number, "mended", 0)], 0
    for interval in (1, 3, 7, 21):
        assert not due_again(player(*tries, now=(day + interval - 1) * DAY))
        day += interval
        assert choose("any", player(*tries, now=day * DAY)).name == number
        tries.append((number, "solved", day * DAY))
    assert not due_again(player(*tries, now=999 * DAY))


def test_solving_it_again_at_once_does_not_count_and_a_skip_puts_it_off():
    number = offered()[5].name
    tries = [(number, "missed", 0), (number, "solved", 1000)]
    assert due_again(player(*tries, now=DAY))
    assert not due_again(player(*tries, (number, "open", DAY), now=DAY + 1000))
    assert due_again(player(*tries, (number, "open", DAY), now=2 * DAY))


def test_a_wrong_move_counts_against_the_habit_that_it_broke():
    number = next(row.name for row in offered() if row.theme == "go-up")
    erring = player((number, "mended", 0, "keep-a-space"), mistakes={"dig": 0.5, "unheard-of": 9})
    assert weaknesses(erring) == {"keep-a-space": 1, "dig": 0.5}
    assert choose("mine", erring).theme == "keep-a-space"


def test_the_daily_puzzle_is_everyones_and_changes_with_the_day():
    days = [choose("daily", player(today=TODAY + timedelta(n))) for n in range(7)]
    assert len(set(days)) == 7
    assert choose("daily", player((days[0].name, "missed", 0))) == days[0]
