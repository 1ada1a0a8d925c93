"""Kernels that teach a network what looking one card ahead finds out.

A turn is a row of samples: the end of the chosen plan, then its nearest rivals. All are followed
through the same card, so the differences between them hold little luck.
"""

from diplomat.solver.kernel.board import put, take
from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.jit import entry
from diplomat.solver.kernel.layouts import Array
from diplomat.solver.kernel.look_ahead import list_ends
from diplomat.solver.kernel.planner import chance_of, find_plan
from diplomat.solver.kernel.snapshots import save, set_up
from diplomat.solver.kernel.tree import write_line
from training.self_play import adam_step, add_gradient, estimate, record

SETTLED = 0.008
"""This near to 0 or 1, a chance leaves too little at stake to be worth the rivals' time."""


@entry
def play_with_rivals(
    planners: Array,
    boards: Array,
    network: Array,
    nodes: Array,
    snapshots: Array,
    line: Array,
    ends: Array,
    drawn: Array,
    turns: Array,
) -> None:
    """Play from `planner.start` until the stock is empty, leaving that position there.

    The chosen end's target is the network's own estimate, and a rival's is its lead after the
    card. A rival with no facts is no rival.
    """
    planner, board = planners[0], boards[0]
    find_plan(planner, board, network, nodes, snapshots)
    for turn in range(len(turns)):
        samples, chance = turns[turn], chance_of(planner.value[planner.best] + 0.0)
        is_last = turn == len(turns) - 1
        is_settled = is_last or not SETTLED < chance < 1 - SETTLED
        listed = list_ends(planner, ends[: 1 if is_settled else len(ends)])
        for index in range(len(samples)):
            samples[index].count = 0
        for index in range(listed):
            set_up(board, planner.start)
            write_line(board, nodes, ends[index] + 0, line)
            record(board, network, planner.evaluator.survey, samples[index])
            put(board, WASTE + 0, take(board, STOCK + 0))
            save(board, drawn[index], True)
        for index in range(listed - 1, -1, -1):  # the chosen one last, to go on from
            set_up(board, drawn[index])
            save(board, planner.start, True)
            find_plan(planner, board, network, nodes, snapshots)
            samples[index].target = chance_of(planner.value[planner.best] + 0.0)
        for index in range(1, listed):
            samples[index].target -= samples[0].target
        samples[0].target = chance


@entry
def learn_from_rivals(
    network: Array,
    state: Array,
    turns: Array,
    batches: Array,
    work: Array,
    rate: float,
    weight: float,
) -> float:
    """`weight` is that of a rival's lead. Returns the mean squared error of the leads."""
    loss, rivals = 0.0, 0
    for batch in range(len(batches)):
        for turn in range(batches.shape[1]):
            samples = turns[batches[batch, turn]]
            chance = estimate(network, samples[0], work[0])
            pull = chance - samples[0].target
            for index in range(1, len(samples)):
                if samples[index].count:
                    lead = estimate(network, samples[index], work[1]) - chance
                    miss = lead - samples[index].target
                    add_gradient(network, state[0], samples[index], work[1], weight * miss)
                    pull -= weight * miss
                    loss, rivals = loss + miss * miss, rivals + 1
            add_gradient(network, state[0], samples[0], work[0], pull)
        adam_step(network, state, rate)
    return loss / max(rivals, 1)
