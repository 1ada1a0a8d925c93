"""Helpers for the tests of the pages beside the table."""

from uuid import uuid4

from diplomat import Game
from diplomat.app.states import game_state
from diplomat.core.cards import card_text
from diplomat.core.line import Line
from diplomat.core.record import Record


def visit(page, address):
    page.goto(address)
    page.locator("main:not([aria-busy])").wait_for()


def rate(won, deals=2000, undecided=0):
    low, high = max(0, (won - 20) / deals), min(1, (won + 20) / deals)
    return {"deals": deals, "won": won, "undecided": undecided, "low": low, "high": high}


def serve_figures(page, rates=None, mistakes=None):
    """Stand in for the measured figures, so that no test depends on them."""
    costs = {name: {**figure, "error": 1.0} for name, figure in (mistakes or {}).items()}
    figures = {"rates": rates or {}, "mistakes": costs}
    page.route("**/figures.json", lambda route: route.fulfill(json=figures))


def play(client, actions, **game):
    """Deal a game and make moves in it."""
    return act(client, client.post("/api/games", json={"autoplay": False, **game}).json(), actions)


def act(client, state, actions):
    for action in actions:
        what = {"type": "undo"} if action == "undo" else {"type": "move", "move": action}
        body = {"revision": state["revision"], "request": uuid4().hex, **what}
        reply = client.post(f"/api/games/{state['id']}/actions", json=body).json()
        assert reply["outcome"] == "done"
        state = reply["state"]
    return state


def play_ending(client, library, actions):
    """Make moves in a game that counts in the statistics, and that `1-f 2-f` would win."""
    full = Game.deal(1).position.rules.foundation_cards
    foundations = [[card_text(card) for card in pile] for pile in full]
    rows = [[pile.pop()] if index < 2 else [] for index, pile in enumerate(foundations)]
    game = Game.from_dict({"tableau": rows, "foundations": foundations, "waste": [], "stock": []})
    standing = library.add_record(Record.of(Line(game.position)), "normal", None, False)
    return act(client, game_state(standing), actions)
