"""The puzzles that ship, their marking, and the choice of the next."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from diplomat import Game, analyse, hint
from diplomat.coach.lessons.topics import TOPICS, TUTORIAL, parse_moves
from diplomat.coach.puzzles.choosing import Try, level_after, next_puzzle, weaknesses
from diplomat.coach.puzzles.collection import CLEAR, LEVELS, puzzles
from diplomat.coach.puzzles.marking import mark_puzzle
from diplomat.coach.puzzles.themes import PRACTICE, THEMES
from diplomat.coach.review.judging import SLIP
from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.view import View
from training.puzzle_ideas import clear_idea

ALL = list(puzzles().values())
EVERY_THEME = dict.fromkeys(THEMES, 1)
SOME = pytest.mark.parametrize(
    "chosen",
    [pytest.param(ALL[::23], id="some"), pytest.param(ALL, id="all", marks=pytest.mark.wide)],
)


def marked(puzzle, moves, start=None):
    positions = accumulate(moves, apply, initial=start or puzzle.start)
    return mark_puzzle(puzzle, list(positions), moves)


def test_there_are_enough_of_every_theme_and_level():
    assert list(puzzles()) == list(range(1, len(ALL) + 1))
    assert len({puzzle.deal for puzzle in ALL}) == len(ALL) >= 300
    assert {*THEMES, TUTORIAL} == set(TOPICS)
    assert set(PRACTICE) == set(MISTAKE_TITLES)
    themes, levels = Counter(p.theme for p in ALL), Counter(p.level for p in ALL)
    assert min(themes[name] for name in THEMES) >= 10
    assert min(levels[name] for name in LEVELS) >= 60


def test_each_has_the_cards_of_its_deal_and_a_short_answer_that_shows_no_card():
    for puzzle in ALL:
        start = puzzle.start
        assert Game.from_dict(Game(start).to_dict()).position == start  # no card is missing
        assert 2 <= len(puzzle.moves) <= 6
        assert apply_all(start, puzzle.moves).stock == start.stock


@SOME
def test_each_still_has_its_one_idea_and_the_hint_begins_it(chosen):
    """If new weights spoil one, stop offering it but keep its line: links and games name it."""
    for puzzle in chosen:
        assert clear_idea(puzzle.start) == puzzle.moves, puzzle.number
        assert hint(View.of(puzzle.start)).moves[0] == puzzle.moves[0]


@SOME
def test_the_answer_solves_it_only_at_its_end_and_whatever_the_stock_holds(chosen):
    for puzzle in chosen:
        stock = random.Random(1).sample(puzzle.start.stock, len(puzzle.start.stock))
        shuffled = puzzle.start._replace(stock=tuple(stock))
        for made, move in enumerate(puzzle.moves):
            marking = marked(puzzle, puzzle.moves[:made])
            assert (marking.status, marking.next_move) == ("working", move)
        assert marked(puzzle, puzzle.moves).status == "solved"
        assert marked(puzzle, puzzle.moves, shuffled) == marked(puzzle, puzzle.moves)


@SOME
def test_any_first_move_is_marked_as_analyse_values_it_and_a_harmless_one_leads_on(chosen):
    for puzzle in chosen:
        costs = {option.move: option.cost for option in analyse(View.of(puzzle.start))}
        assert not puzzle.start.stock or max(costs.values()) >= CLEAR
        for first in legal_moves(puzzle.start):
            moves = [first]
            marking = marked(puzzle, moves)
            if first == DRAW or (costs[first] or 0) >= CLEAR:
                assert (marking.status, marking.back_to) == ("wrong", 0), (puzzle.number, first)
            elif (costs[first] or 0) < SLIP and marking.status == "wrong":
                assert "out of reach" in marking.text
            while marking.status == "working":
                moves.append(marking.next_move)
                assert len(moves) <= 9
                marking = marked(puzzle, moves)
                assert marking.status != "wrong", (puzzle.number, " ".join(map(str, moves)))


def test_the_same_idea_on_another_row_of_that_rank_solves_it():
    moves = parse_moves("w-5 6-5 6-2 5-2 5-f")
    assert puzzles()[331].answer == "w-2 6-2 6-5 2-5 2-f"
    assert marked(puzzles()[331], moves).status == "solved"


def tried(*results):
    return [Try(puzzle, result) for puzzle, result in zip(ALL, results, strict=False)]


def test_the_level_follows_first_results():
    assert level_after(tried("solved", "solved", "open")) == "easy"
    assert level_after(tried("missed", "solved", "solved", "solved")) == "medium"
    assert level_after(tried(*["solved"] * 20, "mended", "missed")) == "hard"
    assert level_after(tried(*["solved"] * 20, "mended", "missed", "missed")) == "medium"
    assert level_after(tried("solved") * 9) == "easy"


def test_themes_take_turns_by_weight_and_nothing_repeats_until_all_have_been_seen():
    tries = []
    for _ in ALL:
        tries.append(Try(next_puzzle(EVERY_THEME, "easy", tries), "solved"))
    assert {found.puzzle for found in tries} == set(ALL)
    assert len({found.puzzle.theme for found in tries[:6]}) == 6
    assert {found.puzzle.level for found in tries[:50]} == {"easy"}
    tries[40] = Try(tries[40].puzzle, "missed")
    assert next_puzzle(EVERY_THEME, "easy", tries) == tries[40].puzzle

    weights, own = weaknesses({"covered-waste": 8, "wasted-space": 2, "group-move": 0}, []), []
    for _ in range(10):
        own.append(Try(next_puzzle(weights, "medium", own), "solved"))
    counts = Counter(found.puzzle.theme for found in own)
    assert counts == {"covered-waste": 4, "waste-first": 4, "wasted-space": 1, "keep-a-space": 1}
