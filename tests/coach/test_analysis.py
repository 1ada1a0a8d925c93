import json

import pytest

from diplomat import Game, InvalidInput, analyse, hint
from diplomat.coach.lessons.course import lesson
from diplomat.coach.review.pricing import price
from diplomat.coach.warnings import MUCH, warnings
from diplomat.core.play import apply_all
from diplomat.core.view import View
from harness.positions import EVERY_KEY, wander, winning_game, without_stock_order
from tests.coach.layouts import last_chance


@pytest.mark.parametrize("key", EVERY_KEY)
def test_every_legal_move_is_ranked_and_the_first_is_the_hints(key):
    game = wander(key, 5, 3)
    options, advice = analyse(game.view()), hint(game.view())
    assert sorted(str(option.move) for option in options) == sorted(map(str, game.legal_moves()))
    assert advice is None or options[0].move == advice.moves[0]
    for option in options:
        assert option.line[0] == option.move and len(option.line) <= 6
        assert len(apply_all(game.position, option.line[:-1]).stock) == len(game.position.stock)


def test_the_order_of_the_stock_changes_nothing():
    game = wander("diplomat", 1, 40)
    assert analyse(without_stock_order(game).view()) == analyse(game.view()) != []


@pytest.mark.parametrize("name", ["keep-a-space-2", "wasted-space", "go-up-2", "low-cards-1"])
def test_it_shows_the_one_price_and_lessons_and_warnings_agree(name):
    exercise = lesson(name)
    options = analyse(view := View.of(exercise.start))
    assert options[0].move == exercise.answer[0]
    assert [(o.chance, o.cost) for o in options] == [price(view, o.move)[1:3] for o in options]
    assert [o.cost for o in options] == sorted(o.cost for o in options)
    assert [o.chance for o in options] == sorted((o.chance for o in options), reverse=True)
    assert exercise.trap in warnings(view).keys() == {o.move for o in options if o.cost >= MUCH}


def test_with_all_in_view_the_chances_are_proofs():
    options = {str(option.move): option for option in analyse(last_chance().view())}
    assert (options["d"].chance, options["d"].cost) == (0, 1)
    assert next(iter(options.values())).chance == 1


def test_no_chance_is_given_where_it_is_not_calibrated():
    options = analyse(Game.deal(1, "lady-palk").view())
    assert {(option.chance, option.cost) for option in options} == {(None, None)}


def test_a_won_game_has_no_option_and_a_game_is_not_a_view():
    assert analyse(winning_game().view()) == []
    with pytest.raises(InvalidInput, match="takes a View"):
        analyse(Game.deal(1))


def test_the_command_prints_the_same_list(cli):
    moves = [str(option.move) for option in analyse(Game.deal(1).view())]
    assert [line.split()[0] for line in cli("analyse", 1).out.splitlines()] == ["move", *moves]
    assert [
        found["move"] for found in json.loads(cli("analyse", 1, "--json").out)["options"]
    ] == moves
