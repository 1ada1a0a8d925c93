"""The table of the players like people: steps, safe autoplay, and taking them back.

A step is one move, or one run carried through the spaces.
"""

from diplomat.solver.kernel.constants import (
    BUILD_NONE,
    KING,
    REFILL_NONE,
    REFILL_WASTE_OR_STOCK,
    STOCK,
    WASTE,
)
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.machine import lowest_bit
from diplomat.solver.kernel.method_layouts import (
    ALL_PILES,
    BYTE,
    BYTE_BITS,
    FIRST_FOUNDATION,
    REFILL,
)

NOWHERE = -1
_KEY_FACTOR, _KEY_MASK = 0x2545F4914F6CDD1D, (1 << 56) - 1
_DICE_MASK = (1 << 32) - 1


@inline
def step_of(source: int, target: int, count: int) -> int:
    return source | target << BYTE_BITS | count << 2 * BYTE_BITS


@inline
def parts_of(step: int) -> tuple[int, int, int]:
    return step & BYTE, step >> BYTE_BITS & BYTE, step >> 2 * BYTE_BITS & BYTE


@inline
def top_of(table: Struct, pile: int) -> int:
    return table.card[pile, table.size[pile]] + 0


@inline
def roll(table: Struct, sides: int) -> int:
    """From 0 to `sides` - 1, by Marsaglia's xorshift."""
    dice = table.dice
    dice ^= dice << 13 & _DICE_MASK
    dice ^= dice >> 17
    dice ^= dice << 5 & _DICE_MASK
    table.dice = dice
    return dice * sides >> 32


@inline
def _put(table: Struct, pile: int, card: int) -> None:
    size, below = table.size[pile], top_of(table, pile)
    table.card[pile, size + 1], table.size[pile] = card, size + 1
    if pile < WASTE:
        is_built = table.rules.takes[below] >> card & 1
        table.run[pile, size + 1] = 1 + is_built * table.run[pile, size]
        table.points[pile, size + 1] = table.points[pile, size] + table.style.lying_on[below, card]
        mixed = (table.keys[pile, size] + card) * _KEY_FACTOR
        table.keys[pile, size + 1] = (mixed ^ mixed >> 29) & _KEY_MASK
    elif pile == WASTE:
        table.points[pile, size + 1] = table.points[pile, size] + table.style.in_waste[card]


@inner
def _note_foundations(table: Struct) -> None:
    needed = twice = up = 0
    for index in range(table.rules.foundations):
        height = table.size[FIRST_FOUNDATION + index]
        up += height
        if height < KING:
            bit = 1 << table.rules.sequence[index, height] + 0
            twice |= needed & bit
            needed |= bit
    table.needed, table.needed_twice, table.cards_up = needed, twice, up


@inner
def set_up(table: Struct) -> None:
    """Work out the rest from the cards and the piles' sizes."""
    for pile in range(ALL_PILES):
        size, table.size[pile] = table.size[pile], 0
        for depth in range(1, size + 1):
            _put(table, pile, table.card[pile, depth] + 0)
    table.transfers = table.steps_made = 0
    _note_foundations(table)


@inner
def _carry(table: Struct, source: int, target: int, count: int) -> None:
    left = table.size[source] - count
    for depth in range(left + 1, left + count + 1):
        _put(table, target, table.card[source, depth] + 0)
    table.size[source] = left
    if max(source, target) >= FIRST_FOUNDATION:
        _note_foundations(table)


@inline
def transfer(table: Struct, step: int) -> None:
    source, target, count = parts_of(step)
    _carry(table, source, target, count)
    table.journal[table.transfers] = step
    table.transfers += 1


@inner
def take_back(table: Struct, transfers: int) -> None:
    while table.transfers > transfers:
        table.transfers -= 1
        source, target, count = parts_of(table.journal[table.transfers])
        _carry(table, target, source, count)


@inline
def _height_for(table: Struct, foundation: int, card: int) -> int:
    """How many cards the foundation holds when it takes this one."""
    return abs((card >> 2) - (table.rules.sequence[foundation, 0] >> 2))


@inline
def _takes(table: Struct, foundation: int, card: int) -> bool:
    return table.size[FIRST_FOUNDATION + foundation] == _height_for(table, foundation, card)


@inline
def _home_of(table: Struct, card: int) -> int:
    """The first foundation that takes a needed card."""
    first, last = table.rules.homes[card & 3, 0] + 0, table.rules.homes[card & 3, 1] + 0
    return FIRST_FOUNDATION + (first if _takes(table, first, card) else last)


@inner
def _is_safe(table: Struct, source: int) -> bool:
    """As in core/autoplay.py, for a pile whose top card is needed."""
    rules, card = table.rules, top_of(table, source)
    others_to_fill = table.size[STOCK] + table.size[WASTE] - (source == WASTE)
    is_timed = source == WASTE or table.size[source] == 1
    if rules.refill != REFILL_NONE and others_to_fill and is_timed:
        return False
    if rules.builds_both_ways and table.needed_twice >> card & 1:
        return False
    waiting = met = 1 << card
    while waiting:
        card = lowest_bit(waiting)
        waiting &= waiting - 1
        ahead = KING + 0
        for side in range(2):
            home = rules.homes[card & 3, side] + 0
            ahead = min(ahead, table.size[FIRST_FOUNDATION + home] - _height_for(table, home, card))
        if ahead < 0:
            return False
        if ahead == 0:
            waiting |= rules.takes[card] & ~met
            met |= waiting
    return True


@inner
def autoplay(table: Struct) -> None:
    index, rows = 0, table.rules.rows
    while index <= rows:
        source = index if index < rows else WASTE + 0
        card = top_of(table, source)
        index += 1
        if table.needed >> card & 1 and _is_safe(table, source):
            transfer(table, step_of(source, _home_of(table, card), 1))
            index = 0


@inner
def make_step(table: Struct, step: int) -> bool:
    """With its safe moves. False if a space waits for an unseen card, which ends the line."""
    transfer(table, step)
    source, refill = step & BYTE, table.rules.refill
    if refill != REFILL_NONE and source != WASTE and not table.size[source]:
        if table.size[WASTE]:
            transfer(table, step_of(WASTE + 0, source, 1) | REFILL)
        elif refill == REFILL_WASTE_OR_STOCK and table.size[STOCK]:
            return False
    autoplay(table)
    return True


@inner
def play_step(table: Struct, step: int) -> None:
    table.steps_made += 1
    if not make_step(table, step):
        transfer(table, step_of(STOCK + 0, step & BYTE, 1) | REFILL)


@inline
def can_draw(table: Struct) -> bool:
    return table.size[STOCK] > 0 and not (table.rules.one_card_waste and table.size[WASTE])


@inner
def draw_or_redeal(table: Struct) -> bool:
    if can_draw(table):
        transfer(table, step_of(STOCK + 0, WASTE + 0, 1))
    elif table.size[WASTE] and table.redeals_used < table.rules.redeals:
        table.redeals_used += 1
        while table.size[WASTE]:
            _carry(table, WASTE + 0, STOCK + 0, 1)
        transfer(table, step_of(WASTE + 0, STOCK + 0, 0))
    else:
        return False
    table.steps_made += 1
    return True


@inner
def list_steps(table: Struct, steps: Array) -> int:
    """Every step but a draw. One space stands for all, and no whole row goes to one."""
    rules, rows = table.rules, table.rules.rows
    listed = spaces = takers = 0
    space = NOWHERE + 0
    for row in range(rows - 1, -1, -1):
        takers |= rules.takes[top_of(table, row)]
        if not table.size[row]:
            space, spaces = row, spaces + 1
    refills = rules.refill != REFILL_NONE and table.size[WASTE] + table.size[STOCK] > 0
    takes_any_card = rules.space_takes >> 4 & 1
    room = 1 << spaces if table.style.carries_runs and takes_any_card and not refills else 1
    room = 2 * KING if rules.runs else room
    for index in range(rows + 1):
        source = index if index < rows else WASTE + 0
        size, card = table.size[source], top_of(table, source)
        if table.needed >> card & 1:
            steps[listed] = step_of(source, _home_of(table, card), 1)
            listed += 1
            if rules.builds_both_ways and table.needed_twice >> card & 1:
                steps[listed] = step_of(source, FIRST_FOUNDATION + rules.homes[card & 3, 1], 1)
                listed += 1
        if not size or (rules.build == BUILD_NONE and source != WASTE):
            continue
        for count in range(1, 2 if source == WASTE else min(table.run[source, size], room) + 1):
            card = table.card[source, size - count + 1] + 0
            if takers >> card & 1 or rules.build == BUILD_NONE:
                for target in range(rows):
                    onto = top_of(table, target)
                    fits = rules.takes[onto] >> card & 1 or (onto and rules.build == BUILD_NONE)
                    if fits and target != source:
                        steps[listed] = step_of(source, target, count)
                        listed += 1
            has_room = spaces and count <= max(room // 2, 1) and rules.space_takes >> card & 1
            if has_room and (count < size or source == WASTE):
                steps[listed] = step_of(source, space, count)
                listed += 1
    return listed
