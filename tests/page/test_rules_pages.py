"""The rules and strategy pages, and the game picker."""

import re

import pytest
from playwright.sync_api import expect

from diplomat import Game
from diplomat.core.messages import english
from diplomat.core.rules import GAMES
from tests.page.pages import act, link_to, play, rate, serve_figures, visit

DIFFERENCES = {
    "lady-palk": ["Moving", "Spaces"],
    "rows-of-four": ["Stock"],
    "forty-thieves": ["Deal", "Building"],
    "josephine": ["Deal", "Building", "Moving", "Spaces"],
    "congress": ["Deal", "Spaces"],
    "parliament": ["Deal", "Foundations", "Spaces"],
    "beleaguered-castle": ["Goal", "Deal", "Foundations", "Stock"],
    "colorado": ["Deal", "Foundations", "Building", "Spaces", "Stock"],
}


def test_a_picture_plays_its_moves_and_without_figures_none_is_shown(page):
    serve_figures(page)
    visit(page, "/strategy")
    picture = page.locator("#dig figure")
    board = picture.get_by_role("img")
    expect(board).to_have_accessible_name(re.compile("five of diamonds;.*Foundations: empty"))
    for step in (1, 2, 3):
        picture.get_by_role("button", name=f"Show move {step} of 3").click()
    expect(board).to_have_accessible_name(re.compile("Foundations: ace of hearts"))
    picture.get_by_role("button", name="Put the cards back").click()
    expect(board).to_have_accessible_name(re.compile("Foundations: empty"))
    expect(page.locator("#mistakes .topic")).to_have_count(6)
    assert "%" not in page.inner_text("#mistakes")


def test_each_relative_says_how_it_differs(page):
    assert {*DIFFERENCES, "diplomat"} == set(GAMES)
    for name, topics in DIFFERENCES.items():
        visit(page, f"/rules?game={name}")
        assert page.inner_text("h1") == f"How to play {GAMES[name].title}"
        assert page.locator("#differences dt").all_inner_texts() == topics
        assert page.locator("#examples .board-arrow").count() > 0


def test_the_rules_follow_house_rules_and_explain_a_refusal(page):
    visit(page, "/rules?game=St+Helena&build=alternate&redeals=1")
    expect(page.locator("#glance")).to_contain_text("of the other colour")
    expect(page.locator("#glance")).to_contain_text("1 redeal")
    expect(page.get_by_role("link", name="Play Forty Thieves")).to_have_attribute(
        "href", link_to("/?game=forty-thieves&build=alternate&redeals=1")
    )
    visit(page, "/rules?game=beleaguered-castle&redeals=1")
    expect(page.get_by_role("alert")).to_contain_text("it has no stock")
    visit(page, "/rules?game=<b>whist</b>")
    expect(page.get_by_role("alert")).to_contain_text("<b>whist</b>")


def test_measured_figures_are_shown_with_what_they_rest_on(page):
    rates = {"lady-palk": {"solver": rate(99_998, 100_000, 2), "hints": rate(1900)}}
    rates |= {"diplomat+redeals=1": {"hints": rate(2000)}}
    rates |= {"congress": {"hints": rate(300), "solver": rate(1098, undecided=800)}}
    rates |= {"diplomat": {"hints": rate(1800)}}
    mistakes = {"baseline": rate(1900), "covered-waste": rate(1000)}
    mistakes |= {"early-foundation": rate(1890), "wasted-space": rate(1960)}
    serve_figures(page, rates, mistakes)
    visit(page, "/rules?game=lady-palk")
    expect(page.locator("#headline")).to_contain_text(
        "Nearly every deal can be won. Following the hints wins about 95 in 100."
    )
    visit(page, "/rules?game=congress")
    expect(page.locator("#headline")).to_contain_text("At least 54 deals in 100 can be won.")
    visit(page, "/rates")
    expect(page.locator("#relatives")).to_contain_text("99.998%")
    expect(page.locator("#relatives")).to_contain_text("100,000 deals, 2 undecided")
    expect(page.locator("#relatives")).to_contain_text("at least 54.9%")
    expect(page.locator("#relatives")).to_contain_text("14.0% to 16.0%; 2,000 deals")
    expect(page.locator("#house-rules h3")).to_have_text(["Diplomat (one redeal)"])
    visit(page, "/rules?game=lady-palk&redeals=1")
    expect(page.locator("#headline")).to_be_hidden()
    visit(page, "/games")
    grades = ["Rewards planning", "Easier than Diplomat", "Much harder"]
    assert page.locator(".game .tag").all_inner_texts() == grades
    expect(page.locator("#congress")).to_contain_text("wins about 15 in 100")
    assert "wins" not in page.inner_text("#colorado") and "%" not in page.inner_text("main")
    visit(page, "/strategy")
    expect(page.locator("#covered-waste")).to_contain_text("a cost of 45.0 points")
    expect(page.locator("#early-foundation")).to_contain_text("too close to call")
    expect(page.locator("#wasted-space")).to_contain_text("traditional advice is wrong")
    assert "%" not in page.inner_text("#buried-low-card")


def test_the_picker_deals_with_house_rules_and_keeps_the_game_in_progress(page, table):
    begun = play(table, ["d", "d"], game="congress", deal="4")
    visit(page, "/games")
    expect(page.get_by_role("img")).to_have_count(len(GAMES))
    page.get_by_role("button", name="House rules: Beleaguered Castle").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Not in Beleaguered Castle: it has no stock.")
    dialog.get_by_label("Building").select_option("suit")
    expect(dialog).to_contain_text("counted apart")
    dialog.get_by_role("button", name="Deal a new game").click()
    page.wait_for_url(re.compile(r"/\?(?!.*new=1)"))
    assert table.state()["rules"]["key"] == "beleaguered-castle+build=suit"

    visit(page, "/games")
    page.get_by_role("link", name="Resume: Congress").click()
    table.idle()
    assert table.piles()["w"][-1] == begun["waste"][-1]


def test_the_picker_lists_each_unfinished_game_by_name(page, table):
    play(table, ["d"], deal="4")
    play(table, ["d", "d"], deal="5", house_rules={"redeals": 1})
    visit(page, "/games")
    listed = page.locator("#diplomat .going li")
    expect(listed).to_have_text(
        ["Diplomat (one redeal), deal 5 · 2 moves", "Diplomat, deal 4 · 1 move"]
    )
    page.get_by_role("link", name="Resume: Diplomat").click()
    expect(page).to_have_title("Diplomat · Deal 4 · Diplomat Solitaire")


def test_the_shape_of_the_table_is_chosen_and_put_into_words(page, table):
    visit(page, "/games?game=beleaguered-castle#house-rules")
    page.get_by_label("Piles").select_option("12")
    expect(page.get_by_label("Cards dealt")).to_have_value("4")
    page.get_by_role("link", name="Read these rules").click()
    expect(page.locator("#glance")).to_contain_text("12 rows of 4 cards")

    visit(page, "/games?game=congress&piles=13&depth=8&redeals=1#house-rules")
    expect(page.get_by_role("dialog")).to_contain_text("nothing to redeal")
    page.get_by_label("Redeals").select_option("0")
    table.button("Deal a new game").click()
    expect(page.locator("#house-rules")).to_contain_text("Thirteen piles")
    assert len(table.idle().names()) == 13 + 8


def test_every_house_rule_on_offer_can_be_dealt_and_no_other(client):
    for game in client.get("/api/descriptions").json()["games"]:
        for option in game["house_rule_options"]:
            value = next(choice for choice in option["choices"] if choice != option["default"])
            asked = {"game": game["name"], "house_rules": {option["name"]: value}}
            if game["name"] == "beleaguered-castle" and option["name"] in ("piles", "depth"):
                asked["house_rules"] = {"piles": 48 // value, "depth": 48 // value}
                asked["house_rules"][option["name"]] = value  # all its 48 cards must be dealt
            error = client.post("/api/preview", json=asked).json().get("error")
            assert english(option["refusal"]) in error if option["refusal"] else error is None


def test_the_picker_lists_games_that_were_left_or_typed(page, table):
    left = play(table, ["d"], deal="4")
    table.call("new_game", deal="5", instead_of=left["id"])
    typed = table.call("new_game", position=Game.deal(6, "congress").to_dict())
    act(table, typed, type="move", move="d")
    visit(page, "/games")
    expect(page.locator("#diplomat .going")).to_contain_text("deal 4 · left after 1 move")
    expect(page.locator("#congress .going a")).to_have_attribute("href", link_to(typed["id"]))


@pytest.mark.parametrize("size", [(360, 640), (390, 844)])
def test_on_a_phone_the_header_is_one_line_and_the_deal_button_in_sight(new_page, size):
    page = new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
    visit(page, "/games#house-rules")
    expect(page.get_by_role("button", name="Deal a new game")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    assert page.locator(".masthead").bounding_box()["height"] < 60
    page.get_by_text("Pages", exact=True).click()
    page.get_by_role("link", name="Win rates", exact=True).click()
    expect(page.locator("h1")).to_have_text("How often can it be won?")
