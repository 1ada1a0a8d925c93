"""Holding the marking of lessons and puzzles to account, with the claims' own checker."""

from itertools import pairwise

from diplomat import hint
from diplomat.coach.lessons.marking import mark
from diplomat.coach.review.pricing import price
from diplomat.core.messages import english
from diplomat.core.play import apply_all, legal_moves
from diplomat.core.view import View
from harness.claim_checker import falsehood

MOST_SHOWN = 120


def _counts(said, before, after):
    """The sentences that give a count, each counted again here. Any other passes."""
    facts, sides = said["args"], (before.tableau, after.tableau)
    ranks = [len({row[-1] // 4 for row in rows if row}) for rows in sides]
    spaces = [sum(not row for row in rows) for rows in sides]
    tangled = [sum(a // 4 != b // 4 + 1 for r in rows for a, b in pairwise(r)) for rows in sides]
    count, change = facts.get("count", 0), [facts.get("before"), facts.get("after")]
    arrived = [
        new[len(old) :] for old, new in zip(*sides, strict=True) if old and len(new) > len(old)
    ]
    return {
        "tally-untangled": tangled[0] - tangled[1] == count > 0,
        "tally-ranks-up": change == ranks and ranks[0] < ranks[1],
        "tally-ranks-down": change == ranks and ranks[0] > ranks[1],
        "tally-spaces-up": spaces[0] < spaces[1] == count,
        "tally-spaces-down": spaces[0] > spaces[1] == count,
        "tally-carried": any(row[-count:] in arrived for row in sides[0] if len(row) >= count),
    }.get(said["id"], True)


def faults_of(exercise, moves):
    """What is untrue or unfair in the marking of these moves."""
    marking = mark(exercise, moves)
    words = " ".join(map(english, marking.said))
    before = apply_all(exercise.start, moves[:-1])
    if exercise.aim != "follow" and marking.status in ("wrong", "solved"):
        since = before if marking.status == "wrong" else exercise.start
        drew = marking.status == "solved" and exercise.aim == "draw"
        after = apply_all(since, [exercise.trap]) if drew else apply_all(before, moves[-1:])
        yield from (
            f"{m} is false of {moves}" for m in marking.said if not _counts(m, since, after)
        )
    if statement := marking.statement:
        if found := falsehood(*statement):
            yield found
        if marking.status == "solved" and exercise.aim != "draw" and [*statement.moves] != moves:
            yield f"praise for other moves than {moves}: {words}"
    if marking.status == "wrong":
        if not price(View.of(before), moves[-1]).cost:
            yield f"{moves} costs nothing, and is marked wrong"
        if not statement:
            yield f"{moves} is blamed for nothing: {words}"
    elif marking.status == "working" and not marking.way and exercise.aim != "win":
        yield f"no way on after {moves}"


def shown_to_the_end(exercise, moves):
    """The moves, and then those of "Show a move" for as long as it has one."""
    moves = list(moves)
    while (marking := mark(exercise, moves)).status == "working" and len(moves) < MOST_SHOWN:
        moves.append(marking.way[0])
    return moves


def faults_in_first_moves(exercise):
    """Each first move, and for a turn the way that is then shown, which has to solve it."""
    for first in legal_moves(exercise.start):
        yield from faults_of(exercise, [first])
        if exercise.aim != "win" and mark(exercise, [first]).status == "working":
            moves = shown_to_the_end(exercise, [first])
            if (status := mark(exercise, moves).status) != "solved":
                yield f"the way that is shown ends {status}: {moves}"
            for made in range(2, len(moves) + 1):
                yield from faults_of(exercise, moves[:made])


def quarrels_with_the_hint(exercise):
    """Where they differ by more than the choice between two sound turns."""
    view = View.of(exercise.start)
    hinted = hint(view).moves
    if hinted[0] == exercise.trap:
        yield "the hint is the tempting move"
    if mark(exercise, hinted).status == "wrong":
        yield "the hint is marked wrong"
    if price(view, exercise.answer[0]).cost:
        yield "the answer has a price"
