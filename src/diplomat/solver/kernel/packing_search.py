"""Exhaustive search of the packing game. States are compared whole, never by a hash alone."""

from ctypes import c_int32

import numpy as np

from diplomat.solver.kernel.board import mix
from diplomat.solver.kernel.constants import (
    EXHAUSTED,
    FULL,
    MAX_CARDS,
    MOST_CHILDREN,
    PAUSED,
    WON,
)
from diplomat.solver.kernel.jit import inner, shipped
from diplomat.solver.kernel.layouts import PACKING_STATE, PROOF, Array, Struct
from diplomat.solver.kernel.packing import is_as_good, row_size
from diplomat.solver.kernel.packing_moves import list_children, list_state

NONE = 0
_DIVE_EVERY = 16


@inner
def _add(proof: Struct, states: Array, table: Array, listed: int) -> None:
    """Open a listed state, unless a known one is as good."""
    states[proof.states] = states[listed]
    state = states[proof.states]
    key = mix(mix(np.uint64(state.sizes)) + np.uint64(state.waste << 8 | state.stock))
    slot = np.int64(key >> np.uint64(1)) & len(table) - 1
    while table[slot] != NONE:
        known = states[table[slot]]
        if known.sizes == state.sizes and known.waste == state.waste and known.stock == state.stock:
            break
        slot = slot + 1 & len(table) - 1
    rival = table[slot]
    while rival != NONE:
        if is_as_good(states[rival], state):
            return
        states[rival].beaten |= is_as_good(state, states[rival])
        rival = states[rival].same_cards
    unmoved = state.waste + state.stock + 0
    for row in range(proof.game.rows):
        unmoved += row_size(proof.game, state.sizes, row)
    state.same_cards, table[slot] = table[slot], proof.states
    state.same_progress, proof.open[unmoved] = proof.open[unmoved], proof.states
    proof.states += 1


@shipped(PROOF, PACKING_STATE, c_int32, int)
def advance_proof(proofs: Array, states: Array, table: Array, until: int) -> int:
    """Search on until that much work is done. The table must start as zeros."""
    proof = proofs[0]
    if proof.states == 0:
        proof.states = proof.listed = 1
        list_state(proof, states, proof.moved.up_once, proof.moved.up_twice)
        _add(proof, states, table, proof.states)
    while proof.work < until:
        if proof.states + MOST_CHILDREN > min(len(states), len(table) * 3 // 4):
            return FULL
        # Taking the least advanced state first wastes least work on states that are then beaten.
        # Now and then the most advanced is taken instead, which finds a win early.
        proof.turn += 1
        step = 1 if proof.turn % _DIVE_EVERY == 0 else -1
        unmoved = 0 if step == 1 else MAX_CARDS
        while 0 <= unmoved <= MAX_CARDS and proof.open[unmoved] == NONE:
            unmoved += step
        if not 0 <= unmoved <= MAX_CARDS:
            return EXHAUSTED
        if unmoved == 0:
            return WON
        state = states[proof.open[unmoved]]
        proof.open[unmoved] = state.same_progress
        if not state.beaten:
            proof.listed = proof.states
            list_children(proof, states, state)
            for listed in range(proof.states, proof.listed):
                _add(proof, states, table, listed)
    return PAUSED
