"""Why a move is illegal, in a player's words. Each function makes the error to raise."""

from collections.abc import Sequence

from diplomat.core.cards import (
    ACE,
    KING,
    SUIT_NAMES,
    Card,
    Pile,
    a_rank,
    card_name,
    is_red,
    rank_of,
    suit_of,
)
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import FIRST_FIT, WASTE
from diplomat.core.rules import Rules

NOT_ON_THE_WASTE = "No card can be put on the waste: it takes only cards drawn from the stock."
NOT_ON_THE_STOCK = "No card can be put back on the stock."


def unknown_stock() -> IllegalMove:
    return IllegalMove(
        "The stock's order is not known, so no card can be taken from it.", "unknown-stock"
    )


def no_draw(rules: Rules, stock_left: int, waste: Pile, redeals_used: int) -> IllegalMove:
    if stock_left and rules.one_card_waste and waste:
        return IllegalMove(f"Play the {card_name(waste[-1])} before you draw.", "waste-full")
    if stock_left:
        return unknown_stock()
    if rules.stock_size == 0:
        return IllegalMove(f"{rules.title} has no stock.", "empty-stock")
    if redeals_used < rules.redeals and waste:
        return IllegalMove("The stock is empty: redeal to turn the waste over.", "empty-stock")
    ending = "no redeal is left" if rules.redeals else "there is no redeal"
    if redeals_used < rules.redeals:
        ending = "so is the waste"
    return IllegalMove(f"The stock is empty, and {ending}.", "empty-stock")


def no_redeal(rules: Rules, stock_left: int, redeals_used: int) -> IllegalMove:
    if not rules.redeals:
        reason = "There is no redeal in this game."
    elif redeals_used >= rules.redeals:
        reason = "No redeal is left."
    elif stock_left:
        reason = "Draw the rest of the stock before you redeal."
    else:
        reason = "The waste is empty, so there is nothing to redeal."
    return IllegalMove(reason, "no-redeal")


def nothing_to_take(rules: Rules, source: int) -> IllegalMove:
    if source == WASTE:
        return IllegalMove("The waste is empty.", "empty-pile")
    if 0 <= source < rules.piles:
        return IllegalMove(f"{rules.pile_word.title()} {source + 1} is empty.", "empty-pile")
    return no_such_target(rules, source)


def no_such_target(rules: Rules, target: int) -> IllegalMove:
    word = rules.pile_word
    if 0 <= target < rules.piles:
        return IllegalMove(f"That card is already in {word} {target + 1}.", "same-pile")
    return IllegalMove(f"There is no {word} {target + 1}: the last is {rules.piles}.", "no-pile")


def buried(card: Card, top: Card) -> IllegalMove:
    return IllegalMove(
        f"The {card_name(card)} is buried: the {card_name(top)} on top must move first.", "buried"
    )


def not_a_run(rules: Rules, pile: Pile, source: int, count: int) -> IllegalMove:
    if not 1 < count <= len(pile):
        return IllegalMove(f"That pile does not hold {count} cards.", "empty-pile")
    run = pile[-count:]
    if source != WASTE and all(run[i] in rules.landings[run[i + 1]] for i in range(count - 1)):
        return IllegalMove("Only one card moves at a time, even from a perfect run.", "group-move")
    return buried(run[0], run[-1])


def does_not_fit(rules: Rules, card: Card, onto: Pile) -> IllegalMove:
    if rules.build == "none":
        return IllegalMove("A card leaves its pile only for a foundation.", "no-building")
    if not onto:
        return IllegalMove("Only a king may fill a space in this game.", "kings-only")
    base = onto[-1]
    start = f"The {card_name(card)} cannot go on the {card_name(base)}"
    if rank_of(card) == KING:
        return IllegalMove(f"{start}: a king moves only to a space or a foundation.", "rank")
    if rank_of(base) != rank_of(card) + 1:
        return IllegalMove(f"{start}: it needs {a_rank(rank_of(card) + 1)}.", "rank")
    if rules.build == "suit":
        return IllegalMove(f"{start}: {rules.pile_word}s build down in suit.", "row-suit")
    colour = "black" if is_red(card) else "red"
    return IllegalMove(f"{start}: colours alternate, so it needs a {colour} card.", "row-suit")


def no_foundation(rules: Rules, heights: Sequence[int], card: Card, target: int) -> IllegalMove:
    foundations = rules.foundation_cards
    if not FIRST_FIT <= target < len(foundations):
        return IllegalMove(f"There is no foundation {target + 1}.", "no-pile")
    if target != FIRST_FIT and card not in foundations[target]:
        suit = SUIT_NAMES[suit_of(foundations[target][0])]
        return IllegalMove(
            f"Foundations build in suit: that one takes {suit}, not the {card_name(card)}.",
            "foundation-suit",
        )
    tried = [home for home, _ in rules.homes[card] if target in (FIRST_FIT, home)]
    needed = sorted({rank_of(foundations[i][heights[i]]) for i in tried if heights[i] < KING})
    if not needed:
        return IllegalMove("That foundation is complete.", "foundation-rank")
    wanted = " or ".join(a_rank(rank) for rank in needed)
    verb = "start with" if needed == [ACE] and not rules.down_foundations else "need"
    whose = SUIT_NAMES[suit_of(card)] + f" {verb}" if target == FIRST_FIT else "that one needs"
    place = "a" if target == FIRST_FIT else "this"
    return IllegalMove(
        f"The {card_name(card)} cannot go to {place} foundation: {whose} {wanted}.",
        "foundation-rank",
    )
