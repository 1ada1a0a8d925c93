import pytest

from diplomat import Game, IllegalMove, InvalidInput
from diplomat.core.record import MAX_MOVES
from harness.positions import WIN, wander, winning_game, without_stock_order

RECORD = {"version": 1, "start": Game.deal(2).to_dict(), "moves": WIN}


def test_the_smallest_record_is_read_and_unknown_fields_are_ignored():
    assert Game.from_record(RECORD | {"player": "me"}).is_won
    assert winning_game().to_record() == RECORD | {"deal": "2"}


def test_a_deal_number_is_kept_only_if_it_deals_the_start():
    assert Game.from_record(RECORD | {"deal": 2}).number == "2"
    assert Game.from_record(RECORD | {"deal": "3"}).number is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": ["d", "d", "w-f"]}, r"move 3 \(w-f\) is illegal: The .* cannot go to a found"),
        ({"moves": ["d", "up"]}, "move 2: 'up' is not a move"),
        ({"moves": "d"}, '"moves" must be a list'),
        ({"moves": ["d"] * (MAX_MOVES + 1)}, "more than 20,000 moves"),
        ({"version": 2}, "from a newer Diplomat"),
        ({"version": "1"}, "version must be a whole number"),
        ({"start": {}}, "in the record's start: the position has no"),
        ({"automatic": [[]]}, "list of move numbers"),
        ({"refused": [{"after": 999, "move": "d", "code": "rank"}]}, 'item 1 of "refused"'),
    ],
)
def test_a_wrong_record_says_where_and_why(change, message):
    with pytest.raises(InvalidInput, match=message):
        Game.from_record(RECORD | change)


@pytest.mark.parametrize("key", ["diplomat", "congress", "colorado", "rows-of-four"])
def test_naming_each_turned_card_plays_the_same_game_as_knowing_the_stock(key):
    played = wander(key, 4, 300)
    known = Game(played.start)
    typed = without_stock_order(known)
    for move in played.moves:
        stock, hidden = known.to_dict()["stock"], not typed.position.stock_known
        known.play(move)
        takes_one = hidden and len(known.position.stock) < len(stock)
        typed.play(move, turned=stock[0] if takes_one else None)
        assert typed.view() == known.view()
    assert Game.from_record(typed.to_record()).position == typed.position


@pytest.mark.parametrize(
    ("move", "turned", "code"),
    [("d", None, "unknown-stock"), ("d", "5H", "not-in-stock"), ("1-f", "8H", "not-turned")],
)
def test_a_turned_card_must_be_named_and_possible(move, turned, code):
    game = without_stock_order(Game.deal(1))
    with pytest.raises(IllegalMove) as refusal:
        game.play(move, turned=turned)
    assert (refusal.value.code, game.moves) == (code, [])


def test_a_known_stock_cannot_be_stacked_by_naming_a_card():
    with pytest.raises(IllegalMove, match="order is known"):
        Game.deal(1).play("d", turned="AH")
