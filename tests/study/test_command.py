"""`diplomat census`, as people use it."""

import csv
import json
import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from diplomat import Game, solve
from diplomat.cli import census_progress
from diplomat.study.reports.summary import percent, rate_of, wilson
from diplomat.study.rows import Row
from diplomat.study.running import runs
from diplomat.study.running.folder import Folder
from diplomat.study.running.provenance import release


def test_wilson_intervals_have_their_known_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson(0, 20) == (0, pytest.approx(0.1611, abs=5e-5))
    assert wilson(20, 20) == (pytest.approx(0.8389, abs=5e-5), 1)


def test_undecided_deals_widen_the_interval_both_ways():
    outcomes = ["won"] * 70 + ["undecided"] * 10 + ["impossible"] * 20
    rate = rate_of([Row("1", outcome, 0, 0) for outcome in outcomes])
    assert (rate["low"], rate["high"]) == (wilson(70, 100)[0], wilson(80, 100)[1])


def test_one_loss_never_rounds_to_all():
    assert percent(999_999 / 10**6, 10**6) == "99.9999%"
    assert percent(1999 / 2000, 2000) == "99.95%"


def test_rows_are_the_solvers_answers(census, rows):
    summary = census("--game beleaguered-castle --rule build=alternate --nodes 60000 --count 12")
    words = {"winnable": "won", "unwinnable": "impossible", "unknown": "undecided"}
    for number, row in zip(range(32000, 32012), rows(), strict=True):
        game = Game.deal(number, "beleaguered-castle", {"build": "alternate"})
        answer = solve(game, nodes=60000)
        expected = str(number), words[answer.verdict], str(len(answer.moves)), str(answer.nodes)
        assert (row["deal"], row["outcome"], row["moves"], row["nodes"]) == expected
    impossible = [row["deal"] for row in rows() if row["outcome"] == "impossible"]
    assert summary["impossible_deals"] == impossible != []
    assert json.loads(Path("run/summary.json").read_text()) == summary


def test_extending_plays_only_the_new_deals_and_keeps_the_settings(census, rows):
    census("--player greedy --game congress --first ms9 --count 3")
    before = Path("run/deals.csv").read_text().splitlines()
    summary = census("--first ms8 --count 6")
    assert Path("run/deals.csv").read_text().splitlines()[2:5] == before[1:]
    assert [row["deal"] for row in rows()] == [f"ms{n}" for n in range(8, 14)]
    assert summary["settings"] == {"rules": "congress", "player": "greedy"}
    assert census("--count 2")["deals"] == 2
    assert len(rows()) == 6


def test_a_retry_touches_only_undecided_deals_and_only_once(census, rows):
    first = census("--nodes 50 --count 3")
    assert first["undecided_deals"] == ["32000", "32001", "32002"]
    assert (first["low"], first["high"]) == (0, 1)
    census("--retry --nodes 60")
    before = Path("run/deals.csv").read_text()
    census("--retry --nodes 55")
    assert Path("run/deals.csv").read_text() == before
    assert census("--retry --nodes 2000000")["won"] == 3
    assert census("--retry --nodes 3000000 --count 4")["budgets"] == {"2000000 nodes": 4}
    assert len(rows()) == 4


def test_a_torn_last_line_is_played_again(census, rows):
    census("--player greedy --count 4")
    whole, file = rows(), Path("run/deals.csv")
    file.write_bytes(file.read_bytes()[:-14])
    census("")
    assert rows() == whole


def test_a_file_saved_by_a_spreadsheet_is_read_and_a_damaged_one_is_kept(census, cli):
    before, file = census("--player greedy --count 2"), Path("run/deals.csv")
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert census("") == before
    file.write_text(damaged := file.read_text().replace("lost", "??", 1))
    ran = cli("census", "--out", "run")
    assert (ran.code, file.read_text()) == (2, damaged)
    assert "line 2 of" in ran.err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--player greedy", "player solver, not greedy"),
        ("--rule runs", "rules diplomat, not diplomat+runs=true"),
        ("--timeout 5", "budget 50 nodes, not 5 s. Give another --out, or add --retry"),
        ("--retry --nodes 50", "larger budget than 50 nodes"),
    ],
)
def test_other_settings_are_refused_and_change_nothing(census, cli, options, words):
    census("--nodes 50 --count 1")
    before = {file: file.read_bytes() for file in Path("run").iterdir()}
    ran = cli("census", "--out", "run", *options.split())
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err
    assert {file: file.read_bytes() for file in Path("run").iterdir()} == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--player oracle", "not a player"),
        ("--count 0", "--count"),
        ("--count 99999999999", "--count"),
        ("--first 0", "not a deal number"),
        ("--first 99999999999999999999 --count 2", "past the last deal"),
        ("--timeout nan", "--timeout"),
        ("--timeout 1 --nodes 5", "not both"),
        ("--player hints --timeout 1", "takes no --timeout"),
        ("--player hints --effort heroic", "not an effort"),
        ("--player wasted-space --rate 2", "probability"),
        ("--game colorado --rule redeals=1", "makes no sense"),
        ("--retry", "larger budget"),
        ("--retry --timeout 60", "no census"),
    ],
)
def test_bad_input_is_named_and_leaves_no_folder(cli, tmp_path, options, words):
    ran = cli("census", "--out", tmp_path / "run", *options.split())
    assert ran.code == 2
    assert words in ran.err
    assert not (tmp_path / "run").exists()


def test_files_that_are_not_a_census_are_left_alone(cli, tmp_path):
    (tmp_path / "deals.csv").write_text("mine")
    assert "belongs to no census" in cli("census", "--out", tmp_path).err
    assert "--out takes a folder" in cli("census", "--out", tmp_path / "deals.csv").err
    assert (tmp_path / "deals.csv").read_text() == "mine"


def test_two_censuses_cannot_share_a_folder(cli, tmp_path):
    with Folder(tmp_path).locked():
        ran = cli("census", "--out", tmp_path, "--player", "greedy", "--count", 1)
    assert ran.code == 1
    assert "another census is running" in ran.err


def test_the_first_format_still_resumes(census, tmp_path):
    (tmp_path / "census.json").write_text(
        '{"format": 1, "settings": {"rules": "diplomat", "player": "solver", "budget": "10 s"},'
        ' "deals": {"first": "7", "count": 1}}'
    )
    (tmp_path / "deals.csv").write_text(
        "deal,outcome,moves,cards_up,nodes,budget,opportunities,committed,seconds\n"
        "7,won,999,104,900,10 s,0,0,0.001\n"
    )
    assert census("", out=".")["median_win_moves"] == 999
    assert census("", out=".")["releases"] == ["1.0.0"]
    assert census("--count 2", out=".")["releases"] == ["1.0.0", release()]


@pytest.mark.parametrize("releases", [["1.0.0"], ["1.0.0", "1.1.0"], ["1.1.0"]])
def test_hints_of_an_old_release_open_and_go_on_only_with_their_player(census, cli, releases):
    census("--player hints --effort glance --first 7 --count 2")
    plan = json.loads(Path("run/census.json").read_text())
    settings = plan["settings"] | {"version": "1.0.0"}
    old = {"format": 1, "settings": settings, "deals": plan["deals"]}
    Path("run/census.json").write_text(json.dumps(old | {"played_by": {"releases": releases}}))
    assert json.loads(cli("compare", "run", "run", "--json").out)["deals"] == 2
    assert census("")["releases"] == releases
    ran = cli("census", "--out", "run", "--count", 3, "--workers", 1, "--no-chart")
    assert ("the player hints has changed" in ran.err) == ("1.0.0" in releases)


def test_retrained_hints_do_not_go_on(census, cli, monkeypatch):
    census("--player hints --effort glance --count 1")
    monkeypatch.setattr(runs, "weights_digest", lambda *_: "retrained")
    assert "the player hints has changed" in cli("census", "--out", "run", "--count", 2).err


def test_a_retry_that_was_stopped_or_extended_is_finished(census, cli, monkeypatch):
    census("--nodes 50 --count 3")
    with monkeypatch.context() as patch:
        patch.setattr(runs, "play_all", Mock(side_effect=KeyboardInterrupt))
        assert (
            cli("census", "--out", "run", "--retry", "--nodes", 90000, "--workers", 1).code == 130
        )
    assert census("")["budgets"] == {"90000 nodes": 3}
    summary = census("--count 5")
    assert summary["budgets"] == {"90000 nodes": 5}
    assert "given 50 nodes a deal and 90,000 nodes on a retry, won 5 of 5" in summary["sentence"]


@pytest.mark.parametrize("extra", ["", "note"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheets_own_form_gives_the_same_rows(census, delimiter, extra):
    before, file = census("--player greedy --count 2"), Path("run/deals.csv")
    table = [[extra] * bool(extra) + row for row in csv.reader(file.read_text().splitlines())]
    with file.open("w", newline="") as saved:
        cells = [[cell.replace(".", ",") for cell in row] for row in table]
        csv.writer(saved, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows([*cells, ["", ""]])
    as_saved = file.read_bytes()
    assert census("") == before
    kept = [copy.read_bytes() for copy in Path("run").glob("deals-edited-*.csv")]
    assert kept == [as_saved] * bool(extra)


@pytest.mark.parametrize("options", ["--player random", "--player method", "--timeout 100"])
def test_any_deal_gives_its_record(census, cli, rows, options):
    census(f"{options} --count 2")
    game = Game.from_record(json.loads(cli("census", "--out", "run", "--record", 32001).out))
    row = rows()[1]
    assert (game.number, len(game.moves)) == ("32001", int(row["moves"]))
    assert sum(game.position.foundations) == int(row["cards_up"])
    assert "has not played deal 5" in cli("census", "--out", "run", "--record", 5).err


@pytest.mark.parametrize(
    "sittings",
    [
        ["--player random --game congress --rule piles=6 --rule runs --seed 4 --first ms7"],
        ["--player wasted-space --effort glance --rate 0.5"],
        ["--nodes 50", "--retry --nodes 30000"],
    ],
)
def test_the_recorded_command_repeats_the_census(census, rows, sittings):
    summary = [census(f"--count 2 {options}") for options in sittings][-1]
    assert json.loads(Path("run/census.json").read_text())["command"] == summary["command"]
    for command in summary["command"].split(" && "):
        census(command.removeprefix("diplomat census"), out="again")
    assert rows("again") == rows()


def test_a_census_ends_with_a_sentence_to_quote(cli, tmp_path):
    ran = cli(
        "census", "--out", tmp_path, "--nodes", 50, "--count", 2, "--no-chart", "--workers", 1
    )
    assert ran.out.splitlines()[-1] == (
        "On deals 32000 to 32001 of Diplomat, a solver that knows the stock, given 50 nodes a "
        "deal, won 0 of 2 (0.0%; 95% Wilson interval 0.0% to 100.0%, counting the undecided both "
        "ways), proved 0 impossible and left 2 undecided, as measured with diplomat-solitaire "
        f"{release()}."
    )


def test_a_file_that_a_spreadsheet_holds_open_is_named_and_kept(census, cli, rows, monkeypatch):
    def as_on_windows(draft, target):
        if target.name == "deals.csv":
            raise PermissionError(13, "Access is denied", str(draft), None, str(target))
        return os.replace(draft, target)  # noqa: PTH105

    census("--player greedy --count 2")
    before = rows()
    monkeypatch.setattr(Path, "replace", as_on_windows)
    ran = cli("census", "--out", "run", "--count", 3, "--workers", 1)
    assert (ran.code, rows(), list(Path("run").glob("*.draft"))) == (1, before, [])
    assert f"cannot write {Path('run/deals.csv')}. If another program has it open" in ran.err


@pytest.mark.parametrize("player", ["greedy", "solver"])
def test_the_summary_and_chart_go_to_a_folder_named_for_the_census(
    cli, tmp_path, monkeypatch, player
):
    monkeypatch.chdir(tmp_path)
    ran = cli("census", "--player", player, "--count", 2, "--workers", 1)
    assert "2 (32000 to 32001)" in ran.out
    assert Path(f"census-diplomat-{player}/chart.png").read_bytes().startswith(b"\x89PNG")


def test_time_left_comes_from_this_sitting_alone(monkeypatch):
    class Clock:
        monotonic = iter([100.0, 110.0]).__next__

    monkeypatch.setattr(census_progress, "time", Clock)
    earlier = [Row("1", "won", 0, 0, seconds=999)]
    batches = [[Row("2", "won", 0, 0, seconds=10)], [Row("3", "undecided", 0, 0, seconds=10)]]
    *_, last = census_progress.standings(earlier, 11, batches)
    assert last == (3, "3 of 12, 2 won, 1 undecided, 0:01:30 left")
