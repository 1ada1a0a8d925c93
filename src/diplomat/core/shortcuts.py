"""Ways to ask for moves with less effort: one tap, a run at once, and finishing."""

from collections.abc import Iterator, Sequence

from diplomat.core.cards import suit_of
from diplomat.core.moves import DRAW, FIRST_FIT, REDEAL, WASTE, Move
from diplomat.core.play import apply, run_length, takes
from diplomat.core.position import Position


def obvious_move(position: Position, source: int, legal: Sequence[Move]) -> Move | None:
    """What one tap on this row, or on the waste, most likely means."""
    pile = position.pile(source)

    def preference(move: Move) -> tuple[int, ...]:
        if move.kind == "foundation":
            return (0, move.target)
        onto = position.tableau[move.target]
        builds = bool(onto) and onto[-1] in position.rules.landings[pile[-move.count]]
        # Tapping a card again and again takes it round its targets, not back and forth.
        distance = (move.target - source) % position.rules.piles
        if builds:
            return (1, -move.count, distance)
        return (3, len(onto), suit_of(onto[-1]) != suit_of(pile[-1])) if onto else (2, -move.count)

    def only_changes_space(move: Move) -> bool:
        whole_row = move.kind == "row" and source != WASTE and move.count == len(pile)
        return whole_row and not position.tableau[move.target]

    moves = [m for m in legal if m.source == source and m not in (DRAW, REDEAL)]
    return min((m for m in moves if not only_changes_space(m)), key=preference, default=None)


def carriable_runs(position: Position) -> Iterator[Move]:
    """The runs that the rules do not move as a unit, but that spaces let through card by card."""
    rules = position.rules
    if rules.runs or (not all(position.tableau) and _spaces_are_limited(position)):
        return
    spaces = position.tableau.count(())
    for source, pile in enumerate(position.tableau):
        for count in range(2, run_length(rules, pile) + 1):
            for target, onto in enumerate(position.tableau):
                room = 2 ** (spaces - (not onto))
                if target != source and count <= room and takes(rules, onto, pile[-count], source):
                    yield Move("row", source, target, count)


def _spaces_are_limited(position: Position) -> bool:
    refills = position.rules.refill != "none" and bool(position.waste or position.stock)
    return refills or position.rules.spaces != "any"


def single_moves(position: Position, run: Move) -> list[Move]:
    """The moves that carry one of `carriable_runs`."""

    def carry(count: int, source: int, target: int, spaces: list[int]) -> list[Move]:
        if count == 1:
            return [Move("row", source, target)]
        spare, *others = spaces
        # Cards that need not wait in the spare space are spared two moves each.
        parked = count // 2 if count > len(spaces) + 1 else 1
        return [
            *carry(parked, source, spare, others),
            *carry(count - parked, source, target, others),
            *carry(parked, spare, target, others),
        ]

    spaces = [row for row, pile in enumerate(position.tableau) if not pile and row != run.target]
    return carry(run.count, run.source, run.target, spaces)


def finishing_moves(position: Position) -> list[Move]:
    """Foundation moves that win, if the stock is used up and nothing is left to decide."""
    moves = []
    while not position.stock and (move := _lowest_foundation_move(position)):
        moves.append(move)
        position = apply(position, move)
    return moves if position.is_won else []


def _lowest_foundation_move(position: Position) -> Move | None:
    fits = [
        (position.foundations[homes[0]], source)
        for source in (*range(position.rules.piles), WASTE)
        if (pile := position.pile(source)) and (homes := position.foundations_taking(pile[-1]))
    ]
    return Move("foundation", min(fits)[1], FIRST_FIT) if fits else None
