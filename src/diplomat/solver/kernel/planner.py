"""The fair player's search: the best position to reach before the next unseen card shows."""

from ctypes import c_int32

import numpy as np

from diplomat.solver.kernel.board import take_back, top_card
from diplomat.solver.kernel.constants import (
    DRAW,
    FACES,
    MAX_CARDS,
    MAX_MOVES,
    MOST_PLAN_NODES,
    NO_MOVE,
    TO_ROW,
    WASTE,
)
from diplomat.solver.kernel.jit import inner, shipped
from diplomat.solver.kernel.layouts import (
    BOARD,
    NETWORK_ROW,
    NODE,
    PLANNER,
    SNAPSHOT,
    Array,
    Struct,
)
from diplomat.solver.kernel.moves import kind_of, leads_back, list_moves, play, settle
from diplomat.solver.kernel.network import evaluate, prepare, prior_value
from diplomat.solver.kernel.snapshots import load, save, set_up
from diplomat.solver.kernel.tree import NONE, ROOT, add_node, meld, without_top, write_line
from diplomat.solver.kernel.visited import forget_all, visit

COST_PER_LOG_ODDS = 4096


@inner
def _choose_keys(planner: Struct, board: Struct) -> None:
    """Tell suits apart only in the cards that a foundation needs next."""
    for card in range(FACES):
        board.card_key[card] = planner.coarse_key[card]
    for foundation in range(board.rules.foundations):
        card = board.rules.sequence[foundation, planner.start.height[foundation]]
        board.card_key[card] = planner.exact_key[card]


@inner
def _outline(planner: Struct, board: Struct) -> np.uint64:
    outline = np.uint64(board.size[WASTE] + board.cards_up * MAX_CARDS)
    for row in range(board.rules.rows):
        outline += planner.coarse_key[top_card(board, row)]
    return outline


@inner
def _consider(
    planner: Struct, board: Struct, network: Array, nodes: Array, parent: int, move: int, ends: bool
) -> int:
    """Value the position on the board and give it a node."""
    index = int(planner.count)
    planner.count += 1
    length = 0 if parent == NONE else nodes[parent].length + (kind_of(move) == TO_ROW)
    prior = prior_value(board, network)
    value = prior + evaluate(board, planner.evaluator, network)
    merit = value - length * planner.price
    promise = merit + planner.order_share * prior
    add_node(nodes, index, parent, move, length, int(-promise * COST_PER_LOG_ODDS))
    planner.value[index], planner.merit[index] = value, merit + planner.choice_share * prior
    planner.can_end[index] = ends or not (board.rules.one_card_waste and board.size[WASTE])
    planner.outline[index] = _outline(planner, board)
    if planner.can_end[index] and (
        planner.best == NONE or planner.merit[index] > planner.merit[planner.best]
    ):
        planner.best = index
    return index


@inner
def find_plan(
    planner: Struct, board: Struct, network: Array, nodes: Array, snapshots: Array
) -> None:
    """Best-first by the network's value, from `planner.start`. Sets `planner.best`."""
    most = min(8 * planner.patience, MOST_PLAN_NODES)
    table = planner.table[: 2 * _power_above(most + MAX_MOVES // 2)]
    forget_all(table)
    _choose_keys(planner, board)
    board.blind = True
    set_up(board, planner.start)
    settle(board)
    prepare(planner.evaluator)
    planner.count, planner.best = ROOT, NONE
    visit(table, board.key)
    queue = _consider(planner, board, network, nodes, NONE + 0, NO_MOVE + 0, False)
    lead = max(0.0, planner.value[ROOT] - planner.ease_from)
    planner.price = planner.move_cost + planner.ease_cost * lead
    on_board = NONE + 0
    while queue != NONE and (
        planner.count < min(planner.best + planner.patience, most) or planner.best == NONE
    ):
        index, queue = queue, without_top(nodes, queue)
        if index != ROOT:
            if nodes[index].parent != on_board:
                load(board, snapshots[nodes[index].parent], False)
            play(board, nodes[index].move + 0)
            settle(board)
        board.steps, on_board = 0, index
        save(board, snapshots[index], False)
        for listed in range(list_moves(board)):
            move = board.moves[listed] + 0
            if move == DRAW or leads_back(board, move, table):
                continue
            reveals = play(board, move)
            if not reveals:
                settle(board)
            if visit(table, board.key):
                child = _consider(planner, board, network, nodes, index, move, reveals)
                queue = queue if reveals else meld(nodes, queue, child)
            take_back(board, 0)


@inner
def _power_above(number: int) -> int:
    power = 1
    while power < number:
        power *= 2
    return power


@shipped(PLANNER, BOARD, NETWORK_ROW, NODE, SNAPSHOT)
def plan(planners: Array, boards: Array, network: Array, nodes: Array, snapshots: Array) -> None:
    find_plan(planners[0], boards[0], network, nodes, snapshots)


@shipped(PLANNER, BOARD, NODE, int, c_int32)
def plan_line(planners: Array, boards: Array, nodes: Array, node: int, line: Array) -> int:
    """Write the moves to a node of the last plan, and leave the board there."""
    set_up(boards[0], planners[0].start)
    return write_line(boards[0], nodes, node, line)


@inner
def chance_of(value: float) -> float:
    return float(1 / (1 + np.exp(-value)))
