"""Best-first search with one queue for each stage of the stock. It runs in slices."""

from diplomat.solver.kernel.board import take_back
from diplomat.solver.kernel.jit import entry, inline, inner
from diplomat.solver.kernel.moves import is_won, kind_of, list_moves, play, settle
from diplomat.solver.kernel.records import (
    MAX_CARDS,
    MAX_MOVES,
    NO_MOVE,
    SNAPSHOT,
    STOCK,
    TO_ROW,
    Array,
    Record,
    layout,
)
from diplomat.solver.kernel.score import position_cost
from diplomat.solver.kernel.snapshots import load, save, set_up
from diplomat.solver.kernel.tree import (
    NONE,
    ROOT,
    add_node,
    meld,
    visit,
    without_top,
    write_line,
)

PAUSED, WON, EXHAUSTED, FULL = range(4)
MAX_PASSES = 21
_WORST = 1 << 40

SEARCH = layout(
    start=SNAPSHOT,
    patience="i8",  # expansions without a new best before the next stage gets its turn
    last_patience="i8",  # the same once the stock is used up
    longest="i8",  # lines with more moves to rows are dropped
    expanded="i8",
    nodes="i8",
    open="i8",
    winner="i8",
    most_up="i8",
    on_board="i8",
    stage="i8",
    stages="i8",
    best="i8",
    idle="i8",
    queue=("i4", MAX_PASSES * (MAX_CARDS + 1)),
)


@inline
def _stage(board: Record) -> int:
    """Counts down to 0 as the stock and the redeals are used."""
    return int((board.rules.redeals - board.redeals_used) * (MAX_CARDS + 1) + board.size[STOCK])


@inline
def _open(search: Record, board: Record, nodes: Array, parent: int, move: int, length: int) -> None:
    index = search.nodes
    add_node(nodes, index, parent, move, length, position_cost(board) + length * board.weights.move)
    stage = _stage(board)
    search.queue[stage] = meld(nodes, search.queue[stage] + 0, index)
    search.nodes += 1
    search.open += 1
    search.most_up = max(search.most_up, board.cards_up)
    if is_won(board):
        search.winner = index


@inner
def _expand(
    search: Record, board: Record, nodes: Array, snapshots: Array, table: Array, index: int
) -> None:
    node, with_stock = nodes[index], board.rules.redeals > 0
    if index != ROOT:
        if node.parent != search.on_board:
            load(board, snapshots[nodes[node.parent].snapshot], with_stock)
        play(board, node.move + 0)
        settle(board)
    board.steps = 0
    search.on_board = index
    node.snapshot = search.expanded
    save(board, snapshots[search.expanded], with_stock)
    search.expanded += 1
    for listed in range(list_moves(board)):
        move = board.moves[listed] + 0
        length = node.length + (kind_of(move) == TO_ROW)
        if length <= search.longest:
            play(board, move)
            settle(board)
            if visit(table, board.key):
                _open(search, board, nodes, index, move, length)
            take_back(board)


@entry
def begin(search: Record, board: Record, nodes: Array, table: Array) -> None:
    for slot in range(len(table)):
        table[slot] = 0
    set_up(board, search.start)
    settle(board)
    search.stage = _stage(board)
    search.stages = search.stage + 1
    for stage in range(search.stages):
        search.queue[stage] = NONE
    search.expanded = search.open = search.most_up = search.idle = 0
    search.nodes, search.winner, search.best = ROOT, NONE, _WORST
    visit(table, board.key)
    _open(search, board, nodes, NONE, NO_MOVE, 0)


@entry
def advance(
    search: Record, board: Record, nodes: Array, snapshots: Array, table: Array, until: int
) -> int:
    """Search on until the tree has that many nodes, and say how it stands."""
    room = min(len(nodes), len(table) * 3 // 4) - MAX_MOVES
    while True:
        # 1. Stop if there is an answer, or no room or time for one.
        if search.winner != NONE:
            return WON
        if search.open == 0:
            return EXHAUSTED
        if search.nodes >= room or search.expanded >= len(snapshots):
            return FULL
        if search.nodes >= until:
            return PAUSED
        # 2. Pass the turn on when this stage has stopped improving; wrap round after the last.
        patience = search.patience if search.stage else search.last_patience
        while search.queue[search.stage] == NONE or (
            search.idle >= patience and nodes[search.queue[search.stage]].cost >= search.best
        ):
            search.stage = (search.stage or search.stages) - 1
            search.best, search.idle = _WORST, 0
        # 3. Expand the stage's cheapest node.
        index = search.queue[search.stage] + 0
        search.queue[search.stage] = without_top(nodes, index)
        search.open -= 1
        search.idle = 0 if nodes[index].cost < search.best else search.idle + 1
        search.best = min(search.best, nodes[index].cost)
        _expand(search, board, nodes, snapshots, table, index)


@entry
def winning_line(search: Record, board: Record, nodes: Array, line: Array) -> int:
    set_up(board, search.start)
    return write_line(board, nodes, search.winner, line)
