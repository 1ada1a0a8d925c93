"""Hints, verdicts, warnings, demonstrations, lessons and deals, on the real table."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from diplomat import Game, hint
from diplomat.coach.deals.catalogue import listed_deals
from diplomat.coach.lessons.topics import lesson
from diplomat.coach.puzzles.collection import puzzles
from diplomat.coach.puzzles.themes import THEMES
from diplomat.core.moves import DRAW
from diplomat.core.rules import find_rules
from harness.positions import without_stock_order
from tests.coach.layouts import laid_out, last_chance
from tests.page.pages import restore


def offer(table, name):
    table.button("Coach").click()
    table.page.get_by_role("button", name=name).click()


def test_a_hint_marks_then_explains_then_plays(table, axe):
    table.open_position(Game(laid_out(["9S AH"])).to_dict())
    table.keys("h")
    expect(table.announcer).to_contain_text("Look at the ace of hearts in row 1")
    assert table.marked("hint") == ["1:AH"]
    table.button("Hint").click()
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
    table.page.get_by_role("button", name=re.compile("^Play (it|move 1)")).click()
    expect(table.pile("w")).not_to_have_accessible_name("Waste: empty")


def test_a_hinted_draw_from_real_cards_asks_which_card_was_turned(table):
    game = Game.deal(1)
    while (advice := hint(game.view())).moves != [DRAW]:
        for move in advice.moves:
            game.play(move)
    table.open_position(without_stock_order(game).to_dict())
    table.page.keyboard.type("hhh")
    expect(table.page.get_by_role("dialog")).to_contain_text("Which card")


def test_a_warning_then_the_light_and_the_way_back(table, axe):
    page = table.open_position(last_chance().to_dict(), light=True, warnings=True).page
    expect(table.button("Winnable knowing the stock")).to_be_visible()
    page.wait_for_selector("#board[data-warnings=ready]")
    table.keys("d")
    expect(table.notices).to_contain_text("This game can be won, but not after that move.")
    expect(page.locator("#moves")).to_have_text("0 moves")
    table.button("Play it anyway").click()
    expect(table.button("Lost knowing the stock")).to_be_visible()
    table.keys("h")
    expect(table.message).to_contain_text("Nothing helps")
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


def test_the_offer_of_a_tutorial_takes_no_keys(table):
    table.open(tutorialOffered=None)
    expect(table.button("Two-minute tutorial")).to_be_visible()
    table.page.get_by_role("link", name="Rules").click()
    table.page.get_by_role("link", name="Back to the table").wait_for()
    table.open()
    expect(table.button("Two-minute tutorial")).to_be_visible()
    table.keys("1f")
    assert table.piles()["f1"] == ["AC"]
    expect(table.button("Two-minute tutorial")).to_be_hidden()


def test_the_tutorial_and_a_lesson_by_keyboard(table, axe):
    page = table.open("?deal=7", tutorialOffered=None).page
    table.button("Two-minute tutorial").click()
    panel = page.locator(".panel")
    for number, move in enumerate(lesson("tutorial").answer, 1):
        expect(table.announcer).to_contain_text(f"{number} of 8.")
        table.type_moves([move])
    expect(panel).to_contain_text("That is the whole game.")
    table.button("Next lesson").click()
    expect(panel).to_contain_text(lesson("dig").title)
    table.type_moves([lesson("dig").trap])
    expect(panel).to_contain_text("Not quite.")
    table.button("Close the panel").click()
    table.button("Show the task").click()
    expect(panel).to_contain_text(lesson("dig").steps[0].task)
    axe(page)
    table.button("Try again").click()
    table.button("Show the move").click()
    expect(page.locator(".board-arrow")).to_have_count(1)
    table.type_moves(lesson("dig").answer)
    expect(panel).to_contain_text("Well done.")
    table.button("Play a game").click()
    expect(page.locator("#deal")).to_have_text("Deal 7")
    expect(panel).to_have_count(0)
    table.choose("Lessons")
    expect(page.get_by_role("button", name=re.compile("done$"))).to_have_count(2)
    axe(page)


def test_a_puzzle_is_missed_mended_and_followed_by_another(table, axe):
    puzzle = next(puzzle for puzzle in puzzles().values() if puzzle.theme == "covered-waste")
    page = table.open(f"?puzzle={puzzle.number}").page
    panel = page.locator(".panel")
    expect(page.locator("#deal")).to_have_text(f"Puzzle {puzzle.number}")
    expect(panel).to_contain_text("Find the best plan")
    waste = page.get_by_role("list", name="Waste, top first").get_by_role("listitem")
    expect(waste).to_have_count(len(puzzle.start.waste))
    table.keys("d")
    expect(panel).to_contain_text("Not quite.")
    table.button("Try again").click()
    table.button("Clue").click()
    expect(panel).to_contain_text(THEMES[puzzle.theme].clue)
    table.button("Show the move").click()
    expect(page.locator(".board-arrow")).to_have_count(1)
    table.type_moves(puzzle.moves)
    expect(panel).to_contain_text(THEMES[puzzle.theme].moral)
    axe(page)
    table.button("Another like this").click()
    expect(panel.locator(".coach-say")).to_contain_text("it takes")
    other = puzzles()[table.state()["puzzle"]]
    assert (other.theme, other != puzzle) == (puzzle.theme, True)
    offer(table, "Puzzles")
    expect(page.get_by_role("button", name=re.compile(r" 1 of \d+$"))).to_have_count(1)
    expect(table.button("For my mistakes")).to_be_visible()
    axe(page)


def test_a_graded_deal_and_the_daily_deal(table, axe):
    page = table.page
    page.clock.set_fixed_time(datetime(2027, 3, 10, 12))
    won = {"kind": "daily", "tag": "2027-03-09", "deal": "20270309", "status": "won", "won_in": 1}
    restore(table, Game.deal(20270309).to_dict(), ["d"], **won)
    table.open("?game=congress").keys("n")
    table.button("Hard").click()
    expect(page.locator("#deal")).to_contain_text(", hard")
    assert table.state()["deal"] in listed_deals(find_rules("congress"), "hard")
    offer(table, "Daily deal")
    expect(page.get_by_role("dialog")).to_contain_text("Streak: 1 day")
    expect(table.button("9 March 2027, won unaided")).to_be_enabled()
    expect(table.button("11 March 2027")).to_be_disabled()
    axe(page)
    table.button("10 March 2027").click()
    expect(page.locator("#deal")).to_have_text("Daily deal 2027-03-10")
    assert table.state()["deal"] == "20270310"
