"""The way back from a lost game, and the habit that it lacked."""

from dataclasses import replace
from threading import Event

import pytest

from diplomat.coach.hints import hinted_plan
from diplomat.coach.rescue import move_to_avoid, rescue_point
from diplomat.coach.rescue_habit import habit_lacked, habit_to_work_on
from diplomat.core.deals import deal
from diplomat.core.habits import HABITS
from diplomat.core.line import Entry, Line
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all
from diplomat.core.record import Record
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.player.method import METHOD, played_moves, with_habits

RULES = find_rules()
TWO_STEPS = replace(METHOD, steps=2)


def record_of(start, moves):
    line = Line(start)
    line.extend(map(Entry, moves))
    return Record.of(line)


def test_good_play_is_kept_and_the_hints_win_from_there_by_another_move():
    start = deal(RULES, 2)
    win = played_moves(start)
    good = win[: [n for n, move in enumerate(win) if move == DRAW][50]]
    record = record_of(start, [*good, *[DRAW] * 22])
    point = rescue_point(record, Event())
    assert len(good) <= point < record.cursor
    here = record.positions[point]
    assert hinted_plan(View.of(here)).moves[0] != move_to_avoid(record, point) == DRAW
    while moves := hinted_plan(View.of(here)).moves:
        here = apply_all(here, moves)
    assert here.is_won


def test_there_is_no_rescue_where_nothing_wins_or_the_search_is_called_off():
    start = deal(RULES, 2)
    assert rescue_point(record_of(apply_all(start, [DRAW] * 70), [DRAW] * 2), Event()) is None
    cancel = Event()
    cancel.set()
    assert rescue_point(record_of(start, [DRAW] * 72), cancel) is None


def test_an_ending_that_can_still_be_won_is_not_taken_back():
    start = deal(RULES, 2)
    win = played_moves(start)
    record = record_of(start, win[: len(win) - win[::-1].index(DRAW)])
    assert rescue_point(record, Event()) == record.cursor


def test_a_run_carried_through_a_space_is_one_move_to_avoid():
    line = Line(apply_all(deal(RULES, 286), map(Move.parse, ["2-f", "2-7", "2-8", "2-f"])))
    first, *rest = map(Move.parse, ["7-2", "7-6", "2-6"])
    line.extend([Entry(first), *(Entry(move, "joined") for move in rest), Entry(DRAW)])
    assert str(move_to_avoid(Record.of(line), 0)) == "7-6x2"


@pytest.mark.parametrize("habit", ["keep-a-space", "untangle", "different-ranks"])
def test_a_player_without_one_habit_is_told_that_one(habit):
    style = with_habits({*HABITS} - {habit}, TWO_STEPS)
    starts = [deal(RULES, number) for number in range(1, 6)]
    told = [habit_lacked(record_of(start, played_moves(start, style))) for start in starts]
    assert told.count(habit) >= 3


def test_the_method_itself_lacks_no_habit():
    start = deal(RULES, 1)
    assert habit_lacked(record_of(start, played_moves(start, TWO_STEPS))) is None


def test_no_habit_is_named_until_a_stock_has_run_out():
    def named(rules, draws):
        return habit_to_work_on(record_of(deal(rules, 2), [DRAW] * draws))

    assert named(RULES, RULES.stock_size)
    assert not named(RULES, RULES.stock_size - 1)
    assert not named(find_rules("diplomat", {"redeals": 1}), RULES.stock_size)
    assert not named(find_rules("beleaguered-castle"), 0)
