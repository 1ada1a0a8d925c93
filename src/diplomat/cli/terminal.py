"""The line-by-line game: read a command, act on the saved game, show what happened."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress

from diplomat.app.application import Application
from diplomat.app.loaded import LoadedGame, Outcome
from diplomat.app.operations.help import advise
from diplomat.app.session import Session
from diplomat.cli.drawing import Screen
from diplomat.core.cards import Card, parse_card
from diplomat.core.dead_ends import only_pointless_moves
from diplomat.core.errors import DiplomatError, InvalidInput, quoted
from diplomat.core.messages import english
from diplomat.core.moves import Move
from diplomat.core.play import legal_moves
from diplomat.core.shortcuts import finishing_moves

HELP = """\
The card at the right end of a pile is its top.
  3-5   w-5   a card from pile 3, or from the waste, onto pile 5 ("3 5" works too)
  3-f   w-f   a card to a foundation
  3-5x4       a run of four: as a unit if the game allows, else card by card through spaces
  d   r       draw; redeal
  u   redo    undo; redo
  h   y       ask for a hint; play it
  m           list the legal moves
  waste       look through the waste
  finish      send up all the cards, once nothing is left to decide
  show        show the table again
  restart     the same cards from the start
  new         a new deal
  q           quit (every move is saved)"""

_SHORT_NAMES = {"u": "undo", "h": "hint", "m": "moves", "q": "quit", "exit": "quit", "?": "help"}
_MOVE_WORDS = {"draw": "d", "redeal": "r"}
_LOOSE_MOVE = re.compile(
    r"(w|[0-9]+)(?:\s*(?:-|–|to)\s*|\s+|(?<=w)|(?=f))(f[0-9]*|[0-9]+(?:x[0-9]+)?)"
)


class Terminal:
    def __init__(self, app: Application, game: LoadedGame) -> None:
        self.app = app
        self.library = library = app.library
        self.game = game
        self.screen = Screen()
        self._advised: tuple[LoadedGame, list[Move]] | None = None
        self._commands: dict[str, Callable[[], object]] = {
            "undo": lambda: self._act(Session.undo),
            "redo": lambda: self._act(Session.redo),
            "finish": lambda: self._act(Session.finish),
            "hint": self._hint,
            "y": self._follow_hint,
            "moves": self._list_moves,
            "waste": lambda: self.screen.show_pile("Waste", self.game.position.waste),
            "show": lambda: self._show(library.load(self._id)),
            "restart": lambda: self._show(library.restart(self._id)),
            "new": lambda: self._show(
                library.new_game(self.game.position.rules, instead_of=self._id)
            ),
            "help": lambda: self.screen.say(HELP),
        }

    @property
    def _id(self) -> str:
        return self.game.saved.id

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)
        if self.game.saved.paused:
            self.game = self.library.act(self._id, lambda session: session.pause(False)).game
        self.library.watch(self._id, visible=True)
        self.screen.say("Type a move such as 3-5, w-f or d. Type ? for help, and q to quit.", "dim")
        self._show(self.game)
        try:
            with suppress(EOFError):
                while (command := self._ask("> ")) != "quit":
                    self._obey(command)
        finally:
            self.library.watch(self._id, visible=False)

    def _ask(self, prompt: str) -> str:
        if not sys.stdin.isatty():
            prompt = ""
        answer = input(prompt).partition("#")[0].strip("\ufeff \t\r").lower()
        return _SHORT_NAMES.get(answer, answer)

    def _obey(self, command: str) -> None:
        try:
            if command in self._commands:
                self._commands[command]()
                return
            for move in _read_moves(command):
                if not self._play(move):
                    break
        except DiplomatError as error:
            _complain(str(error))

    def _play(self, move: Move) -> bool:
        return self._act_turning(lambda session, turned: session.play(move, turned, shortcut=True))

    def _act_turning(self, action: Callable[[Session, Card | None], None]) -> bool:
        """With real cards on the table, only the player knows which one comes off the stock."""
        outcome = self._try(lambda session: action(session, None))
        if outcome.refusal and outcome.refusal.code == "unknown-stock":
            self.screen.say("Which card did you turn?")
            turned = parse_card(self._ask("card> "))
            outcome = self._try(lambda session: action(session, turned))
        return self._report(outcome)

    def _act(self, action: Callable[[Session], None]) -> bool:
        return self._report(self._try(action))

    def _try(self, action: Callable[[Session], None]) -> Outcome:
        return self.library.act(self._id, action, self.game.saved.revision)

    def _report(self, outcome: Outcome) -> bool:
        said = " ".join(map(english, outcome.said))
        if outcome.refusal:
            _complain(said)
        else:
            self._show(outcome.game, said)
        return outcome.result == "done"

    def _show(self, game: LoadedGame, said: str = "") -> None:
        self.game, position = game, game.position
        self.screen.show(game)
        if said:
            self.screen.say(said, "bold green" if position.is_won else "")
        ways_on = "Type u to undo, restart, or new."
        if position.is_won:
            self.screen.say("This game is won. Type new for another, or q to quit.")
        elif not legal_moves(position):
            self.screen.say(f"No move is left. {ways_on}", "yellow")
        elif only_pointless_moves(position):
            self.screen.say(f"Only pointless moves remain. {ways_on}", "yellow")
        elif finishing_moves(position):
            self.screen.say("Nothing is left to decide: type finish.", "green")

    def _list_moves(self) -> None:
        self.screen.say(" ".join(map(str, legal_moves(self.game.position))) or "None.")

    def _hint(self) -> None:
        reply = advise(self.app, game_id=self._id).result()
        self.library.mark_assisted(self._id)
        if stage := reply["stage"]:
            self._advised = (self.game, [Move.parse(move) for move in stage["moves"]])
            self.screen.say(f"Hint: {' '.join(stage['moves'])}", "bold")
            self.screen.say(f"{english(stage['reason'])} Type y to play it.")
        elif reply["no_hint"]:
            self.screen.say(english(reply["no_hint"]))

    def _follow_hint(self) -> None:
        if self._advised is None or self._advised[0] is not self.game:
            raise InvalidInput("There is no hint to play: type h for one.")
        moves = self._advised[1]
        self._act_turning(lambda session, turned: session.play_all(moves, True, True, turned))


def _read_moves(line: str) -> list[Move]:
    """One move, loosely written, or several in notation."""
    if match := _LOOSE_MOVE.fullmatch(line):
        line = f"{match[1]}-{match[2]}"
    try:
        return [Move.parse(_MOVE_WORDS.get(word, word)) for word in line.replace(",", " ").split()]
    except InvalidInput:
        raise InvalidInput(f"{quoted(line)} is not a move or a command: type ? for help.") from None


def _complain(message: str) -> None:
    sys.stdout.flush()
    print(message, file=sys.stderr)
