"""The course, puzzles and retries over the API: what is chosen, and what is remembered."""

import pytest

from diplomat.coach.lessons.course import lesson, whole_deals
from diplomat.coach.puzzles.collection import offered, puzzles
from diplomat.coach.review.summary import SUMMARY_VERSION
from diplomat.core.messages import english
from diplomat.core.moves import DRAW
from diplomat.solver.signature import SIGNATURE
from diplomat.store import attempts, games
from diplomat.store.settings import change_settings
from tests.coach.layouts import last_chance


class Learner:
    def __init__(self, tab):
        self.tab, self.client = tab, tab.client

    def begin(self, path, **body):
        self.tab.state = self.client.post(f"/api/{path}", json=body).json()
        return self.tab.state["attempt"]["subject"]

    def puzzle(self, choice, **body):
        return puzzles()[self.begin(f"puzzles/{choice}", **body)]

    def play(self, *moves):
        if moves:
            self.tab.act("moves", moves=[*map(str, moves)], assisted=False)
        return self.tab.send("marking")

    def solve(self, choice, **body):
        row = self.puzzle(choice, **body)
        assert self.play(*row.exercise.answer)["status"] == "solved"
        return row

    def read(self, path):
        return self.client.get(f"/api/{path}").json()


@pytest.fixture
def learner(tab):
    return Learner(tab("deal=7"))


def test_three_clean_solutions_raise_the_level_and_none_counts_as_a_game(learner, app):
    assert [learner.solve("any").level for _ in range(3)] == ["easy"] * 3
    listing = learner.read("puzzles")
    assert (listing["level"], listing["weakest"]) == ("medium", None)
    assert sum(theme["solved"] for theme in listing["themes"]) == 3
    assert learner.puzzle("any").level == "medium"
    assert learner.read("progress")["games"] == 0
    assert [each.outcome for each in attempts.find(app.database)].count("solved") == 3


def test_a_miss_is_kept_with_the_habit_that_it_broke_and_comes_back_next_day(
    learner, app, monkeypatch
):
    row = next(r for r in offered() if r.theme == "suit-confusion" and r.exercise.trap == DRAW)
    learner.puzzle(row.name)
    assert learner.play(DRAW)["habit"] == "waste-first"
    learner.tab.act("goto", to=0)
    assert learner.play(*row.exercise.answer)["status"] == "solved"
    (attempt,) = attempts.find(app.database)
    assert (attempt.outcome, attempt.habit) == ("mended", "waste-first")
    assert learner.puzzle("mine").theme == "waste-first"
    monkeypatch.setattr(games, "now_ms", lambda: attempt.at + 86_400_000)
    assert learner.read("puzzles")["due"] == 1
    assert learner.puzzle("any") == row


def test_a_harmless_move_that_is_taken_back_is_no_miss(learner, app):
    row = next(r for r in offered() if r.task == "told" and r.exercise.start.stock)
    learner.puzzle(row.name)
    assert learner.play(DRAW)["back_to"] == 0
    learner.tab.act("goto", to=0)
    learner.play(*row.exercise.answer)
    assert attempts.find(app.database)[0].outcome == "solved"


def test_a_solution_with_help_does_not_raise_the_level(learner):
    for _ in range(3):
        row = learner.puzzle("any")
        learner.tab.send("helped")
        learner.play(*row.exercise.answer)
    assert learner.read("puzzles")["level"] == "easy"


def test_the_daily_puzzle_is_ticked_on_its_day(learner):
    learner.solve("daily", today="2027-03-10")
    assert learner.read("puzzles?today=2027-03-10")["daily_is_solved"]
    assert not learner.read("puzzles?today=2027-03-11")["daily_is_solved"]


def test_another_like_this_has_the_theme_and_level(learner):
    model = next(row for row in offered() if (row.theme, row.level) == ("dig", "hard"))
    other = learner.puzzle(f"like-{model.name}")
    assert (other.theme, other.level, other != model) == ("dig", "hard", True)
    assert learner.puzzle("untangle").theme == "untangle"
    assert learner.puzzle("hard").level == "hard"


def test_the_mistakes_of_reviewed_games_choose_the_theme(learner, library):
    learner.tab.play("d")
    summary = {"version": SUMMARY_VERSION, "solver": SIGNATURE, "moves": learner.tab.state["moves"]}
    summary |= {"accuracy": 60, "aids": [], "mistakes": {}, "decisions": []}
    library.save_review(learner.tab.state["id"], summary | {"habits": {"untangle": 30, "dig": 2}})
    learner.client.post("/api/games", json={})
    assert learner.read("puzzles")["weakest"]["id"] == "habit-untangle"
    assert learner.puzzle("mine").theme == "untangle"


@pytest.mark.parametrize("choice", ["0", "99999", "like-", "like-0", "tutorial", "１"])
def test_a_puzzle_that_does_not_exist_is_named(client, choice):
    reply = client.post(f"/api/puzzles/{choice}")
    assert reply.status_code == 400
    assert "There is no puzzle" in reply.text


def test_an_ordinary_game_is_not_marked(learner):
    assert learner.client.post(f"/api/games/{learner.tab.state['id']}/marking").status_code == 400


def test_the_course_shows_what_is_done_and_what_is_next(learner, app, tab):
    assert learner.read("course")["next"]["name"] == "tutorial"
    change_settings(app.database, {"lesson.tutorial": True})  # as a release kept it
    learner.begin("lessons/go-up-3")
    following = learner.play(*lesson("go-up-3").answer)["following"]
    course = learner.read("course")
    assert (course["done"], course["next"]) == (["go-up-3", "tutorial"], following)
    assert following["deal"] == whole_deals()["go-up"]
    tab(f"deal={following['deal']}").play("d")
    assert learner.read("course")["next"]["name"] == "waste-first-example"


@pytest.mark.parametrize("query", ["game=forty-thieves", "build=suit"])
def test_a_lesson_says_where_the_players_own_rules_differ(learner, tab, query):
    learner.begin("lessons/suit-confusion")
    assert "your own game" not in " ".join(map(english, learner.play()["advice"]))
    tab(f"deal=12&{query}").play("d")
    learner.begin("lessons/suit-confusion")
    assert "In your own game, you build in one suit." in english(learner.play()["advice"][0])


def test_a_reviewed_games_mistake_can_be_retried(learner, client, library):
    assert client.post("/api/retry").status_code == 400
    other = learner.tab.state["id"]
    learner.tab.state = client.post("/api/games", json={"position": last_chance().to_dict()}).json()
    learner.tab.play("d")
    lost = learner.tab.state["id"]
    library.save_review(lost, {"decisions": [[1, "d"], [9, "d"], "nonsense"]})
    assert client.post("/api/retry", json={"of_game": other}).status_code == 400
    assert learner.read("course")["can_retry"]
    learner.begin("retry", of_game=lost)
    assert learner.tab.state["waste"] == ["QH"]
    marking = learner.play(DRAW)
    assert marking["status"] == "wrong"
    assert library.saved(marking["retried_game"]).id == lost
