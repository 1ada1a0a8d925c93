"""Exhaustive search of the packing game. States are compared whole, never by a hash alone."""

from ctypes import c_int32

import numpy as np

from diplomat.solver.kernel.board import mix
from diplomat.solver.kernel.constants import (
    CLUBS_MASK,
    EXHAUSTED,
    FULL,
    MAX_CARDS,
    MOST_CHILDREN,
    MOST_TRIES,
    PACKED_WASTE,
    PAUSED,
    WON,
)
from diplomat.solver.kernel.jit import inline, inner, shipped
from diplomat.solver.kernel.layouts import PACKING_STATE, PROOF, Array, Struct
from diplomat.solver.kernel.machine import lowest_bit
from diplomat.solver.kernel.packing import (
    count_top,
    highest_foundations,
    not_up,
    released,
    row_size,
    shortage,
    simplify,
    suit_up_to,
)

NONE = 0
_DIVE_EVERY = 16


@inline
def _is_as_good(state: Struct, other: Struct) -> bool:
    """A loose card can go up whenever that helps, so lower foundations leave more choice."""
    higher = state.up_once & ~other.up_once | state.up_twice & ~other.up_twice
    return bool(higher == 0 and state.owed >= other.owed)


@inner
def _add(proof: Struct, states: Array, table: Array, up_once: int, up_twice: int) -> None:
    """Open `proof.moved` with these foundations, unless a known state is as good."""
    proof.work += 3
    states[proof.states] = proof.moved
    state = states[proof.states]
    state.up_once, state.up_twice, state.beaten = up_once, up_twice, False
    simplify(proof.game, state)
    key = mix(mix(np.uint64(state.sizes)) + np.uint64(state.waste << 8 | state.stock))
    slot = np.int64(key >> np.uint64(1)) & len(table) - 1
    while table[slot] != NONE:
        known = states[table[slot]]
        if known.sizes == state.sizes and known.waste == state.waste and known.stock == state.stock:
            break
        slot = slot + 1 & len(table) - 1
    rival = table[slot]
    while rival != NONE:
        if _is_as_good(states[rival], state):
            return
        states[rival].beaten |= _is_as_good(state, states[rival])
        rival = states[rival].same_cards
    unmoved = state.waste + state.stock + 0
    for row in range(proof.game.rows):
        unmoved += row_size(proof.game, state.sizes, row)
    state.same_cards, table[slot] = table[slot], proof.states
    state.same_progress, proof.open[unmoved] = proof.open[unmoved], proof.states
    proof.states += 1


@inner
def _make_room(
    proof: Struct,
    states: Array,
    table: Array,
    up: tuple[int, int],
    out: tuple[int, int],
    shown: tuple[int, int],
    arriving: int,
    barred: tuple[int, int],
) -> bool:
    """Add `proof.moved` with each least way of sending cards up that lets the rest fit.

    The cards `out` must be loose or up, and those `shown` may be. Those `barred` may not go up,
    for the first time and for the second. True if none had to go up.
    """
    game, tried = proof.game, proof.tried
    tried[0, 0], tried[0, 1] = up
    highest = highest_foundations(up, shown, barred)
    left_loose = not_up(out[0], out[1], highest[0], highest[1])
    index, count = 0, 1
    while index < count:
        if count > MOST_TRIES:  # supposing that they fit only makes the game easier
            _add(proof, states, table, up[0], up[1])
            return False
        up_once, up_twice = tried[index, 0], tried[index, 1]
        index += 1
        proof.work += 1
        loose = not_up(out[0], out[1], up_once, up_twice)
        usable = not_up(shown[0], shown[1], up_once, up_twice)
        spaces, crowded = shortage(game, loose, usable, arriving)
        if spaces <= game.spaces:
            _add(proof, states, table, up_once, up_twice)
            if index == 1:
                return True
            continue
        # Give up if they would not fit even with each card up or loose, as suits best.
        if shortage(game, left_loose, usable, arriving)[0] > game.spaces:
            continue
        for choice in range(8):
            is_second = choice & 1
            helpful = crowded & loose[0] & CLUBS_MASK << (choice >> 1)
            helpful &= up_once if is_second else ~up_once
            if not helpful:
                continue
            raised = suit_up_to(lowest_bit(helpful))
            if raised & ~highest[is_second]:
                continue
            tried[count, 0], tried[count, 1] = up_once | raised, up_twice | raised * is_second
            same = 0
            while tried[same, 0] != tried[count, 0] or tried[same, 1] != tried[count, 1]:
                same += 1
            count += same == count
    return False


@inner
def _release(proof: Struct, states: Array, table: Array, card: int, carries_run: bool) -> None:
    """Add the ways to move a card that `proof.moved` already has taken off its pile."""
    game, moved, bit = proof.game, proof.moved, 1 << card
    up = (moved.up_once, moved.up_twice)
    out, shown = released(game, moved, moved.owed + 0), released(game, moved, moved.stock + 0)
    # 1. To a row, where it lands with nothing on it. If its drawn twin has gone up, it may vanish.
    if carries_run or not not_up(out[0], out[1], up[0], up[1])[0] & bit:
        fits = _make_room(proof, states, table, up, out, shown, 0, (0, 0))
    else:
        others = (out[0] & ~bit | out[1] & bit, out[1] & ~bit)
        others_shown = (shown[0] & ~bit | shown[1] & bit, shown[1] & ~bit)
        fits = _make_room(proof, states, table, up, others, others_shown, bit, (0, 0))
    if fits:
        return
    # 2. Straight up. Until then, the next card of its suit can only have followed its twin.
    raised, barred = suit_up_to(card), ((bit & ~shown[1]) << 4, bit << 4)
    if up[0] & bit:
        up, missing = (up[0], up[1] | raised), raised & ~shown[1]
    else:
        up, missing = (up[0] | raised, up[1]), raised & ~shown[0]
    if not missing:
        _make_room(proof, states, table, up, out, shown, 0, barred)


@inner
def _expand(proof: Struct, states: Array, table: Array, state: Struct) -> None:
    game, moved = proof.game, proof.moved
    game.spaces = 0
    for family in range(game.families):
        game.family_tops[family] = 0
    for row in range(game.rows):
        game.spaces += row_size(game, state.sizes, row) == 0
        count_top(game, game.card[row, row_size(game, state.sizes, row)] + 0, 1)
    moved.up_once, moved.up_twice = state.up_once, state.up_twice
    moved.sizes, moved.waste, moved.owed = state.sizes, state.waste, state.owed
    if state.stock:
        moved.stock = state.stock - 1
        _add(proof, states, table, state.up_once, state.up_twice)
    moved.stock = state.stock
    for row in range(game.rows):
        card = game.card[row, row_size(game, state.sizes, row)] + 0
        if card:
            moved.sizes = state.sizes - (1 << row * game.size_bits)
            count_top(game, card, -1)
            _release(proof, states, table, card, game.runs != 0)
            count_top(game, card, 1)
    if state.waste:  # every card drawn so far lay on this one, and must have gone first
        moved.sizes, moved.waste, moved.owed = state.sizes, state.waste - 1, state.stock
        _release(proof, states, table, game.card[PACKED_WASTE, state.waste] + 0, False)


@shipped(PROOF, PACKING_STATE, c_int32, int)
def advance_proof(proofs: Array, states: Array, table: Array, until: int) -> int:
    """Search on until that much work is done. The table must start as zeros."""
    proof = proofs[0]
    if proof.states == 0:
        proof.states = 1
        _add(proof, states, table, proof.moved.up_once, proof.moved.up_twice)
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
            _expand(proof, states, table, state)
    return PAUSED
