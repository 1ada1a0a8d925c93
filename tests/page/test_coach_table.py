"""Hints, the list of every move, and demonstrations, on the real table."""

import re

import pytest
from playwright.sync_api import expect

from diplomat import Game, hint
from diplomat.core.moves import DRAW
from harness.positions import without_stock_order
from tests.coach.layouts import laid_out, last_chance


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
    page.get_by_label("Speed").select_option("Fastest")
    table.expect_win()
    expect(page.locator(".victory-panel")).to_contain_text("with help")
