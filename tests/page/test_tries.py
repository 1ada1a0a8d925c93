"""Second tries, and games that were left, at the table."""

from playwright.sync_api import expect

from harness.positions import WIN
from tests.page.pages import act, visit, win


def counted(table):
    [row] = table.call("statistics")["rows"]
    return row["played"], row["in_progress"]


def test_a_restart_is_taken_back_at_once_or_later_from_the_other_tries(table, axe):
    first = table.open().keys("ddd").idle().piles()
    table.button("Restart").click()
    expect(table.notices).to_contain_text("A second try at the same cards.")
    assert (table.idle().state()["moves"], counted(table)) == (0, (0, 1))
    table.button("Go back").click()
    assert (table.idle().piles(), table.state()["second_try"]) == (first, False)

    table.button("Restart").click()
    table.idle().type_moves(["6-5"]).idle()
    expect(table.button("Go back")).to_have_count(0)
    table.choose("Other tries")
    expect(table.page.get_by_role("listitem")).to_contain_text("Restarted3 moves · 0 cards up")
    axe(table.page)
    table.button("Go to it").click()
    assert table.idle().piles() == first
    assert (table.state()["second_try"], table.state()["used_undo"]) == (True, False)
    table.button("Restart").click()
    table.button("Go back").click()
    assert table.idle().piles() == first


def test_an_old_tab_of_a_left_game_changes_nothing_until_resume(table):
    table.open().keys("d").idle()
    table.call("new_game")
    table.page.reload()
    expect(table.notices).to_contain_text("You left this game")
    assert counted(table) == (1, 0)
    table.button("Resume").click()
    expect(table.notices).not_to_contain_text("You left this game")
    assert counted(table) == (0, 1)


def test_a_won_game_that_was_played_on_offers_its_win(table):
    act(table, act(table, win(table), type="goto", to=73), type="move", move="d")
    table.open("").button("See the win").click()
    table.expect_win()


def test_the_history_reviews_the_win_and_not_what_was_played_over_it(table):
    act(table, act(table, win(table), type="goto", to=73), type="move", move="d")
    visit(table.page, "/statistics")
    table.page.get_by_role("link", name="Review: Diplomat, deal 2").click()
    expect(table.page.get_by_role("slider")).to_have_attribute("max", str(len(WIN)))
