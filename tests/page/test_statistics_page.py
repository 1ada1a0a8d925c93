"""Statistics and the history."""

from playwright.sync_api import expect

from diplomat import Game
from harness.positions import WIN
from tests.page.pages import play, restore, visit, win


def test_results_are_kept_apart_by_rules_and_by_help(page, table):
    visit(page, "/statistics")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    play(table, ["d"], deal="9", house_rules={"redeals": 1})
    play(table, ["d"], deal="5")
    play(table, [], deal="6")
    win(table)
    win(table, first=["d", "undo"])

    visit(page, "/statistics")
    assert page.locator(".tiles dd").all_inner_texts()[:5] == ["3", "2", "67%", "2", "2"]
    expect(page.get_by_role("row", name="Wins").get_by_role("cell")).to_have_text(["1", "1"])
    fewest = page.get_by_role("row", name="Fewest").get_by_role("cell")
    expect(fewest).to_have_text([str(len(WIN))] * 2)
    expect(page.locator("#games .tag")).to_have_text(["Won", "Won", "Left"])
    page.get_by_text("What each figure counts").click()
    expect(page.locator("#meanings")).to_contain_text("counts once, by how it ends")

    page.get_by_label("Game and house rules").select_option(label="Diplomat (one redeal)")
    expect(page.locator("#games strong")).to_have_text(["Diplomat (one redeal), deal 9"])
    page.get_by_label("Game and house rules").select_option(label="All games")
    expect(page.locator("#figures").get_by_role("rowheader")).to_have_count(2)
    page.locator("#status").select_option("won")
    expect(page.locator("#games .tag")).to_have_text(["Won", "Won"])


def test_an_old_game_is_found_and_reopened(page, table):
    oldest, *_ = [play(table, ["d"], deal=str(deal)) for deal in range(101, 128)]
    visit(page, "/statistics")
    expect(page.locator("#shown")).to_have_text("Showing 25 of 27.")
    page.get_by_role("button", name="Show older games").click()
    expect(page.get_by_role("button", name="Resume: Diplomat, deal 102")).to_be_focused()
    page.get_by_role("button", name="Resume: Diplomat, deal 101").click()
    page.wait_for_url("**/?deal=101*")
    assert table.idle().state()["status"] == "playing"
    assert (table.piles()["1"], table.piles()["w"]) == (oldest["tableau"][0], oldest["waste"])


def test_the_page_says_when_the_server_is_away(page, server):
    page.route("**/api/statistics", lambda route: route.abort())
    visit(page, "/statistics")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/statistics")
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()


def test_on_a_phone_no_figure_is_cut_off_and_no_attempt_is_listed(new_table):
    table = new_table(viewport={"width": 390, "height": 844})
    win(table)
    play(table, ["d"], game="forty-thieves", house_rules={"redeals": 2, "build": "alternate"})
    tag = "retry 8575c0054ef537a3 160 d"
    restore(table, Game.deal(1).to_dict(), ["d"], kind="lesson", tag=tag)
    for key in ("diplomat", ""):
        visit(table.page, f"/statistics?key={key}")
        assert table.page.locator(".scroller").evaluate_all(
            "(all) => all.every((it) => it.scrollWidth <= it.clientWidth)"
        )
    expect(table.page.locator("#games li")).to_have_count(2)


def test_a_game_is_deleted_and_the_figures_started_afresh_and_both_are_undone(page, table, axe):
    play(table, ["d"], deal="5", grade="hard")
    win(table)
    visit(page, "/statistics")
    played = page.locator(".tiles dd").first
    expect(page.get_by_role("row", name="Hard").get_by_role("cell")).to_have_text(["1", "0", "0%"])
    expect(page.locator(".cards-up")).to_contain_text("Your average is 52 of 104")
    expect(page.locator(".cards-up .curve")).to_be_visible()

    table.button("Delete: Diplomat, deal 5").click()
    expect(played).to_have_text("1")
    expect(table.button("Bring back: Diplomat, deal 5")).to_be_focused()
    axe(page)
    visit(page, "/statistics")
    page.locator("#status").select_option("deleted")
    table.button("Bring back: Diplomat, deal 5").click()
    expect(played).to_have_text("2")

    table.button("Start afresh…").click()
    table.button("Only for Diplomat").click()
    expect(played).to_have_text("0")
    visit(page, "/statistics")
    table.button("Count earlier games again").click()
    expect(played).to_have_text("2")
