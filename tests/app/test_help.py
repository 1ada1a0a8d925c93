import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import pytest

from diplomat.app import thinking
from diplomat.app.application import Application
from diplomat.app.jobs import Executors
from diplomat.app.operations import OPERATIONS, help
from harness.positions import WIN
from tests.coach.layouts import last_chance


def post(client, path, **body):
    return client.post(f"/api/{path}", json=body).raise_for_status().json()


def play(client, game, *moves):
    return post(
        client,
        f"games/{game['id']}/actions",
        type="moves",
        moves=moves,
        assisted=False,
        revision=game["revision"],
    )["state"]


@pytest.fixture
def lost(client):
    return play(client, post(client, "games", position=last_chance().to_dict()), "d")


def finished_review(client, game):
    client.app.state.application.coach.review(game["id"], take_over=False).outcome.result()
    reply = post(client, f"games/{game['id']}/review")
    assert reply["done"]
    return reply["review"]


@pytest.mark.parametrize(
    "topic", ["hint", "analyse", "verdict", "solution", "last-winnable", "helped"]
)
def test_help_makes_a_game_assisted(client, library, topic):
    game = post(client, "games", position=last_chance().to_dict())
    post(client, f"games/{game['id']}/{topic}")
    assert library.saved(game["id"]).assisted


def test_warnings_that_are_never_shown_are_not_help(client, library):
    game = post(client, "games", position=last_chance().to_dict())
    assert list(post(client, f"games/{game['id']}/warnings")["warnings"]) == ["d"]
    assert not library.saved(game["id"]).assisted


def test_a_lost_game_has_a_way_back(client, lost):
    assert post(client, f"games/{lost['id']}/verdict") == {"verdict": "unwinnable"}
    assert post(client, f"games/{lost['id']}/hint")["stage"] is None
    found = post(client, f"games/{lost['id']}/last-winnable")
    assert found == {"last_winnable": 0, "first_lost": 1, "lost_at": 1}


def test_a_move_does_not_wait_for_a_search_and_cancels_it(client, library, monkeypatch):
    game, searching, cancels = post(client, "games", deal="1"), Event(), []

    def search_until_cancelled(_position, cancel, _report):
        searching.set()
        cancels.append(cancel.wait(60))
        return "unknown"

    monkeypatch.setattr(thinking, "verdict", search_until_cancelled)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(client.post, f"/api/games/{game['id']}/verdict")
        assert searching.wait(60)
        assert play(client, game, "d")["moves"] == 1
    assert cancels == [True]


class Held:
    """An executor that only keeps its jobs."""

    def __init__(self):
        self.jobs = []

    def submit(self, job):
        self.jobs.append(job)


def test_a_move_cancels_only_its_own_games_searches(app, client):
    app.coach.executors = Executors(*[held := Held()] * 4)
    own, other = (post(client, "games", game=name) for name in ("diplomat", "congress"))
    for game in (own, other):
        help.verdict(app, game_id=game["id"])
        help.warnings(app, game_id=game["id"])
    play(client, own, "d")
    assert [job.is_cancelled for job in held.jobs] == [True, True, False, False]


def test_the_application_starts_no_thread_and_its_jobs_can_be_sent_elsewhere(
    app, lost, monkeypatch
):
    class Elsewhere:
        def submit(self, job):
            result = pickle.loads(pickle.dumps(job.work))(Event(), job.report)
            job.future.set_result(pickle.loads(pickle.dumps(result)))

    monkeypatch.delattr(Thread, "start")
    alone = Application(app.database, Executors(*[Elsewhere()] * 4))
    for name in ("hint", "analyse", "warnings", "verdict", "solution", "last_winnable"):
        assert OPERATIONS[name].function(alone, game_id=lost["id"]).result(0)
    assert OPERATIONS["review"].function(alone, game_id=lost["id"])["review"]["lost_at"] == 1
    assert OPERATIONS["begin_retry"].function(alone).result(0)["kind"] == "lesson"
    monkeypatch.undo()


def test_a_review_is_stored_and_its_mistake_can_be_retried(client, lost):
    assert client.post("/api/retry").status_code == 400
    assert finished_review(client, lost)["lost_at"] == 1
    again = post(client, "retry")
    assert (again["kind"], again["waste"]) == ("lesson", ["QH"])
    play(client, again, "d")
    assert client.get(f"/api/games/{again['id']}/lesson").json()["status"] == "wrong"


def test_one_games_mistakes_can_be_retried_alone(client, lost):
    finished_review(client, lost)
    other = play(client, post(client, "games", deal="1"), "d")
    assert client.post("/api/retry", json={"of_game": other["id"]}).status_code == 400
    again = post(client, "retry", of_game=lost["id"])
    assert client.get(f"/api/games/{again['id']}/lesson").json()["retried_game"] == lost["id"]


def test_play_goes_on_from_a_better_way_but_not_past_a_new_card(client):
    game = play(client, post(client, "games", deal="1", autoplay=False), "d")
    copy = post(client, f"games/{game['id']}/copy", move=0, instead=["1-f"])
    assert (copy["moves"], copy["stock"], copy["tableau"][0][-1]) == (1, 72, "4C")
    peek = client.post(f"/api/games/{game['id']}/copy", json={"move": 1, "instead": ["d", "w-f"]})
    assert "would show a card" in peek.json()["error"]


def test_a_review_follows_the_game(client, lost):
    finished_review(client, lost)
    post(client, f"games/{lost['id']}/actions", type="undo", revision=lost["revision"])
    assert finished_review(client, lost)["summary"] == "This game can still be won."


def test_progress_counts_wins_and_reviewed_mistakes(client, library):
    left = play(client, post(client, "games", deal="1"), "d")
    won = play(client, post(client, "games", deal="2"), *WIN)
    library.save_review(
        left["id"],
        {
            "moves": left["moves"],
            "mistakes": {"wasted-space": 3, "group-move": "x"},
            "decisions": 5,
            "accuracy": 80,
        },
    )
    library.save_review(won["id"], {"moves": 5, "mistakes": {"wasted-space": 9}})
    progress = client.get("/api/progress").json()
    assert [point["value"] for point in progress["win_rate"]["points"]] == [0, 0.5]
    counts = {series["id"]: series["points"][0]["value"] for series in progress["mistakes"]}
    assert (counts["wasted-space"], counts["group-move"], len(counts)) == (3, 0, 6)
    assert [point["value"] for point in progress["accuracy"]["points"]] == [80]
    assert progress["unreviewed"] == [won["id"]]
    assert client.get("/api/progress?key=congress").json()["games"] == 0
    assert client.get("/api/lessons").json()["mistakes"] == 0


def test_the_daily_deal_is_resumed(client):
    daily = play(client, post(client, "daily/2027-01-02"), "d")
    post(client, "games")
    assert post(client, "daily/2027-01-02")["id"] == daily["id"]
    assert client.get("/api/daily/2027-01-02").json()["days"] == {"2027-01-02": "begun"}
    assert client.post("/api/daily/2027-02-30").status_code == 422
