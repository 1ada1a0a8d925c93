"""The table for players who do not see it, or do not point at it."""

import pytest
from playwright.sync_api import expect

from tests.page.positions import CROWDED, position


def press(table, *keys):
    for key in keys:
        table.page.keyboard.press(key)
    return table.idle()


def focused(table):
    return table.page.evaluate("document.activeElement.dataset.pile")


@pytest.mark.parametrize(
    ("viewport", "scheme"),
    [({"width": 1280, "height": 800}, "light"), ({"width": 320, "height": 568}, "dark")],
)
def test_the_table_and_each_of_its_dialogs_pass_axe(new_table, axe, viewport, scheme):
    table = new_table(viewport=viewport, color_scheme=scheme)
    table.open("?deal=1&autoplay=off&redeals=1").keys("dd12")
    axe(table.page)
    for item in ("Settings", "Keys", "List the moves", "Find a card"):
        axe(table.choose(item).page)
        press(table, "Escape")
    for button in ("Menu", "New", "Waste"):
        table.button(button).click()
        axe(table.idle().page)
        press(table, "Escape")
    axe(table.keys("p").page)
    table.switch_to(table.store(position(["KC"], [12] + [13] * 7)))
    expect(table.notices).to_contain_text("Nothing is left to decide")
    axe(table.page)
    axe(table.keys("e").page)


def contrast(first, second):
    def luminance(colour):
        channels = [int(part) / 255 for part in colour[4:-1].split(",")]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


def test_words_stand_out_from_every_cloth(table):
    """axe cannot judge text on a gradient, so both ends of the gradient are judged here."""
    inks, cloths = ["on-felt", "on-felt-soft", "gold", "felt-focus"], ["felt", "felt-deep"]
    themes = table.open().page.evaluate(
        """(tokens) => {
            const probe = document.body.appendChild(document.createElement("i"));
            const colour = (token) => {
                probe.style.color = `var(--${token})`;
                return [token, getComputedStyle(probe).color];
            };
            const themes = [];
            for (const felt of ["green", "blue", "wine", "slate", "sand"])
                for (const scheme of ["light", "dark"])
                    for (const contrast of ["normal", "high"]) {
                        const look = {felt, scheme, contrast};
                        Object.assign(document.documentElement.dataset, look);
                        themes.push([look, Object.fromEntries(tokens.map(colour))]);
                    }
            return themes;
        }""",
        inks + cloths,
    )
    for look, colours in themes:
        weakest = min(contrast(colours[ink], colours[cloth]) for ink in inks for cloth in cloths)
        assert weakest >= (7 if look["contrast"] == "high" else 4.5), look


def test_high_contrast_forced_colours_and_zoom(new_table, axe):
    zoomed = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
    table = new_table(contrast="more", **zoomed).open_position(CROWDED, pack="four")
    expect(table.page.locator("html")).to_have_attribute("data-contrast", "high")
    axe(table.page)
    inks = table.page.locator("#board .board-card .pack-card").evaluate_all(
        "(cards) => cards.map((card) => getComputedStyle(card).color)"
    )
    assert len(set(inks)) == 4

    table.page.emulate_media(forced_colors="active")
    table.keys("2")
    line = "(card) => getComputedStyle(card, '::after').outlineStyle"
    assert table.page.locator(".mark-held").evaluate(line) == "solid"
    assert table.page.locator(".mark-target").evaluate(line) == "dashed"
    table.click("3")
    assert table.piles()["3"] == ["TH"]


def test_every_pile_has_a_name_even_when_empty(table):
    names = table.open_position(CROWDED).names()
    assert len(names) == 18
    assert names["2"] == "Row 2: ten of hearts, on ten of diamonds"
    assert names["3"] == "Row 3: empty"
    assert names["f1"] == "Foundation 1, clubs: two of clubs"
    assert names["f4"] == "Foundation 4, spades: empty"
    assert names["w"] == "Waste: seven of hearts, on 2 cards"
    assert names["s"] == "Stock: 47 cards"
    names = table.switch_to("?deal=1&game=colorado").names()
    assert names["f5"] == "Foundation 5, clubs, building down: king of clubs"


def test_arrows_and_enter_play_and_the_focus_stays_put(table):
    table.open(singleKeys=False).keys("d")
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    assert focused(press(table, "ArrowDown")) == "1"
    press(table, "Enter", "ArrowRight", "Enter")
    assert (focused(table), table.piles()["f1"]) == ("f1", ["AC"])
    press(table, "ArrowDown", "ArrowRight", "Space")
    assert (focused(table), table.piles()["w"]) == ("s", ["8H"])
    press(table, "Tab", "Shift+Tab")
    assert focused(table) == "s"
    table.button("Settings").press("Enter")
    press(table, "Escape")
    expect(table.button("Settings")).to_be_focused()


def test_arrows_reach_every_pile_in_every_arrangement(table):
    table.open()
    for window, layout in [((1280, 800), "wings"), ((1280, 800), "columns"), ((360, 640), "wings")]:
        table.resize(*window).change(layout=layout)
        for game in ("diplomat", "forty-thieves", "colorado"):
            reached = table.switch_to(f"?deal=1&game={game}").page.evaluate(
                """() => {
                    const seen = new Set([document.querySelector("#board button")]);
                    for (const pile of seen)
                        for (const way of ["Up", "Down", "Left", "Right"]) {
                            pile.focus();
                            const key = {key: `Arrow${way}`, bubbles: true};
                            pile.dispatchEvent(new KeyboardEvent("keydown", key));
                            seen.add(document.activeElement);
                        }
                    return seen.size;
                }"""
            )
            assert reached == len(table.names()), (window, layout, game)


def test_commands_read_a_pile_list_the_moves_and_find_a_card(table):
    rows = ["AC 9S", "TD", "KH", "KH", "KS", "KS", "KD", "7H AC KD"]
    table.open_position(position(rows, waste="2D 4S 6H"))
    table.keys("wi")
    expect(table.announcer).to_have_text(
        "Waste: six of hearts, on four of spades, two of diamonds."
    )
    press(table, "Escape", "l")
    expect(table.announcer).to_have_text("Nine of spades, from row 1, to row 2. Draw a card.")
    table.keys("t")
    expect(table.announcer).to_contain_text("Top cards. 1, nine of spades. 2, ten of diamonds.")

    for typed, answer in [
        ("ac", "is in row 1, under 1 card. One ace of clubs is in row 8, under 1 card."),
        ("Six of Hearts", "is on top of the waste. One six of hearts is in the stock."),
        ("10 ♠️", "Ten of spades: both are in the stock."),
        ("aces", "Ace of diamonds: both are in the stock."),
    ]:
        table.keys("/").page.get_by_role("textbox").fill(typed)
        press(table, "Enter")
        expect(table.announcer).to_contain_text(answer)
    assert table.marked("note") == ["1:AC", "8:AC"]

    table.choose("List the moves").button("Nine of spades, from row 1, to row 2").click()
    assert table.idle().piles()["2"] == ["TD", "9S"]


def test_piles_past_the_ninth_have_keys(table):
    table.open_position(position(["8S", *["KC", "KD", "KH", "KS"] * 2, "9S"], game="forty-thieves"))
    assert table.keys("10").piles()["10"] == ["9S", "8S"]

    thirteen = ["8S", "7H", *["JC", "JD", "JH", "JS", "QS"] * 2, "9S"]
    table.switch_to(table.store(position(thirteen, piles=13)))
    assert table.keys("0113213").piles()["13"] == ["9S", "8S", "7H"]

    table.switch_to("?deal=1&game=colorado&autoplay=off")
    table.keys("dw20dw01dw7dw2dw1")
    sizes = {pile: len(cards) for pile, cards in press(table, "Enter").piles().items()}
    assert {pile for pile, size in sizes.items() if size > 1} == {"20", "1", "7", "2"}
    expect(table.page.locator("#moves")).to_have_text("10 moves")
    table.keys("25")
    expect(table.message).to_have_text("There is no pile 25: they run from 1 to 20.")
