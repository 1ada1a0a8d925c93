import csv
import json
import subprocess
import sys

import pytest
import typer

from diplomat import Game
from diplomat.cli.app import app
from harness.positions import winning_game


@pytest.mark.parametrize("name", typer.main.get_command(app).commands)
def test_every_command_and_option_has_help(cli, name):
    command = typer.main.get_command(app).commands[name]
    assert all(parameter.help for parameter in command.params)
    ran = cli(name, "--help")
    assert (ran.code, command.help.split()[0] in ran.out) == (0, True)


def test_show_prints_a_deal_that_it_reads_back(cli, tmp_path):
    options = ("ms5", "--game", "St Helena", "--rule", "redeals=1,runs", "-r", "aces-up")
    expected = Game.deal("ms5", "forty-thieves", {"redeals": 1, "runs": True, "aces_up": True})
    assert json.loads(cli("show", *options, "--json").out) == expected.to_dict()
    for form in ([], ["--json"]):
        printed = cli("show", *options, *form).out
        (tmp_path / "my deal.txt").write_text(printed, "utf-16")
        for ran in (
            cli("show", "-", "--json", input=printed),
            cli("show", tmp_path / "my deal.txt", "--json"),
        ):
            assert json.loads(ran.out) == expected.to_dict()


def test_solve_gives_the_same_answer_for_the_same_nodes(cli):
    assert cli("solve", 1, "--nodes", 20).out == "verdict: unknown\n"
    first, second = (cli("solve", 1, "--nodes", 50_000, "--json").out for _ in range(2))
    assert (first, json.loads(first)["verdict"]) == (second, "winnable")


def test_show_prints_where_a_record_stands(cli):
    game = winning_game(50)
    assert cli("show", "-", input=json.dumps(game.to_record())).out == f"{game}\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["show", "0"], 2, "is not a deal number"),
        (["show", "9" * 5000], 2, "is not a deal number"),
        (["show", "nowhere.txt"], 2, "nowhere.txt is not a file"),
        (["show", "."], 2, "cannot read ."),
        (["show", "-"], 2, "standard input: there is nothing to read"),
        (["show", "1", "--game", "spider"], 2, "is not a game"),
        (["show", "1", "-g", "colorado", "-r", "runs"], 2, "makes no sense"),
        (["show"], 2, "Missing argument"),
        (["--port", "9", "show", "1"], 2, "go after `serve`"),
        (["play", "-"], 2, "diplomat import -"),
        (["export", "record"], 1, "no saved game yet"),
        (["export", "record", "--id", "7"], 1, "no saved game '7'"),
        (["export", "-o", "nowhere/backup.json"], 1, "cannot write"),
        (["export", "results", "--hide-stock"], 2, "are for a record"),
        (["import", "-"], 2, "it is empty"),
    ],
    ids=lambda value: " ".join(value)[:30] if isinstance(value, list) else "",
)
def test_an_error_goes_to_standard_error_with_its_exit_code(cli, arguments, code, words):
    ran = cli(*arguments)
    assert (ran.code, ran.out) == (code, "")
    assert words in ran.err


def test_games_move_to_another_machine_by_export_and_import(cli, tmp_path, monkeypatch):
    cli("play", "2", "--no-autoplay", input="d w-3 8-7\n")
    backup = tmp_path / "backup.json"
    assert cli("export", "-o", backup).code == 0
    assert "already exists" in cli("export", "results", "-o", backup).err
    monkeypatch.setenv("DIPLOMAT_HOME", str(tmp_path / "other"))
    assert json.loads(cli("import", backup, "--json").out)["kind"] == "backup"
    assert "this is a backup" in cli("show", backup).err
    [result] = csv.DictReader(cli("export", "results").out.splitlines())
    record = json.loads(cli("export", "record", "--id", result["id"]).out)
    assert record.items() >= winning_game(3).to_record().items()
    assert cli("export", "text").out == f"{winning_game(3)}\n"


def test_importing_the_package_or_the_command_loads_no_heavy_library():
    code = "import sys, diplomat.cli; print(*{'numba', 'numpy', 'fastapi'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
