import pytest

from diplomat.coach.deals.catalogue import first_deal
from diplomat.core.messages import english
from harness.positions import DIPLOMAT


def test_the_root_and_a_reloaded_link_both_resume(tab):
    table = tab("?deal=123&game=congress&redeals=1&runs")
    table.play("d")
    assert table.state["link"] == "/?deal=123&game=congress&redeals=1&runs=true"
    assert list(map(english, table.state["rules"]["house_rule_words"])) == [
        "One redeal",
        "Runs move as a unit",
    ]
    for query in ("", table.state["link"][1:], "?utm_source=mail", f"?id={table.state['id']}"):
        assert tab(query).state["revision"] == table.state["revision"] == 1
    assert tab("?deal=123&game=congress").state["id"] != table.state["id"]


def test_twenty_digits_stay_exact(tab):
    assert tab(f"?deal={'9' * 20}").state["deal"] == "9" * 20


def test_switching_games_keeps_the_one_in_progress(client, tab):
    table = tab()
    table.play("d")
    assert tab("?game=St+Helena").state["rules"]["name"] == "forty-thieves"
    games = {game["name"]: game for game in client.get("/api/rules").json()["games"]}
    assert [name for name, game in games.items() if game["in_progress"]] == ["diplomat"]
    assert tab("?game=diplomat").state["id"] == table.state["id"]
    assert client.get("/api/statistics").json()["rows"][0]["played"] == 0


@pytest.mark.parametrize("way", ["move", "resume"])
def test_looking_at_a_left_game_changes_nothing_and_a_move_or_resume_takes_it_up(client, tab, way):
    def figures():
        return client.get("/api/statistics").json(), client.get("/api/history").json()

    table = tab("?deal=1&autoplay=off")
    table.play("d", "d")
    client.post("/api/games", json={})
    before = figures()
    assert before[0]["rows"][0]["left"] == 1
    for query in (table.state["address"][1:], f"?id={table.state['id']}", ""):
        table = tab(query)
        assert not table.send("clock", visible=True)["clock"]["running"]
        assert (table.state["status"], table.state["moves"], figures()) == ("left", 2, before)
    state = table.play("d")["state"] if way == "move" else table.send("resume")
    assert (state["status"], figures()[0]["rows"][0]["left"]) == ("playing", 0)


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("?deal=0", 400, "is not a deal number"),
        ("?deal=", 400, "no number after deal="),
        ("?deal=<b>", 400, "'<b>' is not a deal number"),
        ("?game=klondike", 400, "is not a game"),
        ("?game=colorado&runs=true", 400, "makes no sense in Colorado"),
        ("?autoplay=maybe", 400, "takes on or off"),
        ("?id=nothing", 404, "no saved game"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(client, library, query, status, words):
    reply = client.post("/api/open", json={"query": query})
    assert (reply.status_code, library.last_id()) == (status, None)
    assert words in reply.json()["error"]


def test_a_preview_stores_nothing_and_gives_reasons(client, library):
    asked = {"deal": "1", "moves": ["d"], "tries": ["w-5", "w-1"]}
    state = client.post("/api/preview", json=asked).json()
    assert (state["waste"], state["stock"], library.last_id()) == (["8H"], 71, None)
    assert [tried["refusal"] and tried["refusal"]["code"] for tried in state["tries"]] == [
        None,
        "rank",
    ]


def test_settings_merge_and_a_bad_change_changes_nothing(client):
    client.patch("/api/settings", json={"theme": "it's <dark>", "size": 1.5, "sound": True})
    kept = client.patch("/api/settings", json={"sound": None}).json()
    assert kept == {"theme": "it's <dark>", "size": 1.5}
    many = {f"n{number}": 1 for number in range(200)}
    for bad in ({"autoplay": "no"}, {"a b": 1}, {"x": []}, {"x": "y" * 2001}, {"x": 10**400}, many):
        assert client.patch("/api/settings", json={"theme": "light"} | bad).status_code == 400
    assert client.get("/api/settings").json() == kept


@pytest.mark.parametrize("query", ["", "?game=diplomat"])
def test_only_a_players_very_first_game_is_the_first_gentle_deal(client, tab, query):
    first = tab(query).state
    assert (first["deal"], first["grade"]) == (first_deal(DIPLOMAT), "gentle")
    client.post(f"/api/games/{first['id']}/delete", json={})
    assert tab(query).state["grade"] is None
