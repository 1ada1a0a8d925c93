"""tools/publish_figures.py"""

import json

import pytest

from diplomat.census.folder import Folder
from diplomat.census.rows import Row
from diplomat.census.settings import Deals, Settings
from diplomat.census.summary import wilson
from tools.publish_figures import main

OUTCOMES = {"w": "won", "l": "lost", "u": "undecided", "i": "impossible"}


@pytest.fixture
def store(tmp_path):
    def write(name, outcomes, count=None, committed=0, **asked):
        folder, deals = Folder(tmp_path / name), Deals(count=count or len(outcomes))
        folder.path.mkdir()
        folder.write_plan(Settings.of(asked), deals)
        pairs = zip(deals, outcomes, strict=False)
        folder.write_rows({n: Row(n, OUTCOMES[o], 0, 0, committed=committed) for n, o in pairs})

    return write


def test_figures_and_tables(store, tmp_path, capsys):
    store("solver", "wwwui")
    store("smaller", "ww")
    store("unfinished", "wwwwww", count=9)
    store("full", "wl", player="hints")
    store("quick", "wwwwll", player="hints", effort="quick")
    store("mistake", "wwll", committed=5, player="wasted-space", effort="quick")
    store("house", "wi", rules="diplomat+redeals=1")
    file, chart = tmp_path / "figures.json", tmp_path / "rates.svg"
    main([str(tmp_path), "--json", str(file), "--chart", str(chart)])

    figures, (tables, notes) = json.loads(file.read_text()), capsys.readouterr()
    interval = {"low": wilson(3, 5)[0], "high": wilson(4, 5)[1]}
    assert (
        figures["rates"]["diplomat"]["solver"] == {"deals": 5, "won": 3, "undecided": 1} | interval
    )
    assert figures["rates"]["diplomat"]["hints"]["deals"] == 2
    assert list(figures["rates"]) == ["diplomat", "diplomat+redeals=1"]
    counts = {
        name: (r["deals"], r["won"], r["committed"]) for name, r in figures["mistakes"].items()
    }
    assert counts == {"baseline": (4, 4, 0), "wasted-space": (4, 2, 20)}
    assert "| 50.0 ± 49.0 | 10.00 ± 9.80 |" in tables
    assert "Undecided: 32003." in tables and "Impossible: 32004." in tables
    assert "| Diplomat (one redeal) |" in tables
    assert "unfinished" in notes
    assert "<svg" in chart.read_text()


def test_mistakes_need_a_baseline_at_their_own_effort(store, tmp_path):
    store("full", "ww", player="hints")
    store("mistake", "wl", player="wasted-space", effort="quick")
    with pytest.raises(SystemExit, match="--player hints --effort quick --first 32000 --count 2"):
        main([str(tmp_path), "--json", str(tmp_path / "figures.json")])
    assert not (tmp_path / "figures.json").exists()
