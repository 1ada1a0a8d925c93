"""Helpers for the tests of the pages beside the table."""

import json
import re
from uuid import uuid4

from harness.positions import WIN


def visit(page, address):
    page.goto(f".{address}")
    page.locator("#main:not([aria-busy])").wait_for()


def link_to(address):
    """Matches a link to this address, wherever the page is served from."""
    return re.compile(f"{re.escape(address)}$")


def rate(won, deals=2000, undecided=0):
    low, high = max(0, (won - 20) / deals), min(1, (won + 20) / deals)
    return {"deals": deals, "won": won, "undecided": undecided, "low": low, "high": high}


def serve_figures(page, rates=None, mistakes=None):
    """Stand in for the measured figures, so that no test depends on them."""
    costs = {name: {**figure, "error": 1.0} for name, figure in (mistakes or {}).items()}
    figures = {"rates": rates or {}, "mistakes": costs}
    page.route("**/figures.json", lambda route: route.fulfill(json=figures))


def play(table, actions, **game):
    """Deal a game and make moves in it, without the page."""
    state = table.call("new_game", autoplay=False, **game)
    for action in actions:
        what = {"type": "undo"} if action == "undo" else {"type": "move", "move": action}
        state = act(table, state, **what)
    return state


def act(table, state, **action):
    action |= {"revision": state["revision"], "request": uuid4().hex}
    reply = table.call("act", game_id=state["id"], action=action)
    assert reply["outcome"] == "done"
    return reply["state"]


def win(table, first=()):
    """Win deal 2, after some `first` actions that leave it as it was dealt."""
    return act(table, play(table, first, deal="2"), type="moves", moves=WIN, assisted=False)


def restore(table, start, moves, **facts):
    """Put a game with any past into the history, by way of a backup."""
    game = {
        **{"id": uuid4().hex[:16], "kind": "normal", "status": "left", "start": start},
        **{"moves": " ".join(moves), "cursor": len(moves), "revision": len(moves)},
        **dict.fromkeys(("used_undo", "assisted", "paused"), False),
        **dict.fromkeys(("elapsed_ms", "started_at", "played_at", "ended_at"), 60_000),
    } | facts
    table.call("import_file", data=json.dumps({"diplomat_backup": 1, "games": [game]}))
    return game["id"]
