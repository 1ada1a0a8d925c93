"""Playing a census's deals again: to see that its player is unchanged, or for a deal's record."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from diplomat.core.deals import deal_number
from diplomat.core.errors import DiplomatError, InvalidInput
from diplomat.core.game import Game
from diplomat.study.players.playing import Task
from diplomat.study.rows import WON, Row
from diplomat.study.running.folder import Folder
from diplomat.study.running.request import Request

MOST_REPLAYED, LEAST_REPLAYED = 40, 3
REPLAY_SECONDS = 5


def first_difference(task: Task, folder: Folder, rows: Mapping[str, Row]) -> str | None:
    """A deal that today's player plays otherwise, among some from all over the census."""
    if task.settings.player == "solver":  # its verdicts stay true
        return None
    spread = list(rows.values())[:: -(-len(rows) // MOST_REPLAYED)]
    spent = accumulate(row.seconds for row in spread)
    count = max(LEAST_REPLAYED, sum(seconds <= REPLAY_SECONDS for seconds in spent))
    sample = spread[:: max(1, len(spread) // count)]
    kept = folder.read_moves(sample)
    for row in sample:
        (again,) = task.play([row.deal])
        if not again.ends_like(row) or again.played != kept.get(row.deal, again.played):
            return row.deal
    return None


def record_of(path: Path, deal: str) -> dict[str, Any]:
    """The game record of one deal: from the moves that were kept, or else played again."""
    folder, number = Folder(path), deal_number(deal)
    settings = folder.existing_plan().settings
    row = folder.read_rows().get(number)
    if row is None:
        raise InvalidInput(f"the census in {path} has not played deal {number}")
    played = folder.read_moves([row]).get(number)
    if settings.player == "solver":
        # A clock gives no line twice, but the nodes that it allowed do.
        settings = replace(settings, budget=f"{row.nodes + 1} nodes")
        played = None if row.outcome == WON else ""
    if played is None:
        with ExitStack() as stack:
            found = Request({}, {}).with_strategy(settings, stack).found
            (again,) = Task(settings, found and found[0], keeps_moves=True).play([number])
        if not again.ends_like(row):
            raise DiplomatError(
                f"the player {settings.player} has changed since it played deal {number}, "
                "and its moves were not kept"
            )
        played = again.played
    rules = settings.game()
    game = Game.deal(number, rules.name, dict(rules.house_rules))
    for move in played.split():
        game.play(move)
    return game.to_record()
