"""What a review calls a costly move, and what it says that the move spoils."""

import pytest

from diplomat.coach.explain.faults import fault
from diplomat.core.messages import english
from tests.coach.layouts import laid_out
from tests.coach.test_reasons import parsed


@pytest.mark.parametrize(
    ("rows", "waste", "own", "better", "name"),
    [
        (["9S"], "8H", "d", "w-1 d", "covered-waste"),
        (["9S", "8D"], "2H", "d", "2-1 d", None),
        (["KD 5C", ""], "KH", "1-2 d", "w-2 d", "wasted-space"),
        (["AD 5C", ""], "KH", "1-2 1-f d", "w-2 d", None),
        (["AD 6C", "6S", "5H"], "", "3-1 d", "3-2 d", "buried-low-card"),
        (["KD 6C", "6S", "5H"], "", "3-1 d", "3-2 d", None),
    ],
)
def test_the_usual_mistakes_are_named(rows, waste, own, better, name):
    assert fault(laid_out(rows, waste), parsed(own), parsed(better)).mistake == name


def test_going_up_is_early_only_if_a_card_needed_the_landing_place():
    position = laid_out(["6C", "5H", "9D", "8D"])._replace(foundations=(5, *[0] * 7))
    assert fault(position, parsed("1-f"), parsed("2-1 d")).mistake == "early-foundation"
    assert fault(position, parsed("1-f"), parsed("4-3 d")).mistake is None


@pytest.mark.parametrize(
    ("rows", "move", "better", "text"),
    [
        (["9C", "2S 8H"], "w-1", "2-1", "The eight of spades takes the place"),
        (["9C", "TD"], "w-1", "1-2", "The eight of spades covers the nine of clubs, which"),
        (["", "2S KH"], "w-1", "2-1", "The eight of spades takes the only space, which the king"),
        (["9C 3D", "4H"], "d", "1-2 w-1", "The draw covers the eight of spades"),
        (["", "", "2S KH"], "w-1", "3-2", None),
        (["9C", "9D", "2S 8H"], "w-1", "3-2", None),
        (["9C 3D", "4H"], "d", "1-2", None),
    ],
)
def test_a_move_is_said_to_spoil_only_what_it_stands_in_the_way_of(rows, move, better, text):
    claim = fault(laid_out(rows, "8S"), parsed(move), parsed(better))
    assert english(claim.said).startswith(text) if text else claim.kind.startswith("better-")
