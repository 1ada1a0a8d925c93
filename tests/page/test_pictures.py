"""Each picture on the rules and strategy pages is a real position, and its claims are true."""

import json
import re
from importlib.resources import files

import pytest

from diplomat import Game, IllegalMove
from diplomat.core.habits import COUNTS, gains
from diplomat.core.messages import english, message
from diplomat.core.rules import DEFAULT_GAME, GAMES

STATIC = files("diplomat") / "page"
PICTURES = json.loads((STATIC / "pages/common/pictures.json").read_text("utf-8"))
for name, picture in PICTURES.items():
    for number, claim in enumerate(picture["claims"], 1):
        claim["text"] = english(message(f"picture-of-{name}-{number}"))
CLAIMS = [
    pytest.param(picture, claim, id=f"{name}-{claim['kind']}")
    for name, picture in PICTURES.items()
    for claim in picture["claims"]
]


def game_of(picture):
    game = Game.deal(picture["deal"], picture["game"])
    for move in picture["after"].split():
        game.play(move)
    return game


def piles_of(game):
    position = game.to_dict()
    piles = {str(number): pile for number, pile in enumerate(position["tableau"], 1)}
    piles |= {f"f{number}": pile for number, pile in enumerate(position["foundations"], 1)}
    return piles | {"w": position["waste"]}


def visible_cards(game, shown):
    piles = {name: pile for name, pile in piles_of(game).items() if name in shown}
    return {
        card for name, pile in piles.items() for card in (pile if name.isdigit() else pile[-1:])
    }


def named_cards(claim):
    return re.findall(r"<card>(\w\w)</card>", claim["text"])


@pytest.mark.parametrize(("picture", "claim"), CLAIMS)
def test_the_engine_agrees_with_the_claim(picture, claim):
    game, shown = game_of(picture), picture["show"].split()
    if claim["kind"] == "illegal":
        with pytest.raises(IllegalMove) as refused:
            game.play(claim["moves"])
        assert refused.value.code == claim["refusal"]
        assert set(re.split("[-x]", claim["moves"])[:2]) <= {*shown, "r"}
    elif claim["kind"] == "available":
        tops = [pile[-1] for name, pile in piles_of(game).items() if name in shown]
        assert named_cards(claim) == tops
    else:
        before = piles_of(game)
        for move in claim["moves"].split():
            game.play(move)
        changed = {name for name, pile in piles_of(game).items() if pile != before[name]}
        assert changed
        assert changed <= set(shown)


@pytest.mark.parametrize(("picture", "claim"), CLAIMS)
def test_the_caption_names_the_cards_that_move_and_only_cards_in_the_picture(picture, claim):
    game, shown = game_of(picture), picture["show"].split()
    named = {card for each in picture["claims"] for card in named_cards(each)}
    seen = visible_cards(game, shown)
    for move in claim["moves"].split():
        if "-" in move:
            source, _, *count = re.split("[-x]", move)
            assert set(piles_of(game)[source][-int(*count or [1]) :]) <= named
        if claim["kind"] != "illegal":
            game.play(move)
            seen |= visible_cards(game, shown)
    assert set(named_cards(claim)) <= seen


@pytest.mark.parametrize(
    ("name", "after", "source", "moves"),
    [
        ("wasted-space", [], "4", ["4-1"]),
        ("early-foundation", ["5-f"], "6", []),
        ("low-cards", [], "w", ["w-5", "w-7"]),
    ],
)
def test_a_card_said_to_have_nowhere_else_to_go_has_not(name, after, source, moves):
    game = game_of(PICTURES[name])
    for move in after:
        game.play(move)
    assert [move for move in map(str, game.legal_moves()) if move.startswith(source)] == moves


@pytest.mark.parametrize("habit", [habit for habit in COUNTS if habit != "keep-a-space"])
def test_a_habits_picture_gains_by_that_habit(habit):
    game = game_of(PICTURES[habit])
    before = game.view().imagined()
    moves = PICTURES[habit]["claims"][0]["moves"].split()
    for move in moves[: -1 if habit == "dig" else None]:  # until the card is free
        game.play(move)
    assert gains(before, game.view().imagined())[habit] > 0


def test_the_pages_use_every_diplomat_picture_and_no_other():
    markup = "".join(page.read_text("utf-8") for page in STATIC.glob("pages/*/page.html"))
    used = set(re.findall(r'data-picture="([^"]+)"', markup))
    assert used == {name for name, picture in PICTURES.items() if picture["game"] == DEFAULT_GAME}


def test_every_game_has_a_picture_and_a_description():
    assert {picture["game"] for picture in PICTURES.values()} == set(GAMES)
    assert all(english(message(f"game-blurb-{name}")) for name in GAMES)
