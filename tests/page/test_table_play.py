"""The course of a game: undo, autoplay, endings, the clock, and leaving for another game."""

import re

from playwright.sync_api import expect

from diplomat import Game
from harness.driver import eventually
from tests.page.positions import position

NEARLY_WON = position(["KC QC", "KS", "KH", "KD", "KC", "KS", "KH", "KD"], [11] + [12] * 7)


def test_undo_and_redo_restore_the_exact_position(table):
    seen = [table.open().piles()]
    for keys in ("1f", "d", "d", "76"):
        seen.append(table.keys(keys).piles())
    assert len({str(piles) for piles in seen}) == 5
    for piles in reversed(seen[:-1]):
        table.button("Undo").click()
        assert table.idle().piles() == piles
    for piles in seen[1:]:
        table.page.keyboard.press("Control+y")
        assert table.idle().piles() == piles


def test_autoplay_takes_only_safe_cards_and_is_undone_with_its_move(table):
    rows = ["3C 2C AC AC 9H", "TS", "KD", "KD", "KH", "KH", "KS", "KS"]
    before = table.open_position(position(rows), autoplay=None).piles()
    after = table.keys("12").piles()
    assert (after["f1"], after["f2"]) == (["AC", "2C"], ["AC"])
    assert after["1"] == ["3C"], "a two may yet need the three to land on"
    assert table.keys("u").piles() == before
    table.page.reload()
    assert table.idle().piles() == before


def test_a_link_turns_autoplay_off_until_the_setting_is_changed(table):
    table.open("?deal=1&game=diplomat&autoplay=off").keys("d")
    assert "f1" not in table.open("").keys("d").piles()
    table.button("Settings").click()
    table.page.get_by_label("Safe autoplay").check()
    table.button("Close").click()
    assert table.keys("d").piles()["f1"] == ["AC"]


def test_finishing_is_offered_and_input_during_it_is_safe(new_table):
    table = new_table(reduced_motion="no-preference").open_position(NEARLY_WON)
    before = table.names()
    table.button("Finish for me").click()
    assert table.keys("1fu").names() == before
    expect(table.page.get_by_role("heading", name="You won")).to_have_count(0)
    table.keys("1f1fe").expect_win()
    expect(table.page.locator(".leaf")).to_have_count(52)
    table.keys("n")
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    expect(table.page.locator(".victory")).to_have_count(0)


def test_stuck_comes_from_the_legal_moves_and_offers_ways_on(table):
    dead = ["KC", "KC", "KS", "KS", "KH", "KH", "KD", "9D"]
    table.open_position(position(dead, next_up="5C", rest="waste"))
    card = table.page.locator(".loss-panel")
    expect(card).to_have_count(0)
    table.keys("d")
    expect(card.get_by_role("heading")).to_have_text("No moves are left")
    expect(table.announcer).to_contain_text(re.compile("five of clubs.*No moves are left"))
    expect(card.get_by_role("button", name="New deal")).to_be_visible()
    table.button("Undo").click()
    expect(card).to_have_count(0)


def test_only_pointless_moves_is_a_message_of_its_own(table):
    rows = ["KC", "KC", "KS", "KS", "KH", "KH", "KD 9D 8S", "KD 9H"]
    table.open_position(position(rows, waste="5C", rest="waste"))
    expect(table.page.locator(".loss-panel h2")).to_have_text("No useful moves are left")
    assert table.keys("78").piles()["8"][-1] == "8S"


def test_restart_and_new_sit_apart_from_undo_and_can_be_taken_back(table):
    start = table.open().piles()
    played = table.keys("1fdd").piles()
    undo_x = table.button("Undo").bounding_box()["x"]
    assert all(undo_x - table.button(name).bounding_box()["x"] > 400 for name in ("New", "Restart"))

    table.button("Restart").click()
    assert table.idle().piles() == start
    table.page.reload()
    table.idle().button("Go back").click()
    assert table.idle().piles() == played

    table.keys("n").page.keyboard.press("Enter")
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    assert table.keys("d").choose("Back to the game you left").piles() == played
    assert table.keys("uuu").piles() == start


def test_a_deal_opens_by_number_and_its_link_is_copied(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"])
    table.open("?game=congress&redeals=1", siteAddress="example.org/cards/").keys("n")
    field = table.page.get_by_label("Deal number")
    field.fill("<b>0</b>")
    field.press("Enter")
    expect(table.page.get_by_role("alert")).to_contain_text("<b>0</b>")

    number = "98765432109876543210"
    field.fill(f" {number} ")
    field.press("Enter")
    expect(table.page.locator("#deal")).to_have_text(f"Deal {number}")
    expect(table.page.locator("#house-rules")).to_have_text("One redeal")
    assert table.idle().piles()["8"] == Game.deal(number, "congress").to_dict()["tableau"][7]

    table.choose("Copy link")
    expect(table.message).to_contain_text("copied")
    link = table.page.evaluate("navigator.clipboard.readText()")
    assert link == f"https://example.org/cards/?deal={number}&game=congress&redeals=1"


def test_a_faulty_link_says_why_and_resumes_the_last_game(table):
    played = table.open().keys("1f").piles()
    assert table.open("?deal=1&game=klondike").piles() == played
    expect(table.notices).to_contain_text("is not a game")


def test_a_deal_number_that_is_missing_or_behind_a_hash_is_understood(table):
    expect(table.open("?deal=#123&game=congress").page).to_have_title(
        "Congress · Deal 123 · Diplomat Solitaire"
    )
    expect(table.open("?deal=").notices).to_contain_text("no number after deal=")
    table.keys("n").button("Open deal").click()
    expect(table.page.get_by_role("alert")).to_contain_text("Type a deal’s number")


def test_the_house_rules_in_play_are_shown_and_offered_again(table):
    table.open("?game=congress&redeals=2&build=suit")
    expect(table.page.locator(".board-redeals")).to_have_text("2 redeals left")
    table.keys("n").page.get_by_role("link", name="House rules").click()
    dialog = table.page.get_by_role("dialog", name="House rules for Congress")
    expect(dialog.get_by_label("Redeals")).to_have_value("2")
    expect(dialog.get_by_label("Building")).to_have_value("suit")


def test_pause_hides_the_cards_and_blocks_moves(table):
    before = table.open().keys("d").names()
    stock = table.point("s")
    table.page.get_by_role("button", name="Pause").click()
    expect(table.page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(table.page.locator(".board-card:visible")).to_have_count(0)
    table.page.mouse.click(stock[0], stock[1] - 40)
    table.keys("d1fust")
    expect(table.message).to_contain_text("paused")
    table.button("Undo").click()
    table.idle().page.reload()
    table.idle().button("Resume").click()
    assert table.idle().names() == before
    expect(table.pile("1")).to_be_focused()


def test_the_clock_is_optional_starts_at_the_first_move_and_stops_when_hidden(table):
    page, clock = table.page, table.page.locator("#clock")

    def running():
        return table.call("read_game", game_id=game)["clock"]["running"]

    game = table.open().state()["id"]
    assert not running()
    table.keys("d")
    expect(clock).not_to_contain_text("0:00")
    assert running()
    page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    eventually(lambda: not running())
    table.open("", clock=False)
    expect(clock).to_be_hidden()


def test_the_waste_spreads_and_the_sheet_gives_way_to_the_next_key(table):
    table.open_position(position(["9S"], waste="4D AC 8H", next_up="2C"))
    expect(table.page.locator(".board-badge:visible")).to_have_text(["3", "100"])
    table.button("Waste").click()
    cards = table.page.get_by_role("list", name="The waste").get_by_role("listitem")
    expect(cards).to_have_text(["Eight of hearts", "Ace of clubs, needed next", "Four of diamonds"])
    assert table.keys("w1").piles()["1"] == ["9S", "8H"]
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def test_the_aids_show_the_waste_and_what_is_to_come_and_are_not_help(table, axe):
    table.open_position(position(["9S"], waste="AC 8H", next_up="9S"), showToCome=True)
    table.keys("s").button("Keep these cards in view").click()
    copies = table.page.locator(".to-come li", has_text="Nine of spades")
    expect(copies).to_contain_text("Nine of spades: 1")
    stock = table.pile("s").bounding_box()
    waste = table.keys("d").page.locator(".aid.waste .visually-hidden")
    expect(waste).to_have_text(["Nine of spades", "Eight of hearts", "Ace of clubs, needed next"])
    expect(copies).to_contain_text("Nine of spades: 0")
    assert (table.pile("s").bounding_box(), table.state()["assisted"]) == (stock, False)
    axe(table.page)
    expect(table.keys("p").page.locator("#aids")).to_be_hidden()


def test_heaps_spread_on_request(table):
    table.open_position(position(["9S 4D", "5C", "JH 3S 6C"], 1, game="colorado")).keys("s")
    expect(table.page.get_by_role("heading", level=3)).to_have_text(["Pile 1", "Pile 3"])
    table.keys("s").page.mouse.click(*table.point("3"), button="right")
    cards = table.page.get_by_role("listitem")
    expect(cards).to_have_text(["Six of clubs", "Three of spades", "Jack of hearts"])


def test_a_tap_on_the_empty_stock_redeals_where_the_rules_allow(table):
    table.open_position(position(["KS"], game="rows-of-four", rest="waste"))
    assert table.names()["s"] == "Stock: empty, 2 redeals left"
    table.click("s")
    assert table.names()["s"] == "Stock: 103 cards, 1 redeal left"
    table.keys("r")
    expect(table.message).to_contain_text("Draw the rest of the stock")


def test_with_real_cards_the_player_names_the_card_that_was_turned(table):
    table.open_position(position(["TH", "TH"], [9, 9, 0, 0, 9, 9, 0, 0]) | {"stock": None})
    table.page.keyboard.press("d")
    field = table.page.get_by_role("textbox")
    field.fill("10♥️")
    field.press("Enter")
    expect(table.page.get_by_role("alert")).to_have_text("No ten of hearts is left in the stock.")
    table.button("Two of spades").click()
    assert table.idle().piles()["w"] == ["2S"]


def test_sound_is_off_until_it_is_chosen(table):
    table.page.add_init_script(
        """window.notes = 0;
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};"""
    )
    assert table.open().keys("d").page.evaluate("notes") == 0
    assert table.open("", sound=True).keys("d").page.evaluate("notes") == 1
