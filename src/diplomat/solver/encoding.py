"""Between core's rules, positions and moves, and the kernels' records."""

import random
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from diplomat.core import moves as core_moves
from diplomat.core.cards import KING, PACK, SUIT_LETTERS, Card, rank_of
from diplomat.core.moves import FIRST_FIT, Move
from diplomat.core.position import Position
from diplomat.core.rules import Rules
from diplomat.solver.kernel import records
from diplomat.solver.kernel.records import FACES, FIELD, FIELD_BITS, WORD, Array, Record

_BUILDS = ("any", "suit", "alternate", "none")
_REFILLS = ("none", "waste", "waste-or-stock")
_KEYS = np.frombuffer(random.Random(104).randbytes(8 * 4 * FACES), "<u8")
EXACT_KEYS, _SHARED_KEYS, _UP_KEYS = np.split(_KEYS, [FACES, 2 * FACES])


@cache
def coarse_keys(build: str) -> Array:
    """Keys that tell cards apart only as far as building on a row does.

    They merge unlike positions, so unless they are `EXACT_KEYS` they never support a proof.
    """
    ignored = {"any": 3, "alternate": 1}.get(build)
    if ignored is None:
        return EXACT_KEYS
    keys = EXACT_KEYS.copy()
    keys[4:FACES] = _SHARED_KEYS[np.arange(4, FACES) & ~ignored]
    return keys


def new_record(kind: "np.dtype[np.void]") -> Record:
    return np.zeros(1, kind)[0]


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
def rules_record(rules: Rules) -> Record:
    record = new_record(records.RULES)
    record["rows"], record["foundations"] = rules.piles, len(rules.foundation_suits)
    record["cards"] = len(PACK) * rules.packs
    record["build"], record["refill"] = _BUILDS.index(rules.build), _REFILLS.index(rules.refill)
    record["runs"], record["redeals"] = rules.runs, rules.redeals
    record["one_card_waste"] = rules.one_card_waste
    record["builds_both_ways"] = rules.down_foundations > 0
    record["space_takes"] = mask_of(
        [c for c in PACK if rules.spaces == "any" or rank_of(c) == KING]
    )
    order = {card: _order(rules, card) for card in PACK}
    for card in PACK:
        record["order"][card] = order[card]
        record["lands_on"][card] = mask_of(_good_bases(rules, card))
        record["sooner"][card] = mask_of([other for other in PACK if order[other] < order[card]])
    for suit, letter in enumerate(SUIT_LETTERS):
        homes = rules.foundation_suits.index(letter), rules.foundation_suits.rindex(letter)
        record["homes"][suit] = homes
        record["twin"][list(homes)] = homes[::-1]
    for index, cards in enumerate(rules.foundation_cards):
        record["sequence"][index, :KING] = cards
        # Two foundations that build alike share their keys, so it is no matter which is ahead.
        direction = FACES if rank_of(cards[0]) == KING else 0
        record["up_key"][index, 1:] = _UP_KEYS[np.array(cards) + direction]
    return record


def write_snapshot(position: Position, snapshot: Record) -> None:
    piles = (*position.tableau, position.waste, position.stock[::-1])
    cards = b"".join(map(bytes, piles))
    sizes = bytes(map(len, piles))
    snapshot["cards"] = np.frombuffer(cards.ljust(records.MAX_CARDS + WORD, b"\0"), np.uint8)
    snapshot["size"] = np.frombuffer(sizes[:-2].ljust(records.MAX_ROWS, b"\0") + sizes[-2:], "u1")
    snapshot["height"][: len(position.foundations)] = position.foundations
    snapshot["redeals_used"] = position.redeals_used


def decode_line(line: Array, rules: Rules) -> list[Move]:
    decode = _decoder(rules.down_foundations > 0)
    return [decode[code] for code in line.tolist()]


class _Decoder(dict[int, Move]):
    def __init__(self, names_second_fit: bool) -> None:
        self.names_second_fit = names_second_fit

    def __missing__(self, code: int) -> Move:
        kind, source, target, count = (code >> FIELD_BITS * n & FIELD for n in range(4))
        source = core_moves.WASTE if source == records.WASTE else source
        if kind == records.TO_ROW:
            move = Move("row", source, target, count)
        elif kind == records.TO_FOUNDATION:
            move = Move("foundation", source, target if self.names_second_fit else FIRST_FIT)
        else:
            move = core_moves.DRAW if kind == records.DRAW else core_moves.REDEAL
        self[code] = move
        return move


_decoder = cache(_Decoder)
