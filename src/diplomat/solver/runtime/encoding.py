"""Between core's rules, positions and moves, and the kernels' structs."""

import random
import struct
from collections.abc import Iterable
from functools import cache, lru_cache

from diplomat.core import moves as core_moves
from diplomat.core.cards import KING, PACK, SUIT_LETTERS, Card, rank_of
from diplomat.core.moves import FIRST_FIT, Move
from diplomat.core.position import Position
from diplomat.core.rules import Rules
from diplomat.solver.kernel.constants import (
    DRAW,
    FACES,
    FIELD,
    FIELD_BITS,
    MAX_CARDS,
    MAX_FOUNDATIONS,
    MAX_MOVES,
    MAX_PASSES,
    MAX_ROWS,
    MAX_STEPS,
    TO_FOUNDATION,
    TO_ROW,
    WASTE,
    WORD,
)
from diplomat.solver.kernel.layouts import KEYS, RULES, SNAPSHOT, Array, Struct

_BUILDS = ("any", "suit", "alternate", "none")
_REFILLS = ("none", "waste", "waste-or-stock")
_KEYS = struct.unpack(f"<{4 * FACES}Q", random.Random(104).randbytes(8 * 4 * FACES))
EXACT_KEYS = KEYS(*_KEYS[:FACES])
_SHARED_KEYS, _UP_KEYS = _KEYS[FACES : 2 * FACES], _KEYS[2 * FACES :]


@lru_cache(maxsize=64)
def coarse_keys(build: str, told_apart: int = 0) -> Array:
    """Keys that tell cards apart only as far as building does, but for the mask `told_apart`."""
    ignored = {"any": 3, "alternate": 1}.get(build)
    if ignored is None:
        return EXACT_KEYS
    keys = KEYS(*EXACT_KEYS)
    for card in PACK:
        if not told_apart >> card & 1:
            keys[card] = _SHARED_KEYS[card & ~ignored]
    return keys


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def _order(rules: Rules, card: Card) -> int:
    """From 1: how early a foundation can take a copy of the card that was not dealt to one."""
    return 1 + min((height for _, height in rules.homes[card] if height), default=0)


def _good_bases(rules: Rules, card: Card) -> Iterable[Card]:
    """Where rows are not built, a card's neighbours in suit are what it lies best on."""
    if rules.build == "none":
        return [other for other in PACK if abs(other - card) == 4]
    return rules.landings[card]


@lru_cache(maxsize=64)
def rules_struct(rules: Rules) -> Struct:
    if not fits_kernels(rules):
        raise AssertionError(f"the kernels have no room for {rules.key}")
    tables = RULES(
        rows=rules.piles,
        foundations=len(rules.foundation_suits),
        cards=len(PACK) * rules.packs,
        build=_BUILDS.index(rules.build),
        refill=_REFILLS.index(rules.refill),
        runs=rules.runs,
        redeals=rules.redeals,
        one_card_waste=rules.one_card_waste,
        builds_both_ways=rules.down_foundations > 0,
        space_takes=mask_of(c for c in PACK if rules.spaces == "any" or rank_of(c) == KING),
    )
    order = {card: _order(rules, card) for card in PACK}
    for card in PACK:
        tables.order[card] = order[card]
        tables.lands_on[card] = mask_of(_good_bases(rules, card))
        tables.takes[card] = mask_of(other for other in PACK if card in rules.landings[other])
        tables.sooner[card] = mask_of(other for other in PACK if order[other] < order[card])
    for suit, letter in enumerate(SUIT_LETTERS):
        first, last = rules.foundation_suits.index(letter), rules.foundation_suits.rindex(letter)
        tables.homes[suit] = (first, last)
        tables.twin[first], tables.twin[last] = last, first
    for index, cards in enumerate(rules.foundation_cards):
        tables.sequence[index][:KING] = cards
        # Two foundations that build alike share their keys, so it is no matter which is ahead.
        direction = FACES if rank_of(cards[0]) == KING else 0
        tables.up_key[index][1:] = [_UP_KEYS[card + direction] for card in cards]
    return tables


def fits_kernels(rules: Rules) -> bool:
    """The kernels check no index, so their arrays must hold any position under these rules."""
    cards, sources = len(PACK) * rules.packs, rules.piles + 1
    # A source has two foundations and one run for each row; each card may head a run to a space.
    moves = (2 + rules.piles) * (1 if rules.build == "none" else sources) + 2 * sources + cards
    # Each card is taken and put down by a redeal, by the filling of a space and by going up.
    # Digging moves a card twice at most.
    steps = 6 * cards + 1 + 4 * KING
    return (
        rules.piles <= MAX_ROWS
        and cards <= MAX_CARDS
        and len(rules.foundation_suits) <= MAX_FOUNDATIONS
        and rules.redeals < MAX_PASSES
        and moves <= MAX_MOVES
        and steps <= MAX_STEPS
    )


def snapshot_of(position: Position) -> Struct:
    piles = (*position.tableau, position.waste, position.stock[::-1])
    sizes = bytes(map(len, piles))
    fields = (
        b"".join(map(bytes, piles)).ljust(MAX_CARDS + WORD, b"\0"),
        sizes[:-2].ljust(MAX_ROWS, b"\0") + sizes[-2:],
        bytes(position.foundations).ljust(MAX_FOUNDATIONS, b"\0"),
        bytes([position.redeals_used]),
    )
    return SNAPSHOT.from_buffer_copy(b"".join(fields))


def decode_line(line: Iterable[int], rules: Rules) -> list[Move]:
    decode = _decoder(rules.down_foundations > 0)
    return [decode[code] for code in line]


class _Decoder(dict[int, Move]):
    def __init__(self, names_second_fit: bool) -> None:
        self.names_second_fit = names_second_fit

    def __missing__(self, code: int) -> Move:
        kind, source, target, count = (code >> FIELD_BITS * n & FIELD for n in range(4))
        source = core_moves.WASTE if source == WASTE else source
        if kind == TO_ROW:
            move = Move("row", source, target, count)
        elif kind == TO_FOUNDATION:
            move = Move("foundation", source, target if self.names_second_fit else FIRST_FIT)
        else:
            move = core_moves.DRAW if kind == DRAW else core_moves.REDEAL
        self[code] = move
        return move


_decoder = cache(_Decoder)
