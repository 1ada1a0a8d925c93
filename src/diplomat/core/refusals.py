"""Why a move is illegal. Each function makes the error to raise."""

from collections.abc import Sequence

from diplomat.core.cards import (
    ACE,
    KING,
    RANK_LETTERS,
    Card,
    Pile,
    card_text,
    is_red,
    rank_of,
)
from diplomat.core.errors import IllegalMove
from diplomat.core.messages import message
from diplomat.core.moves import FIRST_FIT, WASTE
from diplomat.core.rules import Rules

ONTO_THE_WASTE = message("refusal-onto-waste")
ONTO_THE_STOCK = message("refusal-onto-stock")


def _refusal(code: str, id: str, **args: object) -> IllegalMove:
    return IllegalMove(message(id, **args), code)


def unknown_stock() -> IllegalMove:
    return _refusal("unknown-stock", "refusal-unknown-stock")


def no_draw(rules: Rules, stock_left: int, waste: Pile, redeals_used: int) -> IllegalMove:
    if stock_left and rules.one_card_waste and waste:
        return _refusal("waste-full", "refusal-waste-full", card=card_text(waste[-1]))
    if stock_left:
        return unknown_stock()
    if rules.stock_size == 0:
        return _refusal("empty-stock", "refusal-no-stock", game=rules.name)
    if redeals_used < rules.redeals:
        return _refusal("empty-stock", "refusal-redeal-first" if waste else "refusal-both-empty")
    return _refusal("empty-stock", "refusal-stock-empty", redeals=rules.redeals)


def no_redeal(rules: Rules, stock_left: int, redeals_used: int) -> IllegalMove:
    if redeals_used >= rules.redeals:
        return _refusal("no-redeal", "refusal-no-redeal", redeals=rules.redeals)
    return _refusal("no-redeal", "refusal-draw-first" if stock_left else "refusal-empty-redeal")


def nothing_to_take(rules: Rules, source: int) -> IllegalMove:
    if source == WASTE or 0 <= source < rules.piles:
        pile = "w" if source == WASTE else str(source + 1)
        return _refusal("empty-pile", "refusal-empty-pile", pile=pile, word=rules.pile_word)
    return no_such_target(rules, source)


def no_such_target(rules: Rules, target: int) -> IllegalMove:
    pile, word = str(target + 1), rules.pile_word
    if 0 <= target < rules.piles:
        return _refusal("same-pile", "refusal-same-pile", pile=pile, word=word)
    return _refusal("no-pile", "refusal-no-pile", pile=pile, word=word, last=rules.piles)


def buried(card: Card, top: Card) -> IllegalMove:
    return _refusal("buried", "refusal-buried", card=card_text(card), top=card_text(top))


def not_a_run(rules: Rules, pile: Pile, source: int, count: int) -> IllegalMove:
    if not 1 < count <= len(pile):
        return _refusal("empty-pile", "refusal-too-few", count=count)
    run = pile[-count:]
    if source != WASTE and all(run[i] in rules.landings[run[i + 1]] for i in range(count - 1)):
        spaces_help = rules.spaces == "any" and rules.refill == "none"
        id = "refusal-run-needs-spaces" if spaces_help else "refusal-group-move"
        return _refusal("group-move", id)
    return buried(run[0], run[-1])


def does_not_fit(rules: Rules, card: Card, onto: Pile) -> IllegalMove:
    if rules.build == "none":
        return _refusal("no-building", "refusal-no-building")
    if not onto:
        return _refusal("kings-only", "refusal-kings-only")
    cards = {"card": card_text(card), "base": card_text(onto[-1])}
    if rank_of(card) == KING:
        return _refusal("rank", "refusal-king", **cards)
    if rank_of(onto[-1]) != rank_of(card) + 1:
        return _refusal("rank", "refusal-rank", **cards, rank=RANK_LETTERS[rank_of(card) + 1])
    if rules.build == "suit":
        return _refusal("row-suit", "refusal-suit", **cards, word=rules.pile_word)
    return _refusal("row-suit", "refusal-colour", **cards, red=is_red(card))


def no_foundation(rules: Rules, heights: Sequence[int], card: Card, target: int) -> IllegalMove:
    foundations, name = rules.foundation_cards, card_text(card)
    if not FIRST_FIT <= target < len(foundations):
        return _refusal("no-pile", "refusal-no-foundation", number=target + 1)
    if target != FIRST_FIT and card not in foundations[target]:
        suit = rules.foundation_suits[target]
        return _refusal("foundation-suit", "refusal-foundation-suit", card=name, suit=suit)
    tried = [home for home, _ in rules.homes[card] if target in (FIRST_FIT, home)]
    needed = sorted({rank_of(foundations[i][heights[i]]) for i in tried if heights[i] < KING})
    if not needed:
        id = "refusal-foundation-complete"
    elif target != FIRST_FIT:
        id = "refusal-this-foundation"
    elif needed == [ACE] and not rules.down_foundations:
        id = "refusal-foundation-start"
    else:
        id = "refusal-foundation-rank"
    return _refusal("foundation-rank", id, card=name, ranks=[RANK_LETTERS[r] for r in needed])
