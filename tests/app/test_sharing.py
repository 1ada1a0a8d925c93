from urllib.parse import quote

import pytest

from diplomat import InvalidInput
from diplomat.app.challenges import read_challenge
from diplomat.app.operations.play import open_game
from diplomat.app.operations.settings import change_settings
from diplomat.app.operations.sharing import share
from diplomat.core.messages import english
from diplomat.core.rules import find_rules
from harness.positions import WIN
from tests.conftest import application_in
from tests.player import Player


@pytest.fixture
def friend(tmp_path):
    with application_in(tmp_path / "friend") as app:
        yield app


@pytest.fixture
def won(player, clock):
    game = player.begin()
    clock.wait(25)
    player.go_on(game)
    return game


def test_a_friend_plays_the_same_cards_and_sees_both_results(app, friend, won):
    sent = share(app, game_id=won, name=" Zoë <b>|\u202e\n& co ", site="https://example.org/d/")
    assert sent["link"] == f"https://example.org/d/?challenge={sent['code']}"
    state = open_game(friend, query=f"?challenge={sent['code']}")
    assert (state["deal"], state["moves"], english(state["label"])) == ("2", 0, "Challenge")
    result = {
        "won": True,
        "moves": len(WIN),
        "cards_up": 104,
        "used_undo": False,
        "second_try": False,
        "assisted": False,
    }
    assert state["challenge"]["theirs"] == result | {"name": "Zoë <b>| & co", "elapsed_ms": 25_000}
    Player(friend.library).go_on(state["id"])
    again = open_game(friend, query=f"?challenge={quote(english(sent['text']))}")
    assert again["id"] == state["id"]
    assert again["challenge"]["yours"] == result | {"name": "", "elapsed_ms": 0}


def test_an_answer_to_a_challenge_stands_beside_the_win_that_began_it(app, friend, won):
    answer = open_game(friend, query=f"?challenge={share(app, game_id=won)['code']}")["id"]
    Player(friend.library).play(answer, "d")
    assert friend.library.restart(answer).saved.challenge
    Player(friend.library).go_on(answer, 50)
    code = share(friend, game_id=answer, name="B")["code"]
    app.library.restart(won)
    state = open_game(app, query=f"?challenge={code}")
    yours, theirs = state["challenge"]["yours"], state["challenge"]["theirs"]
    assert (state["id"], yours["won"], yours["cards_up"]) == (won, True, 104)
    assert (theirs["name"], theirs["moves"], theirs["second_try"]) == ("B", 50, True)


def test_the_result_that_the_sheet_shows_is_the_one_in_the_link(app, won):
    app.library.act(won, lambda session: session.go_to(len(WIN) - 3))
    state = open_game(app)
    sent = read_challenge(share(app, game_id=won)["code"]).result
    assert (state["moves"], state["result"], sent["moves"]) == (len(WIN) - 3, sent, len(WIN))


def test_house_rules_and_a_game_not_won_travel_too(app, player):
    rules = find_rules("congress", {"redeals": 1})
    challenge = read_challenge(share(app, game_id=player.begin(rules=rules))["code"])
    assert (challenge.rules, challenge.deal, challenge.result["won"]) == (rules, "2", False)


def test_a_code_is_short_and_any_slip_in_it_is_noticed(app, won):
    code = share(app, game_id=won)["code"]
    assert len(code) < 40
    assert read_challenge(f"{code[:9]}\n {code[9:]}.") == read_challenge(code)
    for place in range(len(code)):
        for mangled in (code[:place], code[:place] + code[place + 1 :]):
            with pytest.raises(InvalidInput, match="cut short or mistyped"):
                open_game(app, query=f"?challenge={mangled}")


@pytest.mark.parametrize(
    "site", ["", "http://127.0.0.1:8000/", "http://localhost/", "http://[::1]/"]
)
def test_this_machines_address_is_never_offered(app, won, site):
    sent = share(app, game_id=won, result=False, site=site)
    assert (sent["link"], "http" in sent["text"]) == (None, False)
    assert open_game(app, query=f"?challenge={sent['code']}")["deal"] == "2"


@pytest.mark.parametrize(
    "typed",
    ["example.org/d", " https://example.org/d/ ", "https://example.org/d/index.html?deal=5"],
)
def test_the_installed_program_links_to_the_site_that_is_set(app, won, typed):
    change_settings(app, changes={"siteAddress": typed})
    link = share(app, game_id=won, result=False)["link"]
    assert link == "https://example.org/d/?deal=2&game=diplomat"


@pytest.mark.parametrize("typed", ["127.0.0.1:8104", "javascript:alert(1)", "my site", 5])
def test_a_site_that_a_friend_could_not_open_is_refused(app, typed):
    with pytest.raises(InvalidInput, match=r"this machine|not a site's address"):
        change_settings(app, changes={"siteAddress": typed})
