"""Playing by mouse, pen and touch."""

from playwright.sync_api import expect

from tests.page.positions import position

ROWS = ["3D 8D AC", "KH 9S 8H", "5S 9H", "2C 7C", "", "JC TD", "QS", "4H 8S"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def swipe(table, *points):
    device = table.page.context.new_cdp_session(table.page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.idle()


def test_a_drag_lights_its_targets_and_forgives_a_near_miss(table):
    table.open_position(position(ROWS))
    table.drag(table.point("4"), table.point("2"), release=False)
    assert table.marked("target") == ["2:8H", "8:8S"]
    assert table.marked("over") == ["2:8H"]
    table.page.mouse.up()
    assert table.idle().piles()["2"] == ["KH", "9S", "8H", "7C"]

    last = table.boxes()["8"][-1]
    below_the_card = last["x"], last["y"] + last["height"] + 20
    table.drag(table.point("2"), below_the_card)
    assert table.piles()["8"] == ["4H", "8S", "7C"]

    table.drag(table.point("1"), table.point("f8"))
    assert table.piles()["f1"] == ["AC"]


def test_a_wrong_drop_slides_back_and_says_why(table):
    table.open_position(position(ROWS), carryRuns=False)
    before = table.boxes()
    for start, target, reason in [
        (table.point("4"), "3", "cannot go on the nine of hearts: it needs an eight"),
        (table.point("4"), "f5", "that one takes hearts"),
        (table.point("2", 1), "6", "Only one card moves at a time"),
        (table.point("1", 1), "3", "The eight of diamonds is buried"),
    ]:
        table.drag(start, table.point(target))
        expect(table.message).to_contain_text(reason)
        assert table.boxes() == before


def test_clicks_pick_up_put_down_and_send_up(table):
    table.open_position(position(ROWS, next_up="6D"))
    table.click("4")
    assert table.marked("held") == ["4:7C"]
    table.click("8", "s", "w", "8")
    assert table.piles()["8"] == ["4H", "8S", "7C", "6D"]
    for pile in "14":
        table.page.mouse.dblclick(*table.point(pile))
        table.idle()
    assert table.piles()["f1"] == ["AC", "2C"]


def test_one_tap_makes_the_obvious_move_and_a_double_click_only_one(table):
    table.open_position(position(ROWS), oneTap=True)
    x, y = table.point("1")
    table.page.mouse.dblclick(x + 40, y)
    table.idle().click("4")
    piles = table.piles()
    assert (piles["f1"], piles["1"], piles["4"]) == (["AC"], ["3D", "8D"], ["2C"])


def test_touch_drags_and_a_tap_that_wobbles_is_still_a_tap(new_table):
    table = new_table(**PHONE).open_position(position(ROWS, next_up="6D"))
    swipe(table, table.point("4"), table.point("3"), table.point("2"))
    assert table.piles()["2"][-1] == "7C"

    for pile in ("s", "w", "2"):
        x, y = table.point(pile)
        swipe(table, (x, y), (x + 17, y + 9), (x - 8, y - 16), (x + 12, y + 12))
    assert table.piles()["2"][-2:] == ["7C", "6D"]
    expect(table.page.locator("#moves")).to_have_text("3 moves")


def test_a_pen_drags(table):
    table.open_position(position(ROWS))
    device = table.page.context.new_cdp_session(table.page)
    for kind, pile in [("mousePressed", "4"), ("mouseMoved", "5"), ("mouseReleased", "5")]:
        x, y = table.point(pile)
        pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
        device.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    assert table.idle().piles()["5"] == ["7C"]


def test_pointing_lights_the_twin_and_the_cards_needed_next(table):
    table.open_position(position(["AH 9S", "9S 4D", "2C", "AS 3C"], 0), lightNeeded="pointing")
    assert table.marked("needed") == []
    table.page.mouse.move(*table.point("1"))
    expect(table.page.locator(".mark-twin")).to_have_count(1)
    assert table.marked("twin") == ["2:9S"]
    assert table.marked("needed") == ["1:AH", "4:AS"]


RUN = ["KD 9S 8H 7C", "TD", "", "", "KC", "KH", "KS", "QS"]


def test_a_dragged_run_goes_through_the_spaces_visibly_and_as_one_undo_step(new_table):
    table = new_table().open_position(position(RUN))
    start, end = table.point("1", 1), table.point("2")
    table.change(motion="full")
    table.page.evaluate(
        """() => {
            window.visited = new Set();
            const note = ({target}) => visited.add(target.dataset.pile);
            new MutationObserver((changes) => changes.forEach(note))
                .observe(board, {subtree: true, attributeFilter: ["data-pile"]});
        }"""
    )
    table.drag(start, end)
    expect(table.page.locator("#board .board-card[data-pile='2']")).to_have_count(4)
    assert table.page.evaluate("[...visited].sort()") == ["2", "3", "4"]
    expect(table.page.locator("#moves")).to_have_text("5 moves")
    assert table.keys("u").names()["2"] == "Row 2: ten of diamonds"


def test_a_run_that_cannot_be_carried_is_told_what_it_lacks(table):
    table.open_position(position([*RUN[:3], "JD", *RUN[4:]]))
    for target, reason in [("2", "too few spaces"), ("8", "cannot go on the queen of spades")]:
        table.drag(table.point("1", 1), table.point(target))
        expect(table.message).to_contain_text(reason)


def test_a_tap_carries_a_run_but_keys_move_one_card_unless_that_is_chosen(table):
    before = table.open_position(position(RUN)).piles()
    assert table.keys("12").piles() == before
    expect(table.message).to_contain_text("cannot go on")
    assert table.keys("11").marked("held") == [], "the same key again lets go"
    assert table.keys("13").piles()["3"] == ["7C"]
    table.keys("u").page.mouse.click(*table.point("1", 2))
    table.idle().click("3")
    assert table.piles()["3"] == ["8H", "7C"]
    assert table.keys("u").change(shortcuts=True).keys("12").piles()["2"][1:] == ["9S", "8H", "7C"]


def test_a_tap_on_a_card_that_cannot_take_the_held_one_picks_it_up(table):
    before = table.open_position(position(ROWS, waste="4C")).piles()
    table.click("4", "3")
    assert (table.marked("held"), table.piles()) == (["3:9H"], before)
    expect(table.message).to_have_text(
        "The seven of clubs cannot go there, so you picked up the nine of hearts."
    )
    table.click("w")
    assert table.marked("held") == ["w:4C"]
    table.page.mouse.dblclick(*table.point("1"))
    assert table.idle().piles()["f1"] == ["AC"]


def test_a_click_on_a_buried_card_or_the_far_end_of_a_row_says_why_it_takes_no_card(table):
    table.open_position(position(ROWS))
    for point in (table.point("3", 0), (30, table.point("3")[1])):
        table.click("4")
        table.page.mouse.click(*point)
        expect(table.idle().message).to_contain_text("cannot go on the nine of hearts")
        table.keys("du")


def test_turning_the_phone_cancels_a_drag(new_table):
    table = new_table(viewport=PHONE["viewport"]).open_position(position(ROWS))
    before = table.piles()
    table.drag(table.point("4"), table.point("2"), release=False)
    expect(table.page.locator(".carried")).to_have_count(1)
    expect(table.resize(844, 390).page.locator(".carried")).to_have_count(0)
    table.page.mouse.move(*table.point("2"))
    table.page.mouse.up()
    assert (table.idle().piles(), table.marked("held")) == (before, [])


def test_a_run_moves_as_a_unit_where_the_rules_allow(table):
    table.open_position(position(["KD 9S 8H 7C", "TD", "", "9C"], game="lady-palk"))
    table.drag(table.point("1", 1), table.point("2"))
    assert table.piles()["2"] == ["TD", "9S", "8H", "7C"]
    assert table.keys("24").piles()["4"] == ["9C", "8H", "7C"]
    assert table.keys("443").piles()["3"] == ["8H", "7C"]
    assert table.keys("35").piles()["5"] == ["7C"]


def test_colorado_offers_the_choice_of_foundation(table):
    rows = ["7C", "7C"] + ["9H"] * 2
    table.open_position(position(rows, [6, 1, 1, 1, 6, 1, 1, 1], game="colorado"))
    table.page.mouse.dblclick(*table.point("1"))
    expect(table.message).to_contain_text("Choose foundation 1 or foundation 5")
    assert table.marked("target") == ["f1:6C", "f5:8C"]
    table.click("f5")
    assert table.piles()["f5"][-1] == "7C"
    assert table.keys("u02g").piles()["f5"][-1] == "7C"
    assert table.keys("u2f").piles()["f1"][-1] == "7C"
