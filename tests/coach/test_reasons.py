"""Each kind of reason is checked against its position, by replaying the moves in the engine."""

import re
from collections import Counter
from functools import cache

import pytest

from diplomat.coach.chances import fair_plan
from diplomat.coach.deals.grading import careless_game
from diplomat.coach.explain.reasons import explain
from diplomat.coach.explain.stages import stages
from diplomat.coach.explain.trace import Trace
from diplomat.core.autoplay import is_safe
from diplomat.core.cards import ACE, PACK, RANK_NAMES, card_name, rank_of, suit_of
from diplomat.core.deals import deal
from diplomat.core.moves import DRAW, REDEAL, WASTE, Move
from diplomat.core.play import apply, apply_all, legal_moves, run_length
from diplomat.core.rules import GAMES, find_rules
from diplomat.core.view import View
from tests.coach.layouts import laid_out

NAMED = {card_name(card): card for card in PACK}
NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


class Case:
    """What a sentence claims, beside what its moves really do."""

    def __init__(self, start, moves, later, reason):
        self.start, self.moves, self.later, self.text = start, moves, later, reason.text
        self.card = reason.card
        self.cards = [
            NAMED[name] for name in re.findall(r"\w+ of \w+s", self.text) if name in NAMED
        ]
        self.seen = [move for move in moves if move not in (DRAW, REDEAL)]
        self.end = apply_all(start, self.seen)
        self.moved = list(carried(start, self.seen))
        self.up = [card for move, card, _ in self.moved if move.kind == "foundation"]
        self.top = start.waste[-1] if start.waste else None
        self.options = list(legal_moves(start))

    def number(self, noun):
        word = re.search(rf"(\w+) {noun}", self.text)[1]
        return int(word) if word.isdigit() else NUMBERS.index(word.lower())

    @property
    def row(self):
        return int(re.search(r"(?:row|pile) (\d+)", self.text)[1]) - 1

    def is_buried(self, card):
        return any(card in pile[:-1] for pile in (*self.start.tableau, self.start.waste))

    def is_uncovered(self, card):
        piles = zip(
            (*self.start.tableau, self.start.waste),
            (*self.end.tableau, self.end.waste),
            strict=True,
        )
        return any(new[-1:] == (card,) and old[: len(new)] == new != old for old, new in piles)

    def from_waste(self):
        return next((card, base) for move, card, base in self.moved if move.source == WASTE)

    def in_later_moves(self):
        return list(carried(self.end, [m for m in self.later if m not in (DRAW, REDEAL)]))


def carried(position, moves):
    for move in moves:
        onto = position.tableau[move.target] if move.kind == "row" else ()
        yield move, position.pile(move.source)[-move.count], onto[-1] if onto else None
        position = apply(position, move)


def wait(position, card):
    to_come = [
        cards[height:]
        for cards, height in zip(position.rules.foundation_cards, position.foundations, strict=True)
    ]
    return min(cards.index(card) for cards in to_come if card in cards)


def frees(c):
    under_it = "under it" not in c.text or any(
        pile[: -c.moves[0].count][-1:] == (c.card,) for pile in (*c.start.tableau, c.start.waste)
    )
    followers = "more card" not in c.text or c.number("more card") == len(c.up) - 1
    return c.card in c.up and c.is_buried(c.card) and under_it and followers


def saves(c):
    if "uncovers" in c.text or "back into play" in c.text:
        return c.cards[-1] == c.start.waste[-2]
    return "draw" not in c.text or bool(c.start.stock)


def digs(c):
    left, pile = c.number("cards? on it"), c.end.tableau[c.row]
    return pile[-1 - left] == c.card and len(pile) < len(c.start.tableau[c.row])


def breaks(position):
    runs = (
        run_length(position.rules, pile[n : n + 2])
        for pile in position.tableau
        for n in range(len(pile) - 1)
    )
    return sum(length == 1 for length in runs)


def holds_back(c):
    kept = [c.start.pile(m.source)[-1] for m in c.options if m.kind == "foundation"]
    return c.moves == [DRAW] and c.card in kept


def waste_ways(c):
    return [
        (m, base)
        for m in c.options
        if m != DRAW and m.source == WASTE
        for _, _, base in carried(c.start, [m])
    ]


TRUTHS = {
    "wins": lambda c: c.end.is_won and (len(c.moves) == 1 or c.number("moves") == len(c.moves)),
    "frees": frees,
    "space-for-waste": lambda c: (
        c.from_waste() == (c.top, None) and c.card == c.top and c.moves[0].source != WASTE
    ),
    "waste-to-space": lambda c: c.from_waste() == (c.card, None) and saves(c),
    "landing-for-waste": lambda c: (
        c.from_waste() == (c.top, c.cards[-2])
        and any(
            h.uncovered and h.uncovered.card == c.cards[-2] for h in Trace(c.start, c.moves).hops
        )
    ),
    "base-for-waste": lambda c: (
        c.from_waste() == (c.top, c.cards[0])
        and c.cards[0] in [card for _, card, _ in c.moved[:-1]]
    ),
    "waste-as-landing": lambda c: (
        c.from_waste() == tuple(c.cards[:2]) and c.in_later_moves()[0][1:] == (c.cards[2], c.card)
    ),
    "waste-to-row": lambda c: c.from_waste() == tuple(c.cards[:2]) and saves(c),
    "refill-from-waste": lambda c: (
        c.card in c.start.waste and len(c.end.waste) < len(c.start.waste)
    ),
    "refill-from-stock": lambda c: (
        len(c.end.stock) == len(c.start.stock) - 1 and len(c.end.tableau[c.row]) == 1
    ),
    "chain": lambda c: (
        c.up[: len(c.cards)] == c.cards
        and len(c.up) == (c.number("more card") + 1 if "more" in c.text else 2)
    ),
    "ace": lambda c: (
        c.up == [c.card]
        and rank_of(c.card) == ACE
        and c.end.foundations.count(0) < c.start.foundations.count(0)
    ),
    "waste-up": lambda c: c.up == [c.card] and c.card in c.start.waste and bool(c.start.stock),
    "up-for-space": lambda c: (
        c.up == [c.card]
        and c.start.tableau[c.row]
        and c.end.tableau[c.row][:1] != c.start.tableau[c.row][:1]
    ),
    "up-uncovers": lambda c: c.up == [c.cards[0]] and c.is_buried(c.cards[1]),
    "safe": lambda c: c.up == [c.card] and is_safe(c.start, WASTE),
    "up": lambda c: c.up == [c.card],
    "covers-nothing": lambda c: c.from_waste() == (c.card, None),
    "covers-neighbour": lambda c: (
        c.from_waste() == tuple(c.cards)
        and suit_of(c.cards[0]) == suit_of(c.cards[1])
        and abs(rank_of(c.cards[0]) - rank_of(c.cards[1])) == 1
    ),
    "covers-late-card": lambda c: (
        c.number("cards must")
        == min(wait(c.start, card) for card in c.start.tableau[c.moves[0].target])
    ),
    "covers": lambda c: c.from_waste() == tuple(c.cards),
    "opens-space": lambda c: c.start.tableau[c.row] and not c.end.tableau[c.row],
    "prepares-landing": lambda c: (
        c.is_uncovered(c.card)
        and any((card, base) == (c.cards[-1], c.card) for _, card, base in c.in_later_moves())
    ),
    "prepares-card": lambda c: (
        c.is_uncovered(c.card) and any(card == c.card for _, card, _ in c.in_later_moves())
    ),
    "uncovers-needed": lambda c: (
        c.is_uncovered(c.card) and wait(c.end, c.card) in ([0] if "next" in c.text else [1, 2, 3])
    ),
    "digs": digs,
    "new-landing": lambda c: (
        c.is_uncovered(c.card)
        and c.text.endswith(f"{RANK_NAMES[rank_of(c.card) - 1]}.")
        and all(rank_of(p[-1]) != rank_of(c.card) for p in c.start.tableau if p)
    ),
    "uncovers": lambda c: c.is_uncovered(c.card),
    "untangles": lambda c: c.number("fewer") == breaks(c.start) - breaks(c.end),
    "builds": lambda c: c.moved[-1][1:] == tuple(c.cards),
    "new-row": lambda c: c.moved[-1][1:] == (c.card, None),
    "redeal": lambda c: c.moves == [REDEAL] and c.number("cards? again") == len(c.start.waste),
    "only-draw": lambda c: c.options == c.moves == [DRAW],
    "draw": lambda c: c.moves == [DRAW] and not c.start.waste,
    "draw-with-space": lambda c: c.moves == [DRAW] and not c.start.waste and () in c.start.tableau,
    "draw-holding-back": lambda c: (
        holds_back(c) and any(p[-1:] == (c.card,) for p in c.start.tableau)
    ),
    "draw-no-place": lambda c: c.moves == [DRAW] and c.card == c.top and not waste_ways(c),
    "draw-keeping-space": lambda c: (
        c.card == c.top and {base for _, base in waste_ways(c)} == {None}
    ),
    "draw-for-twin": lambda c: (
        holds_back(c) and c.card == c.top and c.top in c.start.tableau[c.row]
    ),
    "draw-over": lambda c: holds_back(c) and c.card == c.top,
    "draw-not-burying": lambda c: (
        c.row in [move.target for move, _ in waste_ways(c)]
        and c.cards[1] in c.start.tableau[c.row]
        and wait(c.start, c.cards[1]) in ([0] if "next" in c.text else [1, 2, 3])
    ),
    "draw-not-pinning": lambda c: any(
        base == c.cards[1] and move.target in [other.source for other in c.options]
        for move, base in waste_ways(c)
    ),
    "draw-no-hurry": lambda c: c.card == c.top and c.number("cards must") == wait(c.start, c.top),
    "draw-not-lengthening": lambda c: c.row in [move.target for move, _ in waste_ways(c)],
}

# Rows, waste, moves (and after a bar the rest of the plan), kind, and the game if not Diplomat.
EXAMPLES = [
    (["AH 5C", "6D"], "", "1-2 1-f", "frees"),
    (["5C", "9S 6D"], "KH", "1-2 w-1", "space-for-waste"),
    (["", "6D"], "KH", "w-1", "waste-to-space"),
    (["9S 5C", "6D"], "8H", "1-2 w-1", "landing-for-waste"),
    (["KD 5C", "6D"], "4H", "1-2 w-2", "base-for-waste"),
    (["9S"], "2C 8H", "w-1", "waste-to-row"),
    (["9S", "KD 7C"], "2C 8H", "w-1 | 2-1", "waste-as-landing"),
    (["5C", "6D"], "KH", "1-2", "refill-from-waste", "congress"),
    (["5C", "6D"], "", "1-2", "refill-from-stock", "congress"),
    (["2H AH"], "", "1-f 1-f", "chain"),
    (["9S AH"], "", "1-f", "ace"),
    (["9S"], "2H", "w-f", "waste-up", "parliament"),
    (["2H"], "", "1-f", "up-for-space", "beleaguered-castle"),
    (["9S 2H"], "", "1-f", "up-uncovers", "beleaguered-castle"),
    (["9S"], "2H", "w-f", "up", "colorado"),
    ([""], "7H", "w-1", "covers-nothing", "colorado"),
    (["8H"], "7H", "w-1", "covers-neighbour", "colorado"),
    (["7S"], "9H", "w-1", "covers-late-card", "colorado"),
    (["3S"], "9H", "w-1", "covers", "colorado"),
    (["5C", "6D"], "", "1-2", "opens-space"),
    (["9S 5C", "6D", "KD 8H"], "", "1-2 | 3-1", "prepares-landing"),
    (["KD 9S 5C", "6D", "TH"], "", "1-2 | 1-3", "prepares-card"),
    (["2S 5C", "6D"], "", "1-2", "uncovers-needed"),
    (["AS 9H 5C", "6D"], "", "1-2", "digs"),
    (["9S 5C", "6D"], "", "1-2", "new-landing"),
    (["6S 5C", "6D"], "", "1-2", "uncovers"),
    (["5C", "6D", ""], "", "1-3 3-2 2-1", "new-row"),
    (["5C", "6D", "6S"], "", "1-2 2-3 3-1 1-2", "opens-space"),
    (["KD 5C", "6D", "KS 4H"], "", "1-2 3-2", "untangles"),
    (["5C"], "", "d", "only-draw"),
    (["5C", "6D"], "", "d", "draw"),
    (["5C", ""], "", "d", "draw-with-space"),
    (["AC"], "", "d", "draw-holding-back"),
    (["5C", "6D"], "9H", "d", "draw-no-place"),
    (["5C", ""], "9H", "d", "draw-keeping-space"),
    (["9S"], "AC", "d", "draw-over"),
    (["2D 9C"], "8H", "d", "draw-not-burying"),
    (["9C", "TD"], "8H", "d", "draw-not-pinning"),
    (["9C"], "8H", "d", "draw-no-hurry"),
    (["5C"], "4H", "d", "draw-not-lengthening"),
    (["9S 3H 2C", "KD 3H"], "", "1-2", "digs"),
    (["KS 8D 7D", "KD 8C"], "", "1-2 | 2-1", "uncovers"),
]


def check(position, moves, later, reason):
    case = Case(position, moves, later, reason)
    assert TRUTHS[reason.kind](case), (reason, moves, position)
    assert re.fullmatch(r"[A-Z][^.]+\.", reason.text)
    mover = re.match(r"(?:Moving|Sending up) the (\w+ of \w+)", reason.text)
    assert not mover or NAMED[mover[1]] == case.moved[0][1]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[3])
def test_a_position_made_for_each_kind(example):
    rows, waste, plan, kind, *game = example
    position = laid_out(rows, waste, *game)
    now, _, later = plan.partition("|")
    moves, later = ([Move.parse(word) for word in text.split()] for text in (now, later))
    reason = explain(position, moves, later)
    assert reason.kind == kind
    check(position, moves, later, reason)


def test_a_card_drawn_over_leaves_its_foundation_to_its_twin():
    position = laid_out(["2C 9S"], "2C")._replace(foundations=(1, *[0] * 7))
    assert explain(position, [DRAW]).text == (
        "Draw over the two of clubs, though it could go up: "
        "its twin in row 1 has more need of that foundation."
    )


def test_a_twin_is_called_the_other():
    said = explain(laid_out(["9S"], "8H 8H"), [Move.parse("w-1")]).text
    assert said.endswith("brings the other eight of hearts back into play.")


def test_the_sentences_name_the_cards():
    position = laid_out(["AH 5C", "6D"])
    assert explain(position, [Move.parse("1-2"), Move.parse("1-f")]).text == (
        "Moving the five of clubs frees the ace of hearts under it for a foundation."
    )


@cache
def kinds_in_play(rules):
    start, kinds = deal(rules, 7), Counter()
    position = start
    for made, move in enumerate(careless_game(start, "reasons", 0.12)[1]):
        view = View.of(position)
        if made % 3 == 0 and (plan := fair_plan(view, "glance").moves):
            if not view.unseen:
                check(view.imagined(), plan, [], explain(view.imagined(), plan))
            for stage in stages(view.imagined(), plan)[:4]:
                plan = plan[len(stage.moves) :]
                check(stage.start, stage.moves, plan, stage.reason)
                kinds[stage.reason.kind] += 1
        position = apply(position, move)
    return kinds


HOUSE_RULES = [{"build": "alternate", "runs": True}, {"spaces": "kings", "aces_up": True}]


@pytest.mark.parametrize(
    "rules",
    [*GAMES.values(), *(find_rules("diplomat", h) for h in HOUSE_RULES)],
    ids=lambda r: r.key,
)
def test_reasons_are_true_all_through_a_game(rules):
    assert kinds_in_play(rules) or not rules.stock_size


def test_reasons_are_varied():
    kinds = kinds_in_play(GAMES["diplomat"])
    assert len(kinds) >= 10
    assert max(kinds.values()) < kinds.total() / 2
