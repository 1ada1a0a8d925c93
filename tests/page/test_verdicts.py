"""At the table: warnings, "Can I still win?", its light, and looking longer."""

from threading import Event

from playwright.sync_api import expect

from diplomat.app.operations import verdicts
from diplomat.solver.schedule import Search
from diplomat.solver.verdicts import Solution
from tests.coach.layouts import last_chance


def test_a_warning_then_the_light_and_the_way_back(table, axe):
    page = table.open_position(last_chance().to_dict(), light=True, warnings=True).page
    expect(table.button("Winnable knowing the stock")).to_be_visible()
    page.wait_for_selector("#board[data-warnings=ready]")
    table.keys("d")
    expect(table.notices).to_contain_text("This game can be won, but not after that move.")
    expect(page.locator("#moves")).to_have_text("0 moves")
    table.button("Play it anyway").click()
    expect(table.button("Lost knowing the stock")).to_be_visible()
    table.keys("c")
    expect(table.announcer).to_contain_text("This game is lost, even knowing the order")
    axe(page)
    table.button("Go back to a winnable position").click()
    expect(table.message).to_contain_text("Move 1 lost it.")
    assert table.piles()["w"] == ["QH"]


def test_warnings_and_the_light_are_off_by_default(table):
    table.open_position(last_chance().to_dict()).keys("d")
    expect(table.page.locator("#moves")).to_have_text("1 move")
    expect(table.page.locator(".light")).to_be_hidden()


def test_a_verdict_is_in_sight_and_goes_with_its_position(table):
    page = table.open_position(last_chance().to_dict(), showSpeed="Slow").keys("c").page
    verdict = page.locator("[data-notice=verdict]")
    table.button("Show me").click()
    table.button("Pause").last.click()
    table.keys("c")
    expect(verdict).to_be_visible()
    expect(page.locator(".demonstration")).to_have_count(0)
    table.open_position(last_chance().to_dict()).keys("dc")
    expect(verdict).to_contain_text("This game is lost")
    table.keys("u")
    expect(verdict).to_have_count(0)
    table.keys("c")
    expect(verdict).to_contain_text("can still be won")


def test_a_game_without_a_stock_is_not_said_to_have_one(table):
    table.open("?game=beleaguered-castle&deal=2", light=True).keys("c")
    expect(table.page.locator("[data-notice=verdict]")).to_contain_text("his game")
    assert "stock" not in table.notices.inner_text() + table.page.locator(".light").inner_text()


def test_keep_looking_shows_that_it_works_can_be_stopped_and_then_tells(
    table, library, monkeypatch
):
    may_go_on, run = Event(), Search.run

    def held_back(search, budget):
        while not (may_go_on.is_set() or budget.is_spent()):
            budget.cancel.wait(0.02)
        return run(search, budget) if may_go_on.is_set() else Solution("unknown", [], 0)

    monkeypatch.setattr(Search, "run", held_back)
    monkeypatch.setattr(verdicts, "FIRST_LOOK_SECONDS", 0)
    verdict = table.open().keys("c").page.locator("[data-notice=verdict]")
    expect(verdict).to_contain_text("Could not tell")
    table.button("Keep looking").click()
    expect(verdict).to_contain_text("Looking further… 1 s")
    table.button("Stop").click()
    expect(verdict).to_contain_text("Could not tell")
    table.button("Keep looking").click()
    expect(verdict).to_contain_text("Looking further")
    table.keys("d")
    expect(verdict).to_have_count(0)
    table.keys("c").button("Keep looking").click()
    may_go_on.set()
    expect(verdict).to_contain_text("this game can still be won")
    expect(table.button("Show me")).to_be_visible()
