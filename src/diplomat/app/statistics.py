"""Results, added up for each set of rules."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, TypeAlias, TypedDict

from diplomat.app.life import COUNTED
from diplomat.core.rules import GAMES, Rules, rules_from_key
from diplomat.store import games
from diplomat.store.database import Database
from diplomat.store.games import Filters, SavedGame

Best: TypeAlias = Literal["time", "moves"]

WHAT_IS_COUNTED = {
    "played": "Games won, and games left for a new deal or a restart. Lessons, practice and "
    "imported games are not counted.",
    "won": "Games won, with or without undo or help.",
    "clean_won": "Wins with no undo and no help, on cards that you had not played before.",
    "helped_won": "Wins that used undo or help, or came on a second try at the same cards.",
    "left": "Games begun and then left for a new deal or a restart. Open one again and it "
    "no longer counts as left.",
    "in_progress": "Games begun, and neither won nor left. They count as nothing, however often "
    "the window is closed.",
    "win_rate": "Games won, out of games played.",
    "streak": "Wins since the last game that was left.",
    "best_streak": "The most wins with no game left between them.",
    "best_ms": "The quickest win. The clock starts at the first move, and stops while the game "
    "is paused or hidden.",
    "fewest_moves": "The shortest win. Draws and automatic moves count, and undone moves do not.",
    "mean_ms": "The average time of wins only.",
    "mean_moves": "The average length of wins only.",
    "time_ms": "Time on the clock in all games: won, left and in progress.",
}


class Bests(TypedDict):
    best_ms: int | None
    fewest_moves: int | None
    mean_ms: int | None
    mean_moves: float | None


@dataclass
class Wins:
    times_ms: list[int] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)

    def bests(self) -> Bests:
        # A win in one batch of moves never ran the clock, and sets no record for time.
        times = [time for time in self.times_ms if time]
        return {
            "best_ms": min(times, default=None),
            "fewest_moves": min(self.lengths, default=None),
            "mean_ms": round(fmean(times)) if times else None,
            "mean_moves": round(fmean(self.lengths), 1) if self.lengths else None,
        }


@dataclass
class Tally:
    clean: Wins = field(default_factory=Wins)
    helped: Wins = field(default_factory=Wins)
    left: int = 0
    in_progress: int = 0
    streak: int = 0
    best_streak: int = 0
    time_ms: int = 0

    @property
    def won(self) -> int:
        return len(self.clean.lengths) + len(self.helped.lengths)

    @property
    def played(self) -> int:
        return self.won + self.left

    def add(self, saved: SavedGame) -> None:
        """Games must come in the order in which they ended."""
        self.time_ms += saved.elapsed_ms
        if saved.status == "won":
            wins = self.helped if saved.used_undo or saved.assisted else self.clean
            wins.times_ms.append(saved.elapsed_ms)
            wins.lengths.append(saved.moves)
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif saved.status == "left":
            self.left, self.streak = self.left + 1, 0
        else:
            self.in_progress += 1


def personal_bests(database: Database, saved: SavedGame) -> list[Best]:
    """In what a clean win beat every earlier clean win of its rules. A first one beat nothing."""
    if saved.status != "won" or saved.kind not in COUNTED or saved.used_undo or saved.assisted:
        return []
    earlier = Filters(rules=saved.rules, kinds=COUNTED, statuses=["won"], clean=True)
    earlier.update({"other_than": saved.id, "ended_by": saved.ended_at or 0})
    shortest = games.find(database, "shortest", 1, **earlier)
    earlier["timed"] = True
    quickest = games.find(database, "quickest", 1, **earlier)
    beaten: dict[Best, bool] = {
        "time": any(0 < saved.elapsed_ms < other.elapsed_ms for other in quickest),
        "moves": any(saved.moves < other.moves for other in shortest),
    }
    return [best for best, is_beaten in beaten.items() if is_beaten]


def tallies(database: Database) -> dict[Rules, Tally]:
    """In the order of `GAMES`, each game before its house rules."""
    by_key: defaultdict[str, Tally] = defaultdict(Tally)
    for saved in games.find(database, "ended", kinds=COUNTED, begun=True):
        by_key[saved.rules].add(saved)
    ordered = sorted(map(rules_from_key, by_key), key=lambda r: (list(GAMES).index(r.name), r.key))
    return {rules: by_key[rules.key] for rules in ordered}
