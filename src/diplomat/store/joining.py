"""Two copies of one game as one. Which copy is here makes no difference, and nor does repeating."""

from dataclasses import replace

from diplomat.store import contents, lines
from diplomat.store.contents import Contents
from diplomat.store.games import SavedGame

Copy = tuple[SavedGame, Contents]

_TABLE = ("cursor", "played_at", "status", "ended_at")
_MARKS = ("used_undo", "second_try", "assisted")
_RESULT = ("ended_at", "won_in", "elapsed_ms", "marks_known", *_MARKS)


def joined(ours: Copy, theirs: Copy) -> Copy:
    """What belongs to this device, such as a pause, stays as it is in `ours`."""
    (here, _), (there, _) = ours, theirs
    behind, ahead = sorted((ours, theirs), key=_lateness)
    saved = replace(
        here,
        **{name: getattr(ahead[0], name) for name in _TABLE},
        started_at=min(here.started_at, there.started_at),
        deletions=max(here.deletions, there.deletions),
        challenge=max(here.challenge or "", there.challenge or "") or None,
    )
    if wins := [copy for copy in (here, there) if copy.status == "won"]:
        vars(saved).update(zip(_RESULT, min(map(_result, wins)), strict=True))
        saved.ended_at = saved.ended_at or None
    else:
        vars(saved).update({name: getattr(here, name) or getattr(there, name) for name in _MARKS})
        saved.elapsed_ms = max(here.elapsed_ms, there.elapsed_ms)
        saved.marks_known = here.marks_known and there.marks_known
    # A line that comes from elsewhere, or that gives up the table, is never overwritten.
    held = ahead[1].keeping(*behind[1].lines, *_new_to(ours[1], theirs), *_new_to(ahead[1], behind))
    if lines.continues(held.moves, behind[1].moves):
        held = held.with_refused(behind[1].refused)
    contents.describe(saved, held)
    return saved, held


def _lateness(copy: Copy) -> tuple[object, ...]:
    """A table that knew of the win comes after any that did not."""
    saved, held = copy
    is_won, is_left = saved.status == "won", saved.status == "left"
    left_at = saved.ended_at or 0 if is_left else 0
    return is_won, saved.played_at, is_left, left_at, saved.length, saved.cursor, held.moves


def _result(saved: SavedGame) -> tuple[int, ...]:
    return saved.ended_at or 0, *(getattr(saved, name) for name in _RESULT[1:])


def table_line(saved: SavedGame, held: Contents) -> list[lines.KeptLine]:
    """The line on a copy's table, to be kept, if it has a move."""
    line = held.so_far(saved.cursor or saved.length, "open", saved.played_at)
    is_won = held.cards_up(line.moves) == held.cards
    return [line._replace(ending="won") if is_won else line] if line.moves else []


def _new_to(held: Contents, copy: Copy) -> list[lines.KeptLine]:
    return [line for line in table_line(*copy) if not lines.continues(held.moves, line.moves)]
