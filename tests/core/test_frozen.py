"""Values that must never change: saved games and shared links depend on them."""

import hashlib
import json

import pytest

from diplomat import Game
from diplomat.core.play import apply, legal_moves
from diplomat.core.rules import GAMES
from harness.positions import EVERY_KEY, wander

# A number, its first row, and the first card drawn.
DEALS = [
    ("1", "3D 8D 4C AC", "8H"),
    ("31999", "3D 9C 4D AS", "4H"),
    ("32000", "KH JS 7S KC", "4D"),
    ("ms5", "3C 4S 6H 5D", "QC"),
    ("ms4000000000", "2C 8D 2C QC", "QS"),
    ("ms8000000000", "AC TS 8C TS", "8D"),
    ("99999999999999999999", "QD AS 4D 2D", "8C"),
]
# How many series of one, two and three moves there are, in all, from twelve positions.
MOVE_TREES = {
    "diplomat": [76, 518, 3725],
    "lady-palk": [114, 1345, 17557],
    "rows-of-four": [76, 518, 3725],
    "forty-thieves": [24, 80, 331],
    "josephine": [26, 80, 285],
    "congress": [54, 286, 1504],
    "parliament": [63, 361, 2040],
    "beleaguered-castle": [26, 117, 681],
    "colorado": [73, 271, 1657],
    "diplomat+aces_up=true": [66, 394, 2515],
    "diplomat+redeals=1": [76, 518, 3725],
    "diplomat+build=suit": [14, 32, 72],
    "diplomat+build=alternate": [29, 90, 278],
    "diplomat+runs=true": [114, 1345, 17557],
    "diplomat+spaces=kings": [47, 197, 878],
    "congress+redeals=1+runs=true+spaces=kings": [112, 1085, 10952],
    "josephine+build=alternate+spaces=kings": [80, 586, 4696],
}


@pytest.mark.parametrize(("number", "row", "drawn"), DEALS)
def test_deal_numbers_are_frozen(number, row, drawn):
    position = Game.deal(number).to_dict()
    assert (position["tableau"][0], position["stock"][0]) == (row.split(), drawn)
    assert Game.deal(int(number) if number.isdigit() else number.upper()).to_dict() == position


def test_every_card_of_every_games_deals_is_frozen():
    deals = [Game.deal(number, name).to_dict() for name in GAMES for number, _, _ in DEALS]
    assert hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:16] == "882e8ec394b67212"


def series(position, length):
    moves = legal_moves(position)
    return len(moves) if length == 1 else sum(series(apply(position, m), length - 1) for m in moves)


@pytest.mark.parametrize("key", EVERY_KEY)
def test_move_tree_counts(key):
    positions = [wander(key, seed, 12 * seed).position for seed in range(12)]
    counts = [sum(series(position, length) for position in positions) for length in (1, 2, 3)]
    assert counts == MOVE_TREES[key]
