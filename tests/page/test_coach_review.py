"""The review page, and progress on the statistics page."""

import pytest
from playwright.sync_api import expect

from tests.coach.layouts import last_chance
from tests.page.pages import restore


@pytest.fixture
def lost(table):
    """A game that was lost by its one move, after a try at carrying a run, and then left."""
    refused = [{"after": 0, "move": "8x2", "code": "group-move"}]
    return restore(table, last_chance().to_dict(), ["d"], refused=refused)


def test_a_review_from_the_history_steps_and_tries_again(table, lost, axe):
    page = table.page
    page.goto("statistics")
    page.locator("#history").get_by_role("link", name="Review").click()
    expect(page.locator("#summary")).to_contain_text("Move 1 (draw) lost the game")
    for words in ("Blunder", "Covered the waste", "Tried to carry a run"):
        expect(page.locator("#notes")).to_contain_text(words)
    expect(page.locator("#remark")).to_contain_text("Better: Queen of hearts from the waste to")
    expect(page.locator(".board-arrow.bad")).to_have_count(1)
    axe(page)
    table.button("See the better way").click()
    expect(page.locator("#where")).to_contain_text("Better way: 1 of")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#where")).to_have_text("At the start: 100%")
    table.button("What about my move?").click()
    played = page.get_by_role("button", name="you played this")
    expect(played).to_contain_text("−100 points")
    played.click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#where")).to_have_text("After move 1: 0%")
    expect(page.locator("#piles")).to_contain_text("Waste: king of hearts")
    page.locator("#chart").click(position={"x": 60, "y": 40})
    expect(page.locator("#where")).to_have_text("At the start: 100%")
    assert page.locator("#board").get_attribute("data-layout") == "wings"
    table.button("See the better way").click()
    expect(page.locator("#where")).to_contain_text("Better way: 1 of")
    table.button("Play from here").click()
    expect(page.locator("#deal")).to_contain_text("practice")
    expect(table.pile("w")).to_have_accessible_name("Waste: empty")


def test_progress_reviews_games_whose_mistakes_can_then_be_retried(table, lost, axe):
    page = table.page
    page.goto("statistics")
    expect(page.locator("#progress")).to_contain_text("0% won")
    table.button("Review 1 recent game").click()
    expect(page.locator("#progress .chart")).to_have_count(8)
    expect(page.locator("#progress .panel", has_text="Covered the waste")).to_contain_text(
        "1 a game"
    )
    axe(page)
    table.open("").choose("Lessons")
    table.button("Retry my mistakes").click()
    expect(page.locator(".panel")).to_contain_text("Find a better move.")
    table.keys("d")
    expect(page.locator(".panel")).to_contain_text("That is what you played before.")


def test_rules_without_calibration_show_no_chance(page, server, lost, monkeypatch):
    monkeypatch.setattr("diplomat.solver.player.fair.is_calibrated", lambda _view: False)
    page.goto(f"review?id={lost}")
    expect(page.locator("#summary")).to_contain_text("lost the game")
    expect(page.locator("#chart-title")).to_have_text("Cards on the foundations")
    assert "%" not in page.locator("#review").inner_text()
