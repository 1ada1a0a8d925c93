"""The fair player's search: the best position to reach before the next unseen card shows."""

import numpy as np

from diplomat.solver.kernel.board import take_back
from diplomat.solver.kernel.jit import entry, inner
from diplomat.solver.kernel.machine import lowest_bit
from diplomat.solver.kernel.moves import kind_of, list_moves, play, settle
from diplomat.solver.kernel.network import EVALUATOR, evaluate, prepare, prior_value
from diplomat.solver.kernel.records import (
    DRAW,
    FACES,
    MAX_MOVES,
    NO_MOVE,
    SNAPSHOT,
    TO_ROW,
    WASTE,
    Array,
    Record,
    layout,
)
from diplomat.solver.kernel.snapshots import load, save, set_up
from diplomat.solver.kernel.tree import (
    NODE,
    NONE,
    ROOT,
    add_node,
    meld,
    visit,
    without_top,
    write_line,
)

MOST_NODES = 4096
COST_PER_LOG_ODDS = 4096

PLANNER = layout(
    start=SNAPSHOT,
    budget="i8",  # nodes, up to MOST_NODES
    move_cost="i8",  # keeps plans free of moves that gain next to nothing
    exact_key=("u8", FACES),
    coarse_key=("u8", FACES),
    evaluator=EVALUATOR,
    best="i8",
    count="i8",
    value=("f4", MOST_NODES + MAX_MOVES),
    can_end=("u1", MOST_NODES + MAX_MOVES),
    table=("u8", 4 * MOST_NODES),
)
PLAN_NODES = (MOST_NODES + MAX_MOVES, NODE)
PLAN_SNAPSHOTS = (MOST_NODES + MAX_MOVES, SNAPSHOT)


@inner
def _choose_keys(planner: Record, board: Record) -> None:
    """Tell suits apart only in the cards that a foundation needs next."""
    for card in range(FACES):
        board.card_key[card] = planner.coarse_key[card]
    for foundation in range(board.rules.foundations):
        card = board.rules.sequence[foundation, planner.start.height[foundation]]
        board.card_key[card] = planner.exact_key[card]


@inner
def _consider(
    planner: Record, board: Record, network: Array, nodes: Array, parent: int, move: int, ends: bool
) -> int:
    """Value the position on the board and give it a node."""
    index = int(planner.count)
    planner.count += 1
    length = 0 if parent == NONE else nodes[parent].length + (kind_of(move) == TO_ROW)
    value = prior_value(board, network) + evaluate(board, planner.evaluator, network)
    cost = length * planner.move_cost - value * COST_PER_LOG_ODDS
    add_node(nodes, index, parent, move, length, int(cost))
    planner.value[index] = value
    planner.can_end[index] = ends or not (board.rules.one_card_waste and board.size[WASTE])
    if planner.can_end[index] and (
        planner.best == NONE or nodes[index].cost < nodes[planner.best].cost
    ):
        planner.best = index
    return index


@inner
def find_plan(
    planner: Record, board: Record, network: Array, nodes: Array, snapshots: Array
) -> None:
    """Best-first by the network's value, from `planner.start`. Sets `planner.best`."""
    table = planner.table[: 2 << lowest_bit(_power_above(planner.budget + MAX_MOVES // 2))]
    for slot in range(len(table)):
        table[slot] = 0
    _choose_keys(planner, board)
    board.blind = True
    set_up(board, planner.start)
    settle(board)
    prepare(board, planner.evaluator)
    planner.count, planner.best = ROOT, NONE
    visit(table, board.key)
    queue = _consider(planner, board, network, nodes, NONE + 0, NO_MOVE + 0, False)
    on_board = NONE + 0
    while queue != NONE and (planner.count < planner.budget or planner.best == NONE):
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
            if move == DRAW:
                continue
            reveals = play(board, move)
            if not reveals:
                settle(board)
            if visit(table, board.key):
                child = _consider(planner, board, network, nodes, index, move, reveals)
                queue = queue if reveals else meld(nodes, queue, child)
            take_back(board)


@inner
def _power_above(number: int) -> int:
    power = 1
    while power < number:
        power *= 2
    return power


@entry
def plan(planner: Record, board: Record, network: Array, nodes: Array, snapshots: Array) -> None:
    find_plan(planner, board, network, nodes, snapshots)


@entry
def plan_line(planner: Record, board: Record, nodes: Array, node: int, line: Array) -> int:
    """Write the moves to a node of the last plan, and leave the board there."""
    set_up(board, planner.start)
    return write_line(board, nodes, node, line)


@inner
def chance_of(value: float) -> float:
    return float(1 / (1 + np.exp(-value)))
