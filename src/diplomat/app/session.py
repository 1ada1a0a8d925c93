"""What a player can do to a game. The table and the terminal both play through this."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NoReturn

from diplomat.app import life
from diplomat.core import refusals
from diplomat.core.autoplay import safe_moves
from diplomat.core.cards import Card
from diplomat.core.errors import IllegalMove
from diplomat.core.line import Entry, Line, advance
from diplomat.core.moves import Move
from diplomat.core.play import movable_count, takes
from diplomat.core.record import MAX_MOVES, Attempt
from diplomat.core.shortcuts import carriable_runs, finishing_moves, single_moves
from diplomat.core.transfers import Transfer, narrate, pile_id, transfers_between
from diplomat.store.games import SavedGame

MOST_SHOWN = 60
"""A jump over more moves than this is not shown card by card."""

# Slips of the hand and questions from the program are not the player's mistakes.
_NOT_MISTAKES = ("paused", "unknown-stock", "not-in-stock", "not-turned", "too-long", "same-pile")
_AFTER_A_NEW_CARD = "A move after a new card was turned is not legal, so all were taken back."


class Session:
    """One action on one game, in memory. `Library.act` stores the result.

    Each method either does all that it says, or raises `IllegalMove` and moves no card.
    """

    def __init__(self, saved: SavedGame, line: Line, autoplay: bool) -> None:
        self.saved = saved
        self.line = line
        self.transfers: list[Transfer] = []
        self.said = ""
        self.kept: int | None = None
        """If moves were made, how many of the stored ones come before them."""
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
        raise IllegalMove(
            f"There are too few spaces to carry {run.count} cards one at a time.", "no-room"
        )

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
                raise IllegalMove(_AFTER_A_NEW_CARD, "after-new-card") from None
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
            raise IllegalMove("The game cannot finish by itself yet.", "cannot-finish")
        self._step([Entry(moves[0]), *(Entry(move, "automatic") for move in moves[1:])], False)

    def undo(self) -> None:
        if self.line.cursor == 0:
            raise IllegalMove("There is nothing to undo.", "nothing-to-undo")
        self._move_cursor(self.line.previous_step())
        self.said = f"Undone. {self.said}"

    def redo(self) -> None:
        if self.line.cursor == len(self.line.entries):
            raise IllegalMove("There is nothing to redo.", "nothing-to-redo")
        self._move_cursor(self.line.next_step())
        self.said = f"Redone. {self.said}"

    def go_to(self, number: int) -> None:
        """Stand after this many moves. Later ones can still be redone."""
        if not 0 <= number <= len(self.line.entries):
            raise IllegalMove(f"This game has no move {number}.", "no-such-move")
        self._move_cursor(number)
        if len(self.transfers) > MOST_SHOWN:
            self.transfers = []
        self.said = f"Now after move {number}." if number else "Back at the start."

    def pause(self, paused: bool) -> None:
        self.saved.paused = paused
        self.said = "Paused." if paused else "Resumed."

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
            raise IllegalMove(f"A game can hold {MAX_MOVES:,} moves at most.", "too-long")
        line.extend(entries)
        self.kept = before
        self._show(before)

    def _move_cursor(self, cursor: int) -> None:
        self._require_unpaused()
        before, self.line.cursor = self.line.cursor, cursor
        life.mark(self.saved, undo=cursor < before)
        self._show(before)

    def _show(self, before: int) -> None:
        line = self.line
        self.transfers = transfers_between(line, before, line.cursor)
        self.said = narrate(self.transfers, line.position, backwards=line.cursor < before)
        if line.position.is_won:
            self.said += " You won!"

    def _require_unpaused(self) -> None:
        if self.saved.paused:
            raise IllegalMove("The game is paused: resume it first.", "paused")


def _joined(moves: Sequence[Move]) -> list[Entry]:
    return [Entry(move, "joined" if index else "step") for index, move in enumerate(moves)]
