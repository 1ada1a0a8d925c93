"""Grades, the daily deals and the rescue, as the page asks for them."""

from dataclasses import replace
from datetime import date

import pytest

from diplomat.app.jobs import IMMEDIATELY
from diplomat.coach.deals.catalogue import listed_deals
from diplomat.coach.deals.daily import gentle_daily_deal
from diplomat.core.deals import deal
from diplomat.core.habits import HABITS
from diplomat.core.messages import english
from diplomat.core.moves import DRAW
from diplomat.core.rules import find_rules
from diplomat.solver.player.method import METHOD, played_moves, with_habits

RULES = find_rules()


@pytest.fixture
def player(tab):
    return tab("?deal=1&autoplay=off")


def begin(player, path="next-deal", **body):
    player.state = player._post(f"/api/{path}", **body)
    return player.state


def win(player):
    moves = played_moves(deal(RULES, player.state["deal"]))
    player.act("moves", moves=[*map(str, moves)], autoplay=False)
    assert player.state["won"]


def grades(player, **query):
    return player.client.get(f"/api/games/{player.state['id']}/grades", params=query).json()


def test_a_newcomer_gets_gentle_deals_and_after_two_wins_the_offer_of_easy_ones(player):
    had = set()
    for offered in (None, "easy"):
        assert begin(player)["grade"] == "gentle"
        had.add(player.state["deal"])
        win(player)
        assert grades(player)["offered"] == offered
    assert len(had) == 2
    assert had <= set(listed_deals(RULES, "gentle")[:21])
    assert grades(player)["is_harder"]


def test_the_choice_is_remembered_and_the_third_loss_offers_the_grade_below(player):
    assert begin(player, choice="medium")["deal"] in listed_deals(RULES, "medium")
    for _ in range(2):
        player.play("d")
        assert grades(player, is_lost=True)["offered"] is None
        assert begin(player)["grade"] == "medium"
    player.play("d")
    assert grades(player)["offered"] is None
    assert grades(player, is_lost=True)["offered"] == "easy"
    assert begin(player, choice="random")["grade"] is None
    assert begin(player)["grade"] is None


def test_someone_who_has_won_before_keeps_random_deals(tab):
    player = tab("?deal=2&autoplay=off")
    win(player)
    assert begin(player)["grade"] is None


def test_a_relative_has_easy_deals_for_gentle_ones_and_house_rules_random_ones(player):
    assert begin(player, game="congress")["deal"] in listed_deals(find_rules("congress"), "easy")
    assert begin(player, house_rules={"redeals": 1})["grade"] is None
    assert begin(player)["grade"] == "gentle"


def test_the_daily_deal_is_resumed(player):
    daily = begin(player, "daily/2027-01-02")
    player.play("d")
    begin(player)
    assert begin(player, "daily/2027-01-02")["id"] == daily["id"]
    assert player.client.get("/api/daily/2027-01-02").json()["days"] == {"2027-01-02": "begun"}
    assert player.client.post("/api/daily/2027-02-30").status_code == 422


def test_either_daily_deal_keeps_the_streak(player):
    assert begin(player, "daily/2027-01-01")["deal"] == "20270101"
    win(player)
    gentle = begin(player, "daily/2027-01-02", gentle=True)
    assert (gentle["deal"], gentle["day"]) == (gentle_daily_deal(date(2027, 1, 2)), "2027-01-02")
    win(player)
    calendar = player.client.get("/api/daily/2027-01-02").json()
    assert (calendar["streak"], calendar["prefers_gentle"]) == (2, True)


def test_a_rescue_names_the_move_that_was_made_and_asking_is_not_yet_help(tab):
    player = tab("?deal=2&autoplay=off")
    player.play(*["d"] * 72)
    way = player.send("rescue")["way_back"]
    assert (way["avoid"], english(way["said"])) == (
        "d",
        "Last time you drew. Look for a move first.",
    )
    assert not player.client.get(f"/api/games/{player.state['id']}").json()["assisted"]
    assert player.send("lacked")["habit"] is not None


def on_the_card_and_in_the_review(app, tab, number, moves):
    app.coach.executors = IMMEDIATELY
    player = tab(f"?deal={number}&autoplay=off")
    player.act("moves", moves=[*map(str, moves)], autoplay=False)
    return player.send("lacked")["habit"], player.send("review")["review"]["habits"]


def test_the_review_begins_with_the_loss_cards_habit_though_another_has_dearer_moves(app, tab):
    tangler = with_habits({*HABITS} - {"untangle"}, replace(METHOD, steps=2))
    moves = played_moves(deal(RULES, 2), tangler)
    named, (first, second, *_) = on_the_card_and_in_the_review(app, tab, 2, moves)
    assert named == first["id"] == "untangle"
    assert (first["is_lacked"], second["is_lacked"]) == (True, False)
    assert 0 < first["cost"] < second["cost"]


def test_both_name_the_ending_where_a_player_stops_in_one_that_can_be_won(app, tab):
    win = played_moves(deal(RULES, 2))
    moves = win[: len(win) - win[::-1].index(DRAW)]
    named, (first, *_) = on_the_card_and_in_the_review(app, tab, 2, moves)
    assert (named, first["id"], first["count"]) == ("ending", "ending", 0)
