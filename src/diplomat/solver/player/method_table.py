"""Between core's positions and moves, and the table on which the method's kernel plays."""

import random

from diplomat.core import moves as core_moves
from diplomat.core.moves import DRAW, FIRST_FIT, REDEAL, Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.shortcuts import single_moves
from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.method_layouts import BYTE, BYTE_BITS, FIRST_FOUNDATION, REFILL, TABLE
from diplomat.solver.player.method_style import Style, style_struct
from diplomat.solver.runtime.encoding import rules_struct
from diplomat.solver.runtime.kernels import run_kernel

TO_THE_END = -1


def table_of(position: Position, style: Style, seed: int = 0) -> Struct:
    rules = position.rules
    table = TABLE(
        rules=rules_struct(rules),
        style=style_struct(style, rules),
        dice=random.Random(seed).randrange(1, 2**32),
        redeals_used=position.redeals_used,
    )
    piles = {**dict(enumerate(position.tableau)), WASTE: position.waste}
    piles[STOCK] = position.stock[::-1]
    for index, cards in piles.items():
        table.size[index] = len(cards)
        table.card[index][1 : len(cards) + 1] = cards
    for index, height in enumerate(position.foundations, FIRST_FOUNDATION):
        table.size[index] = height
    return table


def played(position: Position, style: Style, seed: int = 0, turns: int = TO_THE_END) -> Struct:
    table = table_of(position, style, seed)
    run_kernel("method.play", table, turns)
    return table


def moves_made(position: Position, table: Struct) -> list[Move]:
    """The game on the table, which began at this position, with its runs carried card by card."""
    moves: list[Move] = []
    applied = 0
    for transfer in table.journal[: table.transfers]:
        if transfer & REFILL:
            continue
        move = _move_of(position, transfer)
        if move.count > 1 and not position.rules.runs:
            position, applied = apply_all(position, moves[applied:]), len(moves)
            moves += single_moves(position, move)
        else:
            moves.append(move)
    return moves


def _move_of(position: Position, transfer: int) -> Move:
    source, target, count = (transfer >> BYTE_BITS * field & BYTE for field in range(3))
    if STOCK in (source, target):
        return DRAW if source == STOCK else REDEAL
    source = core_moves.WASTE if source == WASTE else source
    if target < FIRST_FOUNDATION:
        return Move("row", source, target, count)
    is_a_choice = position.rules.down_foundations > 0
    return Move("foundation", source, target - FIRST_FOUNDATION if is_a_choice else FIRST_FIT)
