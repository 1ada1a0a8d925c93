"""The search tree: nodes, queues of open nodes, and the line to a node."""

from diplomat.solver.kernel.board import place_of
from diplomat.solver.kernel.constants import NO_MOVE, TO_ROW
from diplomat.solver.kernel.digging import dig_for
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.moves import encode, play, safe_move

NONE = 0
"""Node 0 is never used."""
ROOT = 1


@inline
def meld(nodes: Array, first: int, second: int) -> int:
    """Join two heaps, cheapest on top. Of equals the second wins, so that a search dives."""
    if first == NONE:
        return second
    if nodes[first].cost >= nodes[second].cost:
        first, second = second, first
    nodes[second].sibling = nodes[first].child
    nodes[first].child = second
    return first


@inner
def without_top(nodes: Array, top: int) -> int:
    pairs, current = NONE + 0, nodes[top].child + 0
    while current != NONE:
        partner, following = nodes[current].sibling + 0, NONE + 0
        if partner != NONE:
            following = nodes[partner].sibling + 0
            current = meld(nodes, current, partner)
        nodes[current].sibling = pairs
        pairs, current = current, following
    heap = NONE + 0
    while pairs != NONE:
        following = nodes[pairs].sibling + 0
        heap = meld(nodes, heap, pairs)
        pairs = following
    nodes[heap].sibling = NONE
    return heap


@inline
def add_node(nodes: Array, index: int, parent: int, move: int, length: int, cost: int) -> None:
    node = nodes[index]
    node.parent, node.move, node.length, node.cost = parent, move, length, cost
    node.child = node.sibling = NONE


@inner
def write_line(board: Struct, nodes: Array, last: int, line: Array) -> int:
    """Play from the start, on the board, to a node, writing every move. -1 if they do not fit."""
    chosen = len(line)
    while last != ROOT:
        if chosen == 0:
            return -1
        chosen -= 1
        line[chosen], last = nodes[last].move, nodes[last].parent + 0
    length = 0
    while True:
        move = safe_move(board)
        board.steps = 0
        if move == NO_MOVE:
            if chosen == len(line):
                return length
            move = dig_for(board, line[chosen] + 0)
            chosen += 1
        if length + board.steps >= chosen:
            return -1
        for step in range(0, board.steps + 0, 2):  # digging takes a card and puts it down
            source, target = (
                place_of(board.journal[step] + 0),
                place_of(board.journal[step + 1] + 0),
            )
            line[length] = encode(TO_ROW, source, target, 1)
            length += 1
        if move != NO_MOVE:
            line[length] = move
            length += 1
            if play(board, move):
                return length
