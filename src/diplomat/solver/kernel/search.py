"""Best-first search with one queue for each stage of the stock. It runs in slices."""

from ctypes import c_int32, c_uint64

from diplomat.solver.kernel.board import take_back, top_cards
from diplomat.solver.kernel.constants import (
    EXHAUSTED,
    FULL,
    MAX_CARDS,
    MAX_MOVES,
    NO_MOVE,
    PAUSED,
    STOCK,
    TO_ROW,
    WASTE,
    WON,
    WORK_PER_NODE,
)
from diplomat.solver.kernel.dead_ends import is_dead_end
from diplomat.solver.kernel.digging import (
    after_digging,
    cards_dug,
    cards_worth_digging,
    dig,
    dig_for,
    is_aimless,
    list_finds,
    wanted_cards,
)
from diplomat.solver.kernel.jit import inline, inner, shipped
from diplomat.solver.kernel.layouts import (
    BOARD,
    JUDGE,
    JUDGED,
    NETWORK_ROW,
    NODE,
    PACKING_STATE,
    SEARCH,
    SNAPSHOT,
    Array,
    Struct,
)
from diplomat.solver.kernel.moves import is_won, kind_of, leads_back, list_moves, play, settle
from diplomat.solver.kernel.network import SCORE_PER_LOG_ODDS, evaluate, prepare
from diplomat.solver.kernel.novelty import (
    count_alike,
    crowd_with_rows,
    crowd_with_waste,
    forget_counts,
)
from diplomat.solver.kernel.score import note_delays, position_cost
from diplomat.solver.kernel.snapshots import load, save, set_up
from diplomat.solver.kernel.tree import NONE, ROOT, add_node, meld, without_top, write_line
from diplomat.solver.kernel.visited import forget_all, visit

_WORST = 1 << 40


@inline
def _stage(search: Struct, board: Struct) -> int:
    """Counts down to 0 as the stock and the redeals are used, or else as all cards come free."""
    stage = (board.rules.redeals - board.redeals_used) * (MAX_CARDS + 1) + board.size[STOCK]
    if not search.by_progress:
        return int(stage)
    if stage:
        return int(MAX_CARDS + stage)
    for row in range(board.rules.rows):
        stage += board.under_run[row, board.size[row]]
    return int(stage + board.size[WASTE])


@inner
def _correction(search: Struct, board: Struct, network: Array) -> int:
    value = evaluate(board, search.evaluator, network)
    return int(search.network_share * value * SCORE_PER_LOG_ODDS)


@inline
def _open(
    search: Struct, board: Struct, network: Array, nodes: Array, parent: int, move: int, length: int
) -> None:
    index = search.nodes
    cost = position_cost(board) + length * board.weights.move
    if search.sameness_cost:
        cost += search.sameness_cost * count_alike(search, board)
    if search.same_waste_cost:
        cost += int(search.same_waste_cost * crowd_with_waste(search, board))
    if search.same_rows_cost:
        cost += int(search.same_rows_cost * crowd_with_rows(search, board))
    if search.network_share and board.size[STOCK]:  # it knows nothing of endings
        cost -= search.correction if search.digs else _correction(search, board, network)
    add_node(nodes, index, parent, move, length, cost)
    stage = _stage(search, board)
    search.queue[stage] = meld(nodes, search.queue[stage] + 0, index)
    search.nodes += 1
    search.open += 1
    search.most_up = max(search.most_up, board.cards_up)
    if is_won(board):
        search.winner = index


@inline
def _finish(board: Struct, move: int) -> None:
    if move != NO_MOVE:
        play(board, move)
    settle(board)


@inner
def _try(
    search: Struct,
    board: Struct,
    network: Array,
    nodes: Array,
    table: Array,
    move: int,
    digging: int,
) -> None:
    """Give a node to the position after a move, if it is new. Any digging is done already."""
    steps, parent = board.steps + 0, search.on_board
    _finish(board, move)
    if visit(table, board.key):
        length = nodes[parent].length + cards_dug(digging) + (kind_of(move) == TO_ROW)
        _open(search, board, network, nodes, parent, move | digging, length)
    take_back(board, steps)


@inline
def _try_digs(
    search: Struct, board: Struct, network: Array, nodes: Array, table: Array, tops: int
) -> None:
    wanted, spaces = wanted_cards(board), 0
    for row in range(board.rules.rows):
        spaces += board.size[row] == 0
    for row in range(board.rules.rows):
        used = 0
        for cards in range(1, cards_worth_digging(board, row, tops, spaces, wanted) + 1):
            used = dig(board, row, used)
            if not used:
                break
            for listed in range(list_finds(board, row, used)):
                digging = after_digging(NO_MOVE, row, cards)
                _try(search, board, network, nodes, table, board.moves[listed] + 0, digging)
        if board.steps:
            take_back(board, 0)


@inline
def _go_to(search: Struct, board: Struct, nodes: Array, snapshots: Array, index: int) -> None:
    node = nodes[index]
    if index != ROOT:
        if node.parent != search.on_board:
            load(board, snapshots[nodes[node.parent].snapshot], board.rules.redeals > 0)
        _finish(board, dig_for(board, node.move + 0))
    board.steps = 0
    search.on_board = index


@inner
def _expand(
    search: Struct, board: Struct, network: Array, nodes: Array, snapshots: Array, table: Array
) -> None:
    nodes[search.on_board].snapshot = search.expanded
    save(board, snapshots[search.expanded], board.rules.redeals > 0)
    search.expanded += 1
    # A dig changes many piles, which makes the network slow, so siblings share one answer.
    if search.digs and search.network_share and board.size[STOCK]:
        search.correction = _correction(search, board, network)
    tops = top_cards(board)
    for listed in range(list_moves(board)):
        move = board.moves[listed] + 0
        if not ((search.digs and is_aimless(board, move, tops)) or leads_back(board, move, table)):
            _try(search, board, network, nodes, table, move, 0)
    if search.digs:
        _try_digs(search, board, network, nodes, table, tops)


@shipped(SEARCH, BOARD, NETWORK_ROW, NODE, c_uint64)
def begin(searches: Array, boards: Array, network: Array, nodes: Array, table: Array) -> None:
    search, board = searches[0], boards[0]
    forget_all(table)
    forget_counts(search)
    set_up(board, search.start)
    note_delays(board)
    board.ever_needed = 0
    set_up(board, search.start)  # again, as the cards' costs depend on the delays
    settle(board)
    if search.network_share:
        prepare(search.evaluator)
    search.stage = _stage(search, board)
    search.stages = search.stage + 1
    for stage in range(search.stages):
        search.queue[stage] = NONE
    search.expanded = search.open = search.most_up = search.idle = search.correction = 0
    search.nodes, search.winner, search.best = ROOT, NONE, _WORST
    visit(table, board.key)
    _open(search, board, network, nodes, NONE, NO_MOVE, 0)


@shipped(SEARCH, BOARD, NETWORK_ROW, NODE, SNAPSHOT, c_uint64, JUDGE, JUDGED, PACKING_STATE, int)
def advance(
    searches: Array,
    boards: Array,
    network: Array,
    nodes: Array,
    snapshots: Array,
    table: Array,
    judges: Array,
    judged: Array,
    stack: Array,
    until: int,
) -> int:
    """Search on to that many nodes, the judge's work included, and say how it stands."""
    search, board, judge = searches[0], boards[0], judges[0]
    room = min(len(nodes), len(table) * 3 // 4) - MAX_MOVES
    while True:
        # 1. Stop if there is an answer, or no room or time for one.
        if search.winner != NONE:
            return WON
        if search.open == 0:
            return EXHAUSTED
        if search.nodes >= room or search.expanded >= len(snapshots):
            return FULL
        if search.nodes + judge.proof.work // WORK_PER_NODE >= until:
            return PAUSED
        # 2. Pass the turn on when this stage has stopped improving; wrap round after the last.
        patience = search.patience if search.stage else search.last_patience
        if search.widening:
            patience += patience * search.nodes // search.widening
        while search.queue[search.stage] == NONE or (
            search.idle >= patience and nodes[search.queue[search.stage]].cost >= search.best
        ):
            search.stage = (search.stage or search.stages) - 1
            search.best, search.idle = _WORST, 0
        # 3. Expand the stage's cheapest node, unless it is a dead end.
        index = search.queue[search.stage] + 0
        search.queue[search.stage] = without_top(nodes, index)
        search.open -= 1
        _go_to(search, board, nodes, snapshots, index)
        if judge.effort and is_dead_end(judge, judged, stack, board):
            continue
        search.idle = 0 if nodes[index].cost < search.best else search.idle + 1
        search.best = min(search.best, nodes[index].cost)
        _expand(search, board, network, nodes, snapshots, table)


@shipped(SEARCH, BOARD, NODE, c_int32)
def winning_line(searches: Array, boards: Array, nodes: Array, line: Array) -> int:
    search, board = searches[0], boards[0]
    set_up(board, search.start)
    return write_line(board, nodes, search.winner, line)
