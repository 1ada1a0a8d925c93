"""Hints, the list of every move, and demonstrations, on the real table."""

import re

import pytest
from playwright.sync_api import expect

from diplomat import Game, hint
from diplomat.coach import answers
from diplomat.core.moves import DRAW, Move
from diplomat.solver.player.answer import Plan
from harness.positions import without_stock_order
from tests.coach.layouts import laid_out, last_chance

CARRYING = ["1-3", "1-2", "3-2", "1-f", "d"]


def offer(table, name):
    table.button("Coach").click()
    table.page.get_by_role("button", name=name).click()


def test_one_press_shows_a_move_and_why_and_the_next_plays_it(table, axe):
    table.open_position(Game(laid_out(["9S AH"])).to_dict())
    table.keys("h")
    expect(table.announcer).to_contain_text(
        "Ace of hearts from row 1 to a foundation. The ace of hearts starts a foundation."
    )
    expect(table.page.locator(".board-arrow")).to_have_count(1)
    axe(table.page)
    table.button("Play it").click()
    expect(table.page.locator("#moves")).to_have_text("1 move")
    assert table.piles()["1"] == ["9S"]

    table.keys("ua")
    options = table.page.locator(".options button")
    expect(options.first).to_contain_text(re.compile("Ace of hearts from row 1 to a fou.*Best"))
    axe(table.page)
    options.filter(has_text=re.compile("^Draw")).click()
    table.page.get_by_role("button", name=re.compile("^Play it")).click()
    expect(table.pile("w")).not_to_have_accessible_name("Waste: empty")


def test_a_hinted_draw_from_real_cards_asks_which_card_was_turned(table):
    game = Game.deal(1)
    while (advice := hint(game.view())).moves != [DRAW]:
        for move in advice.moves:
            game.play(move)
    table.open_position(without_stock_order(game).to_dict())
    table.page.keyboard.type("hh")
    expect(table.page.get_by_role("dialog")).to_contain_text("Which card")


@pytest.mark.parametrize("player", ["Show me a solution", "Watch the coach play"])
def test_a_demonstration_pauses_steps_and_wins(table, axe, player):
    page = table.open_position(last_chance().to_dict(), showSpeed="Slow").page
    offer(table, player)
    table.button("Pause").last.click()
    expect(page.locator(".coach-say")).not_to_be_empty()
    made = int(table.idle().page.locator("#moves").inner_text().split()[0])
    table.button("Step").click()
    expect(page.locator("#moves")).to_contain_text(f"{made + 1} move")
    axe(page)
    table.button("Take over").click()
    expect(page.locator(".demonstration")).to_have_count(0)
    offer(table, player)
    page.get_by_label("Speed").select_option(value="Fastest")
    table.expect_win()
    expect(page.locator(".victory-panel")).to_contain_text("with help")


@pytest.fixture
def carrying(table, server, app):
    """The table, with a plan in hand that carries a run off an ace."""
    game = Game(laid_out(["AH 8D 7C", "9S", ""]))
    app.coach.keep_plan(game.view(), [Move.parse(move) for move in CARRYING])
    return table.open_position(game.to_dict())


def test_a_long_hint_is_listed_and_stepped_through_a_move_at_a_time(carrying, axe):
    table, page = carrying.keys("h"), carrying.page
    expect(table.notices).to_contain_text("This digs the ace of hearts out")
    expect(page.locator(".board-arrow")).to_have_count(1)
    expect(table.notices.get_by_role("link", name="Habit: Send cards up")).to_have_attribute(
        "href", re.compile("/strategy#go-up$")
    )
    table.button("It takes 2 steps").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        "Eight of diamonds and 1 more from row 1 to row 2, card by card:"
    )
    expect(page.locator(".line-list li > span")).to_have_count(len(CARRYING))
    axe(page)
    table.button("Step through it").click()
    expect(page.locator(".demonstration")).to_contain_text("Seven of clubs from row 1 to row 3.")
    for made in range(1, len(CARRYING) + 1):
        table.button("Step").click()
        expect(page.locator("#moves")).to_contain_text(f"{made} move")
    expect(page.locator(".demonstration")).to_have_count(0)


def test_a_step_is_followed_by_the_next_of_its_stage(carrying):
    table = carrying.keys("hh")
    expect(table.notices).to_contain_text("The ace of hearts starts a foundation.")
    assert table.piles()["2"] == ["9S", "8D", "7C"]


def test_a_solution_goes_when_the_player_moves(table, server):
    page = table.open_position(last_chance().to_dict(), showSpeed="Slow").page
    offer(table, "Show me a solution")
    expect(page.locator(".demonstration")).to_contain_text("moves to go")
    table.button("Pause").last.click()
    while table.idle().state()["moves"]:
        table.keys("u")
    table.keys("d")
    expect(page.locator(".demonstration")).to_have_count(0)
    expect(page.locator(".board-arrow")).to_have_count(0)
    table.keys("h")
    expect(table.notices).to_contain_text("Nothing helps")
    expect(table.button("Keep looking")).to_have_count(0)
    table.keys("u")
    expect(table.notices).not_to_contain_text("Nothing helps")


def held(page, operation):
    """The requests for it, which wait to be let through."""
    routes = []
    page.route(f"**/{operation}", routes.append)
    return routes


def test_a_hint_that_comes_after_the_next_move_is_not_help(table, library):
    page = table.open().page
    routes = held(page, "advice")
    table.keys("h")
    expect(table.message).to_contain_text("Thinking")
    answer = routes[0].fetch()
    assert answer.json()["stage"]
    table.keys("d").idle()
    page.unroute_all(behavior="ignoreErrors")
    assert not library.saved(table.state()["id"]).assisted
    table.keys("h")
    expect(table.button("Play it")).to_be_visible()
    assert library.saved(table.idle().state()["id"]).assisted


def test_late_options_do_not_open_over_another_sheet(table, library):
    page = table.open().keys("d").page
    routes = held(page, "analyse")
    table.keys("a")
    expect(table.message).to_contain_text("Thinking")
    table.keys("n")
    routes[0].continue_()
    expect(table.message).to_be_empty()
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page.locator(".options")).to_have_count(0)
    assert not library.saved(table.state()["id"]).assisted


def test_a_hint_with_no_win_and_no_proof_offers_to_keep_looking(table, server, monkeypatch):
    monkeypatch.setattr(answers, "hinted_plan", lambda view: Plan([], 0.0))
    table.open_position(last_chance().to_dict()).keys("h")
    expect(table.notices).to_contain_text("The coach found no win from here")
    table.button("Keep looking").click()
    expect(table.notices).to_contain_text("can still be won")
    table.keys("h")
    expect(table.button("Play it")).to_be_visible()


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_the_buttons_of_a_demonstration_are_whole_on_a_phone(table, server, size):
    page = table.open(showSpeed="Slow").page
    table.resize(*size)
    table.keys("o")
    page.get_by_role("button", name="Watch the coach play").click()
    bar = page.locator(".demonstration")
    expect(bar.locator(".coach-say")).not_to_be_empty()
    outer = bar.bounding_box()
    boxes = [control.bounding_box() for control in bar.locator("button, select").all()]
    assert len(boxes) == 4
    for start, extent in (("x", "width"), ("y", "height")):
        for box in boxes:
            assert outer[start] <= box[start] <= outer[start] + outer[extent] - box[extent] + 1
