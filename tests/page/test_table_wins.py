"""Whole games, won through the real page."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from diplomat import Game, solve
from diplomat.core.messages import english, message
from diplomat.core.rules import GAMES
from harness.driver import keys_for
from harness.positions import WIN

PHONE = {"width": 360, "height": 640}
DEAL_OF_WIN = "?deal=2&autoplay=off"


@cache
def quick_win(name):
    """The first deal that the solver wins quickly, with its moves as the game lists them."""
    for number in range(1, 500):
        game = Game.deal(number, name)
        if solve(game, nodes=50_000).verdict != "winnable":
            continue
        moves = []
        for move in solve(game, nodes=200_000, shorten=True).moves:
            moves.append(str(move) if move in game.legal_moves() else str(move).rstrip("12345678"))
            game.play(move)
        return f"?deal={number}&game={name}&autoplay=off", moves
    pytest.fail(f"no quick win of {name}")


def moves_made(table):
    saved = table.call("export_game", game_id=table.state()["id"], format="record")
    return json.loads(saved["text"])["moves"]


def test_keys_typed_from_the_first_moment_win_diplomat_move_for_move(new_table, server):
    query, moves = quick_win("diplomat")
    keys = "".join(map(keys_for, moves))
    table = new_table(viewport=PHONE, reduced_motion="no-preference")
    page = table.page

    def type_during(request, early_keys):
        def answer_afterwards(route):
            page.wait_for_selector("#table", state="attached")
            page.keyboard.type(early_keys)
            route.continue_()

        page.route(request, answer_afterwards, times=1)

    type_during("**/main.js", keys[:5])
    type_during("**/api/open", keys[5:20])
    with page.expect_response("**/api/open"):
        page.goto(f"/{query}")
    table.keys(keys[20:]).expect_win()
    assert moves_made(table) == moves

    page.reload()
    table.idle().expect_win()


@pytest.mark.parametrize("name", [name for name in GAMES if name != "diplomat"])
def test_a_solvers_win_of_each_relative_is_replayed_by_keys(new_table, name):
    query, moves = quick_win(name)
    table = new_table(viewport=PHONE).open(query)
    table.type_moves(moves).expect_win()
    assert moves_made(table) == moves


def test_a_game_is_won_by_taps_alone(new_table):
    table = new_table(viewport=PHONE, has_touch=True, is_mobile=True).open(DEAL_OF_WIN)
    for move in WIN:
        piles = ["s"] if move == "d" else move.replace("f", "f1").split("-")
        # Waits for the last move, and finds the top card of each pile.
        points = table.page.evaluate(
            """async (piles) => {
                while (table.dataset.queue !== "idle") await new Promise(requestAnimationFrame);
                return piles.map((pile) => {
                    const place = board.querySelector(`button[data-pile="${pile}"]`);
                    const box = place.getBoundingClientRect();
                    return [box.x + box.width / 2, box.bottom - 15];
                });
            }""",
            piles,
        )
        for point in points:
            table.page.touchscreen.tap(*point)
    table.idle().expect_win()
    assert len(moves_made(table)) == len(WIN)


def spoken(card):
    return english(message("card-name", card=card)).lower()


def test_a_game_is_won_from_the_accessibility_tree_and_announcements_alone(new_table):
    game, table = Game.deal(2), new_table(viewport=PHONE).open(DEAL_OF_WIN)
    tree = table.page.get_by_role("application", name="Cards").aria_snapshot()
    rows = re.findall(r'button "Column \d: (.*)"', tree)
    assert [re.split(", on |, ", row)[::-1] for row in rows] == [
        list(map(spoken, row)) for row in game.to_dict()["tableau"]
    ]

    presses, expected = [], []
    for move in WIN:
        before = game.to_dict()
        game.play(move)
        if move == "d":
            presses.append("Stock:")
            expected.append([f"drew the {spoken(before['stock'][0])}"])
            continue
        source, target = move.split("-")
        *under, card = before["waste"] if source == "w" else before["tableau"][int(source) - 1]
        presses.append("Waste:" if source == "w" else f"Column {source}:")
        presses.append("Foundation" if target == "f" else f"Column {target}:")
        where = "a foundation" if target == "f" else f"column {target}"
        uncovered = f"uncovering the {spoken(under[-1])}" if under else "emptying"
        expected += [[f"{spoken(card)} picked up"], [f"{spoken(card)} to {where}", uncovered]]

    # A screen reader finds a control by its name, clicks it without a pointer, and listens.
    heard = table.page.evaluate(
        """async (presses) => {
            const status = document.querySelector("[role=status]");
            const heard = [];
            let onSpeech;
            new MutationObserver(() => onSpeech(heard.push(status.textContent)))
                .observe(status, {childList: true});
            for (const name of presses) {
                const speech = new Promise((resolve) => { onSpeech = resolve; });
                document.querySelector(`button[aria-label^="${name}"]`).click();
                await speech;
            }
            return heard;
        }""",
        presses,
    )
    for announcement, phrases in zip(heard, expected, strict=True):
        assert all(phrase in announcement.lower() for phrase in phrases), (announcement, phrases)
    assert heard[-1].count("You won") == 1
    expect(table.page.get_by_role("heading", name="You won")).to_be_visible()
