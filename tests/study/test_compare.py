"""`diplomat compare`"""

import json
from pathlib import Path

import pytest

import diplomat
from diplomat.study.reports.summary import wilson


@pytest.fixture
def compare(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *folders: json.loads(cli("compare", *folders, "--json").out)


def test_the_difference_is_paired_deal_by_deal(store, compare, cli):
    store("a", "w" * 60 + "w" * 15 + "l" * 5 + "l" * 20, player="hints")
    store("b", "w" * 60 + "l" * 15 + "w" * 5 + "l" * 20 + "www", player="greedy")
    found = compare("a", "b")
    # The variance of the gains is 0.2 - 0.1 ** 2, so the error is 1.96 * sqrt(0.19 / 100).
    expected = pytest.approx([0.1, 0.1 - 0.08543, 0.1 + 0.08543], abs=1e-5)
    assert [found[name] for name in ("difference", "low", "high")] == expected
    assert (found["deals"], found["both_won"], found["neither_won"]) == (100, 60, 20)
    assert found["b"]["won_alone"] == [str(number) for number in range(32075, 32080)]
    assert compare("b", "a")["high"] == pytest.approx(-found["low"])
    words = " ".join(cli("compare", "a", "b").out.split())
    assert "100 (leaving out 3 of B's)" in words
    assert "A minus B +10.00 points 95% interval +1.46 to +18.54" in words


def test_no_difference_is_not_certainty(store, compare):
    store("a", "wwl" * 10, player="greedy")
    found = compare("a", "a")
    assert (found["difference"], -found["low"], found["high"]) == (0, *[wilson(0, 30)[1]] * 2)


def test_undecided_deals_count_both_ways(store, compare):
    store("solver", "w" * 20 + "u" * 10)
    store("as lost", "w" * 20 + "i" * 10)
    store("as won", "w" * 30)
    store("hints", "w" * 10 + "l" * 20, player="hints")
    found = compare("solver", "hints")
    assert found["low"] == compare("as lost", "hints")["low"]
    assert found["high"] == compare("as won", "hints")["high"]


def test_what_cannot_be_compared(store, compare, cli):
    store("a", "w")
    store("unplayed", "", count=1)
    for other, words in (("nowhere", "no census in nowhere"), ("unplayed", "no deal in common")):
        ran = cli("compare", "a", other)
        assert (ran.code, words in ran.err) == (2, True)


def test_any_number_are_compared_in_wins_and_in_cards_up(census, compare, rows, cli):
    folders = ["greedy", "random", "method"]
    for player in folders:
        census(f"--player {player} --count 5", out=player)
    found = compare(*folders)
    up = [sum(int(row["cards_up"]) for row in rows(folder)) / 5 for folder in folders]
    gaps = [pair["cards_up"]["difference"] for pair in found["pairs"]]
    assert gaps == pytest.approx([up[0] - up[1], up[0] - up[2], up[1] - up[2]])
    assert diplomat.compare(*folders, chart="all.svg") == found
    assert "B minus C" in cli("compare", *folders, "--chart", "all.png").out
    assert b"<svg" in Path("all.svg").read_bytes()
    assert Path("all.png").read_bytes().startswith(b"\x89PNG")
    assert "a .svg or a .png" in cli("compare", *folders, "--chart", "all.doc").err
    assert "from 2 to 26" in cli("compare", "greedy").err
