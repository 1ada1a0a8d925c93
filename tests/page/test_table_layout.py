"""Every layout fits every window, and every buried card can be read."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from diplomat.core.rules import GAMES
from harness.driver import APP, module_address
from tests.page.positions import CROWDED, LONGEST_ROW, position

PHONES = [(360, 640), (640, 360)]
WINDOWS = [*PHONES, (390, 844), (768, 1024), (1000, 620), (1440, 900), (3840, 2160)]
SMALLEST_STRIP = 10


def overlap(a, b):
    across = min(a["x"] + a["width"], b["x"] + b["width"]) - max(a["x"], b["x"])
    down = min(a["y"] + a["height"], b["y"] + b["height"]) - max(a["y"], b["y"])
    return min(across, down)


def assert_fits(table, case):
    facts = table.page.evaluate(
        """async (cards) => {
            const {STRIPS} = await import(cards);
            const boxes = (selector) => [...document.querySelectorAll(selector)]
                .filter((element) => element.checkVisibility())
                .map((element) => element.getBoundingClientRect().toJSON());
            const {scrollWidth, scrollHeight} = document.documentElement;
            return {
                strips: STRIPS,
                scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
                window: {x: 0, y: 0, width: innerWidth, height: innerHeight},
                piles: boxes("#board button"),
                controls: boxes(".tools .button, #clock"),
            };
        }""",
        module_address(table.page, "cards/cards.js"),
    )
    assert not facts["scrolls"], case
    targets, window = facts["piles"] + facts["controls"], facts["window"]
    for box in targets:
        assert box["x"] >= 0 and box["right"] <= window["width"] + 0.5, case
        assert box["y"] >= 0 and box["bottom"] <= window["height"] + 0.5, case
        assert min(box["width"], box["height"]) >= (44 if window["width"] > 700 else 24), case
    for a, b in combinations(targets, 2):
        assert overlap(a, b) < 1, case

    for pile, cards in table.boxes().items():
        for under, over in pairwise(cards if pile.isdigit() else []):
            across, down = abs(over["x"] - under["x"]), over["y"] - under["y"]
            strip = facts["strips"][under["face"]]
            needed = strip["top"] * under["height"] if down else strip["side"] * under["width"]
            assert needed >= SMALLEST_STRIP, case
            assert max(across, down) >= needed - 1, case


def test_the_longest_row_fits_and_shows_every_index_in_every_window(table):
    table.open_position(CROWDED)
    assert table.piles()["1"] == LONGEST_ROW.split()
    for window in WINDOWS:
        table.resize(*window)
        for layout in ("wings", "columns"):
            assert_fits(table.change(layout=layout), (window, layout))
    for window in PHONES:
        table.resize(*window).change(mirrored=True, largeIndices=True)
        for layout in ("wings", "columns"):
            assert_fits(table.change(layout=layout), (window, layout, "mirrored, large"))


@pytest.mark.parametrize("window", PHONES)
def test_every_game_fits_a_phone(new_table, window):
    table = new_table(viewport={"width": window[0], "height": window[1]}).open()
    for layout in ("columns", "wings"):
        table.change(layout=layout)
        for name, rules in GAMES.items():
            table.switch_to(f"?deal=1&game={name}")
            assert len(table.piles()) >= rules.piles
            assert_fits(table, (name, layout))


SHAPES = ["piles=4&depth=1", "piles=7&depth=8", "piles=13&depth=7", "piles=13&depth=8"]


@pytest.mark.parametrize("window", [(390, 844), (1180, 740)])
def test_every_shape_of_table_fits(new_table, window):
    table = new_table(viewport={"width": window[0], "height": window[1]}).open()
    for shape in [*SHAPES, "game=colorado&piles=13", "game=beleaguered-castle&piles=12&depth=4"]:
        table.switch_to(f"?deal=1&{shape}")
        assert table.page.locator("#title").evaluate("(it) => it.scrollWidth <= it.clientWidth")
        for layout in ("columns", "wings"):
            assert_fits(table.change(layout=layout), (shape, layout))


def test_cards_shrink_once_when_a_row_outgrows_its_room(table):
    *first, last = LONGEST_ROW.split()[:14]
    table.open_position(position([" ".join(first), last]))
    large = table.boxes()["1"][0]["width"]
    assert_fits(table, "thirteen cards")
    small = table.keys("21").boxes()["1"][0]["width"]
    assert_fits(table, "fourteen cards")
    assert large > small == table.keys("u").boxes()["1"][0]["width"]


def test_wings_are_the_default_on_a_wide_screen_and_the_menu_switches_and_mirrors(table):
    def x(pile, index=-1):
        return table.point(pile, index)[0]

    def y(pile):
        return table.point(pile, 0)[1]

    table.open()
    assert x("1") < x("1", 0) < x("f1") < x("s") < x("f2") < x("5", 0) < x("5")
    table.choose("Switch to columns")
    assert y("f1") < y("1") == y("8") < y("s")
    assert x("s") > 640 < table.button("Undo").bounding_box()["x"]
    table.choose("Mirror for the left hand")
    assert x("s") < 640 > table.button("Undo").bounding_box()["x"]
    table.drag(table.point("7"), table.point("6"))
    assert table.piles()["6"][-1] == "7D"


def test_cards_travel_unless_motion_is_reduced_and_the_last_move_is_marked(new_table):
    table = new_table(reduced_motion="no-preference")
    table.page.add_init_script(
        """window.travelled = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            travelled.push(this.dataset.card);
            return animate.apply(this, how);
        };"""
    )

    def travelled():
        return table.page.evaluate("travelled.splice(0)")

    table.open()
    assert len(travelled()) == 32
    table.keys("76")
    assert "7D" in travelled()
    assert table.marked("last") == ["6:7D"]
    table.keys("d")
    back, *faces = travelled()  # the back starts to turn before the server names the card
    assert back is None and "8H" in faces

    table.page.emulate_media(reduced_motion="reduce")
    expect(table.page.locator("html")).to_have_attribute("data-motion", "reduced")
    table.keys("1fd")
    assert travelled() == []


def test_a_panel_takes_its_room_from_the_board(table):
    table.open("?lesson=dig")
    expect(table.page.get_by_role("complementary")).to_be_visible()
    for window in [(1280, 800), (360, 640)]:
        table.resize(*window)
        panel = table.page.get_by_role("complementary").bounding_box()
        cards = [card for pile in table.boxes().values() for card in pile]
        assert all(overlap(card, panel) <= 0 for card in cards)


LONG_HINT = (
    "Playing the queen of diamonds frees the seven of diamonds, which then lets the eight of "
    "diamonds leave the waste. Hint again plays 3→5, 3→up, W→2, 6→1, 6→up; the plan has 12 "
    "more moves."
)
CHOICES = ["Keep looking", "Review", "Restart", "New deal"]


def test_words_neither_move_nor_cover_a_card_and_can_be_read_whole(table):
    page = table.open_position(CROWDED).page
    for window in [(390, 844), (360, 640), (640, 360), (820, 1180), (1180, 740), (1440, 900)]:
        before = table.resize(*window).boxes()
        for text, labels in [(LONG_HINT, None), ("", CHOICES), (LONG_HINT, ["Go back"])]:
            words = page.evaluate(
                f"""async ([text, labels]) => {{
                    const {{table}} = {APP};
                    const actions = labels?.map((label) => ({{label, run() {{}}}}));
                    table.say(text);
                    table.notice("test", actions ? {{text: "No moves are left.", actions}} : null);
                    await new Promise(requestAnimationFrame);
                    const boxes = document.querySelectorAll(".message:not(:empty), .notice");
                    return [...boxes].map((box) =>
                        ({{...box.getBoundingClientRect().toJSON(), folded: !!box.dataset.fold}}));
                }}""",
                [text, labels],
            )
            stage, case = page.locator("#stage").bounding_box(), (window, text, labels)
            assert len(words) == bool(text) + bool(labels), case
            assert table.boxes() == before, case
            assert all(overlap(box, stage) < 1 for box in words), case
            assert min(window) < 390 or not any(box["folded"] for box in words), case


def test_a_demonstration_moves_no_pile(new_table):
    table = new_table(viewport={"width": 820, "height": 1180}).open(showSpeed="Slow")
    stock = table.pile("s").bounding_box()
    table.keys("o").page.get_by_role("button", name="Watch the coach play").click()
    expect(table.page.locator(".coach-say")).not_to_be_empty()
    assert table.pile("s").bounding_box() == stock


def test_a_notice_too_long_for_the_strip_opens_over_the_cards_and_folds_for_play(new_table):
    table = new_table(viewport={"width": 360, "height": 640}).open()
    table.page.evaluate(
        f"""async ([text, labels]) => {{
            const actions = labels.map((label) => ({{label, run() {{}}}}));
            {APP}.table.notice("test", {{text, actions}});
        }}""",
        [LONG_HINT, CHOICES],
    )
    first, last = table.button(CHOICES[0]), table.button(CHOICES[-1])
    expect(first).to_be_in_viewport(ratio=1)
    expect(last).to_have_count(0)
    table.button("More").click()
    expect(last).to_be_in_viewport(ratio=1)
    table.click("1")
    expect(last).to_have_count(0)


def test_a_sheet_that_scrolls_says_so(new_table):
    table = new_table(viewport={"width": 360, "height": 400}).open()
    for button in ("Menu", "New"):
        table.button(button).click()
        more = table.page.locator(".sheet-more")
        expect(more).to_be_visible()
        table.page.locator(".sheet-body").evaluate("(body) => body.scrollTo(0, 9999)")
        expect(more).to_be_hidden()
        table.page.keyboard.press("Escape")
