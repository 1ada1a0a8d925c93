"""Proofs that a position is lost, by exhausting an easier game."""

from ctypes import c_int32, sizeof

from diplomat.core.cards import PACK, Card, is_red, rank_of, suit_of
from diplomat.core.position import Position
from diplomat.solver.budget import PROOF_MEMORY_SHARE, Budget
from diplomat.solver.kernel.constants import (
    EXHAUSTED,
    FULL,
    MOST_CHILDREN,
    PACKED_ROWS,
    PACKED_STOCK,
    PACKED_WASTE,
    PAUSED,
    SIZES_BITS,
    WORK_PER_NODE,
)
from diplomat.solver.kernel.layouts import PACKING_STATE, PROOF, Array, Struct
from diplomat.solver.runtime.encoding import mask_of, rules_struct
from diplomat.solver.runtime.kernels import allocate, run_kernel

LIFTED_RANKS = (6, 4, 0)
_SLICE = 4000
_FIRST_STATES = 2 * MOST_CHILDREN
_BYTES_PER_STATE = sizeof(PACKING_STATE) + 3 * 4


def can_pack(position: Position) -> bool:
    """Whether the packing game is an easier form of this one."""
    rules = position.rules
    return (
        rules.refill == "none"
        and rules.build != "none"
        and position.redeals_used == rules.redeals
        and rules.piles <= PACKED_ROWS
        and max(map(len, position.tableau)) < 1 << _size_bits(position)
    )


def _size_bits(position: Position) -> int:
    return min(SIZES_BITS // position.rules.piles, 7)


class Prover:
    """Searches several packing games, easiest first. The more ranks are lifted, the easier."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._searches: list[PackingSearch] | None = None

    @property
    def has_failed(self) -> bool:
        """There was a packing game, and nothing more is to be had from it."""
        return self._searches == [] and can_pack(self._position)

    def proves_loss(self, nodes: int, budget: Budget) -> bool:
        """Search on for about this many nodes."""
        if self._searches is None:
            ranks = LIFTED_RANKS if can_pack(self._position) else ()
            self._searches = [PackingSearch(self._position, rank) for rank in ranks]
        end = budget.spent + nodes
        while self._searches and budget.spent < end and not budget.is_spent():
            status = self._searches[0].advance(budget)
            if status == EXHAUSTED:
                return True
            if status != PAUSED:
                del self._searches[0]
        return False


class PackingSearch:
    """A search of the packing game in which cards up to the rank `lifted` take no room."""

    def __init__(self, position: Position, lifted: int) -> None:
        self._position, self.lifted = position, lifted
        self._states: Array = ()

    def __reduce__(self) -> tuple[object, ...]:
        """A pickled search begins again, since its table is too large to pass around."""
        return PackingSearch, (self._position, self.lifted)

    def advance(self, budget: Budget) -> int:
        """Search on for one slice, and return the kernel's status."""
        if not len(self._states):
            self._begin(_FIRST_STATES)
        done = self._proof.work
        until = done + min(_SLICE, budget.nodes_left()) * WORK_PER_NODE
        status = run_kernel(
            "packing_search.advance_proof", self._proof, self._states, self._table, until
        )
        budget.spent += 1 + (self._proof.work - done) // WORK_PER_NODE
        most = int(budget.memory * PROOF_MEMORY_SHARE) // _BYTES_PER_STATE
        if status == FULL and len(self._states) < most:
            self._begin(most)
            return PAUSED
        return status

    def _begin(self, states: int) -> None:
        self._proof = PROOF()
        write_game(self._position, self.lifted, self._proof.game)
        _write_start(self._position, self._proof.moved)
        self._states = allocate(PACKING_STATE, states)
        self._table = (c_int32 * (1 << (states * 4 // 3).bit_length()))()


def _family(card: Card, build: str) -> int:
    return {"suit": suit_of(card), "alternate": (rank_of(card) + is_red(card)) % 2}.get(build, 0)


def write_game(position: Position, lifted: int, game: Struct) -> None:
    rules = position.rules
    game.rows, game.runs, game.lifted = rules.piles, rules.runs, lifted
    game.size_bits = _size_bits(position)
    game.builds_in_suit = rules.build == "suit"
    game.lands_on = rules_struct(rules).lands_on
    families = [0] * 4
    for card in PACK:
        families[_family(card, rules.build)] |= 1 << card
    game.family, game.families = tuple(families), sum(map(bool, families))
    piles = dict(enumerate(position.tableau))
    piles |= {PACKED_WASTE: position.waste, PACKED_STOCK: position.stock[::-1]}
    for index, pile in piles.items():
        once, twice = [0], [0]
        for card in pile:
            twice.append(twice[-1] | once[-1] & 1 << card)
            once.append(once[-1] | 1 << card)
        for field, values in (("card", (0, *pile)), ("once", once), ("twice", twice)):
            getattr(game, field)[index][: len(values)] = values


def _write_start(position: Position, state: Struct) -> None:
    sizes = map(len, position.tableau)
    state.sizes = sum(size << row * _size_bits(position) for row, size in enumerate(sizes))
    state.waste = len(position.waste)
    state.stock = state.owed = len(position.stock)
    # With one pack, a second is taken to be on the foundations already.
    once, twice = mask_of(list(PACK)) if position.rules.packs == 1 else 0, 0
    for index in range(len(position.foundations)):
        cards = mask_of(list(position.foundation_pile(index)))
        once, twice = once | cards, twice | once & cards
    state.up_once, state.up_twice = once, twice
