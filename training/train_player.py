"""Make a game's network into a player's: add the tactical facts, and learn from rival plans.

    python -m training.train_player forty-thieves --rounds 400

training/recipe lists the commands that made the players that ship.
"""

import argparse

import numpy as np

from diplomat.core.deals import deal
from diplomat.core.moves import DRAW
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.rules import Rules, rules_from_key
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import LANES, MAX_CARDS, WON
from diplomat.solver.kernel.jit import as_array, dtype_of
from diplomat.solver.kernel.layouts import SNAPSHOT
from diplomat.solver.kernel.network import NETWORK_ROWS
from diplomat.solver.kernel.planner import plan
from diplomat.solver.kernel.tactics import TACTICS
from diplomat.solver.learned import Network, network, player_file, player_for
from diplomat.solver.player.plan_search import Planning
from diplomat.solver.runtime.encoding import snapshot_of
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import attempt_style
from training.rivalry import learn_from_rivals, play_with_rivals
from training.self_play import SAMPLE, blend_targets
from training.shipping import ship
from training.train_network import BATCH, BATCHES_A_ROUND, GAMES_A_ROUND, TRACE
from training.tune_score import FIRST_TUNING_DEAL

REMEMBERED_TURNS = 200_000
RIVALS = 2
RIVAL_WEIGHT = 6.0
ENDGAME_NODES = 5000
MOST_BLIND_DRAWS = 21


class Trainer:
    def __init__(self, rules: Rules, start: Network, patience: int, seed: int) -> None:
        self.rules, self.random = rules, np.random.default_rng(seed)
        self.weights = np.zeros((NETWORK_ROWS + TACTICS, LANES), np.float32)
        self.weights[: len(start.layers)] = as_array(start.layers)
        self.turns = np.zeros((REMEMBERED_TURNS + MAX_CARDS, 1 + RIVALS), dtype_of(SAMPLE))
        self.cursor = self.filled = 0
        self.optimiser = np.zeros((3, *self.weights.shape), np.float32)
        self.optimiser[2] = 1
        self.planning, self.searcher = (planning := Planning()), Searcher()
        planning.use_rules(rules)
        planning.board.weights = start.score
        planning.state.patience, planning.state.ease_cost = patience, 0
        self.searcher.start_from(deal(rules, 1))
        nodes, snapshots = as_array(planning.nodes), as_array(planning.snapshots)
        state, board = as_array(planning.state), as_array(planning.board)
        self.planner = state, board, self.weights, nodes, snapshots

    def any_deal(self) -> Position:
        return deal(self.rules, FIRST_TUNING_DEAL + int(self.random.integers(10**12)))

    def careless_start(self) -> Position:
        return apply_all(
            self.any_deal(), [DRAW] * int(self.random.integers(1, MOST_BLIND_DRAWS + 1))
        )

    def hard_start(self, deals: int) -> Position:
        return min((self.any_deal() for _ in range(deals)), key=self._value)

    def _value(self, position: Position) -> float:
        state = self.planning.state
        state.start = snapshot_of(position)
        plan(*self.planner)
        return float(state.value[state.best])

    def play(self, start: Position) -> bool:
        state, end = self.planning.state, self.cursor + len(start.stock)
        state.start, turns = snapshot_of(start), self.turns[self.cursor : end]
        ends, drawn = np.zeros(1 + RIVALS, np.int32), np.zeros(1 + RIVALS, dtype_of(SNAPSHOT))
        play_with_rivals(*self.planner, as_array(self.planning.line), ends, drawn, turns)
        self.searcher.state.start = state.start
        won = self.searcher.run(attempt_style(self.rules, 0)[0], ENDGAME_NODES, Budget())[0] == WON
        blend_targets(turns[:, 0], float(won), TRACE)
        self.filled, self.cursor = max(self.filled, end), 0 if end >= REMEMBERED_TURNS else end
        return won

    def learn(self, rate: float) -> float:
        count = min(BATCHES_A_ROUND, self.filled // (2 * BATCH))
        batches = self.random.integers(self.filled, size=(count, BATCH))
        work = np.zeros((2, 4, LANES), np.float32)
        return learn_from_rivals(
            self.weights, self.optimiser, self.turns, batches, work, rate, RIVAL_WEIGHT
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=rules_from_key, help="whose spaces do not fill by themselves")
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--patience", type=int, default=100, help="of the search before each draw")
    parser.add_argument("--rate", type=float, default=4e-4)
    parser.add_argument("--careless", type=float, default=0, help="share of games begun badly")
    parser.add_argument("--hardest-of", type=int, default=1, help="deals, for each other game")
    parser.add_argument("--go-on", action="store_true", help="begin with the player that ships")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules = options.rules
    if rules.refill != "none" or not rules.stock_size:
        parser.error("every unseen card must come by a draw")
    start = player_for(rules) if options.go_on else network(rules.key)
    trainer = Trainer(rules, start, options.patience, options.seed)
    recent: list[bool] = []
    for turn in range(options.rounds):
        for game in range(GAMES_A_ROUND):
            if game < options.careless * GAMES_A_ROUND:
                trainer.play(trainer.careless_start())
            else:
                recent.append(trainer.play(trainer.hard_start(options.hardest_of)))
        error = trainer.learn(options.rate * (1.03 - turn / options.rounds))
        if turn % 20 == 19 or turn == options.rounds - 1:
            print(f"{turn + 1}: won {np.mean(recent):.1%}, error {error:.4f}", flush=True)
            recent = []
    ship(player_file(rules), bytes(start.score) + trainer.weights.astype("<f2").tobytes())


if __name__ == "__main__":
    main()
