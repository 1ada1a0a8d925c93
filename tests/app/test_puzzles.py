"""Puzzles over the API: what is chosen, and what is remembered."""

import pytest

from diplomat.coach.puzzles.collection import puzzles
from diplomat.core.moves import DRAW

BEFORE_A_DRAW = next(puzzle for puzzle in puzzles().values() if puzzle.theme == "covered-waste")


class Solver:
    def __init__(self, tab):
        self.tab, self.client = tab, tab.client

    def begin(self, choice):
        self.tab.state = self.client.post(f"/api/puzzles/{choice}").json()
        return puzzles()[self.tab.state["puzzle"]]

    def play(self, *moves):
        self.tab.play(*map(str, moves))
        return self.tab.send("puzzle")

    def solve(self, choice):
        puzzle = self.begin(choice)
        assert self.play(*puzzle.moves)["status"] == "solved"
        return puzzle

    def listing(self):
        return self.client.get("/api/puzzles").json()


@pytest.fixture
def solver(tab):
    return Solver(tab("deal=7"))


def test_three_clean_solutions_raise_the_level_and_none_counts_as_a_game(solver):
    solved = [solver.solve("any") for _ in range(3)]
    assert [puzzle.level for puzzle in solved] == ["easy"] * 3
    listing = solver.listing()
    assert (listing["level"], listing["weakest"]) == ("medium", None)
    assert sum(theme["solved"] for theme in listing["themes"]) == 3
    assert solver.begin("any").level == "medium"
    assert solver.client.get("/api/progress").json()["games"] == 0


def test_a_miss_is_remembered_after_it_is_mended_and_steers_the_choice(solver):
    puzzle = solver.begin(BEFORE_A_DRAW.number)
    marking = solver.play(DRAW)
    assert (marking["status"], marking["back_to"]) == ("wrong", 0)
    solver.tab.act("goto", to=0)
    marking = solver.play(*puzzle.moves)
    assert (marking["status"], solver.listing()["weakest"]) == ("solved", marking["theme_title"])
    chosen = solver.begin("mine")
    assert (chosen.theme, chosen != puzzle) == (puzzle.theme, True)


def test_a_solution_with_help_does_not_raise_the_level(solver):
    for _ in range(3):
        puzzle = solver.begin("any")
        solver.tab.send("helped")
        solver.play(*puzzle.moves)
    assert solver.listing()["level"] == "easy"


def test_the_mistakes_of_reviewed_games_choose_the_theme(solver, library):
    solver.tab.play("d")
    summary = {"mistakes": {"group-move": 3, "unheard-of": 9, "wasted-space": "many"}}
    library.save_review(solver.tab.state["id"], summary)
    assert solver.listing()["weakest"] == "Carrying a run"
    assert solver.begin("mine").theme == "group-move"


def test_another_like_this_has_the_theme_and_level(solver):
    model = next(p for p in puzzles().values() if (p.theme, p.level) == ("waste-first", "hard"))
    other = solver.begin(f"like-{model.number}")
    assert (other.theme, other.level, other != model) == ("waste-first", "hard", True)
    assert solver.begin("dig").theme == "dig"
    assert solver.begin("hard").level == "hard"


@pytest.mark.parametrize("choice", ["0", "99999", "like-", "like-0", "tutorial", "１"])
def test_a_puzzle_that_does_not_exist_is_named(client, choice):
    reply = client.post(f"/api/puzzles/{choice}")
    assert reply.status_code == 400
    assert "There is no puzzle" in reply.text


def test_a_game_that_only_has_a_puzzles_tag_is_not_marked(client):
    game = client.post("/api/games", json={"kind": "lesson", "tag": "puzzle 1 open"}).json()
    assert "not one of the puzzles" in client.post(f"/api/games/{game['id']}/puzzle").text
