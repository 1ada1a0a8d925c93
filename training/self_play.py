"""Kernels for training the value network: playing one game, and one step of learning."""

from ctypes import c_float, c_int32, c_uint16

import numpy as np

from diplomat.solver.kernel.board import mix, put, take
from diplomat.solver.kernel.constants import LANES, MAX_FACTS, REFILL_WASTE_OR_STOCK, STOCK, WASTE
from diplomat.solver.kernel.features import (
    describe_openings,
    describe_row,
    describe_surroundings,
    survey_foundations,
)
from diplomat.solver.kernel.jit import entry, inner
from diplomat.solver.kernel.layouts import Array, Struct, layout
from diplomat.solver.kernel.machine import add_scaled
from diplomat.solver.kernel.network import (
    HIDDEN,
    HIDDEN_BIAS,
    NETWORK_ROWS,
    ONE,
    OUTPUT,
    SHORTCUT,
    USUAL_SCORE,
    ZERO,
    prior_value,
    sum_facts,
    upper_layers,
)
from diplomat.solver.kernel.planner import chance_of, find_plan
from diplomat.solver.kernel.snapshots import save, set_up
from diplomat.solver.kernel.tactics import describe_tactics
from diplomat.solver.kernel.tree import write_line

SAMPLE = layout(target=c_float, prior=c_float, count=c_int32, facts=c_uint16 * MAX_FACTS)


@inner
def record(board: Struct, network: Array, survey: Struct, sample: Struct) -> None:
    survey_foundations(board, survey)
    survey.count = 0
    for row in range(board.rules.rows):
        describe_row(board, survey, row)
    describe_surroundings(board, survey)
    describe_openings(board, survey)
    if len(network) > NETWORK_ROWS:
        describe_tactics(board, survey, NETWORK_ROWS + 0)
    sample.prior = prior_value(board, network)
    sample.count = survey.count
    for index in range(sample.count):
        sample.facts[index] = survey.facts[index]


@entry
def play_stock(
    planners: Array,
    boards: Array,
    network: Array,
    nodes: Array,
    snapshots: Array,
    line: Array,
    samples: Array,
    careless_draws: int,
    seed: int,
) -> int:
    """Play from `planner.start` until the stock is empty, leaving that position there.

    The first `careless_draws` turns are played badly, so that the network meets poor positions
    too. Each later turn writes a sample whose target is the network's own estimate.
    """
    planner, board = planners[0], boards[0]
    patience, written, turn = planner.patience, 0, 0
    while planner.start.size[STOCK]:
        careless = turn < careless_draws
        dice = np.int64(mix(np.uint64(seed * 128 + turn)) >> np.uint64(1))
        planner.patience = 5 if careless else patience
        find_plan(planner, board, network, nodes, snapshots)
        node = planner.best
        if careless and dice & 1 and planner.can_end[1 + (dice >> 1) % (planner.count - 1)]:
            node = 1 + (dice >> 1) % (planner.count - 1)
        set_up(board, planner.start)
        write_line(board, nodes, node, line)
        if not careless:
            record(board, network, planner.evaluator.survey, samples[written])
            samples[written].target = chance_of(planner.value[node] + 0.0)
            written += 1
        shown_on = WASTE + 0
        if board.rules.refill == REFILL_WASTE_OR_STOCK:
            for row in range(board.rules.rows):
                shown_on = row if board.size[row] == 0 else shown_on
        put(board, shown_on, take(board, STOCK + 0))
        save(board, planner.start, True)
        turn += 1
    planner.patience = patience
    return written


@entry
def blend_targets(samples: Array, outcome: float, trace: float) -> None:
    """Turn a game's estimates into TD(λ) targets."""
    target = outcome
    for index in range(len(samples) - 1, -1, -1):
        estimate = samples[index].target
        samples[index].target = target
        target = trace * target + (1 - trace) * estimate


@inner
def estimate(network: Array, sample: Struct, work: Array) -> float:
    """The network's chance. `work` keeps what `add_gradient` needs."""
    sum_facts(work[0], network, sample.facts, sample.count + 0)
    return chance_of(sample.prior + upper_layers(network, work[0], work[1]))


@inner
def add_gradient(network: Array, gradient: Array, sample: Struct, work: Array, miss: float) -> None:
    first, second, first_error, second_error = work[0], work[1], work[2], work[3]
    error = np.float32(miss)
    for lane in range(LANES):
        gradient[OUTPUT, lane] += error * max(second[lane], ZERO)
        gradient[SHORTCUT, lane] += error * first[lane]
        second_error[lane] = error * network[OUTPUT, lane] if second[lane] > 0 else ZERO
    add_scaled(gradient[HIDDEN_BIAS], second_error, ONE)
    for lane in range(LANES):
        total = error * network[SHORTCUT, lane]
        if first[lane] > 0:
            add_scaled(gradient[HIDDEN + lane], second_error, first[lane])
            for other in range(LANES):
                total += network[HIDDEN + lane, other] * second_error[other]
        first_error[lane] = total
    for index in range(sample.count):
        add_scaled(gradient[sample.facts[index]], first_error, ONE)


@inner
def adam_step(network: Array, state: Array, rate: float) -> None:
    """Follow the gradient in `state[0]`, and clear it."""
    gradient, mean, square = state[0], state[1], state[2]
    step, keep, floor = np.float32(rate), np.float32(1 - 0.02 * rate), np.float32(0.02)
    for row in range(len(network)):
        if USUAL_SCORE <= row < NETWORK_ROWS:
            continue
        for lane in range(LANES):
            slope = gradient[row, lane] + np.float32(1e-12)  # no slow subnormal numbers
            mean[row, lane] += np.float32(0.1) * (slope - mean[row, lane])
            square[row, lane] += np.float32(0.002) * (slope * slope - square[row, lane])
            change = step * mean[row, lane] / (np.sqrt(square[row, lane]) + floor)
            network[row, lane] = network[row, lane] * keep - change
            gradient[row, lane] = ZERO


@entry
def learn(
    network: Array, state: Array, samples: Array, batches: Array, work: Array, rate: float
) -> float:
    """One Adam step on the cross-entropy for each batch. Returns the mean squared error."""
    loss = 0.0
    for batch in range(len(batches)):
        for index in range(batches.shape[1]):
            sample = samples[batches[batch, index]]
            miss = estimate(network, sample, work) - sample.target
            add_gradient(network, state[0], sample, work, miss)
            loss += miss * miss
        adam_step(network, state, rate)
    return float(loss / batches.size)
