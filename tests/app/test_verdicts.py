"""Verdicts, looking longer, the way back, and warnings."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import pytest

from diplomat import Game
from diplomat.app.application import Application
from diplomat.app.jobs import Executors
from diplomat.app.operations import OPERATIONS, verdicts
from diplomat.solver.schedule import Search
from diplomat.solver.verdicts import Solution
from harness.positions import without_stock_order
from tests.app.reviewing import Elsewhere, Held, play, post
from tests.coach.layouts import last_chance


@pytest.fixture
def lost(client):
    return play(client, post(client, "games", position=last_chance().to_dict()), "d")


def test_an_answer_that_is_never_shown_is_not_help(client, library):
    game = post(client, "games", position=last_chance().to_dict())
    assert list(post(client, f"games/{game['id']}/warnings")["warnings"]) == ["d"]
    assert post(client, f"games/{game['id']}/verdict") == {"verdict": "winnable"}
    assert not library.saved(game["id"]).assisted


def test_a_lost_game_has_a_way_back(client, lost):
    assert post(client, f"games/{lost['id']}/verdict") == {"verdict": "unwinnable"}
    assert post(client, f"games/{lost['id']}/advice")["stage"] is None
    found = post(client, f"games/{lost['id']}/last-winnable")
    assert found == {"last_winnable": 0, "first_lost": 1, "lost_at": 1}


def test_there_is_no_verdict_without_the_stocks_order(client):
    game = post(client, "games", position=without_stock_order(Game.deal(1)).to_dict())
    refusal = client.post(f"/api/games/{game['id']}/verdict", json={})
    assert (refusal.status_code, refusal.json()["message"]["id"]) == (400, "verdict-needs-stock")


def test_a_longer_look_goes_on_where_the_search_stopped_and_keeps_its_win(app, client, monkeypatch):
    app.coach.executors = Executors(*[Elsewhere()] * 4)
    run, begun_at = Search.run, []

    def noting(search, budget):
        begun_at.append(search._attempts)
        return run(search, budget)

    monkeypatch.setattr(Search, "run", noting)
    monkeypatch.setattr(verdicts, "FIRST_LOOK_SECONDS", 0)
    game = post(client, "games", deal="1")
    assert post(client, f"games/{game['id']}/verdict")["verdict"] == "unknown"
    assert post(client, f"games/{game['id']}/verdict", longer=True)["verdict"] == "winnable"
    assert begun_at == [0, 1]
    assert app.coach.solution(app.library.load(game["id"]).position)


@pytest.mark.parametrize("how", ["move", "stop"])
def test_a_move_or_stop_does_not_wait_for_a_search_and_cancels_it(client, monkeypatch, how):
    game, searching = post(client, "games", deal="1"), Event()

    def until_cancelled(_search, budget):
        searching.set()
        return Solution("unknown" if budget.cancel.wait(60) else "unwinnable", [], 0)

    monkeypatch.setattr(Search, "run", until_cancelled)
    with ThreadPoolExecutor(1) as pool:
        asked = pool.submit(post, client, f"games/{game['id']}/verdict", longer=True)
        assert searching.wait(60)
        if how == "move":
            play(client, game, "d")
        else:
            post(client, f"games/{game['id']}/stop-looking")
    assert asked.result() == {"verdict": "unknown"}


def test_a_move_cancels_only_its_own_games_searches(app, client):
    app.coach.executors = Executors(*[held := Held()] * 4)
    own, other = (post(client, "games", game=name) for name in ("diplomat", "congress"))
    for game in (own, other):
        verdicts.verdict(app, game_id=game["id"])
        verdicts.warnings(app, game_id=game["id"])
    play(client, own, "d")
    assert [job.is_cancelled for job in held.jobs] == [True, True, False, False]


def test_the_application_starts_no_thread_and_its_jobs_can_be_sent_elsewhere(
    app, lost, monkeypatch
):
    monkeypatch.delattr(Thread, "start")
    alone = Application(app.database, Executors(*[Elsewhere()] * 4))
    for name in ("advise", "analyse", "warnings", "verdict", "solution", "last_winnable"):
        assert OPERATIONS[name].function(alone, game_id=lost["id"]).result(0)
    assert OPERATIONS["review"].function(alone, game_id=lost["id"])["review"]["lost_at"] == 1
    assert OPERATIONS["begin_retry"].function(alone).result(0)["kind"] == "lesson"
    monkeypatch.undo()
