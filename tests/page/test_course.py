"""The tutorial, the course and the puzzles, on the real table."""

import re

import pytest
from playwright.sync_api import expect

from diplomat.coach.deals.catalogue import listed_deals
from diplomat.coach.lessons.course import CHAPTERS, lesson, whole_deals
from diplomat.coach.puzzles.collection import offered, puzzles
from diplomat.core.rules import find_rules

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
WIDE_SITE = pytest.param("site", marks=pytest.mark.wide)
IS_WHOLE = """(element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
    return isInside && element.scrollHeight <= element.clientHeight + 1;
}"""


def panel(table):
    return table.page.get_by_role("complementary")


def press(table, label):
    panel(table).get_by_role("button", name=label, exact=True).last.click()
    return table.idle()


def test_the_tutorial_is_offered_until_the_first_move(table):
    table.open(tutorialOffered=None)
    expect(table.button("Two-minute tutorial")).to_be_visible()
    table.open()
    expect(table.button("Two-minute tutorial")).to_be_visible()
    table.keys("1f")
    expect(table.button("Two-minute tutorial")).to_be_hidden()


def test_the_tutorial_takes_a_stray_move_back_and_ends_in_a_gentle_deal_in_its_layout(
    new_table, axe
):
    table = new_table(viewport={"width": 1180, "height": 740})
    table.open("?deal=7", tutorialOffered=None).button("Two-minute tutorial").click()
    expect(panel(table)).to_contain_text("1 of 8")
    table.keys("d")
    expect(panel(table)).to_contain_text("follow the arrow")
    axe(table.page)
    for number, move in enumerate(lesson("tutorial").answer, 1):
        expect(panel(table)).to_contain_text(f"{number} of 8")
        table.type_moves([move])
    taught = table.names()["1"].split()[0]
    press(table, "Play a gentle deal")
    expect(panel(table)).to_have_count(0)
    assert table.state()["deal"] in listed_deals(find_rules(), "gentle")
    assert table.names()["1"].split()[0] == taught == "Column"


def test_a_chapter_goes_from_its_example_through_its_positions_to_a_whole_deal(new_table, axe):
    table = new_table(**PHONE).open("?chapter=untangle")
    expect(table.page.get_by_role("dialog")).to_contain_text("tangled")
    axe(table.page)
    table.button("Start").click()
    expect(panel(table)).to_contain_text("Tempting, but worse")
    press(table, "Show the better way")
    for number, _ in enumerate(lesson("untangle-example").answer, 1):
        expect(panel(table)).to_contain_text(f"{number} of")
        press(table, "Next move")
    for number, name in enumerate(CHAPTERS["untangle"].positions, 1):
        expect(panel(table)).to_contain_text("Well done.")
        press(table, "Next")
        expect(panel(table)).to_contain_text(f"Position {number}")
        table.type_moves(lesson(name).answer)
    press(table, "Play a whole deal")
    expect(table.notices).to_contain_text("Untangle")
    assert table.state()["deal"] == whole_deals()["untangle"]
    table.switch_to("?course")
    expect(table.page.get_by_role("button", name=re.compile("Untangle 5 of 6"))).to_be_visible()
    axe(table.page)


@pytest.mark.parametrize("host", ["server", WIDE_SITE], indirect=True)
def test_a_puzzle_is_missed_mended_and_followed_by_another_and_back_returns_to_it(table, axe):
    table.open("?puzzle=11")
    expect(panel(table)).to_contain_text("Puzzle 11")
    row = next(row for row in offered() if row.task == "open" and row.trap == "d")
    table.switch_to(f"?puzzle={row.name}")
    expect(panel(table)).to_contain_text("It may be to draw.")
    table.keys("d")
    expect(panel(table)).to_contain_text("Not quite.")
    expect(panel(table).get_by_role("link", name="Keep the waste small")).to_be_visible()
    axe(table.page)
    press(table, "Try again")
    press(table, "Clue")
    press(table, "Show a move")
    expect(table.page.locator(".board-arrow")).to_have_count(1)
    table.type_moves(row.exercise.answer)
    expect(panel(table)).to_contain_text("Well done.")
    press(table, "One like this")
    expect(panel(table)).not_to_contain_text("Well done.")
    assert puzzles()[table.state()["attempt"]["subject"]].theme == row.theme
    table.page.go_back()
    expect(panel(table)).to_contain_text(re.compile(f"Puzzle {row.name},.*Well done."))
    press(table, "Puzzles")
    expect(table.button("For my mistakes")).to_be_visible()
    axe(table.page)


def test_try_again_starts_the_puzzle_again(table):
    table.open("?lesson=wasted-space")
    expect(panel(table)).to_contain_text("Wasting a space")
    table.type_moves(["8-7", "7-8", "1-7"])
    expect(panel(table)).to_contain_text("Not quite.")
    assert press(table, "Try again").state()["moves"] == 0


def test_an_ending_takes_the_losing_move_back_and_is_played_out(table):
    exercise = lesson("ending-plan-1")
    table.open("?lesson=ending-plan-1")
    expect(panel(table)).to_contain_text("this game can be won")
    before = table.piles()
    table.type_moves([exercise.trap])
    expect(panel(table)).to_contain_text("cannot be won. It is taken back.")
    assert table.idle().piles() == before
    game = table.state()
    moves = {"type": "moves", "moves": [*map(str, exercise.answer)], "revision": game["revision"]}
    table.call("act", game_id=game["id"], action=moves)
    table.switch_to(f"?id={game['id']}")
    expect(panel(table)).to_contain_text("Well done.")
    expect(table.page.locator("#board .board-card[data-pile='1']")).to_have_count(0)


def test_on_a_phone_the_cards_are_large_and_the_waste_and_the_words_are_whole(new_table):
    table = new_table(**PHONE).open()
    in_play = table.boxes()["1"][0]["width"]
    deepest = max((row for row in offered() if row.aim != "win"), key=lambda row: len(row.waste))
    for row in (puzzles()["1"], deepest):
        table.resize(360, 640).switch_to(f"?puzzle={row.name}")
        expect(panel(table)).to_contain_text(f"Puzzle {row.name},")
        waste = panel(table).get_by_role("list", name="Waste, top first")
        expect(waste.get_by_role("listitem")).to_have_count(len(row.exercise.start.waste))
        assert waste.evaluate(IS_WHOLE)
        assert table.boxes()["f1"][0]["width"] >= in_play - 1
        table.type_moves(row.exercise.answer)
        expect(panel(table)).to_contain_text("Well done.")
        for window in [(360, 640), (844, 390)]:
            table.resize(*window)
            assert table.page.locator(".task-words").evaluate(IS_WHOLE)
            assert table.button("Next puzzle").evaluate(IS_WHOLE)


@pytest.mark.parametrize("host", ["offline"], indirect=True)
def test_a_puzzle_and_the_course_open_with_no_network(table, files):
    table.open().page.wait_for_selector("html[data-offline=ready]")
    files.reachable = False
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.switch_to("?puzzle=daily")
    expect(panel(table)).to_contain_text("Puzzle")
    table.type_moves(puzzles()[table.state()["attempt"]["subject"]].exercise.answer)
    expect(panel(table)).to_contain_text("Well done.")
    table.switch_to("?lesson=ending-1")
    expect(panel(table)).to_contain_text("this game can be won")
