import pytest

from diplomat import Move
from diplomat.core.dead_ends import only_pointless_moves
from diplomat.core.moves import WASTE
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.shortcuts import carriable_runs, finishing_moves, obvious_move, single_moves
from harness.positions import cards, sketch, winning_game

RUN = ["QH", "JS", "TD", "9C", "8H", "7S", "6D", "5C", "4H", "3S", "2D", "AC"]


@pytest.mark.parametrize("spaces", range(5))
def test_each_space_doubles_the_run_that_can_be_carried(spaces):
    for count in range(2, 13):
        position = sketch(f"5S {' '.join(RUN[:count])} | KD {'| ' * spaces}", rest="2H")
        run = Move("row", 0, 1, count)
        assert (run in carriable_runs(position)) == (count <= 2**spaces)
        if count <= 2**spaces:
            moves = single_moves(position, run)
            expected = (cards("5S"), cards(f"KD {' '.join(RUN[:count])}"), *position.tableau[2:])
            assert apply_all(position, moves).tableau == expected
            assert count > spaces + 1 or len(moves) == 2 * count - 1


def test_the_space_that_a_run_goes_to_is_not_a_spare_one():
    assert not list(carriable_runs(sketch("2C 7H 6S | ")))
    assert list(map(str, carriable_runs(sketch("2C 7H 6S | | ")))) == ["1-2x2", "1-3x2"]


@pytest.mark.parametrize("key", ["lady-palk", "diplomat+spaces=kings", "congress"])
def test_no_shortcut_where_runs_move_anyway_or_spaces_cannot_be_borrowed(key):
    assert not list(carriable_runs(sketch("2C 7H 6S | 8C | ", key, waste="KD")))


@pytest.mark.parametrize(
    ("position", "source", "expected"),
    [
        (sketch("AC | 2D | "), 0, "1-f"),
        (sketch("2C 7H | | 8S"), 0, "1-3"),
        (sketch("2C 7H | "), 0, "1-2"),
        (sketch("7H | "), 0, "None"),
        (sketch("8D | 8C 7H | 8S"), 1, "2-3"),
        (sketch("7H 6S | 7C | 8D", "lady-palk"), 0, "1-3x2"),
        (sketch("2C | ", "colorado", waste="9H"), WASTE, "w-2"),
        (sketch("KH", waste="5C", stock="2C"), WASTE, "None"),
    ],
)
def test_the_obvious_move(position, source, expected):
    assert str(obvious_move(position, source, legal_moves(position))) == expected


def test_finishing_is_offered_only_when_it_wins_and_the_stock_is_gone():
    late = winning_game(-10).position
    assert apply_all(late, finishing_moves(late)).is_won
    assert finishing_moves(winning_game(150).position) == []
    heights = (11, *[13] * 7)
    assert finishing_moves(sketch("QC KC", foundations=heights, rest="")) == []
    assert finishing_moves(sketch("QC", stock="KC", foundations=heights, rest="")) == []


@pytest.mark.parametrize(
    ("position", "pointless"),
    [
        (sketch("8S 7H | 8C"), True),
        (sketch("8S 7H | 8C", waste="2C"), True),
        (sketch("8S 7H | 8C", waste="6C"), False),
        (sketch("8S 7H | 8C", stock="2C"), False),
        (sketch("8S 7H | 8C", "rows-of-four", waste="2C"), False),
        (sketch("AS 8S 7H | 8C | 9D"), False),
        (sketch("7H | 8C", "congress+spaces=kings", waste="2C"), False),
        (sketch("5H | 8C"), False),
    ],
)
def test_moves_are_called_pointless_only_when_there_are_some_and_it_is_proved(position, pointless):
    assert only_pointless_moves(position) is pointless


def test_a_search_that_runs_out_of_room_proves_nothing():
    roomy = sketch("9C 8C 7C 6C | 9D 8D 7D 6D | 9H 8H 7H | | | ")
    assert all(move.kind == "row" for move in legal_moves(apply(roomy, Move.parse("1-4"))))
    assert not only_pointless_moves(roomy)
