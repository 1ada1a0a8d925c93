"""The value network: the log-odds that the fair player wins after drawing from here."""

import numpy as np

from diplomat.solver.kernel.constants import LANES, MAX_CARDS, SHARE_SLOTS, STOCK
from diplomat.solver.kernel.features import (
    FEATURES,
    describe_openings,
    describe_row,
    describe_surroundings,
    survey_foundations,
    survey_stock,
)
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Array, Struct
from diplomat.solver.kernel.machine import add_scaled, zero_vector
from diplomat.solver.kernel.score import position_cost
from diplomat.solver.kernel.tactics import describe_tactics

# The network is one float32 matrix of LANES columns. These are its rows after the features'.
HIDDEN = FEATURES
HIDDEN_BIAS = HIDDEN + LANES
OUTPUT = HIDDEN_BIAS + 1
SHORTCUT = OUTPUT + 1
USUAL_SCORE = SHORTCUT + 1
"""Not learned: for each size of the stock, what centres the linear score."""
NETWORK_ROWS = USUAL_SCORE + MAX_CARDS // LANES + 1
"""A player's network has more, one for each tactical fact."""

ONE, ZERO = np.float32(1), np.float32(0)
SCORE_PER_LOG_ODDS = 1600
_QUARTER = LANES // 4
_SLOT_MASK = np.uint64(SHARE_SLOTS - 1)


@inline
def clear(vector: Array) -> None:
    for lane in range(LANES):
        vector[lane] = ZERO


@inner
def sum_facts(result: Array, network: Array, facts: Array, count: int) -> None:
    total = zero_vector()
    for index in range(count):
        add_scaled(total, network[facts[index]], ONE)
    clear(result)
    add_scaled(result, total, ONE)


@inner
def upper_layers(network: Array, first: Array, second: Array) -> float:
    total = zero_vector()
    for lane in range(LANES):
        add_scaled(total, network[HIDDEN + lane], max(first[lane], ZERO))
    add_scaled(total, network[HIDDEN_BIAS], ONE)
    clear(second)
    add_scaled(second, total, ONE)
    terms = zero_vector()
    for lane in range(LANES):
        through_hidden = max(second[lane], ZERO) * network[OUTPUT, lane]
        terms[lane] = through_hidden + first[lane] * network[SHORTCUT, lane]
    # Summed in a fixed order, so that every machine gives the same advice.
    for lane in range(_QUARTER):
        terms[lane] += (
            terms[lane + _QUARTER] + terms[lane + 2 * _QUARTER] + terms[lane + 3 * _QUARTER]
        )
    value = ZERO
    for lane in range(_QUARTER):
        value += terms[lane]
    return float(value)


@inline
def prior_value(board: Struct, network: Array) -> float:
    """The network learns a correction to the linear score, which spares it the basics."""
    unseen = board.size[STOCK]
    usual = network[USUAL_SCORE + unseen // LANES, unseen % LANES]
    return float(usual - position_cost(board) / SCORE_PER_LOG_ODDS)


@inner
def prepare(evaluator: Struct) -> None:
    """Call this before each search."""
    evaluator.surveyed = evaluator.surveyed_stock = 0
    for slot in range(SHARE_SLOTS):
        evaluator.share_key[slot] = 0


@inner
def evaluate(board: Struct, evaluator: Struct, network: Array) -> float:
    survey, rows = evaluator.survey, board.rules.rows
    surroundings = board.key
    for row in range(rows):
        surroundings -= board.keys[row, board.size[row]]
    if evaluator.surveyed_stock != board.keys[STOCK, board.size[STOCK]]:
        evaluator.surveyed_stock = board.keys[STOCK, board.size[STOCK]]
        survey_stock(board, survey)
    total = zero_vector()
    for row in range(rows + 1):
        if row < rows and board.size[row] == 0:
            continue
        key = surroundings + (board.keys[row, board.size[row]] if row < rows else np.uint64(0))
        slot = key & _SLOT_MASK
        if evaluator.share_key[slot] != key:
            if evaluator.surveyed != surroundings:
                survey_foundations(board, survey)
                evaluator.surveyed = surroundings
            survey.count = 0
            if row < rows:
                describe_row(board, survey, row)
            else:
                describe_surroundings(board, survey)
            evaluator.share_key[slot] = key
            sum_facts(evaluator.share[slot], network, survey.facts, survey.count + 0)
        add_scaled(total, evaluator.share[slot], ONE)
    survey.count = 0
    describe_openings(board, survey)
    if len(network) > NETWORK_ROWS:
        describe_tactics(board, survey, NETWORK_ROWS + 0)
    sum_facts(evaluator.first, network, survey.facts, survey.count + 0)
    add_scaled(evaluator.first, total, ONE)
    return upper_layers(network, evaluator.first, evaluator.second)
