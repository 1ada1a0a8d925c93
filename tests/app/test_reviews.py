"""Reviews as jobs: giving way, going on, and what is stored."""

import pytest

from diplomat.app.jobs import IMMEDIATELY, Executors
from diplomat.coach.review.reviewing import Review
from diplomat.coach.review.summary import read_summary
from tests.app.reviewing import Held, act, play, post
from tests.coach.layouts import last_chance


@pytest.fixture(autouse=True)
def at_once(app):
    app.coach.executors = IMMEDIATELY


@pytest.fixture
def lost(client):
    return play(client, post(client, "games", position=last_chance().to_dict()), "d")


def asked(client, game, first=False):
    return post(client, f"games/{game['id']}/review?first={first}")


def stored(library, game):
    return [read_summary(line.review, line.length) for line in library.lines(game["id"])]


def test_a_review_is_stored_with_its_line_and_is_no_help_until_shown(client, library, lost):
    assert asked(client, lost)["review"]["lost_at"] == 1
    [summary] = stored(library, lost)
    assert (summary["decisions"], summary["habits"]) == ([[1, "d"]], {"ending": 100})
    assert not library.saved(lost["id"]).assisted


def test_a_review_follows_the_game_and_the_failed_line_keeps_its_own(client, library, lost):
    asked(client, lost)
    [failed] = library.lines(lost["id"])
    act(client, lost, type="rescue", to=0)
    assert asked(client, lost)["review"]["summary"][0]["id"] == "review-still-winnable"
    again = asked(client, {"id": failed.id})
    assert (again["review"]["lost_at"], again["aids"]) == (1, [])
    position = client.get(f"/api/games/{failed.id}/positions/1").json()
    assert (position["moves"], position["game_id"]) == (1, lost["id"])


def test_what_was_judged_is_what_was_used_before_the_review(client, library):
    game = act(client, play(client, post(client, "games", deal="1"), "d"), type="undo")
    game = play(client, game, "d")
    assert asked(client, game)["aids"] == ["undo"]
    post(client, f"games/{game['id']}/helped")
    assert asked(client, {"id": library.lines(game["id"])[0].id})["aids"] == ["undo"]
    assert asked(client, play(client, game, "d"))["aids"] == ["undo", "help"]


def test_a_review_that_gives_way_shows_nothing_and_then_goes_on(app, client, library, monkeypatch):
    app.coach.executors = Executors(*[held := Held()] * 4)
    one = play(client, post(client, "games", deal="1", autoplay=False), *"dddddd")
    other = play(client, post(client, "games", game="congress", deal="1"), "d")
    priced, price = [], Review._price

    def counting(review, made):
        priced.append(made)
        if priced == [0, 1, 2]:
            asked(client, other, first=True)
        price(review, made)

    monkeypatch.setattr(Review, "_price", counting)
    assert asked(client, one) == {"progress": 0, "review": None, "aids": []}
    held.jobs[0].run()
    halfway = asked(client, one)
    assert (halfway["review"], halfway["progress"], stored(library, one)) == (None, 0.3, [None])
    held.jobs[2].run()
    assert asked(client, one)["review"]["judged"] == 6 and priced == [0, 1, 2, 3, 4, 5]


def test_a_review_takes_nothing_from_an_earlier_question(app, client, library):
    game = play(client, post(client, "games", deal="1"), *"ddd")
    app.coach.note(library.load(game["id"]).position, "unwinnable")
    assert asked(client, game)["review"]["verdict"] == "winnable"


def test_a_review_that_failed_is_tried_afresh(client, lost, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Review, "step", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            asked(client, lost)
    assert asked(client, lost)["review"]["lost_at"] == 1


@pytest.mark.parametrize(
    "change",
    [
        *({"version": 1}, {"version": 3}, {"solver": "other"}, {"moves": 2}, {"accuracy": 101}),
        *(
            {"accuracy": "9"},
            {"aids": [[]]},
            {"habits": {"x": 1}},
            {"mistakes": {"group-move": -1}},
        ),
        *({"decisions": [[2, "d"]]}, {"decisions": 5}, {"more": 1}),
    ],
)
def test_a_summary_of_another_release_or_form_is_not_used(client, library, lost, change):
    asked(client, lost)
    [summary] = stored(library, lost)
    assert read_summary(summary | change, 1) is None


def test_play_goes_on_from_a_better_way_but_not_past_a_new_card(client):
    game = play(client, post(client, "games", deal="1", autoplay=False), "d")
    copy = post(client, f"games/{game['id']}/copy", move=0, instead=["1-f"])
    assert (copy["moves"], copy["stock"], copy["tableau"][0][-1]) == (1, 72, "4C")
    peek = client.post(f"/api/games/{game['id']}/copy", json={"move": 1, "instead": ["d", "w-f"]})
    assert "would show a card" in peek.json()["error"]
