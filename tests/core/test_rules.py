import pytest

from diplomat import Game, IllegalMove, InvalidInput, Move
from diplomat.core.facts import full_title, longest_pile
from diplomat.core.play import apply, legal_moves
from diplomat.core.rules import (
    GAMES,
    find_rules,
    house_rule_choices,
    parse_house_rules,
    rules_from_key,
)
from harness.positions import EVERY_KEY, cards, dealt, sketch


def after(position, move):
    return apply(position, Move.parse(move))


def listed(position):
    return {str(move) for move in legal_moves(position)}


LEGAL = {
    "any suit builds": (sketch("7H | 8H"), "1-2"),
    "other colours build": (sketch("7H | 8S"), "1-2"),
    "any card fills a space": (sketch("2C 7H | "), "1-2"),
    "the waste builds": (sketch("8S", waste="2C 7H"), "w-1"),
    "an ace starts a foundation": (sketch("AH"), "1-f"),
    "the second foundation may be ahead": (sketch("3C", foundations=(0, 2)), "1-f"),
    "a draw needs no excuse": (sketch("AH", stock="2C"), "d"),
    "a run in Lady Palk": (sketch("7H 6S 5D | 8C", "lady-palk"), "1-2x3"),
    "a run into a space": (sketch("2C 7H 6S | ", "lady-palk"), "1-2x2"),
    "a redeal in Rows of Four": (sketch("KH", "rows-of-four", waste="5C"), "r"),
    "suit in Forty Thieves": (sketch("7H | 8H", "forty-thieves"), "1-2"),
    "a suited run in Josephine": (sketch("7H 6H | 8H", "josephine"), "1-2x2"),
    "a last space in Congress": (sketch("2C 7H | ", "congress"), "1-2"),
    "twos go up in Parliament": (sketch("2H", "parliament"), "1-f"),
    "any suit in the Castle": (sketch("7H | 8S", "beleaguered-castle"), "1-2"),
    "any pile takes Colorado's card": (sketch("2C", "colorado", waste="9H"), "w-1"),
    "queens go down in Colorado": (sketch("QH", "colorado"), "1-f"),
    "house rule: alternate colours": (sketch("7H | 8S", "diplomat+build=alternate"), "1-2"),
    "house rule: a king to a space": (sketch("2C KH | ", "diplomat+spaces=kings"), "1-2"),
    "house rule: runs": (sketch("7H 6S | 8C", "diplomat+runs"), "1-2x2"),
    "house rule: a redeal": (sketch("KH", "diplomat+redeals=1", waste="5C"), "r"),
    "house rule: any suit": (sketch("7H | 8S", "forty-thieves+build=any"), "1-2"),
}

ILLEGAL = {
    "a skipped rank": (sketch("6H | 8H"), "1-2", "rank", "it needs a seven"),
    "building up": (sketch("9H | 8H"), "1-2", "rank", "it needs a ten"),
    "ranks do not wrap": (sketch("KH | AH"), "1-2", "rank", "a king moves only"),
    "a buried card": (sketch("7H 2C | 8H"), "1-2x2", "buried", "seven of hearts is buried"),
    "a buried waste card": (sketch("8H", waste="7H 6C"), "w-1x2", "buried", "is buried"),
    "a run": (sketch("7H 6S | 8C"), "1-2x2", "group-move", "at a time, so a run needs spaces"),
    "a run in Congress": (sketch("7H 6S | 8C", "congress"), "1-2x2", "group-move", "even from"),
    "another suit's foundation": (sketch("AH"), "1-f1", "foundation-suit", "takes clubs"),
    "a gap on a foundation": (sketch("3C", foundations=(1,)), "1-f", "foundation-rank", "a two"),
    "an empty row": (sketch(" | 8H"), "1-2", "empty-pile", "row 1 is empty"),
    "an empty waste": (sketch("8H"), "w-1", "empty-pile", "waste is empty"),
    "the same row": (sketch("8H"), "1-1", "same-pile", "already"),
    "a ninth row": (sketch("8H"), "1-9", "no-pile", "no row 9"),
    "an empty stock": (sketch("8H", waste="2C"), "d", "empty-stock", "no redeal"),
    "a redeal": (sketch("8H", waste="2C"), "r", "no-redeal", "no redeal"),
    "a broken run": (sketch("7H 5S | 8C", "lady-palk"), "1-2x2", "buried", "is buried"),
    "an early redeal": (
        *(sketch("KH", "rows-of-four", waste="5C", stock="2C"), "r"),
        *("no-redeal", "rest of the stock"),
    ),
    "a third redeal": (
        *(sketch("KH", "rows-of-four", waste="5C", redeals_used=2), "r"),
        *("no-redeal", "no redeal is left"),
    ),
    "a redeal of nothing": (sketch("KH", "rows-of-four"), "r", "no-redeal", "waste is empty"),
    "off suit": (sketch("7H | 8D", "forty-thieves"), "1-2", "row-suit", "in suit"),
    "a thieves' run": (sketch("7H 6H | 8H", "forty-thieves"), "1-2x2", "group-move", "one card"),
    "a mixed run": (sketch("7H 6S | 8H", "josephine"), "1-2x2", "buried", "is buried"),
    "the Castle's stock": (sketch("7H", "beleaguered-castle"), "d", "empty-stock", "no stock"),
    "Colorado's piles": (sketch("7H | 8H", "colorado"), "1-2", "no-building", "only for a found"),
    "Colorado's waste": (
        *(sketch("7H", "colorado", waste="5C", stock="2C"), "d"),
        *("waste-full", "five of clubs"),
    ),
    "one colour": (sketch("7H | 8D", "diplomat+build=alternate"), "1-2", "row-suit", "black card"),
    "one suit": (sketch("7H | 8D", "diplomat+build=suit"), "1-2", "row-suit", "in suit"),
    "kings only": (sketch("2C QH | ", "diplomat+spaces=kings"), "1-2", "kings-only", "a king"),
}


@pytest.mark.parametrize(("position", "move"), LEGAL.values(), ids=LEGAL)
def test_a_legal_move_is_listed_and_made(position, move):
    assert move in listed(position)
    assert after(position, move) != position


@pytest.mark.parametrize(("position", "move", "code", "words"), ILLEGAL.values(), ids=ILLEGAL)
def test_an_illegal_move_changes_nothing_and_says_why(position, move, code, words):
    game = Game(position)
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert refusal.value.code == code
    assert words in refusal.value.reason.lower()
    assert (game.position, game.moves) == (position, [])
    assert move not in listed(position)


@pytest.mark.parametrize(
    ("name", "piles", "depth", "stock", "started", "longest"),
    [
        ("diplomat", 8, 4, 72, 0, 16),
        ("lady-palk", 8, 4, 72, 0, 16),
        ("rows-of-four", 8, 4, 72, 0, 16),
        ("forty-thieves", 10, 4, 64, 0, 16),
        ("josephine", 10, 4, 64, 0, 16),
        ("congress", 8, 1, 96, 0, 13),
        ("parliament", 8, 1, 88, 8, 13),
        ("beleaguered-castle", 8, 6, 0, 4, 18),
        ("colorado", 20, 1, 76, 8, 77),
    ],
)
def test_each_game_is_laid_out_as_its_rules_say(name, piles, depth, stock, started, longest):
    position = Game.deal(7, name).position
    assert [len(pile) for pile in position.tableau] == [depth] * piles
    assert (len(position.stock), sum(position.foundations), position.waste) == (stock, started, ())
    assert longest_pile(position.rules) == longest


def test_aces_up_starts_every_foundation():
    position = Game.deal(1, house_rules={"aces_up": True}).to_dict()
    assert position["foundations"] == [[f"A{suit}"] for suit in "CCSSHHDD"]
    assert len(position["stock"]) == 64


@pytest.mark.parametrize(
    ("key", "piles", "depth", "title"),
    [
        ("diplomat+piles=7", 7, 4, "Diplomat (seven rows)"),
        ("diplomat+depth=8+piles=13", 13, 8, "Diplomat (thirteen rows, eight cards to a row)"),
        ("colorado+depth=2+piles=20", 20, 2, "Colorado (two cards to a pile)"),
        ("josephine+depth=1", 10, 1, "Josephine (one card to a row)"),
        ("beleaguered-castle+depth=4+piles=12", 12, 4, "Beleaguered Castle (twelve rows, four"),
    ],
)
def test_the_tables_shape_changes_only_how_the_same_cards_are_dealt_out(key, piles, depth, title):
    def dealing_order(position):
        rounds = zip(*position.tableau, strict=True)
        return [card for cards in (*rounds, position.stock) for card in cards]

    shaped = dealt(key, 7).position
    assert [len(pile) for pile in shaped.tableau] == [depth] * piles
    assert dealing_order(shaped) == dealing_order(Game.deal(7, shaped.rules.name).position)
    assert full_title(shaped.rules).startswith(title)


def test_the_shapes_on_offer_suit_the_game():
    castle = GAMES["beleaguered-castle"]
    assert house_rule_choices(castle, "piles") == [6, 8, 12]
    assert house_rule_choices(castle, "depth") == [4, 6, 8]
    assert house_rule_choices(GAMES["colorado"], "piles") == [*range(4, 14), 20]


def test_a_redeal_turns_the_waste_over_and_draws_nothing():
    redealt = after(sketch("KH", "rows-of-four", waste="5C 6D 7H"), "r")
    assert (redealt.stock, redealt.waste, redealt.redeals_used) == (cards("5C 6D 7H"), (), 1)


@pytest.mark.parametrize(
    ("key", "waste", "stock", "filled", "left"),
    [
        ("congress", "4D 5D", "6D", "5D", ("4D", "6D")),
        ("congress", "", "6D 7D", "6D", ("", "7D")),
        ("parliament", "", "6D", "6D", ("", "")),
        ("congress", "", "", "", ("", "")),
        ("colorado", "5D", "6D", "5D", ("", "6D")),
        ("colorado", "", "6D", "", ("", "6D")),
        ("diplomat", "5D", "6D", "", ("5D", "6D")),
    ],
)
def test_where_a_space_fills_from(key, waste, stock, filled, left):
    moved = after(sketch("2C", key, waste=waste, stock=stock, foundations=(1,)), "1-f")
    assert (moved.tableau[0], moved.waste, moved.stock) == tuple(map(cards, (filled, *left)))


def test_in_colorado_a_later_draw_does_not_fill_a_space():
    drawn = after(sketch(" | 2C", "colorado", stock="6D"), "d")
    assert drawn.tableau[0] == ()
    assert "w-1" in listed(drawn)


def test_the_choice_of_foundation_is_listed_only_where_it_matters():
    assert {"1-f", "1-f5"} <= listed(sketch("7C", "colorado", foundations=(6, 1, 1, 1, 6)))
    assert listed(sketch("AC")) == {"1-f"}
    assert after(sketch("AC"), "1-f2").foundations[:2] == (0, 1)


def test_other_names_and_titles_find_a_game():
    assert find_rules("St Helena") is find_rules("Forty Thieves") is GAMES["forty-thieves"]


@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_key_names_its_rules(key):
    assert rules_from_key(key).key == key


def test_a_house_rule_that_the_game_has_anyway_is_no_house_rule():
    assert find_rules("lady-palk", {"runs": True}) is GAMES["lady-palk"]
    assert full_title(rules_from_key("diplomat+redeals=1+runs")) == (
        "Diplomat (one redeal, runs move as a unit)"
    )


@pytest.mark.parametrize(
    ("game", "settings", "reason"),
    [
        ("beleaguered-castle", ["redeals=1"], "it has no stock"),
        ("colorado", ["redeals=1"], "nothing to turn over"),
        ("colorado", ["runs"], "no card moves between"),
        ("parliament", ["aces_up=false"], "already started"),
        ("diplomat", ["build=up"], "any, suit or alternate"),
        ("diplomat", ["redeals=99"], "from 0 to 20"),
        ("diplomat", ["piles=3"], "from 4 to 13, not 3"),
        ("diplomat", ["piles=20"], "from 4 to 13, not 20"),
        ("diplomat", ["depth"], "from 1 to 8, not True"),
        ("parliament", ["piles=13", "depth=8"], "13 piles of 8 need 104 cards, but there are 96"),
        ("colorado", ["depth=5"], "20 piles of 5 need 100 cards"),
        ("beleaguered-castle", ["piles=7"], "7 rows of 6 leave 6 cards over"),
        ("diplomat", ["piles=13", "depth=8", "redeals=1"], "nothing to redeal"),
        ("diplomat", ["jokers"], "not a house rule"),
        ("diplomat", ["redeals=1", "redeals=2"], "given twice"),
        ("klondike", [], "not a game"),
    ],
)
def test_senseless_rules_are_refused_with_the_reason(game, settings, reason):
    with pytest.raises(InvalidInput, match=reason):
        find_rules(game, parse_house_rules(settings))


@pytest.mark.parametrize("text", ["", "3", "3-", "0-1", "f-3", "3-5x0", "dd", None, 35])
def test_a_malformed_move_is_another_error_than_an_illegal_one(text):
    with pytest.raises(InvalidInput, match="is not a move"):
        Game.deal(1).play(text)


@pytest.mark.parametrize("gap", " ,._-'’\u00a0\u202f\u2009")
def test_a_deal_number_may_come_in_groups(gap):
    assert Game.deal(f"207{gap}217{gap}981").number == "207217981"
    assert Game.deal(f"#32{gap}000").number == "32000"


@pytest.mark.parametrize(
    "number", ["1.5", "3.1416", 0, -1, 10**20, "ms0", f"ms{2**33}", "12a", 1.5, True, ""]
)
def test_what_is_not_a_deal_number(number):
    with pytest.raises(InvalidInput, match="is not a deal number"):
        Game.deal(number)
