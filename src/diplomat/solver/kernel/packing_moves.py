"""The moves of the packing game."""

from diplomat.solver.kernel.constants import CLUBS_MASK, MOST_TRIES, PACKED_WASTE
from diplomat.solver.kernel.jit import inner
from diplomat.solver.kernel.layouts import Array, Struct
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

_NO_CARDS = 0


@inner
def list_state(proof: Struct, states: Array, up_once: int, up_twice: int) -> None:
    """List `proof.moved` with these foundations."""
    proof.work += 3
    states[proof.listed] = proof.moved
    state = states[proof.listed]
    state.up_once, state.up_twice, state.beaten = up_once, up_twice, False
    simplify(proof.game, state)
    proof.listed += 1


@inner
def _make_room(
    proof: Struct,
    states: Array,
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
            list_state(proof, states, up[0], up[1])
            return False
        up_once, up_twice = tried[index, 0], tried[index, 1]
        index += 1
        proof.work += 1
        loose = not_up(out[0], out[1], up_once, up_twice)
        usable = not_up(shown[0], shown[1], up_once, up_twice)
        spaces, crowded = shortage(game, loose, usable, arriving)
        if spaces <= game.spaces:
            list_state(proof, states, up_once, up_twice)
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
def _release(proof: Struct, states: Array, card: int, carries_run: bool) -> None:
    """Add the ways to move a card that `proof.moved` already has taken off its pile."""
    game, moved, bit, none = proof.game, proof.moved, 1 << card, _NO_CARDS + 0
    up = (moved.up_once, moved.up_twice)
    out, shown = released(game, moved, moved.owed + 0), released(game, moved, moved.stock + 0)
    # 1. To a row, where it lands with nothing on it. If its drawn twin has gone up, it may vanish.
    if carries_run or not not_up(out[0], out[1], up[0], up[1])[0] & bit:
        fits = _make_room(proof, states, up, out, shown, none, (none, none))
    else:
        others = (out[0] & ~bit | out[1] & bit, out[1] & ~bit)
        others_shown = (shown[0] & ~bit | shown[1] & bit, shown[1] & ~bit)
        fits = _make_room(proof, states, up, others, others_shown, bit, (none, none))
    if fits:
        return
    # 2. Straight up. Until then, the next card of its suit can only have followed its twin.
    raised, barred = suit_up_to(card), ((bit & ~shown[1]) << 4, bit << 4)
    if up[0] & bit:
        up, missing = (up[0], up[1] | raised), raised & ~shown[1]
    else:
        up, missing = (up[0] | raised, up[1]), raised & ~shown[0]
    if not missing:
        _make_room(proof, states, up, out, shown, none, barred)


@inner
def list_children(proof: Struct, states: Array, state: Struct) -> None:
    """Write the states that follow this one into `states`, from `proof.listed` on."""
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
        list_state(proof, states, state.up_once, state.up_twice)
    moved.stock = state.stock
    for row in range(game.rows):
        card = game.card[row, row_size(game, state.sizes, row)] + 0
        if card:
            moved.sizes = state.sizes - (1 << row * game.size_bits)
            count_top(game, card, -1)
            _release(proof, states, card, game.runs != 0)
            count_top(game, card, 1)
    if state.waste:  # every card drawn so far lay on this one, and must have gone first
        moved.sizes, moved.waste, moved.owed = state.sizes, state.waste - 1, state.stock
        _release(proof, states, game.card[PACKED_WASTE, state.waste] + 0, False)
