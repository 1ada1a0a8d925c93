"""The public face of a `View`: cards as text, and nothing of the stock's order."""

import pytest

from diplomat import Game, IllegalMove
from harness.positions import EVERY_KEY, wander


@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_view_shows_the_table_and_its_moves(key):
    game = wander(key, 3, 25)
    view, table = game.view(), game.to_dict()
    assert (view.rows, view.waste_cards) == (table["tableau"], table["waste"])
    assert sorted(view.unseen_cards) == sorted(table["stock"])
    assert view.legal_moves() == game.legal_moves()
    assert view.to_dict() == table | {"stock": None if table["stock"] else []}
    for move in game.legal_moves():
        game.play(move)
        takes_a_card = len(game.to_dict()["stock"]) < len(table["stock"])
        assert view.after(move, turned=table["stock"][0] if takes_a_card else None) == game.view()
        game.undo()


def test_the_needed_cards_are_the_next_of_each_foundation():
    assert " ".join(Game.deal(1).view().after("1-f").needed_cards) == "2C AC AS AS AH AH AD AD"


def test_looking_ahead_cannot_turn_a_card():
    with pytest.raises(IllegalMove, match="order is not known"):
        Game.deal(1).view().after("d")


def test_a_redeal_has_shown_the_stock():
    game = Game.deal(1, "rows-of-four")
    for move in "d" * 72 + "r":
        game.play(move)
    assert game.view().to_dict() == game.to_dict()
    assert game.view().after("d").waste_cards == ["8H"]
