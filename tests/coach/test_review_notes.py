"""A review's notes: one price for a move, a note for every swing, and only true sentences."""

from collections import Counter
from itertools import pairwise

import pytest

from diplomat import Game, Move, analyse, hint
from diplomat.coach.lessons.course import lesson
from diplomat.coach.review import better_way, pricing, reviewing, swings
from diplomat.coach.review.attempts import name_attempt
from diplomat.coach.review.decisions import costly_decision
from diplomat.coach.review.outlook import Outlook, Worth, outlook, worth
from diplomat.coach.review.proofs import keeps_verdict
from diplomat.coach.review.report import review
from diplomat.coach.warnings import MUCH, warnings
from diplomat.core.cards import card_text
from diplomat.core.messages import english, message
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all
from diplomat.core.record import Attempt
from diplomat.core.view import View
from diplomat.solver.player.ladder import LADDER
from harness.claim_checker import falsehood
from harness.positions import EVERY_KEY, dealt
from tests.coach.layouts import laid_out
from tests.coach.reviewed import (
    games_just_lost,
    ladder_game,
    ladder_review,
    played,
    record_of,
    reported,
)
from tests.coach.test_reasons import parsed

GAMES = [("klondike", 4242), ("greedy", 101), ("method-1", 108)]


def points(chance):
    return round(100 * chance)


def moves_of(stages):
    return [Move.parse(move) for stage in stages for move in stage["moves"]]


@pytest.mark.parametrize("which", GAMES)
def test_a_move_has_one_cost_in_the_note_the_chart_the_options_and_the_warnings(which):
    found, record = ladder_review(*which), record_of(ladder_game(*which))
    decisions = [d for d in found["decisions"] if d["cost"] < 1]
    assert decisions
    for decision in decisions:
        before, after = found["chances"][decision["move"] - 1 : decision["move"] + 1]
        rest = 0
        if decision["played"] == "d" and (luck := decision["luck"]):
            rest = luck["args"]["points"] * (1 if luck["args"]["way"] == "up" else -1)
        if after not in (0, 1, None):
            assert points(after) - points(before) == rest - points(decision["cost"])
    worst = decisions[0]
    view, move = View.of(record.positions[worst["move"] - 1]), Move.parse(worst["played"])
    assert {option.move: option.cost for option in analyse(view)}[move] == worst["cost"]
    if worst["cost"] >= MUCH:
        falls = warnings(view)[move][-1]["args"]
        assert points(falls["before"]) - points(falls["after"]) == points(worst["cost"])


@pytest.mark.parametrize("which", GAMES)
def test_the_chance_moves_only_by_a_noted_cost_unless_a_card_shows(which):
    found, game = ladder_review(*which), ladder_game(*which)
    costs = {decision["move"]: decision["cost"] for decision in found["decisions"]}
    steps = zip(game.moves, pairwise(found["chances"]), strict=True)
    for number, (move, (before, after)) in enumerate(steps, 1):
        if move != DRAW and None not in (before, after):
            assert points(before) - points(after) == points(costs.get(number, 0))


@pytest.mark.parametrize("which", GAMES)
def test_every_change_of_ten_points_has_a_note(which):
    found = ladder_review(*which)
    noted = {decision["move"] for decision in found["decisions"] if decision["cost"] >= 0.1}
    noted |= {decision["move"] for decision in found["decisions"] if decision["luck"]}
    noted |= {n for swing in found["swings"] for n in range(swing["first"], swing["move"] + 1)}
    known = [(made, points(c)) for made, c in enumerate(found["chances"]) if c is not None]
    changes = 0
    for index, (start, before) in enumerate(known):
        for end, after in known[index + 1 :]:
            if abs(after - before) >= 10:
                changes += 1
                assert not noted.isdisjoint(range(start + 1, end + 1)), (start, end)
                break
    assert changes > 20


def test_a_slide_runs_from_its_peak_to_its_trough_and_names_a_habit():
    curve = list(enumerate([50, 53, 48, 45, 47, 40, 44, 49, 52, 50]))
    assert [swing[1:] for swing in swings._slow_swings(curve)] == [(2, 5, -13), (6, 8, 12)]
    slides = [s for which in GAMES for s in ladder_review(*which)["swings"] if s["habit"]]
    assert slides and all(s["kind"] == "slow" and s["change"] <= -0.1 for s in slides)
    assert "went against the habit" in english(slides[0]["text"][-1])


def test_a_player_who_never_plans_is_not_kept_near_certainty():
    assert max(ladder_review("greedy", 101)["chances"][:60]) < 0.97


@pytest.mark.parametrize("which", GAMES)
def test_the_summary_counts_what_is_listed(which):
    found = ladder_review(*which)
    grades = Counter(d["grade"] for d in found["decisions"] if d["grade"] != "deep")
    counts = found["summary"][1]["args"]["counts"]
    assert {c["id"].removeprefix("review-count-"): c["args"]["count"] for c in counts} == grades
    costs = [decision["cost"] for decision in found["decisions"] if decision["grade"] != "deep"]
    assert costs == sorted(costs, reverse=True)
    assert sum(habit["count"] for habit in found["habits"]) == sum(
        decision["habit"] is not None for decision in found["decisions"]
    )


def test_the_part_of_a_cost_that_is_beyond_a_short_plan_is_said():
    decisions = [d for n in (600004, 4242) for d in ladder_review("klondike", n)["decisions"]]
    partly = [d for d in decisions if d["reach"] and d["grade"] != "deep"]
    assert partly
    for decision in partly:
        facts = decision["reach"]["args"]
        assert 2 <= facts["saved"] < facts["cost"] == points(decision["cost"])


@pytest.mark.parametrize("key", EVERY_KEY)
def test_in_every_game_the_notes_are_true_and_the_better_way_can_be_played(key, monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.proofs.MOST_NODES", 8000)
    game = dealt(key, 3)
    played(game, LADDER["careless-hints"].play(game.position, 3)[:45])
    found, record = reported(game), record_of(game)
    assert found["judged"] == found["moves"] == len(game.moves)
    assert not list(false_notes(found, record))


@pytest.mark.parametrize("key", EVERY_KEY)
def test_every_game_has_a_better_way_that_leads_to_a_new_card_or_a_win(key, monkeypatch):
    """Any move but the coach's is called costly here, so that every game has a better way."""
    game = dealt(key, 3)
    if not game.position.stock:  # with all in view, only a proved loss is judged
        game = next(games_just_lost(key))
    else:
        monkeypatch.setattr("diplomat.coach.review.proofs.MOST_NODES", 1)
        monkeypatch.setattr(reviewing, "cost_of", lambda view, move: 0.4 * is_own_idea(view, move))
        while not (ideas := [m for m in game.legal_moves() if is_own_idea(game.view(), m)]):
            game.play(game.legal_moves()[0])
        game.play(ideas[-1])
    decisions = reported(game)["decisions"]
    assert decisions
    for decision in decisions:
        again = played(Game(game.start), game.moves[: decision["move"] - 1])
        unseen, better = len(again.position.stock), moves_of(decision["better"] + decision["rest"])
        assert str(better[0]) != decision["played"]
        assert played(again, better).is_won or len(again.position.stock) < unseen


def is_own_idea(view, move):
    position = view.imagined()
    is_coachs = move in (outlook(view).moves[0], hint(view).moves[0])
    return not is_coachs and not keeps_verdict(position, move, apply(position, move))


@pytest.mark.parametrize("which", GAMES)
def test_a_better_way_is_short_and_a_long_one_is_never_a_blunder(which):
    decisions = ladder_review(*which)["decisions"]
    assert decisions
    for decision in decisions:
        assert 0 < len(moves_of(decision["better"])) <= 10
        is_long = bool(decision["reach"]) and decision["reach"]["id"] == "review-long-plan"
        assert is_long == (decision["grade"] == "deep")


def test_a_combination_is_deep_if_no_short_line_gains_anything(monkeypatch):
    view, long = Game.deal(1).view(), parsed("6-5" + " 5-8 8-5" * 9 + " d")
    monkeypatch.setattr(better_way, "outlook", lambda _: Outlook(long, Worth(0.9, 0)))
    monkeypatch.setattr(better_way, "plan", lambda *_: long)
    monkeypatch.setattr(better_way, "worth", lambda *_: Worth(0.5, 0))
    decision = costly_decision(1, view, [DRAW], 0.4)
    assert (decision.is_deep, decision.mistake, decision.habit) == (True, None, None)
    assert len(decision.way.moves) <= 10 and decision.way.whole == long
    monkeypatch.setattr(better_way, "worth", lambda *_: Worth(0.6, 0))
    assert not costly_decision(1, view, [DRAW], 0.4).is_deep


def false_notes(found, record):
    for decision in found["decisions"]:
        made = decision["move"] - 1
        start, own = View.of(record.positions[made]).imagined(), record.moves[made:]
        better = moves_of(decision["better"] + decision["rest"])
        assert 0 < len(moves_of(decision["better"])) <= 10 and better[0] != own[0]
        yield from filter(None, [falsehood(decision["text"], start, own[:1], own[1:80], better)])
        for stage in decision["better"]:
            moves, better = better[: len(stage["moves"])], better[len(stage["moves"]) :]
            yield from filter(None, [falsehood(stage["reason"], start, moves, better)])
            start = apply_all(start, moves)


def test_a_better_ways_words_cover_all_of_it():
    for decision in ladder_review(*GAMES[0])["decisions"]:
        spoken = [stage["reason"] for stage in decision["better"] if stage["moves"] != ["d"]]
        assert decision["reason"] == (spoken or [decision["better"][0]["reason"]])
    assert not list(false_notes(ladder_review(*GAMES[0]), record_of(ladder_game(*GAMES[0]))))


def test_a_grade_follows_the_points_that_are_shown():
    assert list(map(pricing.grade, (0.07, 0.08, 0.19, 0.2))) == [
        *("slip", "mistake", "mistake", "blunder")
    ]


def test_the_same_moves_in_another_order_cost_nothing():
    position = laid_out(["9H 8S", "9C", "5D 4S", "5C"], "8H")
    plan = [Move.parse(text) for text in ("1-2", "3-4", "w-1", "d")]
    assert pricing._only_changes_order(position, plan[1], plan)
    assert not pricing._only_changes_order(position, plan[2], plan)


def test_the_rest_of_a_hint_that_is_being_followed_costs_nothing():
    game = Game.deal(7002)
    while len(plan := hint(game.view()).moves) < 4:
        played(game, plan)
    record = record_of(played(game, plan[:2]))
    assert pricing.plan_in_hand(record.positions, record.moves) == plan[2:]
    assert pricing.price(game.view(), DRAW, [DRAW]).cost == 0


def test_the_worst_card_is_bad_luck_and_not_bad_play(monkeypatch):
    monkeypatch.setattr(swings, "SWING", 1)
    start = Game.deal(5).position
    ready = apply_all(start, hint(View.of(start)).moves[:-1])
    orders = [ready._replace(stock=ready.stock[n:] + ready.stock[:n]) for n in range(72)]
    orders.sort(key=lambda order: outlook(View.of(apply(order, DRAW))).worth.chance)
    worst, best = (review(played(Game(order), "d")) for order in (orders[0], orders[-1]))
    assert [luck["card"] for luck in worst["bad_luck"]] == [card_text(orders[0].stock[0])]
    assert best["bad_luck"] == [] and "was a lucky card" in best["swings"][0]["text"]
    assert worst["decisions"] == best["decisions"] == []


def test_a_lucky_card_after_a_mistake_is_owned():
    exercise = lesson("keep-a-space-2")
    start, stock = apply(exercise.start, exercise.trap), exercise.start.stock
    orders = [stock[n:] + stock[:n] for n in range(len(stock))]
    orders.sort(key=lambda s: outlook(View.of(apply(start._replace(stock=s), DRAW))).worth.chance)
    unlucky, lucky = (
        review(played(Game(exercise.start._replace(stock=order)), [exercise.trap, DRAW]))
        for order in (orders[0], orders[-1])
    )
    assert (unlucky["decisions"][0]["luck"], lucky["good_moves"]) == (None, [])
    card = english(message("card-name", card=card_text(orders[-1][0]))).lower()
    assert card in lucky["decisions"][0]["luck"]


def test_a_sound_turn_that_does_better_than_a_draw_is_praised():
    found, record = ladder_review("method", 600002), record_of(ladder_game("method", 600002))
    assert 0 < len(found["good_moves"]) <= 3
    for good in found["good_moves"]:
        view, ahead = View.of(record.positions[good["move"] - 1]), record.moves[good["move"] - 1 :]
        turn = ahead[: ahead.index(DRAW) + 1]
        assert worth(view, turn).chance >= worth(view, [DRAW]).chance + 0.02
        assert good["move"] not in {decision["move"] for decision in found["decisions"]}


@pytest.mark.parametrize(
    ("move", "code", "name"),
    [
        ("2x2", "group-move", "group-move"),
        ("1-f1", "foundation-suit", "suit-confusion"),
        ("1-f", "foundation-rank", "suit-confusion"),
        ("2-f", "foundation-rank", None),
        ("1-2", "rank", None),
        ("99-f", "foundation-suit", None),
        ("nonsense", "foundation-suit", None),
    ],
)
def test_refused_moves_are_named(move, code, name):
    position = laid_out(["2H", "9D 8C"])._replace(foundations=(1, *[0] * 7))
    refused = name_attempt(position, Attempt(0, move, code))
    assert (refused and refused.mistake) == name
    assert not refused or refused.has_lesson


@pytest.mark.parametrize("key", ["forty-thieves", "diplomat+build=suit"])
def test_where_rows_build_in_suit_no_lesson_says_otherwise(key):
    found = reported(dealt(key, 12), [Attempt(0, "1-2", "row-suit")])
    [mistake] = found["mistakes"]
    assert (mistake["id"], mistake["has_lesson"]) == ("suit-confusion", False)
    assert english(mistake["text"]).endswith("a card goes only on its own suit.")
