"""A gesture is played as it was made or visibly refused, and a double tap acts once."""

import time

import pytest
from playwright.sync_api import expect

from harness.driver import APP, middle
from tests.page.positions import position

ROWS = ["3D 8D AC", "KH 9S 8H", "5S 9H", "2C 7C", "", "JC TD", "QS", "4H 8S"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def hold_replies(table, operation="act"):
    """Make the host slow, whichever it is: no such call is answered until `release_replies`."""
    table.page.evaluate(
        f"""async () => {{
            const {{host}} = {APP};
            const {{call}} = host;
            const released = new Promise((resolve) => {{ window.releaseReplies = resolve; }});
            host.call = async (name, ...rest) => {{
                const reply = await call.call(host, name, ...rest);
                if (name === "{operation}") await released;
                return reply;
            }};
        }}"""
    )


def release_replies(table):
    table.page.evaluate("releaseReplies()")
    return table.idle()


def by_drag(table, source, target):
    table.drag(table.point(source), table.point(target), release=False)
    table.page.mouse.up()


def by_taps(table, source, target):
    for pile in (source, target):
        table.page.mouse.click(*table.point(pile))


def double_tap(table, point):
    if table.page.evaluate("navigator.maxTouchPoints") == 0:
        table.page.mouse.dblclick(*point, delay=40)
        return table
    return taps(table, point, [0, 0.12])


def taps(table, point, delays, began=None):
    """The times are given, so that a busy machine cannot draw the taps apart."""
    device, began = table.page.context.new_cdp_session(table.page), began or time.time()
    for delay in delays:
        for kind, at in [("touchStart", delay), ("touchEnd", delay + 0.06)]:
            points = [{"x": point[0], "y": point[1]}] if kind == "touchStart" else []
            touch = {"type": kind, "touchPoints": points, "timestamp": began + at}
            device.send("Input.dispatchTouchEvent", touch)
            table.page.wait_for_timeout(60)
    return table


def test_drags_while_the_server_is_stopped_make_no_move_that_was_not_made(new_table, server):
    table = new_table().open("?deal=207217981&autoplay=off")
    for source, target in ("78", "31", "25"):
        by_drag(table, source, target)
        table.idle()
    as_made = table.piles()
    table.keys("u" * table.state()["moves"])

    server.stop()
    for source, target in ("78", "31", "25"):
        by_drag(table, source, target)
    expect(table.notices).to_contain_text("not saved yet")
    server.start()
    assert table.idle().piles() == as_made


@pytest.mark.parametrize("move", [by_drag, by_taps])
def test_moves_made_ahead_of_slow_replies_show_at_once_and_are_played_as_made(table, move):
    table.open_position(position(ROWS))
    hold_replies(table)
    for source, target in [("4", "2"), ("2", "8"), ("2", "3"), ("1", "f1")]:
        move(table, source, target)
    shown = table.piles()
    assert (shown["8"][-1], shown["3"][-1], shown["f1"]) == ("7C", "8H", ["AC"])
    assert release_replies(table).piles() == shown
    assert table.state()["moves"] == 4


@pytest.mark.parametrize("move", [by_drag, by_taps])
def test_a_move_whose_cards_have_changed_is_refused_and_later_ones_go_on(table, move):
    table.open_position(position(["7H AC 9C", *ROWS[1:]], waste="7D", next_up="7S"), autoplay=None)
    hold_replies(table)
    table.page.mouse.click(*table.point("s"))
    move(table, "w", "2")
    move(table, "1", "6")
    move(table, "1", "5")
    move(table, "4", "8")
    piles = release_replies(table).piles()
    assert (piles["w"], piles["2"][-1]) == (["7D", "7S"], "8H")
    assert (piles["f1"], piles["1"], piles["8"][-1]) == (["AC"], ["7H"], "7C")
    assert "5" not in piles
    expect(table.message).to_have_text("The ace of clubs was not moved: row 1 had changed.")


def test_a_reply_that_comes_during_a_drag_leaves_the_card_in_the_hand(table):
    table.open_position(position(ROWS))
    hold_replies(table)
    table.page.keyboard.press("d")
    table.drag(table.point("4"), table.point("2"), release=False)
    expect(release_replies(table).page.locator(".carried")).to_have_count(1)
    table.page.mouse.up()
    assert table.idle().piles()["2"][-1] == "7C"


def test_the_waste_and_the_stock_say_why_they_take_no_card(table):
    before = table.open_position(position(ROWS, waste="9D")).boxes()
    for move, target, reason in [
        (by_taps, "s", "put back on the stock"),
        (by_drag, "w", "put on the waste"),
        (by_drag, "s", "put back on the stock"),
    ]:
        move(table, "4", target)
        expect(table.message).to_contain_text(reason)
        assert table.idle().boxes() == before
    table.click("w", "s")
    assert len(table.piles()["w"]) == 2, "with the waste's card in hand, the stock still draws"


def test_a_buried_card_is_not_a_handle_for_the_top_one(table):
    before = table.open_position(position(ROWS)).piles()
    table.page.mouse.click(*table.point("4", 0))
    expect(table.message).to_contain_text("The two of clubs is buried")
    assert table.marked("held") == []
    double_tap(table, table.point("1", 0))
    table.idle().change(oneTap=True).page.mouse.click(*table.point("4", 0))
    assert table.idle().piles() == before


def test_a_drag_from_where_nothing_lifts_is_no_tap(table):
    before = table.open_position(position(["2C", "3S"], [1] + [0] * 7)).piles()
    table.click("1")
    table.drag(table.point("f1"), table.point("5"))
    expect(table.message).to_contain_text("A card on a foundation stays there")
    table.drag(table.point("s"), table.point("5"))
    expect(table.message).to_contain_text("only by being drawn")
    assert table.piles() == before
    table.drag(table.point("s"), table.point("w"))
    assert len(table.piles()["w"]) == 1


def test_control_and_a_click_is_a_right_click(table):
    table.open_position(position(ROWS))
    for pile in ("4", "s"):
        table.pile(pile).click(modifiers=["Control"])
    assert (table.idle().marked("held"), table.state()["moves"]) == ([], 0)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_a_double_tap_acts_once(new_table, device):
    table = new_table(**device).open().keys("d")
    table.button("New").click()
    for_restart = middle(table.button("Restart this deal").bounding_box())
    double_tap(table, for_restart).idle()
    assert (table.state()["moves"], table.marked("held")) == (0, [])
    expect(table.button("Go back")).to_be_visible()

    table.switch_to(table.store(position(["TH"], [9, 9, 0, 0, 9, 9, 0, 0]) | {"stock": None}))
    double_tap(table, table.point("s"))
    expect(table.page.get_by_role("dialog")).to_contain_text("Which card did you turn?")
    table.page.keyboard.press("Escape")
    assert table.idle().state()["moves"] == 0

    table.switch_to(table.store(position(["3D AC AS"]))).change(oneTap=True)
    x, y = table.point("1")
    assert double_tap(table, (x, y)).idle().state()["moves"] == 1


def test_a_double_click_on_restart_keeps_the_way_back_and_one_on_undo_undoes_twice(table):
    table.open().keys("ddd").button("Undo").dblclick()
    played = table.idle().piles()
    assert played["w"] == ["8H"]
    table.button("Restart").dblclick(delay=40)
    table.idle().button("Go back").click()
    assert table.idle().piles() == played


def test_a_double_tap_on_the_last_card_of_the_stock_does_not_redeal(table):
    table.open_position(position(["KS"], game="rows-of-four", next_up="5C", rest="waste"))
    double_tap(table, table.point("s")).idle()
    assert table.names()["s"] == "Stock: empty, 2 redeals left"


def test_quick_taps_past_the_end_of_the_stock_spend_no_redeal(new_table):
    cards = position(["KS"], game="rows-of-four", next_up="5C 6C", rest="waste")
    table = new_table(**PHONE).open_position(cards)
    stock, began = table.point("s"), time.time()
    taps(table, stock, [0.6 * tap for tap in range(6)], began).idle()
    assert table.names()["s"] == "Stock: empty, 2 redeals left"
    expect(table.message).to_contain_text("To redeal, wait a moment and tap again.")
    assert taps(table, stock, [4], began).idle().names()["s"] == "Stock: 103 cards, 1 redeal left"


def test_a_slow_second_tap_on_the_stock_names_no_card_and_a_wrong_name_is_corrected(new_table):
    cards = position(["TH", "TH", "3S"], [9, 9, 0, 0, 9, 9, 0, 0]) | {"stock": None}
    table = new_table(**PHONE).open_position(cards)
    stock, began = table.point("s"), time.time()
    choices = taps(table, stock, [0], began).page.locator(".card-choices button")
    expect(choices).to_have_count(52)
    under = "([x, y]) => document.elementFromPoint(x, y).closest('.card-choices') !== null"
    assert table.page.evaluate(under, stock), "a card lies under the finger"
    taps(table, stock, [0.45, 0.9], began)
    expect(table.button("Ten of hearts")).to_be_disabled()
    expect(table.page.get_by_role("textbox")).to_have_count(0)
    taps(table, middle(table.button("Two of spades").bounding_box()), [3], began)
    assert table.idle().piles()["w"] == ["2S"]

    table.keys("w3").choose("Correct a card").button("Card 1: two of spades").click()
    table.button("Two of diamonds").click()
    expect(table.pile("3")).to_have_accessible_name("Column 3: two of diamonds, on three of spades")


def test_only_one_sheet_is_open_at_a_time(table):
    table.open().keys("ds").button("Close").wait_for()
    table.page.evaluate("document.querySelector('#game-tools button').click()")
    expect(table.page.locator("dialog[open] h2")).to_have_text(["Menu"])
    table.page.keyboard.press("Escape")
    hold_replies(table, "analyse")
    with table.page.expect_response("**/analyse*"):
        table.keys("an")
    release_replies(table).resize(1280, 800)
    expect(table.page.locator("dialog[open] h2")).to_have_text(["New game"])


def test_undo_closes_the_spread_that_it_outdates(table):
    table.open().keys("dds").page.keyboard.press("Control+z")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.idle().piles()["w"] == ["8H"]
