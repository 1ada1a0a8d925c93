"""Which weights and which kinds of search each set of rules is given."""

import pytest

from diplomat.core.rules import GAMES, rules_from_key
from diplomat.solver.learned import nearest_key
from diplomat.solver.runtime.encoding import EXACT_KEYS
from diplomat.solver.search.styles import attempt_style, exact_style


@pytest.mark.parametrize("game", GAMES)
def test_each_named_game_has_a_tuned_score_of_its_own(game):
    assert nearest_key(GAMES[game], ".json") == game


@pytest.mark.parametrize(
    ("key", "lender"),
    [
        ("diplomat", "diplomat"),
        ("diplomat+redeals=1", "diplomat"),
        ("diplomat+build=suit", "forty-thieves"),
        ("parliament", "congress"),
        ("colorado+aces_up=true", "colorado"),
    ],
)
def test_rules_borrow_the_network_of_those_that_play_most_like_them(key, lender):
    assert nearest_key(rules_from_key(key), ".network") == lender


@pytest.mark.parametrize("game", ["lady-palk", "josephine"])
def test_a_search_that_can_prove_a_loss_leaves_out_no_runs(game):
    styles = [attempt_style(GAMES[game], attempt)[0] for attempt in range(100)]
    proving = [style for style in styles if style.misses_nothing]
    assert proving and any(style.digs for style in styles)
    for style in (*proving, exact_style(GAMES[game])):
        assert style.moves_runs and not style.digs and style.keys is EXACT_KEYS
