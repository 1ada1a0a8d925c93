"""Train a game's value network by self-play, with TD(λ).

    python -m training.train_network diplomat --rounds 400

training/recipe lists the commands that made the networks that ship.
"""

import argparse

import numpy as np

from diplomat.core.deals import deal
from diplomat.core.rules import Rules, rules_from_key
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import LANES, MAX_CARDS, WON
from diplomat.solver.kernel.jit import as_array, dtype_of
from diplomat.solver.kernel.layouts import NETWORK_ROW
from diplomat.solver.kernel.network import HIDDEN, NETWORK_ROWS, OUTPUT, USUAL_SCORE
from diplomat.solver.learned import Network, network, network_file, tuning_for, weights_struct
from diplomat.solver.player.plan_search import Planning
from diplomat.solver.runtime.encoding import coarse_keys, snapshot_of
from diplomat.solver.search.searcher import Searcher, Style
from training.self_play import SAMPLE, blend_targets, learn, play_stock
from training.shipping import ship
from training.tune_score import FIRST_GUESS, FIRST_TUNING_DEAL

GAMES_A_ROUND = 200
REMEMBERED_SAMPLES = 300_000
BATCH = 256
BATCHES_A_ROUND = 120
ENDGAME_NODES = 3000
TRACE = 0.7


class Trainer:
    def __init__(self, rules: Rules, start: Network, seed: int) -> None:
        self.rules, self.weights = rules, as_array(start.layers)
        self.random = np.random.default_rng(seed)
        self.samples = np.zeros(REMEMBERED_SAMPLES + MAX_CARDS, dtype_of(SAMPLE))
        self.cursor = self.filled = 0
        self.optimiser = np.zeros((3, *self.weights.shape), np.float32)
        self.optimiser[2] = 1
        tuned = tuning_for(rules)
        self.endgame = Style(
            weights_struct(tuned["weights"]), coarse_keys(rules.build), *tuned["patience"]
        )
        self.planning, self.searcher = Planning(), Searcher()
        self.planning.use_rules(rules)
        self.planning.board.weights = start.score
        self.planning.state.ease_cost = 0  # it must learn how good a position can get
        self.searcher.start_from(deal(rules, 1))

    def centre_score(self) -> None:
        """Make the linear score say even chances for the usual position at each draw."""
        priors = []
        for _ in range(GAMES_A_ROUND):
            self.cursor = 0
            self.play(0, 0)
            priors.append(self.samples["prior"][: self.cursor][::-1].copy())
        self.weights[USUAL_SCORE:].reshape(-1)[1 : self.cursor + 1] -= np.median(priors, axis=0)
        self.cursor = self.filled = 0

    def play(self, careless_draws: int, consolation: float) -> bool:
        """One game. A loss is worth `consolation` times the share of the cards that got up."""
        planning, number = self.planning, int(self.random.integers(10**12))
        planning.state.start = snapshot_of(deal(self.rules, FIRST_TUNING_DEAL + number))
        samples = self.samples[self.cursor :]
        structs = (as_array(planning.state), as_array(planning.board))
        memory = (as_array(planning.nodes), as_array(planning.snapshots), as_array(planning.line))
        written = play_stock(*structs, self.weights, *memory, samples, careless_draws, number)
        self.searcher.state.start = planning.state.start
        won = self.searcher.run(self.endgame, ENDGAME_NODES, Budget())[0] == WON
        share_up = int(self.searcher.state.most_up) / MAX_CARDS
        blend_targets(samples[:written], 1.0 if won else consolation * share_up, TRACE)
        self.filled = max(self.filled, self.cursor + written)
        self.cursor = 0 if self.cursor + written >= REMEMBERED_SAMPLES else self.cursor + written
        return won

    def learn(self, rate: float) -> float:
        batches = self.random.integers(self.filled, size=(BATCHES_A_ROUND, BATCH))
        work = np.zeros((4, LANES), np.float32)
        return learn(self.weights, self.optimiser, self.samples, batches, work, rate)


def fresh_network(score: dict[str, list[float]]) -> Network:
    weights = np.random.default_rng(0).standard_normal((NETWORK_ROWS, LANES)).astype(np.float32)
    weights[:HIDDEN] *= 0.003
    weights[HIDDEN:OUTPUT] *= 0.2
    weights[OUTPUT:] *= 0.03
    weights[USUAL_SCORE:] = 0
    blind = {**score, "row_delay": [0.0], "waste_delay": [0.0]}
    return Network(weights_struct(blind), (NETWORK_ROW * NETWORK_ROWS).from_buffer(weights.data))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=rules_from_key, help="such as diplomat+build=suit")
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--patience", type=int, default=30, help="of the search before each draw")
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--careless", type=float, default=0.6, help="share of games begun badly")
    parser.add_argument("--consoled", type=int, default=0, help="rounds that reward near wins")
    parser.add_argument("--start", help="begin with the network of these rules")
    parser.add_argument("--plain-prior", action="store_true", help="build on the untuned score")
    options = parser.parse_args()
    rules = options.rules
    prior = FIRST_GUESS if options.plain_prior else tuning_for(rules)["weights"]
    start = network(options.start) if options.start else fresh_network(prior)
    trainer = Trainer(rules, start, seed=options.rounds)
    trainer.planning.state.patience = options.patience
    if not options.start:
        trainer.centre_score()
    recent: list[bool] = []
    for turn in range(options.rounds):
        consolation = max(0, 1 - turn / options.consoled) / 2 if options.consoled else 0
        for game in range(GAMES_A_ROUND):
            careless = game < options.careless * GAMES_A_ROUND
            draws = int(trainer.random.integers(1, int(rules.stock_size * 0.6))) if careless else 0
            won = trainer.play(draws, consolation)
            recent += [] if careless else [won]
        error = trainer.learn(options.rate * (1.03 - turn / options.rounds))
        if turn % 10 == 9 or turn == options.rounds - 1:
            print(f"{turn + 1}: won {np.mean(recent):.1%}, error {error:.4f}", flush=True)
            recent = []
    ship(network_file(rules.key), bytes(start.score) + trainer.weights.astype("<f2").tobytes())


if __name__ == "__main__":
    main()
