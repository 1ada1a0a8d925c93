"""`diplomat review`"""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from diplomat.cli.options import JsonOption, is_deal_number, read_deal
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import english, message
from diplomat.core.record import Conduct

RecordArgument = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="A game record, or - for standard input.", show_default=False
    ),
]
CHART_POINTS = 12
BAR_WIDTH = 40


def review(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Review a game: where it was lost, its costliest decisions, and its luck.

    Decisions are judged only on what the player could see. `diplomat export` writes a record.
    """
    from diplomat.coach.review import report

    if is_deal_number(file):
        raise InvalidInput("a deal number has no moves to review: give a game record's file, or -")
    record = read_deal(file)
    reported = report.review(record)
    print(json.dumps(reported) if as_json else "\n".join(_lines(reported, record.conduct)))


def _lines(reported: dict[str, Any], conduct: Conduct | None) -> Iterator[str]:
    yield reported["summary"]
    if reported["accuracy"] is not None:
        yield f"Accuracy: {reported['accuracy']} out of 100"
        if conduct and (conduct.used_undo or conduct.assisted):
            yield "That judges the moves that stand. Undo or help was used, and may have raised it."
    chances = reported["chances"]
    if chances and reported["moves"]:
        stride = max(reported["moves"] // CHART_POINTS, 1)
        points = [(n, chance) for n, chance in enumerate(chances) if chance is not None][::stride]
        yield "\nChance of winning"
        for made, chance in points:
            yield f"  move {made:>4}  {chance:>4.0%}  {'#' * round(chance * BAR_WIDTH)}".rstrip()
    if reported["decisions"]:
        yield "\nDecisions, the costliest first. A point is one in a hundred of winning."
    for decision in reported["decisions"]:
        cost = f", cost {decision['cost'] * 100:.0f} points" if decision["cost"] else ""
        name = decision["grade"].replace("deep", "a long plan missed")
        yield f"  Move {decision['move']}, {decision['words']}: {name}{cost}"
        if decision["text"] and not decision["mistake"]:  # the usual ones have their own list
            yield f"    {decision['text']}"
        better = " ".join(move for stage in decision["better"] for move in stage["moves"])
        yield f"    Better: {better}\n    {decision['reason']}"
        yield from (f"    {decision[part]}" for part in ("reach", "luck") if decision[part])
        if habit := decision["habit"]:
            yield f"    Habit: {english(message(f'habit-{habit}'))}"
    if reported["good_moves"]:
        yield "\nWell played"
    for good in reported["good_moves"]:
        yield f"  Move {good['move']}, {good['words']}: {good['text']}"
    if reported["mistakes"]:
        yield "\nUsual mistakes"
    for mistake in reported["mistakes"]:
        yield f"  Move {mistake['move']}, {mistake['id']}: {mistake['text']}"
    if reported["swings"]:
        yield "\nLuck, slides and the ending"
    for swing in reported["swings"]:
        first, last = swing["first"], swing["move"]
        yield f"  {f'Moves {first} to' if first < last else 'Move'} {last}: {swing['text']}"
