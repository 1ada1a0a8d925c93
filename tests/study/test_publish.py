"""tools/publish_figures.py"""

import json

import pytest

from diplomat.study.reports.summary import wilson
from diplomat.study.rows import Row
from diplomat.study.settings import Settings
from tools.publish_figures import Run, limit_of, main


@pytest.fixture
def publish(tmp_path):
    file, page = tmp_path / "figures.json", tmp_path / "page.md"
    file.write_text('{"rates": {}, "mistakes": {}}')
    blocks = ("diplomat", "relatives", "house rules", "mistakes")
    page.write_text("".join(f"Prose.\n<!-- figures: {name} -->\n<!-- end -->\n" for name in blocks))

    def run(folder=""):
        main([str(tmp_path / folder), "--json", str(file), "--page", str(page)])
        return json.loads(file.read_text()), page.read_text()

    return run


def test_figures_and_tables(store, publish, tmp_path, capsys):
    store("solver", "wwwui")
    store("smaller", "ww")
    store("unfinished", "wwwwww", count=9)
    store("full", "wl", player="hints")
    store("quick", "wwwwll", player="hints", effort="quick")
    store("mistake", "wwll", committed=5, player="wasted-space", effort="quick")
    store("house", "wi", rules="diplomat+redeals=1")
    figures, page = publish()

    solver = figures["rates"]["diplomat"]["solver"]
    assert [solver[name] for name in ("deals", "won", "undecided", "impossible")] == [5, 3, 1, 1]
    assert (solver["low"], solver["high"]) == (wilson(3, 5)[0], wilson(4, 5)[1])
    assert figures["rates"]["diplomat"]["hints"]["deals"] == 2
    assert list(figures["rates"]) == ["diplomat", "diplomat+redeals=1"]
    counts = {name: (rate["deals"], rate["won"]) for name, rate in figures["mistakes"].items()}
    assert counts == {"baseline": (4, 4), "wasted-space": (4, 2)}
    assert "| 50.0 ± 49.0 | 10.00 ± 9.80 |" in page
    assert "Undecided: 32003." in page and "Impossible: 32004." in page
    assert "| Diplomat (one redeal) |  |  | 50.0% of 2 |" in page
    assert page.count("Prose.") == 4
    assert "unfinished" in capsys.readouterr().err
    assert (tmp_path / "rates.png").read_bytes().startswith(b"\x89PNG")


def test_a_new_census_replaces_its_own_figure_and_no_other(store, publish):
    store("solver", "wwwu", rules="congress")
    store("hints", "wlll", rules="congress", player="hints")
    store("quick", "ww", player="hints", effort="quick")
    store("mistake", "wl", player="wasted-space", effort="quick")
    before, _ = publish()
    store("again", "wwl", rules="congress", player="hints")
    after, page = publish("again")

    assert after["rates"]["congress"]["solver"] == before["rates"]["congress"]["solver"]
    assert after["mistakes"] == before["mistakes"] != {}
    assert "| Congress | 66.7% of 3 |" in page and "25.0% of 4" not in page


@pytest.mark.parametrize(
    ("outcomes", "limit"), [(("won", "undecided"), "9,000 nodes"), (("undecided",) * 2, "10 nodes")]
)
def test_the_budget_shown_is_one_that_every_undecided_deal_had(outcomes, limit):
    pairs = zip(outcomes, ("10 nodes", "9000 nodes"), strict=True)
    rows = [Row("1", outcome, 0, 0, budget=budget) for outcome, budget in pairs]
    assert limit_of(Run(Settings.of({"budget": "10 nodes"}), rows)) == limit


def test_mistakes_need_a_baseline_at_their_own_effort(store, publish, tmp_path):
    store("full", "ww", player="hints")
    store("mistake", "wl", player="wasted-space", effort="quick")
    with pytest.raises(SystemExit, match="--player hints --effort quick --first 32000 --count 2"):
        publish()
    assert json.loads((tmp_path / "figures.json").read_text())["rates"] == {}
