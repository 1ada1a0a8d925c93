"""The packing game: an easier game than the real one, so that losing it proves a loss.

It remembers which cards have never moved, and of the loose cards on the rows only that they
must fit somewhere. docs/proofs.md gives the argument. A pair of masks holds a set of cards with
twins: the cards that are there `once` at least, and those that are there `twice`.
"""

from diplomat.solver.kernel.constants import CLUBS_MASK, KING, PACKED_STOCK, PACKED_WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import lowest_bit

RANK_MASK = 15
ACES = RANK_MASK << 4
ALL_CARDS = CLUBS_MASK * RANK_MASK


@inline
def row_size(game: Struct, sizes: int, row: int) -> int:
    return sizes >> row * game.size_bits & (1 << game.size_bits) - 1


@inline
def up_to_rank(rank: int) -> int:
    return ALL_CARDS & (1 << 4 * (rank + 1)) - 1


@inline
def suit_up_to(card: int) -> int:
    return CLUBS_MASK << (card & 3) & (2 << card) - 1


@inline
def _count_ranks(mask: int) -> int:
    """Replace each rank's four bits with how many of them are set."""
    pairs = mask - (mask >> 1 & 0x5555555555555555)
    return (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)


@inline
def released(game: Struct, state: Struct, stock: int) -> tuple[int, int]:
    """The cards that are neither unmoved nor among the `stock` lowest of the stock."""
    once, twice = game.once[PACKED_STOCK, stock], game.twice[PACKED_STOCK, stock]
    for index in range(game.rows + 1):
        pile = index if index < game.rows else PACKED_WASTE
        size = row_size(game, state.sizes, index) if index < game.rows else state.waste + 0
        twice |= game.twice[pile, size] | once & game.once[pile, size]
        once |= game.once[pile, size]
    return ALL_CARDS & ~twice, ALL_CARDS & ~once


@inline
def is_as_good(state: Struct, other: Struct) -> bool:
    """Of two with the same cards unmoved. Lower foundations can catch up whenever that helps."""
    higher = state.up_once & ~other.up_once | state.up_twice & ~other.up_twice
    return bool(higher == 0 and state.owed >= other.owed)


@inline
def not_up(once: int, twice: int, up_once: int, up_twice: int) -> tuple[int, int]:
    return once & ~up_once | twice & ~up_twice, twice & ~up_once


@inline
def _and_higher(cards: int) -> int:
    """These cards, and all that come after them in their suits."""
    for ranks in (1, 2, 4, 8):
        cards |= cards << 4 * ranks
    return cards


@inline
def highest_foundations(
    up: tuple[int, int], shown: tuple[int, int], barred: tuple[int, int]
) -> tuple[int, int]:
    """The cards that are up once and twice if all go that can."""
    once = _and_higher(ALL_CARDS & (barred[0] | ~shown[0]) & ~up[0])
    twice = _and_higher(ALL_CARDS & (barred[1] | ~shown[1]) & ~up[1])
    return ALL_CARDS & ~once, ALL_CARDS & ~once & ~twice


@inline
def shortage(
    game: Struct, loose: tuple[int, int], usable: tuple[int, int], arriving: int
) -> tuple[int, int]:
    """How many spaces the loose cards need, and the highest ranks that need too many.

    If the spaces do not suffice, a card of one of those ranks must go up. `usable` adds the cards
    that may serve as landing places but need not. `arriving` is the mask of a card that needs a
    place and offers none.
    """
    spaces = crowded = 0
    for index in range(game.families):
        family, tops = game.family[index], game.family_tops[index]
        musts = _count_ranks(loose[0] & family) + _count_ranks(loose[1] & family)
        mays = _count_ranks(usable[0] & family) + _count_ranks(usable[1] & family)
        extra = _count_ranks(arriving & family)
        places = 0
        for shift in range(4 * KING, 4 * game.lifted, -4):
            must = musts >> shift & RANK_MASK
            spare = places - must - (extra >> shift & RANK_MASK)
            crowded |= ((spare < 0) & (spaces <= game.spaces)) * (RANK_MASK << shift & family)
            spaces += max(0, -spare)
            laid = min(must + max(0, spare), mays >> shift & RANK_MASK)
            places = laid + (tops >> shift & RANK_MASK)
    return spaces, crowded


@inline
def count_top(game: Struct, card: int, change: int) -> None:
    for index in range(game.families):
        game.family_tops[index] += change * (game.family[index] >> card & 1) << (card & ~3)


@inner
def simplify(game: Struct, state: Struct) -> None:
    """Release the cards that are as good as loose, and send up those that nothing needs."""
    lifted = up_to_rank(game.lifted)
    while True:
        safe = (state.up_twice << 4 | ACES) & ALL_CARDS
        if not game.builds_in_suit:
            lowest_missing = lowest_bit(~state.up_twice & ALL_CARDS | 1 << 4 * KING) >> 2
            safe &= up_to_rank(max(lowest_missing, game.lifted) + 1)
        free = safe | lifted
        for row in range(game.rows):
            size = row_size(game, state.sizes, row)
            while size:
                card = game.card[row, size]
                is_built = game.lands_on[card] >> game.card[row, size - 1] & 1
                if not (size == 1 or is_built or free >> card & 1):
                    break
                size -= 1
                state.sizes -= 1 << row * game.size_bits
        while state.owed == state.stock and free >> game.card[PACKED_WASTE, state.waste] & 1:
            state.waste -= 1
        once, twice = released(game, state, state.stock + 0)
        up_once = state.up_once | once & free & (state.up_once << 4 | ACES)
        up_twice = state.up_twice | twice & free & (state.up_twice << 4 | ACES) & up_once
        if up_once == state.up_once and up_twice == state.up_twice:
            return
        state.up_once, state.up_twice = up_once, up_twice
