"""The coach in its own worker."""

import inspect
import json
import threading

from harness.driver import APP, eventually
from harness.site import run_python
from tests.coach.reviewed import ladder_game, ladder_review


def answers():
    from diplomat import Game, hint, solve
    from diplomat.core.rules import GAMES

    found = {}
    for name in GAMES:
        game = Game.deal(33000, name)
        solution, hints = solve(game, nodes=100_000), []
        while len(hints) < 25 and (advice := hint(game.view())):
            hints.append([" ".join(map(str, advice.moves)), advice.reason])
            for move in advice.moves:
                game.play(move)
        found[name] = [solution.verdict, solution.nodes, list(map(str, solution.moves)), hints]
    return found


def test_every_game_gets_the_node_counts_and_hints_that_it_gets_natively(table):
    native = answers()
    assert all(nodes for _, nodes, _, _ in native.values()) and native["diplomat"][-1]
    assert run_python(table.open().page, inspect.getsource(answers), "answers()") == native


def test_thinking_delays_no_move_and_a_move_cancels_it(new_table, files):
    table = new_table(service_workers="block").open("?deal=2&autoplay=off")
    files.faults["packed/network"] = held = threading.Event()
    ask = f"""async (game_id) => {{
        const {{host}} = {APP};
        window.hint = host.call("advise", {{game_id}});
        window.verdict = host.call("verdict", {{game_id}});
    }}"""
    table.page.evaluate(ask, game := table.state()["id"])
    assert table.keys("d").state()["moves"] == 1
    held.set()
    assert table.page.evaluate("window.verdict")["verdict"] == "unknown"
    assert table.call("verdict", game_id=game)["verdict"] == "winnable"


def test_a_review_is_the_native_one_on_a_poor_device_whatever_was_asked_meanwhile(table):
    page, game = table.page, ladder_game("klondike", 4242)
    page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', {value: 1})")
    lost = table.open().call("import_file", data=json.dumps(game.to_record()))["state"]["id"]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 2})
    table.call("verdict", game_id=lost)
    fresh = table.call("new_game", deal="6")["id"]
    eventually(lambda: table.call("review", game_id=lost)["progress"], 120)
    assert table.call("advise", game_id=fresh)["stage"]
    assert table.call("review", game_id=lost)["review"] is None, "the hint did not wait"
    eventually(lambda: table.call("review", game_id=lost)["review"], 180)
    native = json.loads(json.dumps(ladder_review("klondike", 4242)))
    assert table.call("review", game_id=lost)["review"] == native
