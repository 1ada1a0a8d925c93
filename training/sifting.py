"""Shuffling and playing millions of deals inside one kernel.

The shuffle is that of core/deals.py for two packs and numbers from 32000 to 2**32 - 1, which
needs Python's Mersenne Twister.
"""

import numpy as np

from diplomat.core.cards import PACK
from diplomat.core.deals import deal
from diplomat.core.rules import find_rules
from diplomat.solver.kernel.constants import STOCK
from diplomat.solver.kernel.jit import as_array, entry, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.method import take_turn
from diplomat.solver.kernel.method_layouts import ALL_PILES
from diplomat.solver.kernel.method_table import set_up
from diplomat.solver.player.method_style import Style
from diplomat.solver.player.method_table import table_of

_WORDS, _SHIFT, _MASK = 624, 397, 0xFFFFFFFF
_PACKS = np.array(PACK * 2)


def _unseeded() -> Array:
    words = [19650218]
    for index in range(1, _WORDS):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + index) & _MASK)
    return np.array(words)


_UNSEEDED = _unseeded()


@inner
def _seed(state: Array, number: int) -> None:
    word = _UNSEEDED[0]
    for index in range(1, _WORDS):
        word = state[index] = ((_UNSEEDED[index] ^ (word ^ word >> 30) * 1664525) + number) & _MASK
    word = state[1] = ((state[1] ^ (word ^ word >> 30) * 1664525) + number) & _MASK
    for index in range(2, _WORDS):
        word = state[index] = ((state[index] ^ (word ^ word >> 30) * 1566083941) - index) & _MASK
    state[1] = ((state[1] ^ (word ^ word >> 30) * 1566083941) - 1) & _MASK
    state[0] = 0x80000000


@inner
def _output(state: Array, index: int) -> int:
    """One of the first 227, which depend on the seeded state alone."""
    joined = state[index] & 0x80000000 | state[index + 1] & 0x7FFFFFFF
    word: int = state[index + _SHIFT] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


@inner
def _shuffle(number: int, state: Array, pack: Array, order: Array) -> None:
    """Put the deal's cards into `order`, as they are dealt."""
    _seed(state, number)
    for index in range(len(pack)):
        pack[index] = _PACKS[index]
    for place in range(len(pack)):
        left = len(pack) - place
        bits = (_output(state, 2 * place) >> 5 << 26) + (_output(state, 2 * place + 1) >> 6)
        other = int(bits / 2.0**53 * left)
        order[place], pack[other] = pack[other], pack[left - 1]


@inner
def _cards_up(table: Struct, order: Array, dealt: int) -> int:
    rows = table.rules.rows
    for pile in range(ALL_PILES):
        table.size[pile] = 0
    for place in range(len(order)):
        pile = place % rows if place < dealt else STOCK + 0
        table.size[pile] += 1
        table.card[pile, table.size[pile] if place < dealt else len(order) - place] = order[place]
    set_up(table)
    while take_turn(table):
        pass
    return int(table.cards_up)


@entry
def _try_deals(
    first: int, worth: Array, least: float, tables: Array, dealt: int, work: Array, up: Array
) -> None:
    cards = len(_PACKS)
    pack, order, state = work[:cards], work[cards : 2 * cards], work[2 * cards :]
    for offset in range(len(up)):
        _shuffle(first + offset, state, pack, order)
        promise = 0.0
        for place in range(cards):
            promise += worth[place, order[place] >> 2]
        if promise >= least:
            up[offset] = _cards_up(tables[0], order, dealt)


def try_deals(first: int, count: int, style: Style, worth: Array, least: float) -> Array:
    """The cards up after one game of each deal of Diplomat, or 0 where it was not worth playing.

    That is where `worth[place, rank]` adds up to less than `least` over the cards as dealt.
    """
    rules = find_rules()
    tables = as_array(table_of(deal(rules, first), style, first))
    work, up = np.zeros(2 * len(_PACKS) + _WORDS, np.int64), np.zeros(count, np.int64)
    _try_deals(first, worth, least, tables, rules.piles * rules.depth, work, up)
    return up
