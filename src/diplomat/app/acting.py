"""Acting on a saved game, each action in one transaction."""

from collections.abc import Callable

from diplomat.app import life
from diplomat.app.loaded import Outcome, plays_automatically
from diplomat.app.session import Session
from diplomat.app.shelf import Shelf
from diplomat.core.deals import FIRST_LONG_NUMBER
from diplomat.core.errors import IllegalMove
from diplomat.core.messages import message
from diplomat.store import contents, games
from diplomat.store.database import Database
from diplomat.store.games import SavedGame

LONGEST_GAP_MS = 30_000


class Acting(Shelf):
    def __init__(self, database: Database, longest_gap_ms: int = LONGEST_GAP_MS) -> None:
        """`longest_gap_ms` is the most that the clock counts between two signs of life."""
        super().__init__(database)
        self.listeners: list[Callable[[str], None]] = []
        """Each is called with a game's id after its position changes or it is left."""
        self._longest_gap_ms = longest_gap_ms

    def act(
        self,
        game_id: str,
        action: Callable[[Session], None],
        revision: int | None = None,
        request: str | None = None,
    ) -> Outcome:
        """Do one thing to a game, and commit it before returning.

        Nothing is done if the game has left `revision`, or if this `request` was the last one done.
        """
        database = self.database
        with database.writing():
            saved = self.saved(game_id)
            if request is not None and request == saved.last_request:
                return Outcome("repeated", self.load(game_id))
            if revision not in (None, saved.revision):
                return Outcome("stale", self.load(game_id), said=[message("game-moved-on")])
            held = contents.load(database, saved)
            line = self._replays.take(saved, held)
            session = Session(saved, held, line, plays_automatically(database, saved))
            try:
                action(session)
            except IllegalMove as refusal:
                game = self._save(saved, held.with_refused(session.attempt(refusal)), held, line)
                return Outcome("refused", game, (), [refusal.message], refusal)
            if moved := session.held.chunks != held.chunks or session.line.cursor != saved.cursor:
                self._tell_listeners(saved.id)
                self._inherit_marks(saved)
            saved.revision, saved.last_request = saved.revision + 1, request
            life.follow(saved, session.line, moved)
            life.tick(saved, self._longest_gap_ms, watched=True, played=True)
            games.bring_to_front(database, saved)
            game = self._save(saved, session.held, held, session.line)
        return Outcome("done", game, session.transfers, session.said)

    def watch(self, game_id: str, visible: bool, away: bool = False) -> SavedGame:
        """Say whether the player can see the game. With `away`, they could not play until now."""
        longest_gap_ms = 0 if away else self._longest_gap_ms
        return self._change(game_id, lambda saved: life.tick(saved, longest_gap_ms, visible))

    def _inherit_marks(self, saved: SavedGame) -> None:
        if saved.deal and saved.status != "won":
            seed = saved.deal.removeprefix("ms")
            numbers = [seed, f"ms{seed}"] if int(seed) < FIRST_LONG_NUMBER else [saved.deal]
            same = games.find(
                self.database, "started", deals=numbers, rules=saved.rules, with_deleted=True
            )
            life.inherit_marks(saved, (other for other in same if other.id != saved.id))

    def _tell_listeners(self, game_id: str) -> None:
        def tell() -> None:
            for listener in self.listeners:
                listener(game_id)

        self.database.after_commit(tell)
