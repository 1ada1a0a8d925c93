"""Listing and making moves."""

from diplomat.solver.kernel.board import (
    REDEALT,
    mix,
    note,
    nth_pile,
    put,
    raise_foundation,
    set_redeals,
    take,
    top_card,
    top_cards,
)
from diplomat.solver.kernel.constants import (
    BUILD_NONE,
    DRAW,
    FIELD,
    FIELD_BITS,
    NO_MOVE,
    REDEAL,
    REFILL_WASTE_OR_STOCK,
    STOCK,
    TO_FOUNDATION,
    TO_ROW,
    WASTE,
)
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.machine import lowest_bit
from diplomat.solver.kernel.visited import was_visited


@inline
def encode(kind: int, source: int, target: int, count: int) -> int:
    return kind | source << FIELD_BITS | target << 2 * FIELD_BITS | count << 3 * FIELD_BITS


@inline
def kind_of(move: int) -> int:
    return move & FIELD


@inline
def source_of(move: int) -> int:
    return move >> FIELD_BITS & FIELD


@inline
def target_of(move: int) -> int:
    return move >> 2 * FIELD_BITS & FIELD


@inline
def count_of(move: int) -> int:
    return move >> 3 * FIELD_BITS & FIELD


@inline
def is_won(board: Struct) -> bool:
    return bool(board.cards_up == board.rules.cards)


@inline
def _takes(board: Struct, foundation: int, card: int) -> bool:
    return bool(board.rules.sequence[foundation, board.height[foundation]] == card)


@inline
def _home_for(board: Struct, card: int) -> int:
    """The first foundation that takes a needed card."""
    homes = board.rules.homes
    return int(homes[card & 3, 0 if _takes(board, homes[card & 3, 0] + 0, card) else 1] + 0)


@inline
def add_move(board: Struct, listed: int, move: int) -> int:
    board.moves[listed] = move
    return listed + 1


@inline
def list_foundation_moves(board: Struct, listed: int, source: int) -> int:
    card = top_card(board, source)
    if board.needed >> card & 1:
        home = _home_for(board, card)
        listed = add_move(board, listed, encode(TO_FOUNDATION, source, home, 1))
        twin = board.rules.twin[home] + 0
        if board.rules.builds_both_ways and _takes(board, twin, card):
            listed = add_move(board, listed, encode(TO_FOUNDATION, source, twin, 1))
    return listed


@inner
def list_moves(board: Struct) -> int:
    """Fill `board.moves` and return their number. Empty rows are alike, so one is tried."""
    rules = board.rules
    space, tops = -1, 0
    for row in range(rules.rows - 1, -1, -1):
        tops |= 1 << top_card(board, row)
        space = row if board.size[row] == 0 else space
    listed = 0
    for index in range(rules.rows + 1):
        source = nth_pile(board, index)
        size = board.size[source] + 0
        if size == 0:
            continue
        listed = list_foundation_moves(board, listed, source)
        if rules.build == BUILD_NONE:
            for row in range(rules.rows if source == WASTE else 0):
                if board.size[row] or row == space:
                    listed = add_move(board, listed, encode(TO_ROW, source, row, 1))
            continue
        for count in range(1, size + 1):
            card = board.card[source, size + 1 - count] + 0
            bases = rules.lands_on[card]
            if bases & tops:
                targets = 0
                for row in range(rules.rows):
                    targets |= (bases >> top_card(board, row) & 1) << row
                while targets:
                    listed = add_move(
                        board, listed, encode(TO_ROW, source, lowest_bit(targets), count)
                    )
                    targets &= targets - 1
            changes_something = count < size or source == WASTE or rules.refill != 0
            if space >= 0 and changes_something and rules.space_takes >> card & 1:
                listed = add_move(board, listed, encode(TO_ROW, source, space, count))
            in_run = bases >> board.card[source, size - count] & 1
            if not rules.runs or source == WASTE or not in_run:
                break
    if board.size[STOCK]:
        if not (rules.one_card_waste and board.size[WASTE]):
            listed = add_move(board, listed, DRAW + 0)
    elif board.size[WASTE] and board.redeals_used < rules.redeals:
        listed = add_move(board, listed, REDEAL + 0)
    return listed


@inner
def play(board: Struct, move: int) -> bool:
    """Make a listed move. True if it leaves a space waiting for an unseen card."""
    kind, source, target = kind_of(move), source_of(move), target_of(move)
    if kind == DRAW:
        put(board, WASTE, take(board, STOCK))
        return False
    if kind == REDEAL:
        while board.size[WASTE]:
            put(board, STOCK, take(board, WASTE))
        set_redeals(board, board.redeals_used + 1)
        note(board, REDEALT, 0, 0)
        return False
    if kind == TO_FOUNDATION:
        take(board, source)
        raise_foundation(board, target)
    else:
        size, count = board.size[source] + 0, count_of(move)
        for depth in range(size + 1 - count, size + 1):
            put(board, target, board.card[source, depth] + 0)
        for _ in range(count):
            take(board, source)
    if board.rules.refill and source != WASTE and board.size[source] == 0:
        if board.size[WASTE]:
            put(board, source, take(board, WASTE))
        elif board.rules.refill == REFILL_WASTE_OR_STOCK and board.size[STOCK]:
            if board.blind:
                return True
            put(board, source, take(board, STOCK))
    return False


@inline
def leads_back(board: Struct, move: int, table: Array) -> bool:
    """A quick test, without making it, of whether a move leads to a visited position."""
    source, target = source_of(move), target_of(move)
    if move != encode(TO_ROW, source, target, 1) or board.rules.refill:
        return False
    size, onto = board.size[source] + 0, board.keys[target, board.size[target]]
    taken = board.keys[source, size - 1] - board.keys[source, size]
    put_down = mix(onto + board.card_key[board.card[source, size]]) - onto
    return was_visited(table, board.key + taken + put_down)


@inline
def safe_move(board: Struct) -> int:
    """A foundation move that can never cost the game, or NO_MOVE."""
    for index in range(board.rules.rows + 1):
        source = nth_pile(board, index)
        card = top_card(board, source)
        if board.safe >> card & 1:
            # Where spaces fill by themselves, a lone card is a way to choose the moment.
            is_lone = board.rules.refill != 0 and (source == WASTE or board.size[source] == 1)
            if is_lone and board.size[STOCK] + board.size[WASTE] > (source == WASTE):
                continue
            return encode(TO_FOUNDATION, source, _home_for(board, card), 1)
    return NO_MOVE


@inner
def settle(board: Struct) -> None:
    """Make every move that needs no choice."""
    while True:
        tops = top_cards(board) | 1 << top_card(board, WASTE + 0)
        if not tops & board.safe:  # the usual case, found without branching
            return
        move = safe_move(board)
        if move == NO_MOVE:
            return
        play(board, move)
