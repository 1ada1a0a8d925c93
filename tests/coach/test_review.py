"""Where a game was lost, and that a review depends on nothing but its record."""

import json
import pickle
from datetime import date
from threading import Event

import pytest

from diplomat import Game, InvalidInput, Move, hint, solve
from diplomat.coach.deals.catalogue import listed_deals
from diplomat.coach.deals.daily import daily_deal
from diplomat.coach.review.proofs import Proofs, keeps_verdict, proofs_of
from diplomat.coach.review.report import report, review
from diplomat.coach.review.reviewing import Review
from diplomat.core.autoplay import safe_moves
from diplomat.core.messages import english
from diplomat.core.play import apply, legal_moves
from diplomat.solver import budget
from harness.positions import EVERY_KEY, dealt, wander, winning_game, without_stock_order
from tests.coach.layouts import last_chance
from tests.coach.reviewed import games_just_lost, ladder_game, ladder_review, played, record_of


def test_the_losing_move_is_proved_and_the_better_one_given():
    found = json.loads(json.dumps(review(played(last_chance(), ["d"])), allow_nan=False))
    assert (found["lost_at"], found["verdict"], found["chances"]) == (1, "unwinnable", [1, 0])
    assert found["summary"] == (
        "Move 1 (draw) lost the game, with no card left to guess. You made 1 blunder."
    )
    (decision,) = found["decisions"]
    assert (decision["grade"], decision["mistake"]) == ("blunder", "covered-waste")
    assert decision["text"] == "The draw covers the queen of hearts, which could be played."
    assert decision["better"][0]["words"][0].startswith("queen of hearts from the waste")


def test_no_move_lost_a_game_that_was_lost_from_the_start():
    found = review(Game(played(last_chance(), ["d"]).position))
    assert (found["lost_at"], found["first_lost"], found["decisions"]) == (None, 0, [])


def test_only_a_game_can_be_reviewed():
    with pytest.raises(InvalidInput, match="takes a Game"):
        review(123)


def summary_with(moves, winnable, lost):
    reviewed = Review(record_of(played(Game.deal(1), moves))).finish()
    reviewed.proofs.last_winnable, reviewed.proofs.first_lost = winnable, lost
    reviewed.decisions.clear()
    return english(report(reviewed)["summary"][0])


def test_an_unproved_loss_is_given_as_a_range():
    assert summary_with("ddddd", 1, 4) == "The game was lost somewhere from move 2 to move 4."


def test_a_losing_move_that_looked_right_is_bad_luck():
    assert "Move 2 (draw) lost the game, but that is bad luck" in summary_with("ddd", 1, 2)


@pytest.mark.parametrize(("key", "autoplay"), [("diplomat", True), ("congress", False)])
def test_a_game_played_by_the_hints_has_no_mistakes(key, autoplay):
    game = dealt(key, 3)
    while advice := hint(game.view()):
        played(game, advice.moves)
        played(game, safe_moves(game.position) if autoplay else [])
    found = review(game)
    was_thrown = None not in (found["last_winnable"], found["first_lost"])
    assert (found["decisions"], found["mistakes"], found["accuracy"]) == ([], [], 100 - was_thrown)
    assert found["judged"] == found["moves"] > 70


class SetEveryFewLooks:
    """Stops searches part of the way through, but lets each finish at a later try."""

    def __init__(self):
        self.looks, self.stops = 0, 0

    def is_set(self):
        self.looks += 1
        return self.stops % 2 == 0 and self.looks > 1


def test_a_review_is_the_same_when_stopped_and_moved_and_with_the_least_memory(monkeypatch):
    whole = ladder_review("klondike", 4242)
    monkeypatch.setattr(budget, "_most_memory_mb", 48)
    reviewed = Review(record_of(ladder_game("klondike", 4242)))
    cancel, progress = SetEveryFewLooks(), []
    while not reviewed.is_whole:
        reviewed.step(cancel)
        progress.append(reviewed.progress)
        if cancel.looks:
            reviewed, cancel.looks = pickle.loads(pickle.dumps(reviewed)), 0
            cancel.stops += 1
    assert report(reviewed) == whole
    assert cancel.stops > 4 and progress == sorted(progress) and 0.5 < progress[-1] <= 1


def test_a_daily_or_graded_deal_is_known_to_be_winnable_at_its_start():
    rules = Game.deal(1).position.rules
    numbers = [daily_deal(date(2027, 3, 10)), listed_deals(rules, "hard")[0], "20271341"]
    proved = [proofs_of(record_of(Game.deal(number))).last_winnable for number in numbers]
    assert proved == [0, 0, None]
    assert proofs_of(record_of(Game.deal(numbers[0], "congress"))).last_winnable is None


def test_the_proofs_find_the_move_that_a_plain_search_of_every_move_finds():
    game = next(games_just_lost("beleaguered-castle"))
    for _ in range(6):
        played(game, game.legal_moves()[:1])
    proofs = proofs_of(record := record_of(game))
    while proofs.search_once(Event()):
        pass
    verdicts = [solve(Game(position), nodes=50_000).verdict for position in record.positions]
    assert proofs.lost_at == verdicts.index("unwinnable")


def test_a_game_without_a_stock_is_never_said_to_have_one():
    found = review(next(games_just_lost("beleaguered-castle")))
    assert found["decisions"] and found["accuracy"] < 50
    assert "stock" not in json.dumps(found)


def test_an_estimate_never_reads_as_a_certainty(monkeypatch):
    monkeypatch.setattr("diplomat.coach.review.proofs.MOST_NODES", 1)
    assert min(review(played(Game.deal(2), "d" * 65))["chances"]) == 0.01


def test_cards_never_seen_change_no_judgement():
    def only_drawing(stock_order):
        position = Game.deal(2).to_dict()
        position["stock"][12:] = position["stock"][12:][::stock_order]
        return review(played(Game.from_dict(position), "d" * 12))

    one, other = only_drawing(1), only_drawing(-1)
    assert "covered-waste" in {mistake["id"] for mistake in one["mistakes"]}
    assert one["chances"][-1] < one["chances"][0]
    for part in ("decisions", "chances", "mistakes", "bad_luck", "swings", "habits", "accuracy"):
        assert one[part] == other[part]


def test_no_chance_is_shown_for_rules_without_calibration():
    found = review(played(Game.deal(2, "lady-palk"), "d" * 30))
    assert (found["chances"], found["swings"], found["bad_luck"]) == (None, [], [])
    assert {(d["cost"], d["grade"]) for d in found["decisions"]} == {(None, "doubtful")}


def test_a_game_with_real_cards_is_judged_without_the_solver():
    game = without_stock_order(Game.deal(1))
    game.play("d", turned="AS")
    found = review(game)
    assert (found["verdict"], found["judged"]) == ("unknown", 1)
    assert "order is not known" in found["summary"]


def test_a_won_game_was_winnable_throughout():
    record = record_of(winning_game())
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
