"""What the page is told of taps and drops."""

from diplomat import Game
from diplomat.app.states import position_state
from tests.page.positions import position


def told(*layout, **more):
    return position_state(Game.from_dict(position(*layout, **more)).position)


def test_a_card_goes_to_the_foundation_that_is_nearest_to_taking_it():
    state = told(["9C 5C", "4C", "AH"], [3, 7, 0, 0, 1, 0, 0, 0])
    assert state["homes"] == {"4C": "f1", "5C": "f1", "9C": "f2", "AH": "f6"}
    assert (state["sent_up"], state["foundation_choices"]) == ({"2": "2-f", "3": "3-f"}, [])


def test_foundations_that_run_both_ways_are_the_players_choice():
    state = told(["7C", "2S"], [6, 1, 1, 1, 6, 1, 1, 1], game="colorado")
    assert (state["sent_up"], state["foundation_choices"]) == ({}, ["1"])


def test_a_tapped_run_is_built_on_a_card_rather_than_put_in_a_space():
    state = told(["KD 9S 8H 7C", "", "", "TD"])
    assert state["obvious_runs"] == {"1x3": "1-4x3", "1x2": "1-2x2"}
