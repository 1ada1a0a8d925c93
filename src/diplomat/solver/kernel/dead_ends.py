"""Whether a position in a search has lost its packing game. Answers are remembered.

All the arrangements of the same loose cards share one answer, so most cost a single look.
"""

import numpy as np

from diplomat.solver.kernel.board import mix
from diplomat.solver.kernel.constants import PACKED_WASTE, STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.packing import ALL_CARDS, is_as_good, row_size, suit_up_to
from diplomat.solver.kernel.packing_moves import list_children, list_state

UNKNOWN, TOO_HARD, WINS, LOST = range(4)
_MOST_STOCK = 24
"""With more cards to come, the packing game is dear and seldom lost."""


@inline
def _key(judge: Struct, state: Struct) -> np.uint64:
    return mix(mix(np.uint64(state.sizes) + judge.waste_key[state.waste]) + np.uint64(state.stock))


@inline
def _first_slot(judged: Array, key: np.uint64) -> int:
    return int(np.int64(key >> np.uint64(1)) & len(judged) - 1)


@inner
def _recall(judge: Struct, judged: Array, state: Struct) -> int:
    """A loss holds for every state that is no better, and a win for every one that is no worse."""
    if state.sizes == 0 and state.waste == 0:
        return WINS
    key, outcome = _key(judge, state), UNKNOWN
    slot = _first_slot(judged, key)
    while judged[slot].outcome != UNKNOWN:
        known = judged[slot]
        if known.cards_key == key and (
            is_as_good(known, state) if known.outcome == LOST else is_as_good(state, known)
        ):
            outcome = max(outcome, known.outcome + 0)
        slot = slot + 1 & len(judged) - 1
    return outcome


@inner
def _remember(judge: Struct, judged: Array, state: Struct, outcome: int) -> None:
    key = _key(judge, state)
    slot = _first_slot(judged, key)
    while judged[slot].outcome != UNKNOWN:
        known = judged[slot]
        if known.cards_key == key and outcome == LOST and is_as_good(state, known):
            break
        slot = slot + 1 & len(judged) - 1
    known = judged[slot]
    judge.remembered += known.outcome == UNKNOWN
    known.cards_key, known.outcome, known.owed = key, outcome, state.owed
    known.up_once, known.up_twice = state.up_once, state.up_twice


@inline
def _list_board(judge: Struct, stack: Array, board: Struct) -> None:
    """A card that is not built has never moved, so the rows are still those of the game."""
    game, state = judge.proof.game, judge.proof.moved
    state.sizes = 0
    for row in range(game.rows):
        under = board.under_run[row, board.size[row]] + 0
        state.sizes |= under + (under > 0) << row * game.size_bits
    for depth in range(board.size[WASTE]):
        card, once = board.card[WASTE, depth + 1] + 0, game.once[PACKED_WASTE, depth]
        game.card[PACKED_WASTE, depth + 1] = card
        game.once[PACKED_WASTE, depth + 1] = once | 1 << card
        game.twice[PACKED_WASTE, depth + 1] = game.twice[PACKED_WASTE, depth] | once & 1 << card
        judge.waste_key[depth + 1] = mix(judge.waste_key[depth] + np.uint64(card))
    state.waste, state.stock, state.owed = board.size[WASTE], board.size[STOCK], board.size[STOCK]
    # With one pack, a second is taken to be on the foundations already.
    once, twice = ALL_CARDS * (board.rules.foundations == 4), 0
    for foundation in range(board.rules.foundations):
        cards = suit_up_to(4 * board.height[foundation] + (board.rules.sequence[foundation, 0] & 3))
        once, twice = once | cards, twice | once & cards
    judge.proof.listed = 0
    list_state(judge.proof, stack, once, twice)


@inline
def _promise(game: Struct, state: Struct) -> int:
    """Few unmoved cards, and many rows with none."""
    promise = 0 - state.waste - state.stock
    for row in range(game.rows):
        promise -= row_size(game, state.sizes, row) or -1
    return int(promise)


@inline
def _stack_children(judge: Struct, judged: Array, stack: Array, state: Struct) -> bool:
    """Those not known to be lost, the most promising on top. True if one is known to win.

    On the stack, `same_progress` holds a state's promise.
    """
    proof, first = judge.proof, judge.proof.listed
    list_children(proof, stack, state)
    end, proof.listed = proof.listed, first
    for index in range(first, end):
        outcome = _recall(judge, judged, stack[index])
        if outcome == WINS:
            return True
        if outcome != LOST:
            stack[end], place = stack[index], proof.listed
            promise = stack[end].same_progress = _promise(proof.game, stack[end])
            while place > first and stack[place - 1].same_progress > promise:
                stack[place] = stack[place - 1]
                place -= 1
            stack[place] = stack[end]
            proof.listed += 1
    return False


@inner
def is_dead_end(judge: Struct, judged: Array, stack: Array, board: Struct) -> bool:
    """A depth-first search. A state that is `beaten` here has had its children stacked."""
    if board.size[STOCK] > _MOST_STOCK:
        return False
    if judge.remembered + judge.effort > len(judged) * 3 // 4:
        judge.remembered = 0
        for slot in range(len(judged)):
            judged[slot].outcome = UNKNOWN
    proof = judge.proof
    _list_board(judge, stack, board)
    until, outcome = proof.work + judge.effort, _recall(judge, judged, stack[0])
    if outcome != UNKNOWN:
        return outcome == LOST
    while proof.listed:
        state = stack[proof.listed - 1]
        if state.beaten:
            _remember(judge, judged, state, LOST + 0)
        if state.beaten or _recall(judge, judged, state) == LOST:
            proof.listed -= 1
        elif proof.work > until:
            _remember(judge, judged, stack[0], TOO_HARD + 0)
            return False
        else:
            state.beaten = True
            if _stack_children(judge, judged, stack, state):
                break
    for index in range(proof.listed):
        if stack[index].beaten:
            _remember(judge, judged, stack[index], WINS + 0)
    return bool(proof.listed == 0)
