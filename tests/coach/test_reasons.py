"""What the coach says is checked against its position, by a checker that is itself checked."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from diplomat import Game, analyse, hint
from diplomat.coach.explain.claims import Claim, Kind
from diplomat.coach.explain.faults import fault
from diplomat.coach.explain.purposes import explain
from diplomat.core.cards import parse_card
from diplomat.core.habits import gains
from diplomat.core.messages import english
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all
from diplomat.core.view import View
from harness import claim_checker, claim_truths, replayed
from harness.claim_campaign import KEYS, Saying, of_a_plan, of_options, of_other_moves, positions
from harness.claim_checker import falsehood
from harness.claim_truths import TRUTHS
from harness.positions import sketch
from tests.coach.layouts import ending, laid_out

# The kind; rows, waste, and game; and moves. After "|" comes the rest of the plan, and after "/"
# the better line that a fault is set against.
EXAMPLES = [
    ("wins", ending(["KC QC"]).position, "1-f 1-f"),
    ("frees", laid_out(["AH 5C", "6D"]), "1-2 1-f"),
    ("chain", laid_out(["2H AH"]), "1-f 1-f"),
    ("ace", laid_out(["9S AH"]), "1-f"),
    ("waste-up", laid_out(["9S"], "2H", "parliament"), "w-f"),
    ("up-for-space", laid_out(["2H"], "", "beleaguered-castle"), "1-f"),
    ("up-uncovers", laid_out(["9S 2H"], "", "beleaguered-castle"), "1-f"),
    ("safe", ending(["KS"], "KC").position, "w-f"),
    ("up", laid_out(["9S"], "2H", "colorado"), "w-f"),
    ("space-for-waste", laid_out(["5C", "9S 6D"], "KH"), "1-2 w-1"),
    ("base-for-waste", laid_out(["KD 5C", "6D"], "4H"), "1-2 w-2"),
    ("landing-for-waste", laid_out(["9S 5C", "6D"], "8H"), "1-2 w-1"),
    ("waste-as-landing", laid_out(["9S", "KD 7C"], "2C 8H"), "w-1 | 2-1"),
    ("waste-uncovers-needed", laid_out(["9S"], "2C 8H"), "w-1"),
    ("waste-needed", laid_out(["4S"], "3H"), "w-1"),
    ("waste-uncovers", laid_out(["9S"], "8H 8H"), "w-1"),
    ("waste-saved", laid_out(["", "6D"], "KH"), "w-1"),
    ("waste-cleared", ending(["KC"], "QC").position, "w-1"),
    ("refill-from-waste", laid_out(["5C", "6D"], "KH", "congress"), "1-2"),
    ("refill-from-stock", laid_out(["5C", "6D"], "", "congress"), "1-2"),
    ("covers-nothing", laid_out([""], "7H", "colorado"), "w-1"),
    ("covers-neighbour", laid_out(["8H"], "7H", "colorado"), "w-1"),
    ("covers-late-cards", laid_out(["7S"], "9H", "colorado"), "w-1"),
    ("covers", laid_out(["3S"], "9H", "colorado"), "w-1"),
    ("opens-space", laid_out(["5C", "6D"]), "1-2"),
    ("towards-up", laid_out(["AH 9S 5C", "6D", "TH"]), "1-2 | 1-3 1-f"),
    ("towards-waste", laid_out(["9S 5C", "6D"], "8H"), "1-2 | w-1"),
    ("towards-space", laid_out(["9S 5C", "6D", "8H"]), "1-2 | 3-1"),
    ("prepares-landing", laid_out(["9S 5C", "6D", "KD 8H"]), "1-2 | 3-1"),
    ("prepares-card", laid_out(["KD 9S 5C", "6D", "TH"]), "1-2 | 1-3"),
    ("uncovers-needed", laid_out(["2S 5C", "6D"]), "1-2"),
    ("digs", laid_out(["AS 9H 5C", "6D"]), "1-2"),
    ("new-landing", laid_out(["9S 5C", "6D"]), "1-2"),
    ("untangles", laid_out(["JC 5C", "6D"]), "1-2"),
    ("uncovers", laid_out(["KS 8D 7D 6D", "KD 8C", ""]), "1-3 1-2 3-2"),
    ("builds", laid_out(["8D", "9C", "9C 8H"]), "1-2 3-1 2-3"),
    ("new-row", laid_out(["8D", "9C", "9C 8H"]), "1-2 3-1"),
    ("idle", laid_out(["KC QD", ""]), "1-2"),
    ("no-change", laid_out(["KC QD", ""]), "1-2 2-1"),
    ("rearranges", laid_out(["8D", "9C", "9C 8H", "6S 5C", "6D"]), "1-2 3-1 4-5 5-4"),
    ("redeal", ending(["KC"], "KS QS").position, "r"),
    ("only-draw", laid_out(["5C"]), "d"),
    ("draw", laid_out(["5C", "6D"]), "d"),
    ("draw-with-space", laid_out(["5C", ""]), "d"),
    ("draw-holding-back", laid_out(["3C"])._replace(foundations=(2, *[0] * 7)), "d"),
    ("draw-before-up", laid_out(["AC"]), "d"),
    ("draw-for-twin", laid_out(["2C 9S"], "2C")._replace(foundations=(1, *[0] * 7)), "d"),
    ("draw-over", laid_out(["9S"], "AC"), "d"),
    ("draw-no-place", laid_out(["5C", "6D"], "9H"), "d"),
    ("draw-keeping-space", laid_out(["5C", ""], "9H"), "d"),
    ("draw-not-burying", laid_out(["2D 9C"], "8H"), "d"),
    ("draw-not-pinning", laid_out(["9C", "TD"], "8H"), "d"),
    ("draw-no-hurry", laid_out(["9C"], "8H"), "d"),
    ("draw-not-lengthening", laid_out(["5C"], "4H"), "d"),
    ("covers-playable", laid_out(["9C"], "8H"), "d / w-1"),
    ("covers-too-soon", laid_out(["9S 5C", "6D"], "8H"), "d / 1-2 w-1"),
    ("loses-landing", laid_out(["3C", "KD 2H"])._replace(foundations=(2, *[0] * 7)), "1-f / 2-1"),
    ("wastes-space", laid_out(["KS 5C", ""]), "1-2 / d"),
    ("buries", laid_out(["AS 9C", "9D"], "8H"), "w-1 / w-2"),
    ("takes-only-space", laid_out(["", "AS 5C"], "KH"), "w-1 / 2-1 2-f"),
    ("takes-place", laid_out(["9C", "KD 8S"], "8H"), "w-1 / 2-1"),
    ("covers-mover", laid_out(["9C", "TD"], "8H"), "w-1 / 1-2"),
    ("better-place", laid_out(["9C", "9D"], "8H"), "w-1 / w-2"),
    ("better-up", laid_out(["AH 5C", "6D"]), "d / 1-2 1-f"),
    ("better-waste", laid_out(["9C", "KD 5S", "6D"], "8H"), "2-3 / w-1"),
    ("better-space", laid_out(["5C", "6D"]), "d / 1-2"),
    ("better-move", laid_out(["KD 5C", "6D"]), "d / 1-2"),
    ("better-draw", laid_out(["KD 5C", "6D"]), "1-2 / d"),
]


def parsed(text):
    return [Move.parse(word) for word in text.split()]


def saying(position, text):
    """The claim that is made, and all that the checker needs."""
    line, _, better = text.partition("/")
    moves, _, later = line.partition("|")
    moves, later, better = parsed(moves), parsed(later), parsed(better)
    claim = fault(position, moves, better) if better else explain(position, moves, later)
    return claim, Saying("example", claim.said, position, moves, later, better)


each_example = pytest.mark.parametrize(
    ("kind", "position", "text"), EXAMPLES, ids=[example[0] for example in EXAMPLES]
)


def test_every_kind_has_an_example_and_a_truth():
    kinds = {kind for group in get_args(Kind) for kind in get_args(group)}
    assert kinds == set(TRUTHS) == {example[0] for example in EXAMPLES}


@each_example
def test_each_kind_is_made_is_true_and_is_one_sentence(kind, position, text):
    claim, said = saying(position, text)
    assert (claim.kind, said.falsehood) == (kind, None)
    assert re.fullmatch(r"[A-Z][^.]+\.", english(claim.said))


@each_example
def test_the_checker_catches_any_wrong_fact(kind, position, text):
    claim, said = saying(position, text)
    wrong = {"card": parse_card("7S"), "pile": 7}
    wrong |= {"other": parse_card("QH"), "number": 5 if claim.number is None else claim.number + 5}
    if kind == "better-draw":
        wrong["number"] = 0
    for field, value in wrong.items():
        if getattr(claim, field) is not None:
            assert said._replace(said=claim._replace(**{field: value}).said).falsehood, field


@each_example
def test_the_checker_catches_a_claim_about_another_line(kind, position, text):
    claim, _ = saying(position, text)
    start = laid_out(["KD 5C", "6D"], "", position.rules.name)
    line = parsed("1-2" if "draw" in kind and kind != "better-draw" else "d")
    assert falsehood(claim.said, start, line, (), line)


def colorado_jack_on_ten():
    """The upward foundation of spades is at the nine, and the downward one has passed both."""
    return sketch("TS", "colorado", waste="JS", stock="2C", foundations=(1, 9, 1, 1, 1, 4, 1, 1))


@pytest.mark.parametrize(
    ("position", "text", "kind", "cards"),
    [
        (laid_out(["KC QD", ""]), "1-2 2-1", "builds", "QD KC"),
        (laid_out(["2C"])._replace(foundations=(1, *[0] * 7)), "d", "draw-holding-back", "2C AH"),
        (laid_out(["9S 5C", "6D"], "8H"), "d / 1-2 w-1", "covers-playable", "8H"),
        (colorado_jack_on_ten(), "w-1", "covers-neighbour", "JS TS"),
        (laid_out(["9S AH", "AS"]), "1-f", "ace", "AS"),
    ],
    ids=["off the king", "place for an ace", "could be played", "jack blocks ten", "not played"],
)
def test_sentences_that_were_once_said_are_caught_and_not_made(position, text, kind, cards):
    claim, said = saying(position, text)
    planted = Claim(position.rules, kind, *map(parse_card, cards.split()))
    assert said._replace(said=planted.said).falsehood
    assert said.falsehood is None and claim.said != planted.said


def test_a_twin_is_called_the_other_and_the_checker_insists():
    claim, said = saying(laid_out(["9S"], "8H 8H"), "w-1")
    assert english(claim.said).endswith("brings the other eight of hearts back into play.")
    said.said["args"]["twin"] = False
    assert "twin" in said.falsehood


def test_a_card_drawn_over_leaves_its_foundation_to_its_twin():
    position = laid_out(["2C 9S"], "2C")._replace(foundations=(1, *[0] * 7))
    assert english(explain(position, [DRAW]).said) == (
        "Draw over the two of clubs, though it could go up: "
        "that leaves its foundation to the other two of clubs, in row 1."
    )


def test_the_checker_imports_nothing_of_the_coach():
    for module in (claim_checker, claim_truths, replayed):
        nodes = ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8")))
        imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        ours = {name for name in imported if name.startswith(("diplomat", "harness"))}
        assert all(
            name.startswith(("diplomat.core.", "harness.replayed", "harness.claim_truths"))
            for name in ours
        )


def test_a_move_into_a_space_that_is_only_taken_back_is_said_to_gain_nothing():
    view = View.of(laid_out(["KC QD", "", "AH 5C", "6D"]))
    option = next(option for option in analyse(view) if str(option.move) == "1-2")
    assert (option.line, option.reason) == (
        parsed("1-2"),
        "This gains nothing by itself, and the queen of diamonds can move back.",
    )


def test_a_two_is_not_kept_back_as_a_place_for_an_ace():
    game = Game.deal(7001)
    for move in ["1-f", "d", "d", "d", "d", "w-3", "d", "d", "w-3", "d", "d", "w-f"]:
        game.play(move)
    assert "an ace" not in hint(game.view()).reason
    assert "an ace" not in english(explain(game.position, [DRAW]).said)


@pytest.mark.parametrize(
    ("text", "waste", "habit"),
    [
        ("1-2 1-f", "", "go-up"),
        ("w-2", "5H", "waste-first"),
        ("w-4", "3H", "low-cards"),
        ("3-5", "", "keep-a-space"),
        ("1-2", "", "dig"),
        ("6-4", "", None),
    ],
)
def test_a_habit_is_named_where_the_moves_serve_it(text, waste, habit):
    position = laid_out(["AH 5C", "6D", "TD", "", "JC", "KC QD"], waste)
    assert explain(position, parsed(text)).habit == habit
    assert habit is None or gains(position, apply_all(position, parsed(text)))[habit] > 0


@cache
def said_in_a_game(key):
    said = []
    for made, (position, plan) in enumerate(positions(key, 1)):
        if made % 3 == 0 or made % 25 == 0:
            said += of_a_plan("hint", position, plan)
        if made % 25 == 0:
            said += of_other_moves(position, plan)
        if made == 25:
            said += of_options(position)
    return said


def test_reasons_are_varied():
    kinds = Counter(s.said["id"] for s in said_in_a_game("diplomat") if s.where == "hint")
    assert len(kinds) >= 10
    assert max(kinds.values()) < kinds.total() / 2


@pytest.mark.parametrize("key", KEYS)
def test_a_share_of_the_campaign(key):
    """`python -m benchmarks.coach_claims` is the whole."""
    said = said_in_a_game(key)
    assert len(Counter(saying.said["id"] for saying in said)) >= 3
    assert [saying.falsehood for saying in said if saying.falsehood] == []


def test_a_gain_that_does_not_need_the_moves_is_not_claimed_for_them():
    position = laid_out(["9S 5C", "6D", "KD 8H", "KS AH"])
    claim, said = saying(position, "1-2 | 3-1 4-f")
    assert claim.kind == "prepares-landing"
    planted = Claim(position.rules, "towards-up", parse_card("AH"), pile=3)
    assert said._replace(said=planted.said).falsehood


def test_a_move_is_not_blamed_for_burying_a_card_that_the_better_way_buries_too():
    claim, _ = saying(laid_out(["AS 9C", "KD 8S"], "8H"), "w-1 / 2-1")
    assert claim.kind == "takes-place"
