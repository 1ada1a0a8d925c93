import pytest

from diplomat import Game
from diplomat.coach.chances import fair_plan
from diplomat.coach.explain.carrying import with_runs_whole
from diplomat.coach.explain.staging import MOST_STEPS, first_stage, stage_data, stages, stages_said
from diplomat.core.messages import english
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all
from diplomat.core.shortcuts import single_moves
from harness.positions import winning_game
from tests.coach.layouts import laid_out
from tests.coach.test_reasons import parsed


def test_the_stages_of_a_win_are_all_of_it_and_none_has_more_than_six_steps():
    game = winning_game()
    parts = stages(game.start, game.moves)
    assert [move for stage in parts for move in stage.moves] == game.moves
    assert all(stage.moves == [DRAW] for stage in parts if DRAW in stage.moves)
    assert max(len(stage.steps) for stage in parts) == MOST_STEPS == 6


def test_the_long_plans_of_deal_7002_come_in_short_stages():
    game, longest = Game.deal(7002), []
    while len(game.moves) < 60:
        plan = fair_plan(game.view()).moves
        longest = max(longest, stages(game.view().imagined(), plan), key=len)
        for move in plan:
            game.play(move)
    steps = [len(stage.steps) for stage in longest]
    assert max(steps) <= 6 < sum(steps) < sum(len(stage.moves) for stage in longest)


@pytest.mark.parametrize("cards", [2, 3, 4])
def test_a_run_carried_through_spaces_is_one_step(cards):
    run = " ".join(["8D", "7C", "6H", "5S"][:cards])
    position, whole = laid_out([f"AH {run}", "9S", "", ""]), Move("row", 0, 1, cards)
    carrying = single_moves(position, whole)
    stage = first_stage(position, [*carrying, Move.parse("1-f"), DRAW])
    assert stage.steps == [(whole, len(carrying)), (Move.parse("1-f"), 1)]
    data = stage_data(stage)
    assert len(data["words"]) == len(data["moves"]) == len(carrying) + 1
    assert english(data["steps"][0]["words"]) == (
        f"eight of diamonds and {cards - 1} more from row 1 to row 2"
    )
    assert english(data["reason"]) == (
        f"This digs the ace of hearts out from under {cards} cards in row 1, and sends it up."
    )


def test_moves_with_separate_purposes_are_separate_stages_and_all_are_spoken():
    position = laid_out(["AH 5C", "6D", "TD"], "8H")
    parts = stages(position, parsed("3-4 1-2 1-f w-3 d"))
    assert [" ".join(map(str, stage.moves)) for stage in parts] == ["3-4", "1-2 1-f", "w-3", "d"]
    assert [english(said) for said in stages_said(parts)] == [
        "This empties row 3, and a space takes any card.",
        "This frees the ace of hearts in row 1, and sends it up.",
        "This saves the eight of hearts from being covered by the next draw.",
    ]


def test_a_run_is_put_down_before_the_card_under_it_goes_up():
    position = laid_out(["AH 8D 7C", "9S", ""])
    assert with_runs_whole(position, parsed("1-3 1-2 1-f 3-2 d")) == parsed("1-3 1-2 3-2 1-f d")
    game = winning_game()
    assert apply_all(game.start, with_runs_whole(game.start, game.moves)).is_won
