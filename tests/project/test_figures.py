"""The published win rates are complete, and the docs say what the pages say."""

import json

import pytest

from diplomat.core.rules import GAMES, rules_from_key
from diplomat.study.reports.summary import wilson
from diplomat.study.running.provenance import release, weights_digest
from tools.figure_tables import with_tables
from tools.publish_figures import CHECKOUT, FIGURES, PAGE

PUBLISHED = json.loads(FIGURES.read_text(encoding="utf-8"))
HOUSE_RULES = (
    *("aces_up=true", "redeals=1", "runs=true"),
    *("build=suit", "build=alternate", "spaces=kings"),
    *("piles=6", "piles=7", "piles=9", "piles=10"),
)


def least_deals(key, player, rate):
    # An undecided deal costs the solver its whole budget, and widens the interval anyway.
    if player == "solver" and rate["undecided"]:
        return 200
    # One row more or fewer moves the rate by far more than the three points that this leaves.
    return 1000 if "piles=" in key else 2000


@pytest.mark.parametrize("player", ["solver", "hints"])
@pytest.mark.parametrize("key", [*GAMES, *(f"diplomat+{rule}" for rule in HOUSE_RULES)])
def test_every_game_and_house_rule_is_measured(key, player):
    rate = PUBLISHED["rates"][key][player]
    deals, won = rate["deals"], rate["won"]
    assert deals >= least_deals(key, player, rate)
    interval = wilson(won, deals)[0], wilson(won + rate["undecided"], deals)[1]
    assert (rate["low"], rate["high"]) == pytest.approx(interval)


def test_every_figure_was_measured_with_todays_weights():
    """After training, run `tools/measure` and `tools.publish_figures` again."""
    figures = [("diplomat", name, figure) for name, figure in PUBLISHED["mistakes"].items()]
    for key, players in PUBLISHED["rates"].items():
        figures += [(key, name, players[name]) for name in ("solver", "hints")]
    for key, name, figure in figures:
        assert figure.get("weights") == weights_digest(rules_from_key(key), name), (key, name)


def test_the_citation_names_this_release():
    assert f"\nversion: {release()}\n" in (CHECKOUT / "CITATION.cff").read_text(encoding="utf-8")


def test_the_tables_are_the_published_figures():
    page = PAGE.read_text(encoding="utf-8")
    assert page.count("<!-- figures:") == 5
    assert with_tables(page, PUBLISHED) == page


def test_the_headline_is_the_published_figure():
    solver, hints = (PUBLISHED["rates"]["diplomat"][player] for player in ("solver", "hints"))
    text = " ".join((CHECKOUT / "README.md").read_text(encoding="utf-8").split())
    assert f"**{solver['won'] / solver['deals']:.2%}** of {solver['deals']:,}" in text
    assert f"other {solver['undecided']} undecided" in text
    assert f"**{hints['won'] / hints['deals']:.1%}** of {hints['deals']:,}" in text
