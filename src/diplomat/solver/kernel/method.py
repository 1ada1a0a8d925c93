"""The method: try every short line, play the one that scores best, or else draw.

No line turns a card, so the order of the stock has no say in any choice.
"""

from diplomat.solver.kernel.beginner import tempting_line
from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner, shipped
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.machine import count_bits
from diplomat.solver.kernel.method_layouts import LONGEST_GAME, MOST_AHEAD, REMEMBERED, TABLE
from diplomat.solver.kernel.method_table import (
    autoplay,
    draw_or_redeal,
    list_steps,
    make_step,
    play_step,
    roll,
    set_up,
    take_back,
    top_of,
)

_MUST_BE_PLAYED = 1000
"""The cost of leaving a card that bars the next draw."""


@inner
def score(table: Struct) -> int:
    """The counts of core/habits.py."""
    style, rows = table.style, table.rules.rows
    total = style.card_up * table.cards_up + table.points[WASTE, table.size[WASTE]]
    spaces = shown = 0
    for row in range(rows):
        total += table.points[row, table.size[row]]
        spaces += table.size[row] == 0
        shown |= style.shows[top_of(table, row)]
    hidden, over = table.needed, 0
    for depth in range(style.deepest):
        for row in range(rows):
            hidden &= ~(1 << table.card[row, max(table.size[row] - depth, 0)] + 0)
        over += count_bits(hidden) + count_bits(hidden & table.needed_twice)
    total += style.spaces[spaces] + style.different_top * count_bits(shown)
    return total + style.card_over_needed * over


@inline
def _merit(table: Struct) -> int:
    return score(table) - _MUST_BE_PLAYED * table.rules.one_card_waste * table.size[WASTE]


@inline
def _is_new(table: Struct, steps_left: int) -> bool:
    """False if this search has been here with as many steps left. The rows may be in any order."""
    key = table.size[WASTE]
    for row in range(table.rules.rows):
        key += table.keys[row, table.size[row]]
    slot, now = key & (REMEMBERED - 1), table.searches * MOST_AHEAD + steps_left
    if table.seen[slot] == key and table.seen_at[slot] >= now:
        return False
    table.seen[slot], table.seen_at[slot] = key, now
    return True


@inline
def _branch(table: Struct, depth: int) -> None:
    table.listed[depth] = list_steps(table, table.choices[depth])
    table.tried[depth], table.mark[depth] = 0, table.transfers


@inner
def _best_line(table: Struct, steps: int, overlooks: int) -> int:
    """Put the best line that improves the score into `table.line`, and give its length."""
    style, now = table.style, _merit(table)
    best = length = depth = looked_at = 0
    table.searches += 1
    _is_new(table, steps)
    _branch(table, depth)
    while depth >= 0:
        take_back(table, table.mark[depth])
        if table.tried[depth] == table.listed[depth] or looked_at == style.patience:
            depth -= 1
            continue
        step = table.choices[depth, table.tried[depth]]
        table.tried[depth] += 1
        if overlooks and roll(table, 100) < overlooks:
            continue
        looked_at += 1
        can_go_on = make_step(table, step)
        gain = _merit(table) - now
        if gain > 0:
            gain += roll(table, style.whim + 1)
            if gain > best or (gain == best and depth + 1 < length):
                best, length = gain, depth + 1
                for index in range(length):
                    table.line[index] = table.choices[index, table.tried[index] - 1]
        if can_go_on and depth + 1 < steps and _is_new(table, steps - depth - 1):
            depth += 1
            _branch(table, depth)
    return length


@inner
def _chosen_line(table: Struct) -> int:
    style = table.style
    if not style.steps:
        return tempting_line(table)
    is_pressed = not table.size[STOCK] or table.rules.one_card_waste
    length = _best_line(table, style.steps, 0 if is_pressed else style.overlooks)
    # The ending: with nothing to draw, look further and further before giving up.
    for steps in range(style.steps + 1, style.ending_steps + 1):
        if not length and not table.size[STOCK]:
            length = _best_line(table, steps, length)
    return length


@inner
def take_turn(table: Struct) -> bool:
    """The safe moves if there are any, or else a line, or else a draw. False at the end."""
    before = table.transfers
    autoplay(table)
    if table.transfers > before:
        return True
    length = _chosen_line(table)
    for index in range(length):
        play_step(table, table.line[index])
    return (length > 0 or draw_or_redeal(table)) and table.transfers < LONGEST_GAME


@shipped(TABLE, int)
def play(tables: Array, turns: int) -> int:
    """Play so many turns, or to the end, and give the score there."""
    table = tables[0]
    set_up(table)
    while turns and take_turn(table):
        turns -= 1
    return score(table)
