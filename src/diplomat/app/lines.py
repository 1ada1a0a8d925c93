"""A game's lines as a player meets them: their ids, how each ended, and which is the result."""

from typing import Any, NamedTuple

from diplomat.core.dead_ends import only_pointless_moves
from diplomat.core.errors import quoted
from diplomat.core.messages import message
from diplomat.core.play import legal_moves
from diplomat.core.position import Position
from diplomat.store.contents import Contents
from diplomat.store.errors import NoSuchGame
from diplomat.store.games import SavedGame
from diplomat.store.lines import Ending, KeptLine, continues, first, key_of, length_of


class PlayedLine(NamedTuple):
    id: str
    length: int
    cards_up: int
    ending: Ending
    at: int
    review: dict[str, Any] | None
    on_table: bool


def ending_of(position: Position) -> Ending:
    if position.is_won:
        return "won"
    if position.stock and not position.rules.one_card_waste:
        return "open"  # a card can be drawn, which saves a search after most moves
    return "stuck" if not legal_moves(position) or only_pointless_moves(position) else "open"


def line_id(saved: SavedGame, moves: str) -> str:
    return f"{saved.id}-{key_of(moves)}"


def find_line(saved: SavedGame, held: Contents, wanted: str) -> KeptLine:
    """A line that has since gone on is found at the start of the longer one."""
    length = wanted.split("-")[1:2]
    made = int(length[0]) if length and length[0].isdecimal() and len(length[0]) < 6 else 0
    for line in (*held.lines, held.so_far(made, "open", saved.played_at)):
        if line_id(saved, moves := first(line.moves, made)) == wanted:
            refused = tuple(attempt for attempt in line.refused if attempt.after <= made)
            return line if moves == line.moves else KeptLine(moves, "open", line.at, refused)
    raise NoSuchGame(message("game-line-not-found", id=quoted(wanted)))


def played_lines(saved: SavedGame, held: Contents) -> list[PlayedLine]:
    """The kept lines and the table's, oldest first, but for any that is only another's start."""
    table = held.so_far(saved.cursor, "open", saved.played_at)
    found = [
        line
        for line in held.lines
        if line.review is not None
        or line.moves == table.moves
        or not continues(table.moves, line.moves)
    ]
    if table.moves and not any(continues(line.moves, table.moves) for line in found):
        found.append(table)
    return [_played(saved, held, line, line.moves == table.moves) for line in found]


def other_lines(saved: SavedGame, held: Contents) -> list[PlayedLine]:
    """Those that neither undo nor redo can reach."""
    others = (line for line in held.lines if not continues(held.moves, line.moves))
    return [_played(saved, held, line, False) for line in others]


def won_line(saved: SavedGame, held: Contents) -> PlayedLine | None:
    """The line that earned the win. The first two releases let it be overwritten."""
    every = played_lines(saved, held) if saved.won_in else []
    return next((x for x in every if x.ending == "won" and x.length == saved.won_in), None)


def result_line(saved: SavedGame, held: Contents) -> PlayedLine | None:
    """The win, or else the line on the table, or where that has no move yet the one before."""
    if win := won_line(saved, held):
        return win
    if not (made := first(held.moves, saved.cursor)):
        return next(reversed(played_lines(saved, held)), None)
    return _played(saved, held, find_line(saved, held, line_id(saved, made)), True)


def _played(saved: SavedGame, held: Contents, line: KeptLine, on_table: bool) -> PlayedLine:
    facts = length_of(line.moves), held.cards_up(line.moves), line.ending, line.at, line.review
    return PlayedLine(line_id(saved, line.moves), *facts, on_table)
