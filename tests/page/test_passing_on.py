"""Challenges, the win card, and coming back the next day."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from diplomat import Game
from diplomat.app.challenges import Challenge, code_of
from harness.positions import DIPLOMAT, WIN
from tests.page.pages import act, play, restore, win

NAME = "<b>Zoë</b> & co"
RESULT = {"name": "Ann", "won": False, "moves": 90, "elapsed_ms": 0, "cards_up": 40}
RESULT |= dict.fromkeys(("used_undo", "second_try", "assisted"), False)


def message_of(table):
    message = table.page.get_by_label("The message")
    expect(message).not_to_be_empty()
    return message


def finish_deal_2(table):
    """All but the last move are made behind the page's back."""
    act(table, table.state(), type="moves", moves=WIN[:-1], assisted=False)
    table.open("").type_moves(WIN[-1:]).expect_win()


def test_a_challenge_goes_as_a_code_and_ends_in_both_results(new_table, axe):
    sender = new_table(permissions=["clipboard-read", "clipboard-write"])
    win(sender, first=["d", "undo"])
    sender.open("").button("Challenge a friend").click()
    message_of(sender)
    sender.page.get_by_label("Your name").fill(NAME)
    sender.button("Copy").click()
    expect(sender.page.get_by_role("dialog")).to_contain_text("Copied.")
    axe(sender.page)
    message = sender.page.evaluate("navigator.clipboard.readText()")
    assert "127.0.0.1" not in message

    sender.call("delete_game", game_id=sender.state()["id"])  # the two share a server
    friend = new_table().open().keys("n")
    field = friend.page.get_by_label("challenge code")
    field.fill(message[:-9])
    field.press("Enter")
    expect(friend.page.get_by_role("alert")).to_contain_text("cut short or mistyped")
    field.fill(message)
    field.press("Enter")
    expect(friend.notices).to_contain_text(f"{NAME} challenges you.")
    assert friend.idle().state()["tableau"] == Game.deal(2).to_dict()["tableau"]
    finish_deal_2(friend)
    results = friend.page.get_by_role("table", name="Both results")
    expect(results.get_by_role("columnheader")).to_have_text(["You", NAME])
    moves = results.get_by_role("row", name="Moves").get_by_role("cell")
    expect(moves).to_have_text([str(len(WIN))] * 2)
    expect(results.get_by_role("row", name="Undo").get_by_role("cell").last).to_have_text("Yes")
    axe(friend.page)


def test_a_newcomer_first_sees_who_sent_the_challenge(table):
    code = code_of(Challenge(DIPLOMAT, "2", RESULT))
    table.call("change_settings", changes={"tutorialOffered": None})
    table.page.goto(f"./?challenge={code}")
    first = table.idle().page.locator("#notices > *").first
    expect(first).to_contain_text("Ann challenges you.")
    expect(first).to_be_visible()


def test_an_answer_stands_beside_ones_own_win_whatever_was_undone(table):
    act(table, win(table), type="goto", to=len(WIN) - 3)
    table.open("").choose("Challenge a friend")
    expect(table.page.get_by_role("dialog")).to_contain_text(f"your result: {len(WIN)} moves")
    table.open(f"?challenge={code_of(Challenge(DIPLOMAT, '2', RESULT))}")
    expect(table.notices).to_contain_text("Ann has played these cards too.")
    table.button("See both results").click()
    row = table.page.get_by_role("row", name="Result")
    expect(row.get_by_role("cell")).to_have_text(["Won", "40 cards up"])


def test_with_a_site_address_a_challenge_is_a_link_for_the_share_sheet(table):
    table.page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    play(table, ["d"], deal="7")
    page = table.open("").choose("Copy link").page
    expect(message_of(table)).to_have_value(re.compile("paste this code: D1"))
    page.get_by_text("Where links lead").click()
    for address, problem in [("127.0.0.1:8104", "is this machine"), ("example.org/cards", "^$")]:
        page.get_by_label("Site address").fill(address)
        table.button("Save").click()
        expect(page.locator("details .problem")).to_have_text(re.compile(problem))
    expect(message_of(table)).to_have_value(re.compile("https://example.org/cards/[?]deal=7"))

    page.keyboard.press("Escape")
    table.choose("Challenge a friend").button("Send…").click()
    page.wait_for_function("() => window.shared")
    query = page.evaluate("shared.text").partition("https://example.org/cards/")[2]
    expect(table.open(query[:-3]).notices).to_contain_text("cut short or mistyped")
    table.open(query).choose("Compare results")
    expect(page.get_by_role("dialog")).to_contain_text("Your friend")


def won_daily(table, day, **marks):
    number = f"{day:%Y%m%d}"
    facts = {"kind": "daily", "tag": f"{day:%Y-%m-%d}", "deal": number, "status": "won"}
    restore(table, Game.deal(number).to_dict(), ["d"], won_in=1, **facts, **marks)


def test_the_next_morning_offers_todays_deal_and_the_streak(table, axe):
    today, page = datetime.now(), table.page
    won_daily(table, today - timedelta(days=1), assisted=True)
    won_daily(table, today)
    win(table)
    table.open("").expect_win()
    card = page.locator(".victory-panel")
    expect(card).to_contain_text("Streak: 2 days")
    table.button("Calendar").click()
    expect(page.locator("button.day.unaided")).to_have_accessible_name(
        re.compile("no undo or help")
    )
    if today.day == 1:
        table.button("Earlier month").click()
    expect(page.locator("button.day.helped")).to_have_accessible_name(
        re.compile("with undo or help")
    )

    tomorrow = today + timedelta(days=1)
    page.clock.set_fixed_time(tomorrow)
    table.open("")
    expect(card).to_contain_text("You won yesterday")
    expect(card).to_contain_text("Streak: 2 days")
    axe(page)
    table.button("Today’s deal").click()
    expect(page.locator("#deal")).to_have_text(f"Daily deal, {tomorrow:%b} {tomorrow.day}")


def test_a_calendar_left_open_over_midnight_deals_the_new_day(table):
    table.page.clock.set_fixed_time(datetime(2027, 3, 10, 23, 50))
    table.open().choose("Daily deal").button("March 10, 2027").wait_for()
    table.page.clock.set_fixed_time(datetime(2027, 3, 11, 0, 10))
    table.button("Today’s deal").click()
    expect(table.page.locator("#deal")).to_have_text("Daily deal, Mar 11")


def test_the_win_card_names_a_personal_best(table):
    facts = {"deal": "1", "status": "won", "won_in": 999, "elapsed_ms": 3_600_000}
    restore(table, Game.deal(1).to_dict(), ["d"], **facts)
    play(table, [], deal="2")
    finish_deal_2(table)
    expect(table.page.locator(".personal-best")).to_contain_text("fewest moves")


def test_a_won_record_claims_nothing_that_it_does_not_say(table):
    record = {"version": 1, "start": Game.deal(2).to_dict(), "moves": WIN}
    table.open(table.call("import_file", data=json.dumps(record))["state"]["address"][1:])
    expect(table.page.locator(".victory-panel > p")).to_have_text(f"{len(WIN)} moves.")
    expect(table.button("Challenge a friend")).to_have_count(0)
