import pytest

from diplomat.app.jobs import IMMEDIATELY
from diplomat.app.reviewed import habit_costs
from diplomat.coach.review.accuracy import level
from diplomat.coach.review.summary import SUMMARY_VERSION
from diplomat.solver.signature import SIGNATURE
from harness.positions import WIN
from tests.app.reviewing import act, play, post

MOVES = 40


@pytest.fixture
def reviewed(client, library):
    """Plays and leaves a game, and stores these findings as its review."""
    numbers = iter(range(100, 200))

    def add(game="diplomat", **found):
        dealt = post(client, "games", game=game, deal=str(next(numbers)), autoplay=False)
        summary = {"version": SUMMARY_VERSION, "solver": SIGNATURE, "moves": MOVES, "accuracy": 60}
        summary |= {"aids": [], "mistakes": {}, "habits": {}, "decisions": []}
        library.save_review(play(client, dealt, *"d" * MOVES)["id"], summary | found)
        post(client, "games", game=game)
        return dealt["id"]

    return add


def progress(client, query=""):
    return client.get(f"/api/progress{query}").json()


def values(series):
    return [point["value"] for point in series["points"]]


def test_progress_names_the_costliest_habit_and_shows_each_ones_trend(app, client, reviewed):
    reviewed(habits={"untangle": 30, "dig": 4}, mistakes={"wasted-space": 3})
    reviewed(habits={"dig": 10})
    play(client, post(client, "games", deal="2"), *WIN)
    found = progress(client)
    assert found["advice"] == {"kind": "habit", "id": "untangle", "amount": 15, "games": 2}
    trends = {series["id"]: values(series) for series in found["habits"] + found["mistakes"]}
    assert (trends["dig"], trends["wasted-space"], len(trends)) == ([4, 7], [3, 1.5], 14)
    assert (values(found["win_rate"]), len(found["unreviewed"])) == ([0, 0, 0.333], 1)
    assert habit_costs(app) == {"untangle": 30, "dig": 14}
    assert progress(client, "?key=congress")["games"] == 0


@pytest.mark.parametrize(("accuracy", "habit"), [(30, "dig"), (80, "ending")])
def test_the_ending_is_advised_only_to_those_who_reach_it_well(client, reviewed, accuracy, habit):
    reviewed(accuracy=accuracy, habits={"ending": 100, "dig": 10})
    assert progress(client)["advice"]["id"] == habit


def test_where_no_habit_has_a_price_the_commonest_mistake_is_advised(client, reviewed):
    reviewed(game="lady-palk", mistakes={"covered-waste": 2, "wasted-space": 1})
    assert progress(client)["advice"]["id"] == "covered-waste"


def test_undo_and_help_buy_no_accuracy_and_only_diplomat_tells_a_win_rate(client, reviewed):
    for aids in (["undo"], ["help"], ["second-try"], [], []):
        reviewed(accuracy=100 if aids else 60, aids=aids)
    reviewed(game="lady-palk", accuracy=90)
    found = progress(client)
    assert (values(found["accuracy"]), found["level"]) == ([60, 60, 70], None)
    reviewed(accuracy=75)
    assert progress(client)["level"] == level([60, 60, 75])


def test_figures_of_an_earlier_release_are_worked_out_again(app, client, library, reviewed):
    app.coach.executors = IMMEDIATELY
    game_id = reviewed(version=1, accuracy=93)
    before, found = library.record(game_id), progress(client)
    assert (found["reviewed"], values(found["accuracy"]), found["advice"]) == (0, [], None)
    [line] = found["unreviewed"]
    accuracy = post(client, f"games/{line}/review")["review"]["accuracy"]
    assert values(progress(client)["accuracy"]) == [accuracy] and accuracy < 50
    assert (library.record(game_id), library.saved(game_id).assisted) == (before, False)


def test_a_failed_try_counts_while_its_game_goes_on(app, client):
    app.coach.executors = IMMEDIATELY
    game = play(client, post(client, "games", deal="2", autoplay=False), *"d" * 12)
    assert progress(client)["unreviewed"] == []
    post(client, f"games/{game['id']}/review")
    play(client, act(client, game, type="rescue", to=0), WIN[0])
    found = progress(client)
    assert (found["games"], found["reviewed"], found["advice"]["id"]) == (0, 1, "waste-first")
