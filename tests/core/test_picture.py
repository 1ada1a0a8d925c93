from xml.etree import ElementTree

import pytest

from diplomat import Game
from diplomat.core.messages import english, message
from diplomat.core.rules import GAMES

SVG = "{http://www.w3.org/2000/svg}"


def drawn_piles(game):
    picture = ElementTree.fromstring(game._repr_svg_())
    return {
        pile.get("aria-label"): [title.text for title in pile.iter(f"{SVG}title")]
        for pile in picture.findall(f"{SVG}g[@aria-label]")
    }


def names(cards):
    return [english(message("card-name", card=card)).lower() for card in cards]


def played(name):
    game = Game.deal(7, name)
    for turn in range(40):
        if moves := game.legal_moves():
            game.play(moves[turn % len(moves)])
    return game


@pytest.mark.parametrize("name", GAMES)
def test_the_picture_shows_every_pile_of_the_current_position(name):
    game, rules = played(name), GAMES[name]
    position = game.to_dict()
    expected = {f"{rules.pile_word} {n}": pile for n, pile in enumerate(position["tableau"], 1)}
    expected |= {f"foundation {n}": pile[-1:] for n, pile in enumerate(position["foundations"], 1)}
    if rules.stock_size:
        expected["waste"] = position["waste"][-1:]
    assert drawn_piles(game) == {place: names(cards) for place, cards in expected.items()}


@pytest.mark.parametrize("name", GAMES)
def test_every_card_lies_inside_the_picture(name):
    picture = ElementTree.fromstring(played(name)._repr_svg_())
    for box in picture.iter(f"{SVG}rect"):
        for start, size in (("x", "width"), ("y", "height")):
            assert 0 < int(box.get(start, 0)) + int(box.get(size)) <= int(picture.get(size))


def test_the_picture_does_not_give_away_the_stock():
    position = Game.deal(1).to_dict()
    stocks = (position["stock"], position["stock"][::-1], None)
    assert len({Game.from_dict(position | {"stock": s})._repr_svg_() for s in stocks}) == 1


def test_the_title_names_the_game_its_house_rules_and_the_deal():
    picture = ElementTree.fromstring(Game.deal(5, "congress", {"redeals": 1})._repr_svg_())
    assert picture.findtext(f"{SVG}title") == "Congress (one redeal), deal 5"
