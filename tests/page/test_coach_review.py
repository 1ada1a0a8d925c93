"""The review page, and Progress."""

import pytest
from playwright.sync_api import expect

from diplomat import Game
from harness.driver import eventually
from tests.coach.layouts import last_chance
from tests.coach.reviewed import ladder_game, ladder_review
from tests.page.pages import link_to, play, restore, visit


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
    expect(page.locator("#remark")).to_contain_text("The draw covers the queen of hearts")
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
    expect(page.locator("#deal")).to_contain_text("Practice")
    expect(table.pile("w")).to_have_accessible_name("Waste: empty")


def test_progress_reviews_games_unasked_and_leads_to_what_to_work_on(table, lost, axe):
    page = table.page
    page.goto("progress")
    expect(page.locator("#advice")).to_contain_text("Work on “Think the ending through” next")
    expect(page.locator("#results")).to_contain_text("0% won")
    expect(page.locator("#habit-charts .panel").first).to_contain_text("Points lost a game: 100")
    page.get_by_text("The usual mistakes").click()
    covered = page.locator("#mistake-charts .panel", has_text="Covered the waste")
    expect(covered).to_contain_text("Times a game: 1")
    axe(page)
    assert not table.call("read_game", game_id=lost)["assisted"]
    practise = page.get_by_role("link", name="Practise it")
    expect(practise).to_have_attribute("href", link_to("?chapter=ending"))
    page.get_by_role("link", name="Retry my mistakes").click()
    expect(page.get_by_role("complementary")).to_contain_text("Find something better.")
    table.keys("d")
    expect(page.get_by_role("complementary")).to_contain_text("Not quite.")


def test_progress_with_no_games_offers_one(page, server):
    visit(page, "/progress")
    expect(page.locator("#next")).to_contain_text("Play a game to its end")
    expect(page.locator("#figures")).to_be_hidden()


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_on_a_phone_the_board_steps_and_words_are_in_view(new_table, server, size):
    table = new_table(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    page, game = table.page, ladder_game("klondike", 4242, most=60)
    stored = restore(table, Game(game.start).to_dict(), list(map(str, game.moves)))
    visit(page, f"/review?id={stored}")
    expect(page.locator("#remark")).to_contain_text("points")
    for part in ("#board", "#steps", "#remark", "#better"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    worst = ladder_review("klondike", 4242, most=60)["decisions"][0]
    moves = [move for stage in worst["better"] + worst["rest"] for move in stage["moves"]]
    table.button("See the better way").click()
    expect(page.locator("#way button")).to_have_count(len(moves))
    for along in range(1, len([move for move in moves if move != "d"])):
        expect(page.locator("#where")).to_have_text(f"Better way: {along} of {len(moves)}")
        table.button("Forward one move").click()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_a_review_is_help_once_shown_and_says_what_it_judged(table, library):
    game = play(table, ["d", "undo", "d", "d"], deal="2")
    visit(table.page, f"/review?id={game['id']}")
    expect(table.page.locator("#judged")).to_contain_text("You used undo")
    eventually(lambda: library.saved(game["id"]).assisted)


def test_where_rows_build_in_suit_a_wrong_suit_leads_to_the_rules(table, server):
    refused = [{"after": 0, "move": "1-2", "code": "row-suit"}]
    game = restore(table, Game.deal(12, "forty-thieves").to_dict(), ["d"], refused=refused)
    visit(table.page, f"/review?id={game}")
    links = table.page.locator("#notes li", has_text="Mixed up the suit rules").get_by_role("link")
    expect(links).to_have_attribute("href", link_to("rules?game=forty-thieves"))


def test_rules_without_calibration_show_no_chance(table, server):
    game = restore(table, Game.deal(2, "beleaguered-castle").to_dict(), [])
    visit(table.page, f"/review?id={game}")
    expect(table.page.locator("#chart-title")).to_have_text("Cards on the foundations")
    said = table.page.locator("#review").inner_text()
    assert "%" not in said and "stock" not in said
