"""A table that a Klondike player already knows."""

import pytest
from playwright.sync_api import expect

from diplomat.store.settings import change_settings, read_settings
from harness.driver import eventually

TABLET = {"viewport": {"width": 1024, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def newcomer(server, app):
    change_settings(app.database, {"tutorialOffered": None})


def offer(table, name):
    return table.notices.locator(f"[data-notice={name}]")


def test_the_first_game_is_laid_out_like_the_tutorial_and_wings_are_offered_once(
    newcomer, new_table, app
):
    table = new_table(**TABLET).open("?lesson=tutorial")
    board = table.page.locator("#board")
    expect(board).to_have_attribute("data-layout", "columns")
    table.change(tutorialOffered=True).switch_to("?deal=1").keys("d")
    assert table.open("?deal=1").names()["1"].startswith("Column 1: ")

    expect(offer(table, "wings")).to_have_count(0)
    offer(table.switch_to("?deal=2"), "wings").get_by_text("Try wings").dispatch_event("click")
    expect(board).to_have_attribute("data-layout", "wings")
    assert table.names()["1"].startswith("Row 1: ")
    table.choose("Switch to columns").keys("d").switch_to("?deal=3")
    expect(offer(table, "wings")).to_have_count(0)
    eventually(lambda: read_settings(app.database).get("offered.wings"))


def test_a_player_of_an_earlier_release_keeps_the_layout_that_they_know(new_table):
    table = new_table(**TABLET).open()
    expect(table.page.locator("#board")).to_have_attribute("data-layout", "wings")
    expect(table.notices).to_be_empty()


def test_a_touch_screen_offers_one_tap_and_hides_keys_until_one_is_pressed(new_table):
    table = new_table(**PHONE).open()
    table.button("Yes, one tap").tap()
    table.page.touchscreen.tap(*table.point("1"))
    assert table.idle().piles()["f1"] == ["AC"]
    expect(offer(table, "one-tap")).to_have_count(0)

    table.button("Menu").tap()
    expect(table.button("Find a card")).to_be_visible()
    expect(table.button("Keys")).to_have_count(0)
    table.page.keyboard.press("Tab")
    expect(table.button("Keys")).to_have_count(1)


def test_large_ranks_come_first_in_settings_and_reach_the_waste_and_its_sheet(new_table):
    table = new_table(**PHONE).open(dockWaste=True).keys("dd")

    def sizes():
        tile = table.keys("s").page.locator(".card-tile").first.bounding_box()["width"]
        chip = table.keys("s").page.locator(".aid.waste .pack-icon").first.bounding_box()["width"]
        return tile, chip

    before = sizes()
    large = table.choose("Settings").page.get_by_label("Extra large ranks")
    expect(large).to_be_in_viewport(ratio=1)
    large.check()
    table.button("Close").click()
    assert all(now >= 1.5 * then for now, then in zip(sizes(), before, strict=True))
    assert table.boxes()["w"][-1]["face"] == "jumbo"


def test_each_card_back_shows_on_the_stock(table):
    table.open().choose("Settings")
    stock, backs = table.page.locator(".stocked image"), set()
    for choice in table.page.get_by_role("radiogroup", name="Card back").get_by_role("radio").all():
        choice.check()
        backs.add(stock.get_attribute("href"))
    assert len(backs) == 4


def test_the_count_of_redeals_leaves_a_small_stock_in_sight(new_table):
    table = new_table(**PHONE).open("?deal=1&game=forty-thieves&redeals=2")
    label, stock = table.page.locator(".board-redeals"), table.pile("s").bounding_box()
    expect(label).to_have_text("↻2")
    box = label.bounding_box()
    assert box["width"] * box["height"] < stock["width"] * stock["height"] / 5
