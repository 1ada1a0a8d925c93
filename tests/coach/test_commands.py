import json

import pytest

from diplomat import Game, hint
from harness.positions import winning_game, without_stock_order
from tests.coach.layouts import last_chance


def test_solve_prints_a_win(cli):
    found = json.loads(cli("solve", "2", "--json").out)
    game = Game.deal(2)
    for move in found["moves"]:
        game.play(move)
    assert (found["verdict"], game.is_won) == ("winnable", True)


def test_solve_prints_a_proved_loss(cli):
    game = last_chance()
    game.play("d")
    ran = cli("solve", "-", input=str(game))
    assert (ran.code, ran.out) == (0, "verdict: unwinnable\n")


def test_hint_needs_no_stock_order_and_solve_says_that_it_does(cli):
    game = Game.deal(1, "congress")
    text, advice = json.dumps(without_stock_order(game).to_dict()), hint(game.view())
    moves = [str(move) for move in advice.moves]
    assert json.loads(cli("hint", "-", "--json", input=text).out) == {
        "moves": moves,
        "reason": advice.reason,
    }
    assert cli("hint", "1", "--game", "congress").out.startswith(f"moves: {' '.join(moves)}\n")
    refused = cli("solve", "-", input=text)
    assert (refused.code, refused.out) == (2, "")
    assert "order is not known" in refused.err


def test_a_won_game_has_no_hint(cli):
    assert (
        cli("hint", "-", input=json.dumps(winning_game().to_record())).out == "This game is won.\n"
    )


def test_review_gives_the_losing_move(cli):
    game = last_chance()
    game.play("d")
    record = json.dumps(game.to_record())
    assert json.loads(cli("review", "-", "--json", input=record).out)["lost_at"] == 1
    assert (
        "covered-waste: The draw covers the queen of hearts" in cli("review", "-", input=record).out
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", "1", "--timeout", "-1"),
        ("solve", "1", "--timeout", "nan"),
        ("review", "1"),
        ("review", "no-such-file"),
        ("hint", "0"),
    ],
)
def test_bad_input_is_refused(cli, arguments):
    ran = cli(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert "diplomat: " in ran.err
