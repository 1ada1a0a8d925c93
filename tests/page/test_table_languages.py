"""Keyboards, rank letters and typed cards as other languages have them."""

import pytest
from playwright.sync_api import expect

from harness.driver import module_address
from tests.page import pseudo
from tests.page.positions import position

# What the keys in the places of W, F, D, Z and 1 type.
KEYBOARDS = {"Russian": "цавя1", "Greek": "ςφδζ1", "Arabic": "صبيئ١"}


def press(table, key, code, **held):
    event = {"key": key, "code": code, "bubbles": True, **held}
    table.page.locator("body").dispatch_event("keydown", event)
    return table


def test_a_key_that_types_no_latin_letter_acts_by_its_place(table):
    before = table.open_position(position(["AS"], next_up="AC")).piles()
    for name, (w, f, d, z, one) in KEYBOARDS.items():
        for key in [(d, "KeyD"), (w, "KeyW"), (f, "KeyF"), (one, "Digit1"), (f.upper(), "KeyF")]:
            press(table, *key)
        assert table.idle().piles() == {"f1": ["AC"], "f3": ["AS"]}, name
        press(press(table, z, "KeyZ", ctrlKey=True), z, "KeyZ", metaKey=True)
        assert press(table, z, "KeyZ").idle().piles() == before, name


def test_on_azerty_digits_need_no_shift_and_letters_are_what_they_type(table):
    table.open_position(position(["7S", "8S"], waste="7C"))
    press(press(table, "&", "Digit1"), "é", "Digit2")
    assert table.idle().piles()["2"] == ["8S", "7S"]
    press(table, "z", "KeyW", ctrlKey=True)
    press(press(table, "w", "KeyZ"), "2", "Digit2", shiftKey=True)
    assert table.idle().piles()["2"] == ["8S", "7C"]


def with_letters(new_table, letters):
    table = new_table(locale=pseudo.CODE)
    cases = dict(zip("AJQK", letters, strict=True))
    choice = {"select": {"var": "rank"}, "cases": cases, "default": "A"}
    pseudo.speak_pseudo(table.page, {"rank-letter": choice})
    return table.open_position(position(["AS", "JS", "QS", "KS", "TS"]))


def indices(table):
    return table.page.locator("#board .board-card").evaluate_all(
        "(cards) => cards.map((card) => card.querySelector('.pack-rank, .pack-letter').outerHTML)"
    )


@pytest.mark.parametrize(("letters", "in_type"), [("ТВДК", ""), ("ABDK", ""), ("TV<R", "TV<R")])
def test_rank_letters_follow_the_language_unless_english_ones_are_chosen(
    new_table, letters, in_type
):
    table = with_letters(new_table, letters)
    own = indices(table)
    assert (
        "".join(table.page.locator(".board-card .pack-letter").all_text_contents()[::2]) == in_type
    )
    english = indices(table.change(englishRanks=True))
    assert len(set(own)) == len(set(english)) == 5
    same = [ours == theirs for ours, theirs in zip(own, english, strict=True)]
    assert same == [letters[0] == "A", False, False, letters[3] in "KК", True]


def test_cards_are_typed_in_the_players_language_or_in_notation(new_table):
    page = with_letters(new_table, "ТВДК").page
    found = page.evaluate(
        """async ([address, words]) => {
            const [{readCards}, {t}] = [await import(address), await import(words)];
            const typed = ["д♥", "♠ т", t("card-name", {card: "7D"}), "qh", "10c", "в", "queen"];
            return typed.map((text) => readCards(text).join(" "));
        }""",
        [module_address(page, it) for it in ("table/sheets/card-lists.js", "shared/words.js")],
    )
    assert found == ["QH", "AS", "7D", "QH", "TC", "JC JS JH JD", ""]


def test_the_language_is_the_first_setting_and_says_who_translated(table):
    pseudo.speak_pseudo(table.page)
    played = table.open().keys("dd").piles()
    first = table.choose("Settings").page.locator(".setting").first
    expect(first).to_contain_text("made by a language model")
    first.get_by_role("radio", name="Ελληνικά").click()
    expect(table.page.locator("html")).to_have_attribute("lang", pseudo.CODE)
    assert table.idle().piles() == played
