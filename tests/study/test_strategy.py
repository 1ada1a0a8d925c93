"""A user's own strategy, from the command line and from Python."""

import json
import random
import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import diplomat
from diplomat import DiplomatError, Game, InvalidInput
from diplomat.solver.player.ladder_simple import greedy_moves
from diplomat.study.players import strategy as strategies
from harness.positions import WIN
from tests.study.test_workers import wait_until

AT_RANDOM = "return random.choice(view.legal_moves()) if view.unseen_cards else None"


@pytest.mark.parametrize(
    ("body", "moves"),
    [
        ("return None", 0),
        ("return []", 0),
        ("return 'd' if view.unseen_cards else None", 72),
        ("return view.legal_moves()[-1] if view.unseen_cards else None", 72),
        ("return None if view.waste_cards else ['d', view.legal_moves()[-1]]", 2),
        ("return None if view.waste_cards else 'd d d'", 3),
        ("yield from 'd' * len(view.unseen_cards)", 72),
    ],
)
def test_a_strategy_gives_a_move_several_or_none(census, rows, strategy, body, moves):
    strategy(body)
    census("--player mine:play --count 1")
    assert [(row["outcome"], int(row["moves"])) for row in rows()] == [("lost", moves)]


def test_rows_do_not_depend_on_workers_or_on_resuming(census, rows, strategy):
    strategy(AT_RANDOM)
    census("--player mine:play --count 4 --workers 2", out="whole")
    census("--player mine:play --count 2")
    census("--count 4")
    census("--player mine.py:play --count 4 --seed 2", out="other")
    assert rows() == rows("whole") != rows("other")


def test_an_edited_strategy_does_not_join_its_old_rows(cli, strategy):
    options = "census", "--player", "mine:play", "--count", 1, "--no-chart"
    strategy("return 1 / 0")
    assert cli(*options).code == 1
    strategy("return None")
    assert cli(*options).code == 0
    assert Path("census-diplomat-mine-play/summary.json").exists()
    strategy(AT_RANDOM)
    assert "the player mine:play has changed" in cli(*options).err


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return view.rows[9]", "move 1, mine:play raised IndexError: list index out of range"),
        ("return random.choice([])", "mine.py, line 4)"),
        ("sys.exit()", "raised SystemExit"),
        ("view.waste = ()", "raised FrozenInstanceError"),
        ("return ['d', '1-1']", "move 2, mine:play played 1-1, which is illegal. That card is"),
        ("return 7", "returned 7, which is not a move"),
        ("return 'up'", "returned 'up', which is not a move"),
        ("while True: pass", "gave no answer in 0.3 s"),
        ("re.match('(a+)+b', 'a' * 99)", "gave no answer in 0.3 s"),
        ("time.sleep(2)", "gave no answer in 0.3 s"),
    ],
)
def test_a_faulty_strategy_is_named_with_its_deal(cli, strategy, body, words):
    strategy(body)
    limit = 0.3 if "no answer" in words else 100
    threads = set(threading.enumerate())
    ran = cli("census", "--player", "mine:play", "--first", 1, "--count", 1, "--timeout", limit)
    assert (ran.code, ran.out) == (1, "")
    assert ran.err.startswith("diplomat: on deal 1, at move ")
    assert words in ran.err
    wait_until(lambda: set(threading.enumerate()) <= threads)


def test_a_fault_in_a_worker_reads_the_same(cli, strategy):
    strategy("return 1 / 0")
    ran = cli("census", "--player", "mine:play", "--count", 2, "--workers", 2)
    assert (ran.code, "mine:play raised ZeroDivisionError" in ran.err) == (1, True)


def test_a_strategy_that_goes_round_in_circles_is_stopped(monkeypatch):
    def circling(view):
        there_and_back = (m for m in view.legal_moves() if m.kind == "row" and m.source >= 0)
        return next(there_and_back, None) or ("d" if view.unseen_cards else None)

    monkeypatch.setattr(strategies, "MAX_MOVES", 300)
    with pytest.raises(DiplomatError, match=r"deal 3200\d, at move 301, .*circling had still not"):
        diplomat.census(circling, count=10)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("yours:play", "cannot import 'yours': ModuleNotFoundError"),
        ("mine:work", "there is no function 'work' in"),
        ("mine:os", "there is no function 'os' in"),
        (":", "cannot import ''"),
        ("mine", "or your own as module:function"),
    ],
)
def test_a_strategy_that_is_not_there_leaves_no_folder(cli, strategy, name, words):
    strategy("return None")
    ran = cli("census", "--player", name, "--out", "run")
    assert (ran.code, words in ran.err, Path("run").exists()) == (2, True, False), ran.err


def test_python_gives_what_the_command_does(census, rows):
    dice = random.getstate()
    asked = {"game": "congress", "house_rules": {"piles": 10}, "count": 3}
    by_name = diplomat.census("greedy", **asked)
    by_function = diplomat.census(lambda view: greedy_moves(view), **asked, out="function")
    by_command = census("--player greedy --game congress --rule piles=10 --count 3")
    assert json.loads(json.dumps(by_name)) | {"seconds": None} == by_command | {"seconds": None}
    assert (rows("function"), by_function["won"]) == (rows(), by_command["won"])
    assert random.getstate() == dice


def draws(view, limit=72):
    return "d" if len(view.waste_cards) < limit else None


def moves_made(player, **options):
    diplomat.census(player, count=1, out=(out := f"run{random.random()}"), **options)
    return int(Path(out, "deals.csv").read_text().splitlines()[1].split(",")[2])


def write_drawer(file, limit):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).with_name("limits.py").write_text(f"LIMIT = {limit}")
    body = "return 'd' if len(view.waste_cards) < limits.LIMIT else None"
    Path(file).write_text(f"import limits\ndef play(view):\n    {body}\n")


@pytest.mark.parametrize("name", ["mine", "test"])
def test_files_of_one_name_are_told_apart(strategy, name):
    for limit in (1, 2):
        write_drawer(f"v{limit}/{name}.py", limit)
    assert [moves_made(f"v{limit}/{name}.py:play") for limit in (1, 2, 1)] == [1, 2, 1]


def test_a_name_means_the_files_as_they_are_now(strategy, monkeypatch):
    write_drawer("nb.py", 1)
    monkeypatch.syspath_prepend(".")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    imported = runpy.run_path("nb.py")["limits"]
    assert moves_made("nb:play") == 1
    write_drawer("nb.py", 2)
    assert moves_made("nb:play") == 2
    assert sys.modules.pop("limits") is imported


def test_a_change_outside_a_strategys_own_text_is_refused(strategy):
    write_drawer("nb.py", 1)
    diplomat.census("nb:play", count=2, out="named")
    diplomat.census(partial(draws, limit=1), count=2, out="handed")
    summary = diplomat.census(partial(draws, limit=1), count=3, out="handed")
    assert summary["command"].startswith("# no command repeats this")
    write_drawer("nb.py", 2)
    for player, out in (("nb:play", "named"), (partial(draws, limit=2), "handed")):
        with pytest.raises(InvalidInput, match="it plays deal 32000 differently"):
            diplomat.census(player, count=4, out=out)


def test_other_moves_to_the_same_end_are_refused(strategy):
    def plays(view, moves):
        return None if view.waste_cards else moves

    diplomat.census(partial(plays, moves="1-f 4-f d"), first=1, count=1, out="run")
    with pytest.raises(InvalidInput, match="it plays deal 1 differently"):
        diplomat.census(partial(plays, moves="4-f 1-f d"), count=2, out="run")


def test_a_record_is_of_the_strategy_as_it_was(census, cli, strategy):
    strategy("return None if view.waste_cards else 'd d'")
    census("--player mine:play --count 1")
    strategy("return None")
    assert json.loads(cli("census", "--out", "run", "--record", 32000).out)["moves"] == ["d", "d"]


def test_a_strategy_is_stopped_on_any_thread():
    def for_ever(view):
        while True:
            pass

    with ThreadPoolExecutor(1) as pool, pytest.raises(DiplomatError, match="gave no answer"):
        pool.submit(diplomat.census, for_ever, count=1, timeout=0.2).result()


def test_a_win_ends_the_game():
    summary = diplomat.census(lambda _: WIN, first=2, count=1)
    assert (summary["won"], summary["median_win_moves"]) == (1, len(WIN))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"player": lambda _: None, "workers": 2}, "other processes cannot import"),
        ({"player": Game.deal(1)}, "is not the name of a player"),
        ({"count": 1.5}, "count must be a whole number"),
        ({"timeout": "soon"}, "timeout must be a number"),
        ({"nodes": 10**400}, "nodes must be a number"),
        ({"workers": 0}, "workers must be from 1"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(InvalidInput, match=words):
        diplomat.census(**{"count": 2} | arguments)
