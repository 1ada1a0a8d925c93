"""The one door for moves: `apply` checks and makes them, and `legal_moves` lists them."""

from collections.abc import Iterable

from diplomat.core import refusals
from diplomat.core.cards import KING, Card, Pile, rank_of
from diplomat.core.moves import DRAW, FIRST_FIT, REDEAL, WASTE, Move
from diplomat.core.position import Position
from diplomat.core.rules import Rules


def apply(position: Position, move: Move) -> Position:
    """The position after the move, or `IllegalMove` with the reason."""
    return apply_all(position, (move,))


def apply_all(position: Position, moves: Iterable[Move]) -> Position:
    """The position after all the moves, each one checked.

    This is one flat loop because every win that the solver finds is replayed through it.
    """
    rules, tableau, foundations, waste, stock, redeals_used, stock_known = position
    piles = [*tableau, waste]  # so that piles[WASTE] is the waste
    heights = list(foundations)
    rows, homes, landings = rules.piles, rules.homes, rules.landings
    refills = rules.refill != "none"
    drawn = 0
    for move in moves:
        kind = move.kind
        if kind == "draw":
            if drawn == len(stock) or not stock_known or (rules.one_card_waste and piles[WASTE]):
                raise refusals.no_draw(rules, len(stock) - drawn, piles[WASTE], redeals_used)
            piles[WASTE] += (stock[drawn],)
            drawn += 1
            continue
        if kind == "redeal":
            if redeals_used >= rules.redeals or drawn < len(stock) or not piles[WASTE]:
                raise refusals.no_redeal(rules, len(stock) - drawn, redeals_used)
            stock, piles[WASTE], drawn, stock_known = piles[WASTE], (), 0, True
            redeals_used += 1
            continue

        source, target = move.source, move.target
        if not WASTE <= source < rows or not (pile := piles[source]):
            raise refusals.nothing_to_take(rules, source)
        card = pile[-1]
        if kind == "foundation":
            for home, height in homes[card]:
                if heights[home] == height and target in (FIRST_FIT, home):
                    heights[home] += 1
                    break
            else:
                raise refusals.no_foundation(rules, heights, card, target)
            piles[source] = pile = pile[:-1]
        else:
            if not 0 <= target < rows or target == source:
                raise refusals.no_such_target(rules, target)
            count, onto = move.count, piles[target]
            if count != 1:
                if not 1 < count <= movable_count(rules, pile, source):
                    raise refusals.not_a_run(rules, pile, source, count)
                card = pile[-count]
            if not (onto and onto[-1] in landings[card]) and not takes(rules, onto, card, source):
                raise refusals.does_not_fit(rules, card, onto)
            piles[target] = onto + pile[-count:]
            piles[source] = pile = pile[:-count]

        if refills and not pile and source != WASTE:
            if piles[WASTE]:
                piles[source], piles[WASTE] = piles[WASTE][-1:], piles[WASTE][:-1]
            elif rules.refill == "waste-or-stock" and drawn < len(stock):
                if not stock_known:
                    raise refusals.unknown_stock()
                piles[source] = (stock[drawn],)
                drawn += 1
    waste = piles.pop()
    return Position(
        rules, tuple(piles), tuple(heights), waste, stock[drawn:], redeals_used, stock_known
    )


def takes(rules: Rules, onto: Pile, card: Card, source: int) -> bool:
    """Whether a row takes this card, or a run that starts with it."""
    if rules.build == "none":
        return source == WASTE
    if onto:
        return onto[-1] in rules.landings[card]
    return rules.spaces == "any" or rank_of(card) == KING


def run_length(rules: Rules, pile: Pile) -> int:
    """How many cards on top of the pile are each built on the one below."""
    length = min(len(pile), 1)
    while length < len(pile) and pile[-length - 1] in rules.landings[pile[-length]]:
        length += 1
    return length


def movable_count(rules: Rules, pile: Pile, source: int) -> int:
    """The most cards that one move may take from the pile."""
    return run_length(rules, pile) if rules.runs and source != WASTE else min(len(pile), 1)


def legal_moves(position: Position) -> list[Move]:
    rules = position.rules
    moves: list[Move] = []
    for source in (*range(rules.piles), WASTE):
        pile = position.pile(source)
        if not pile:
            continue
        if homes := position.foundations_taking(pile[-1]):
            moves.append(Move("foundation", source))
            if len(homes) > 1 and rules.down_foundations:
                moves.append(Move("foundation", source, homes[1]))
        for count in range(1, movable_count(rules, pile, source) + 1):
            moves.extend(
                Move("row", source, target, count)
                for target, onto in enumerate(position.tableau)
                if target != source and takes(rules, onto, pile[-count], source)
            )
    if position.stock:
        if not (rules.one_card_waste and position.waste):
            moves.append(DRAW)
    elif position.waste and position.redeals_used < rules.redeals:
        moves.append(REDEAL)
    return moves
