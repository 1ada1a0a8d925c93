"""What moves did to the thing that a theme counts. These sentences name no card."""

from diplomat.coach.lessons.goals import run_carried, spaces
from diplomat.core.habits import tangles, top_ranks
from diplomat.core.messages import Message, message
from diplomat.core.position import Position


def gain_words(theme: str, before: Position, after: Position) -> list[Message]:
    if theme == "untangle" and (count := tangles(before) - tangles(after)) > 0:
        return [message("tally-untangled", count=count)]
    if theme == "different-ranks" and top_ranks(after) > top_ranks(before):
        return [message("tally-ranks-up", before=top_ranks(before), after=top_ranks(after))]
    if theme == "group-move" and (count := run_carried(before, after)) > 1:
        return [message("tally-carried", count=count)]
    if theme == "keep-a-space" and spaces(after) > spaces(before):
        return [message("tally-spaces-up", count=spaces(after))]
    return []


def loss_words(before: Position, after: Position) -> list[Message]:
    if spaces(after) < spaces(before):
        return [message("tally-spaces-down", count=spaces(after))]
    if top_ranks(after) < top_ranks(before):
        return [message("tally-ranks-down", before=top_ranks(before), after=top_ranks(after))]
    return []
