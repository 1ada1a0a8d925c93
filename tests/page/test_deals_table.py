"""Choosing deals, and a lost game's card, on the real table."""

from datetime import datetime

from playwright.sync_api import expect

from diplomat.coach.deals.catalogue import listed_deals
from diplomat.core.deals import deal
from diplomat.core.moves import DRAW
from diplomat.core.rules import find_rules
from diplomat.solver.player.beginners import HASTY
from diplomat.solver.player.method import played_moves


def played(table, state, moves):
    action = {"type": "moves", "moves": [*map(str, moves)], "autoplay": False}
    table.call("act", game_id=state["id"], action=action | {"revision": state["revision"]})
    return table.open(f"?id={state['id']}")


def test_a_graded_deal_and_the_daily_deals(table, axe):
    page = table.page
    page.clock.set_fixed_time(datetime(2027, 3, 10, 12))
    table.open("?game=congress").keys("n")
    expect(page.locator("[data-choice=gentle]")).to_be_hidden()
    axe(page)
    page.locator("[data-choice=hard]").click()
    expect(page.locator("#deal")).to_contain_text("hard", ignore_case=True)
    assert table.state()["deal"] in listed_deals(find_rules("congress"), "hard")

    gentle = table.call("open_daily", day="2027-03-09", gentle=True)
    played(table, gentle, played_moves(deal(find_rules(), gentle["deal"]))).keys("o")
    page.get_by_role("dialog").get_by_role("button", name="Daily deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("Streak: 1 day")
    expect(page.locator(".calendar table .helped")).to_have_text("9")
    expect(page.locator(".calendar table .day:disabled").first).to_have_text("11")
    axe(page)
    page.get_by_label("A day opens its gentle deal").uncheck()
    page.locator(".calendar [aria-current]").click()
    expect(page.locator(".victory")).to_have_count(0)
    assert table.state()["deal"] == "20270310"


def test_a_player_who_stops_in_the_ending_is_asked_and_told_that_it_can_be_won(table):
    table.page.clock.install()
    win = played_moves(deal(find_rules(), 6))
    played(
        table, table.open("?deal=6&autoplay=off").state(), win[: len(win) - win[::-1].index(DRAW)]
    )
    table.page.clock.fast_forward(13_000)
    table.button("What now?").click()
    expect(table.page.locator(".loss-habit")).to_contain_text("Think the ending through")
    table.button("Go back and win").click()
    expect(table.page.locator("#message")).to_contain_text("you can still win from here")
    expect(table.page.locator(".loss-panel")).to_have_count(0)


def test_a_loss_gives_credit_a_habit_and_a_way_back(table, axe):
    page = table.page
    start = table.open("?deal=500000142&autoplay=off").state()
    lost = played(table, start, played_moves(deal(find_rules(), 500000142), HASTY)).state()
    card = page.locator(".loss-panel")
    expect(card).to_contain_text(f"{lost['cards_up']} of 104 cards up")
    expect(card.get_by_role("link")).to_be_visible()
    axe(page)
    card.get_by_role("button", name="Look at the cards").click()
    expect(card).to_have_count(0)
    table.button("What now?").click()
    expect(card.locator(".primary")).to_have_count(1)
    card.locator(".primary").click()
    expect(page.locator("#message")).to_contain_text("you can win from here. Last time you")
    expect(page.locator(".board-arrow.bad")).to_have_count(1)
    now = table.state()
    assert now["moves"] < lost["moves"]
    assert [line["moves"] for line in now["lines"]] == [lost["moves"]]
