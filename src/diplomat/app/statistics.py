"""Results, added up for each set of rules."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from diplomat.app.life import COUNTED
from diplomat.core.rules import GAMES, Rules, rules_from_key
from diplomat.store import fresh_starts, games
from diplomat.store.database import Database
from diplomat.store.fresh_starts import FreshStart
from diplomat.store.games import Filters, SavedGame

Best: TypeAlias = Literal["time", "moves"]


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
    by_grade: defaultdict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))
    """Whether each game was won. A random deal has the grade ""."""
    cards_up: list[tuple[int, int]] = field(default_factory=list)
    """For each game, when it ended and the most that it had."""

    @property
    def won(self) -> int:
        return len(self.clean.lengths) + len(self.helped.lengths)

    @property
    def played(self) -> int:
        return self.won + self.left

    def add(self, saved: SavedGame) -> None:
        """Games must come in the order in which they ended."""
        self.time_ms += saved.elapsed_ms
        if saved.status != "playing":
            self.by_grade[saved.grade or ""].append(saved.status == "won")
            self.cards_up.append((saved.ended_at or 0, saved.cards_up))
        if saved.status == "won":
            wins = self.clean if saved.is_clean else self.helped
            wins.times_ms.append(saved.elapsed_ms)
            wins.lengths.append(saved.moves)
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif saved.status == "left":
            self.left, self.streak = self.left + 1, 0
        else:
            self.in_progress += 1


class Standing(TypedDict):
    games: int
    average_cards_up: float | None
    best_cards_up: int | None


class GradedResult(NamedTuple):
    grade: str | None
    won: bool


def counted_games(database: Database, key: str | None = None) -> list[SavedGame]:
    """The games won and left, in the order in which they ended."""
    filters = Filters(kinds=COUNTED, statuses=["won", "left"])
    if key:
        filters["rules"] = key
    starts = fresh_starts.in_force(database)
    return [
        saved for saved in games.find(database, "ended", **filters) if _is_counted(saved, starts)
    ]


def standing(database: Database, key: str, other_than: str = "") -> Standing:
    filters = _counting(database, key)
    filters["other_than"] = other_than
    cards_up = games.cards_up(database, **filters)
    return {
        "games": len(cards_up),
        "average_cards_up": fmean(cards_up) if cards_up else None,
        "best_cards_up": max(cards_up, default=None),
    }


def recent_results(database: Database, key: str, limit: int = 10) -> list[GradedResult]:
    """The latest first."""
    found = games.find(database, "last ended", limit, **_counting(database, key))
    return [GradedResult(saved.grade, saved.status == "won") for saved in found]


def _counting(database: Database, key: str) -> Filters:
    after = fresh_starts.counted_after(fresh_starts.in_force(database), key)
    return Filters(rules=key, kinds=COUNTED, statuses=["won", "left"], ended_after=after)


def _is_counted(saved: SavedGame, starts: list[FreshStart]) -> bool:
    """A game in progress outlives a fresh start."""
    after = fresh_starts.counted_after(starts, saved.rules)
    return saved.ended_at is None or saved.ended_at > after


def personal_bests(database: Database, saved: SavedGame) -> list[Best]:
    """In what a clean win beat every earlier clean win of its rules. A first one beat nothing."""
    if saved.status != "won" or saved.kind not in COUNTED or not saved.is_clean:
        return []
    earlier = _counting(database, saved.rules)
    earlier.update({"statuses": ["won"], "clean": True, "other_than": saved.id})
    earlier["ended_by"] = saved.ended_at or 0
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
    starts = fresh_starts.in_force(database)
    for saved in games.find(database, "ended", kinds=COUNTED, begun=True):
        tally = by_key[saved.rules]  # it is there, if empty, after a fresh start
        if _is_counted(saved, starts):
            tally.add(saved)
    ordered = sorted(map(rules_from_key, by_key), key=lambda r: (list(GAMES).index(r.name), r.key))
    return {rules: by_key[rules.key] for rules in ordered}
