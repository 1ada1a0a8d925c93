"""Stored games as lines of play. The last few are remembered, so that a move replays nothing."""

import json

from diplomat.core.formats.notation import position_from_dict
from diplomat.core.line import Line
from diplomat.core.messages import message
from diplomat.store.contents import Contents, parse_entry
from diplomat.store.errors import UnreadableGame
from diplomat.store.games import SavedGame

LINES_REMEMBERED = 8


class Replays:
    """For use inside a transaction. A line is known by its moves, so none can be out of date."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, tuple[str, ...]], Line] = {}

    def line(self, saved: SavedGame, contents: Contents) -> Line:
        line = self.take(saved, contents)
        self.remember(contents, line)
        return line

    def take(self, saved: SavedGame, contents: Contents) -> Line:
        """A line that is about to be changed."""
        line = self._lines.pop((contents.start, contents.chunks), None) or replay(saved, contents)
        line.cursor = saved.cursor
        return line

    def remember(self, contents: Contents, line: Line) -> None:
        self._lines[contents.start, contents.chunks] = line
        if len(self._lines) > LINES_REMEMBERED:
            del self._lines[next(iter(self._lines))]


def replay(saved: SavedGame, contents: Contents, moves: str | None = None) -> Line:
    """The line on the table, unless other moves are given."""
    try:
        line = Line(position_from_dict(json.loads(contents.start)))
        line.extend(map(parse_entry, (contents.moves if moves is None else moves).split()))
    except ValueError as error:
        raise UnreadableGame(message("game-cannot-replay", id=saved.id)) from error
    return line
