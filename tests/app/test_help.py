import pytest

from diplomat.coach import answers
from diplomat.core.messages import english
from diplomat.solver.player.answer import Plan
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


@pytest.mark.parametrize("topic", ["advice", "analyse", "solution"])
def test_help_counts_only_once_it_is_shown(client, library, topic):
    game = post(client, "games", position=last_chance().to_dict())
    post(client, f"games/{game['id']}/{topic}")
    assert not library.saved(game["id"]).assisted
    post(client, f"games/{game['id']}/helped")
    assert library.saved(game["id"]).assisted


def test_nothing_helps_is_said_with_a_proof(client):
    lost = play(client, post(client, "games", position=last_chance().to_dict()), "d")
    reply = post(client, f"games/{lost['id']}/advice")
    assert (reply["stage"], reply["is_undecided"]) == (None, False)
    assert english(reply["no_hint"]).startswith("Nothing helps")


def test_without_a_proof_the_hint_says_that_it_found_no_win(client, monkeypatch):
    monkeypatch.setattr(answers, "hinted_plan", lambda view: Plan([], 0.0))
    game = post(client, "games", position=last_chance().to_dict())
    reply = post(client, f"games/{game['id']}/advice")
    assert reply["is_undecided"]
    assert english(reply["no_hint"]).startswith("The coach found no win")


def test_hints_keep_to_the_plan_that_was_listed(client):
    game = post(client, "games", deal="7002", autoplay=False)
    listed = post(client, f"games/{game['id']}/advice", whole=True)
    plan = [move for stage in (listed["stage"], *listed["later"]) for move in stage["moves"]]
    assert len(plan) > 2 and plan[-1] == "d"
    for move in plan:
        assert post(client, f"games/{game['id']}/advice")["stage"]["moves"][0] == move
        best = post(client, f"games/{game['id']}/analyse")["options"][0]
        assert (best["move"], best["cost"]) == (move, 0)
        game = play(client, game, move)


def test_playing_each_hints_first_step_with_autoplay_wins_and_never_circles(client):
    game, seen = post(client, "games", deal="2", autoplay=True), set()
    while stage := post(client, f"games/{game['id']}/advice")["stage"]:
        cards = str([game["tableau"], game["waste"], game["stock"]])
        assert cards not in seen
        seen.add(cards)
        moves = stage["moves"][: stage["steps"][0]["length"]]
        action = {"type": "moves", "moves": moves, "autoplay": True, "revision": game["revision"]}
        game = post(client, f"games/{game['id']}/actions", **action)["state"]
    assert game["won"]
