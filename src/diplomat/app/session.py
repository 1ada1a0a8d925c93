"""What a player can do to a game. The table and the terminal both play through this."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NoReturn

from diplomat.app import life
from diplomat.app.correcting import corrected
from diplomat.app.lines import ending_of, find_line
from diplomat.core import refusals
from diplomat.core.announcements import announce
from diplomat.core.autoplay import safe_moves
from diplomat.core.cards import Card
from diplomat.core.errors import IllegalMove
from diplomat.core.line import Entry, Line, advance
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.play import movable_count, takes
from diplomat.core.record import MAX_MOVES, Attempt
from diplomat.core.shortcuts import carriable_runs, finishing_moves, single_moves
from diplomat.core.transfers import Transfer, pile_id, transfers_between
from diplomat.store import games
from diplomat.store.contents import Contents
from diplomat.store.games import SavedGame
from diplomat.store.lines import Ending, continues, first
from diplomat.store.replays import replay

MOST_SHOWN = 60
"""A jump over more moves than this is not shown card by card."""

# Slips of the hand and questions from the program are not the player's mistakes.
_NOT_MISTAKES = ("paused", "unknown-stock", "not-in-stock", "not-turned", "too-long", "same-pile")


class Session:
    """One action on one game, in memory. `Library.act` stores the result.

    Each method either does all that it says, or raises `IllegalMove` and moves no card.
    """

    def __init__(self, saved: SavedGame, held: Contents, line: Line, autoplay: bool) -> None:
        self.saved = saved
        self.held = held
        self.line = line
        self.transfers: list[Transfer] = []
        self.said: list[Message] = []
        self._autoplay = autoplay
        self._tried: str | None = None

    def play(self, move: Move, turned: Card | None = None, shortcut: bool = False) -> None:
        """A move and the automatic ones after it. With `shortcut`, a run goes card by card."""
        self._tried = str(move)
        position = self.line.position
        if shortcut and move in carriable_runs(position):
            self._step(_joined(single_moves(position, move)), self._autoplay)
            return
        try:
            self._step([Entry(move, turned=turned)], self._autoplay)
        except IllegalMove as error:
            if shortcut and error.code == "group-move":
                self._refuse_shortcut(move)
            raise

    def _refuse_shortcut(self, run: Move) -> NoReturn:
        rules, tableau = self.line.position.rules, self.line.position.tableau
        card, onto = tableau[run.source][-run.count], tableau[run.target]
        if not takes(rules, onto, card, run.source):
            raise refusals.does_not_fit(rules, card, onto)
        raise IllegalMove(message("game-no-room", count=run.count), "no-room")

    def lift(self, source: int, count: int) -> None:
        """Change nothing, but refuse if these cards cannot be picked up."""
        self._require_unpaused()
        position = self.line.position
        rules = position.rules
        pile = position.pile(source) if source < rules.piles else ()
        if not pile:
            raise refusals.nothing_to_take(rules, source)
        if count > movable_count(rules, pile, source):
            self._tried = f"{pile_id(source)}x{count}"
            raise refusals.not_a_run(rules, pile, source, count)

    def play_all(
        self,
        moves: Sequence[Move],
        assisted: bool,
        autoplay: bool = False,
        turned: Card | None = None,
    ) -> None:
        """Several moves as one undo step. `turned` goes with the last, where a plan ends."""
        *entries, last = _joined(moves)
        self._require_unpaused()
        try:
            self._step([*entries, last._replace(turned=turned)], autoplay and self._autoplay)
        except IllegalMove:
            if self._turn_a_card(entries):
                # The reason would give the card away. Even a refusal tells a little, as undo would.
                life.mark(self.saved, undo=True)
                raise IllegalMove(message("game-after-new-card"), "after-new-card") from None
            raise
        if assisted:
            self.assist()

    def _turn_a_card(self, entries: Sequence[Entry]) -> bool:
        """Whether these moves take a card from the stock before any of them is refused."""
        start = self.line.position
        with suppress(IllegalMove):
            reached = accumulate(entries, advance, initial=start)
            return any(len(position.stock) != len(start.stock) for position in reached)
        return False

    def finish(self) -> None:
        moves = finishing_moves(self.line.position)
        if not moves:
            raise IllegalMove(message("game-cannot-finish"), "cannot-finish")
        self._step([Entry(moves[0]), *(Entry(move, "automatic") for move in moves[1:])], False)

    def undo(self) -> None:
        if self.line.cursor == 0:
            raise IllegalMove(message("game-nothing-to-undo"), "nothing-to-undo")
        self._move_cursor(self.line.previous_step())
        self.said.insert(0, message("game-undone"))

    def redo(self) -> None:
        if self.line.cursor == len(self.line.entries):
            raise IllegalMove(message("game-nothing-to-redo"), "nothing-to-redo")
        self._move_cursor(self.line.next_step())
        self.said.insert(0, message("game-redone"))

    def go_to(self, number: int) -> None:
        """Stand after this many moves. Later ones can still be redone."""
        self._require_move(number)
        self._move_cursor(number)
        if len(self.transfers) > MOST_SHOWN:
            self.transfers = []
        self.said = [message("game-now-after", number=number)]

    def restart(self) -> None:
        """The mark of a second try waits for its first move, so a slip can be taken back."""
        self.saved.paused = False
        self._branch(0, "restarted")

    def rescue(self, number: int) -> None:
        """Keep this line, and begin another after so many of its moves."""
        self._require_unpaused()
        self._require_move(number)
        self._branch(number)
        life.mark(self.saved, second_try=True, helped=True)

    def choose_line(self, line_id: str) -> None:
        self._require_unpaused()
        chosen = find_line(self.saved, self.held, line_id)
        made = first(self.held.moves, self.line.cursor)
        life.mark(self.saved, second_try=not continues(chosen.moves, made))
        self._set_aside()
        self._put_on_table(replay(self.saved, self.held, chosen.moves))
        self.held = self.held.with_refused(chosen.refused)

    def correct(self, number: int, card: Card) -> None:
        """Give another name to the card that this move turned."""
        self._require_unpaused()
        line, said = corrected(self.line, number, card)
        refused = [attempt for attempt in self.held.refused if attempt.after <= len(line.entries)]
        self._put_on_table(line)
        self.held = self.held.with_refused(refused)
        self.said = [said]

    def pause(self, paused: bool) -> None:
        self.saved.paused = paused
        self.said = [message("game-paused" if paused else "game-resumed")]

    def choose_autoplay(self, on: bool | None) -> None:
        self.saved.autoplay = on

    def assist(self) -> None:
        life.mark(self.saved, helped=True)

    def attempt(self, refusal: IllegalMove) -> list[Attempt]:
        """What to keep of a refused action for the review, if anything."""
        if self._tried is None or refusal.code in _NOT_MISTAKES:
            return []
        return [Attempt(self.line.cursor, self._tried, refusal.code)]

    def _step(self, entries: list[Entry], autoplay: bool) -> None:
        self._require_unpaused()
        line, before = self.line, self.line.cursor
        if autoplay:
            position = line.position
            for entry in entries:
                position = advance(position, entry)
            entries += [Entry(move, "automatic") for move in safe_moves(position)]
        if before + len(entries) > MAX_MOVES:
            raise IllegalMove(message("game-too-long", most=MAX_MOVES), "too-long")
        is_restarted = self.saved.begun and not line.entries
        line.extend(entries)
        life.mark(self.saved, second_try=is_restarted)
        self.held = self.held.with_moves(line.entries, before)
        # Shuffling cards about in a dead end makes no more dead ends.
        ending = ending_of(line.position)
        if ending != "open" and ending != ending_of(line.positions[before]):
            self._keep(line.cursor, ending)
        self._show(before)

    def _keep(self, made: int, ending: Ending) -> None:
        self.held = self.held.keeping(self.held.so_far(made, ending, games.now_ms()))

    def _set_aside(self, otherwise: Ending = "open") -> None:
        """Keep the line as far as it stands, or all of it if it has all been undone."""
        if made := self.line.cursor or len(self.line.entries):
            ending = ending_of(self.line.positions[made])
            self._keep(made, otherwise if ending == "open" else ending)

    def _branch(self, number: int, otherwise: Ending = "open") -> None:
        self._set_aside(otherwise)
        line = self.line
        del line.entries[number:], line.positions[number + 1 :]
        line.cursor = number
        self._put_on_table(line, same=number)

    def _put_on_table(self, line: Line, same: int = 0) -> None:
        self.line, self.held = line, self.held.with_moves(line.entries, same)
        self.said = [message("game-now-after", number=line.cursor)]

    def _move_cursor(self, cursor: int) -> None:
        self._require_unpaused()
        before, self.line.cursor = self.line.cursor, cursor
        life.mark(self.saved, undo=cursor < before)
        self._show(before)

    def _show(self, before: int) -> None:
        line = self.line
        self.transfers = transfers_between(line, before, line.cursor)
        self.said = announce(self.transfers, line.position, backwards=line.cursor < before)
        if line.position.is_won:
            self.said.append(message("game-won"))

    def _require_move(self, number: int) -> None:
        if not 0 <= number <= len(self.line.entries):
            raise IllegalMove(message("game-no-such-move", number=number), "no-such-move")

    def _require_unpaused(self) -> None:
        if self.saved.paused:
            raise IllegalMove(message("game-is-paused"), "paused")


def _joined(moves: Sequence[Move]) -> list[Entry]:
    return [Entry(move, "joined" if index else "step") for index, move in enumerate(moves)]
