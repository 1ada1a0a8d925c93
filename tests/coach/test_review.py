import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, pairwise

import pytest

from diplomat import Game, Move, hint, solve
from diplomat.coach.chances import fair_plan
from diplomat.coach.explain.wording import counted
from diplomat.coach.lessons.topics import lesson
from diplomat.coach.review import judging
from diplomat.coach.review.accuracy import Turn, accuracy
from diplomat.coach.review.better_way import better_way
from diplomat.coach.review.mistakes import name_attempt, name_mistake
from diplomat.coach.review.proofs import Proofs, keeps_verdict
from diplomat.coach.review.report import report
from diplomat.coach.review.reviewing import Review
from diplomat.coach.review.spoiling import what_it_spoiled
from diplomat.core.autoplay import safe_moves
from diplomat.core.cards import card_name, card_text
from diplomat.core.formats.records import record_from_dict
from diplomat.core.moves import DRAW
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.record import Attempt
from diplomat.core.view import View
from diplomat.study.players.simple import greedy_moves
from harness.positions import EVERY_KEY, dealt, wander, winning_game, without_stock_order
from tests.coach.layouts import laid_out, last_chance

NO_HURRY = 600


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.reviewing.NODE_BUDGETS", (5000, 20_000))


def reviewed(game, refused=()):
    review = Review(replace(record_from_dict(game.to_record()), refused=tuple(refused)))
    for _ in review.run(NO_HURRY):
        report(review)
    return json.loads(json.dumps(report(review), allow_nan=False))


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def test_the_losing_move_is_proved_and_the_better_one_given():
    found = reviewed(played(last_chance(), ["d"]))
    assert (found["lost_at"], found["verdict"], found["chances"]) == (1, "unwinnable", [1, 0])
    assert found["summary"].startswith("Move 1 (draw) lost the game, and a better move was there")
    (decision,) = found["decisions"]
    assert (decision["grade"], decision["mistake"]) == ("blunder", "covered-waste")
    assert decision["better"][0]["moves"][0].startswith("w-")


def test_no_move_lost_a_game_that_was_lost_from_the_start():
    found = reviewed(Game(played(last_chance(), ["d"]).position))
    assert (found["lost_at"], found["first_lost"], found["decisions"]) == (None, 0, [])


def test_an_unproved_loss_is_given_as_a_range():
    review = Review(record_from_dict(played(Game.deal(1), "ddddd").to_record()))
    review.proofs.note(1, "winnable")
    review.proofs.note(4, "unwinnable")
    assert report(review)["lost_at"] is None
    assert "lost somewhere from move 2 to move 4" in report(review)["summary"]


def test_a_losing_move_that_looked_right_is_bad_luck():
    review = Review(record_from_dict(played(Game.deal(1), "ddd").to_record()))
    review.proofs.note(1, "winnable")
    review.proofs.note(2, "unwinnable")
    review.unjudged.clear()
    assert "Move 2 (draw) lost the game, but that is bad luck" in report(review)["summary"]


@pytest.mark.parametrize(("key", "autoplay"), [("diplomat", True), ("congress", False)])
def test_a_game_played_by_the_hints_has_no_mistakes(key, autoplay):
    game = dealt(key, 3)
    while advice := hint(game.view()):
        played(game, advice.moves)
        played(game, safe_moves(game.position) if autoplay else [])
    found = reviewed(game)
    assert (found["decisions"], found["mistakes"], found["accuracy"]) == ([], [], 100)
    assert found["judged"] == found["moves"] > 70


@cache
def only_drawing(stock_order):
    position = Game.deal(2).to_dict()
    position["stock"][12:] = position["stock"][12:][::stock_order]
    return reviewed(played(Game.from_dict(position), "d" * 12))


def test_careless_play_is_named_and_ranked():
    found = only_drawing(1)
    assert "covered-waste" in {mistake["id"] for mistake in found["mistakes"]}
    costs = [decision["cost"] for decision in found["decisions"] if decision["grade"] != "deep"]
    assert costs == sorted(costs, reverse=True)
    assert found["chances"][-1] < found["chances"][0]


@cache
def careless(number):
    game = Game.deal(number)
    while len(game.moves) < 80:
        played(game, greedy_moves(game.view()))
    return game, reviewed(game)


@pytest.mark.parametrize("number", [101, 108])
def test_a_better_way_is_short_and_a_long_one_is_never_a_blunder(number):
    _, found = careless(number)
    assert found["decisions"]
    for decision in found["decisions"]:
        assert 0 < sum(len(stage["moves"]) for stage in decision["better"]) <= 10
        assert ("combination" in decision["reason"]) == (decision["grade"] == "deep")


@pytest.mark.parametrize("number", [101, 108])
def test_the_chance_never_rises_on_a_move_that_shows_no_card(number):
    game, found = careless(number)
    steps = zip(game.moves, pairwise(found["chances"]), strict=True)
    assert all(after <= before for move, (before, after) in steps if move != DRAW)


@pytest.mark.parametrize("number", [101, 108])
def test_the_summary_counts_what_is_listed(number):
    _, found = careless(number)
    grades = Counter(decision["grade"] for decision in found["decisions"])
    for name, times in grades.items():
        assert counted(times, name.replace("deep", "deep resource")) in found["summary"]


def test_a_combination_is_deep_if_no_short_line_gains_anything():
    view, plan = Game.deal(1).view(), moves("6-5" + " 5-8 8-5" * 9 + " d")
    way = better_way(view, DRAW, judging.Judgement(0.9, 0.5, plan, worth_played=1))
    assert (way.is_deep, len(way.moves) <= 10, way.length > 11) == (True, True, True)


def test_a_grade_follows_the_points_that_are_shown():
    assert [judging.grade(cost) for cost in (0.074, 0.076, 0.196)] == ["slip", "mistake", "blunder"]


def test_a_turn_counts_for_accuracy_by_the_chance_at_stake():
    assert accuracy([Turn(0.9, 0), Turn(0.9, 0.5)]) == 50
    assert accuracy([Turn(0.9, 0.5), *[Turn(0.001, 0)] * 50]) == 5
    assert accuracy([]) is None


def test_careless_play_is_less_accurate_than_the_hints():
    assert max(only_drawing(1)["accuracy"], careless(101)[1]["accuracy"]) < 95


def test_what_the_solver_proved_during_play_is_used():
    record = record_from_dict(played(Game.deal(1), "ddddd").to_record())
    proved = {record.positions[2]: "winnable", record.positions[3]: "unwinnable"}
    assert Review(record, proved).proofs.lost_at == 3


def test_an_estimate_never_reads_as_a_certainty():
    assert min(reviewed(played(Game.deal(2), "d" * 65))["chances"]) == 0.01


def test_cards_never_seen_change_no_judgement():
    for part in ("decisions", "chances", "mistakes", "bad_luck"):
        assert only_drawing(1)[part] == only_drawing(-1)[part]


def test_the_worst_card_is_bad_luck_and_not_bad_play(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.reviewing.BAD_LUCK", 0.0001)
    start = Game.deal(5).position
    ready = apply_all(start, hint(View.of(start)).moves[:-1])
    orders = [ready._replace(stock=ready.stock[n:] + ready.stock[:n]) for n in range(72)]
    orders.sort(key=lambda order: fair_plan(View.of(apply(order, DRAW)), "quick").chance)
    worst, best = (reviewed(played(Game(order), "d")) for order in (orders[0], orders[-1]))
    assert [luck["card"] for luck in worst["bad_luck"]] == [card_text(orders[0].stock[0])]
    assert best["bad_luck"] == []
    assert worst["decisions"] == best["decisions"]


def test_a_good_move_is_praised_and_a_lucky_card_after_a_mistake_is_owned(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.reviewing.BAD_LUCK", 0.01)
    exercise = lesson("keep-a-space")
    sound = reviewed(played(Game(exercise.start), hint(View.of(exercise.start)).moves))
    [good] = sound["good_moves"]
    assert (good["move"], good["words"]) == (1, "two of clubs from row 4 to row 5")
    stock = exercise.start.stock
    orders = [exercise.start._replace(stock=stock[n:] + stock[:n]) for n in range(len(stock))]
    orders.sort(key=lambda order: fair_plan(View.of(apply(order, DRAW)), "quick").chance)
    unlucky, lucky = (reviewed(played(Game(order), "d")) for order in (orders[0], orders[-1]))
    assert (unlucky["decisions"][0]["luck"], lucky["good_moves"]) == (None, [])
    assert card_name(orders[-1].stock[0]) in lucky["decisions"][0]["luck"]


def test_no_chance_is_shown_for_rules_without_calibration(monkeypatch):
    monkeypatch.setattr("diplomat.solver.player.fair.is_calibrated", lambda _view: False)
    found = reviewed(played(Game.deal(2), "d" * 8))
    assert (found["chances"], found["bad_luck"]) == (None, [])
    assert {(d["cost"], d["grade"]) for d in found["decisions"]} == {(None, "doubtful")}


@pytest.mark.parametrize("key", EVERY_KEY)
def test_every_game_can_be_reviewed(key):
    game = wander(key, 4, 4)
    found = reviewed(game)
    assert found["judged"] == found["moves"] == len(game.moves)


@pytest.mark.parametrize("key", EVERY_KEY)
def test_the_better_way_can_be_played_in_every_game(key, monkeypatch):
    """Any move but the coach's is called costly here, so that every game has a better way."""

    def strictly(view, _move, then):
        return judging.Judgement(0.5, 0.1, judging.best_moves(view))

    game = dealt(key, 3)
    if not game.position.stock:  # with all in view, only a proved loss is judged
        game = next(games_just_lost(key))
    else:
        monkeypatch.setattr("diplomat.coach.review.reviewing.judge", strictly)
        while not own_ideas(game):
            game.play(game.legal_moves()[0])
        game.play(own_ideas(game)[-1])
    decisions = reviewed(game)["decisions"]
    assert decisions
    for decision in decisions:
        again = played(Game(game.start), game.moves[: decision["move"] - 1])
        better = [
            move for stage in decision["better"] + decision["rest"] for move in stage["moves"]
        ]
        assert better[0] != decision["played"]
        played(again, better)
        assert again.is_won or len(again.position.stock) < len(game.start.stock)


def own_ideas(game):
    hinted = apply(game.position, hint(game.view()).moves[0])
    risky = (m for m in game.legal_moves() if m.kind != "foundation")
    return [move for move in risky if apply(game.position, move) != hinted]


def games_just_lost(key):
    for number in count(1):
        if solve(dealt(key, number), nodes=5000).verdict == "winnable":
            games = (played(dealt(key, number), [m]) for m in dealt(key, number).legal_moves())
            yield from (game for game in games if solve(game, nodes=5000).verdict == "unwinnable")


def test_a_game_with_real_cards_is_judged_without_the_solver():
    game = without_stock_order(Game.deal(1))
    game.play("d", turned="AS")
    found = reviewed(game)
    assert (found["verdict"], found["judged"]) == ("unknown", 1)
    assert "stock's order is not known" in found["summary"]


def test_a_review_out_of_time_says_so():
    review = Review(record_from_dict(winning_game().to_record()))
    list(review.run(seconds=0))
    assert "Time ran out" in report(review)["summary"]


def test_a_won_game_was_winnable_throughout():
    record = record_from_dict(winning_game().to_record())
    proofs = Proofs(record.positions, record.moves)
    assert (proofs.verdict_after(0), proofs.lost_at) == ("winnable", None)


@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_build_said_to_keep_the_verdict_can_be_taken_back(key):
    for moves in range(0, 90, 6):
        position = wander(key, moves, moves).position
        for move in legal_moves(position):
            after = apply(position, move)
            if move.kind == "row" and keeps_verdict(position, move, after):
                assert apply(after, Move("row", move.target, move.source, move.count)) == position


def test_the_same_moves_in_another_order_cost_nothing():
    position = laid_out(["AH", "AS"])
    plan = [Move.parse(text) for text in ("1-f", "2-f", "d")]
    assert judging._only_changes_order(position, plan[1], plan)
    assert judging.judge(View.of(position), plan[1]) is None


def moves(text):
    return [Move.parse(word) for word in text.split()]


@pytest.mark.parametrize(
    ("rows", "waste", "own", "better", "name"),
    [
        (["9S"], "8H", "d", "w-1 d", "covered-waste"),
        (["9S", "8D"], "2H", "d", "2-1 d", None),
        (["KD 5C", ""], "KH", "1-2 d", "w-2 d", "wasted-space"),
        (["AD 5C", ""], "KH", "1-2 1-f d", "w-2 d", None),
        (["AD 6C", "6S", "5H"], "", "3-1 d", "3-2 d", "buried-low-card"),
        (["KD 6C", "6S", "5H"], "", "3-1 d", "3-2 d", None),
    ],
)
def test_the_usual_mistakes_are_named(rows, waste, own, better, name):
    mistake = name_mistake(laid_out(rows, waste), moves(own), moves(better))
    assert (mistake and mistake.id) == name


def test_going_up_is_early_only_if_a_card_needed_the_landing_place():
    position = laid_out(["6C", "5H", "9D", "8D"])._replace(foundations=(5, *[0] * 7))
    assert name_mistake(position, moves("1-f"), moves("2-1 d")).id == "early-foundation"
    assert name_mistake(position, moves("1-f"), moves("4-3 d")) is None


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
    mistake = name_attempt(position, Attempt(0, move, code))
    assert (mistake and mistake.id) == name


@pytest.mark.parametrize(
    ("rows", "move", "better", "text"),
    [
        (["9C", "2S 8H"], "w-1", "2-1", "The eight of spades took the place on the nine of clubs"),
        (["9C", "TD"], "w-1", "1-2", "The eight of spades covered the nine of clubs, which had"),
        (["", "2S KH"], "w-1", "2-1", "The eight of spades took the only space, which the king"),
        (["9C 3D", "4H"], "d", "1-2 w-1", "The draw covered the eight of spades"),
        (["", "", "2S KH"], "w-1", "3-2", None),
        (["9C", "9D", "2S 8H"], "w-1", "3-2", None),
        (["9C 3D", "4H"], "d", "1-2", None),
    ],
)
def test_a_move_is_said_to_spoil_only_what_it_stands_in_the_way_of(rows, move, better, text):
    line = [Move.parse(word) for word in better.split()]
    said = what_it_spoiled(laid_out(rows, "8S"), Move.parse(move), line)
    assert said.startswith(text) if text else said is None
