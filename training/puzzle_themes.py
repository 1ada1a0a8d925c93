"""Which lessons a puzzle's idea belongs to."""

from collections.abc import Iterator
from itertools import combinations

from diplomat.coach.explain.stages import stages
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.puzzles.traps import traps
from diplomat.coach.review.judging import best_moves
from diplomat.core.cards import is_red, suit_of
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.view import View


def themes_of(start: Position, answer: list[Move]) -> Iterator[str]:
    """The most telling first."""
    hops, tempting = Trace(start, answer).hops, traps(start, answer)
    if trap := tempting.get("early-foundation"):
        base = Trace(start, [trap.move]).hops[0].piece
        goes_up = base in (hop.piece for hop in Trace(start, best_moves(View.of(start))).ups)
        yield "early-foundation" if goes_up else "landing-place"
    if "buried-low-card" in tempting:
        yield "buried-low-card"
    if any(_carries_run(*three) for three in combinations(hops, 3)):
        yield "group-move"
    if "wasted-space" in tempting:
        yield "wasted-space"
    # What the coach says of the answer must bear the theme out.
    reasons = {stage.reason.kind for stage in stages(start, answer)}
    if "frees" in reasons:
        yield "dig"
    if () not in start.tableau and reasons & {"opens-space", "space-for-waste", "up-for-space"}:
        yield "keep-a-space"
    if hops[-1].from_waste and not hops[0].from_waste:
        yield "waste-first"
    if sum(hop.from_waste for hop in hops) > 1:
        yield "covered-waste"
    if _crosses_suits(hops):
        yield "suit-confusion"


def _carries_run(parks: Hop, crosses: Hop, returns: Hop) -> bool:
    return parks.uncovered == crosses.piece == returns.onto and parks.piece == returns.piece


def _crosses_suits(hops: list[Hop]) -> bool:
    """Several builds, none in suit, and one not in alternate colours either."""
    builds = [(hop.piece.card, hop.onto.card) for hop in hops if hop.onto]
    if len(builds) <= 1 or any(suit_of(card) == suit_of(base) for card, base in builds):
        return False
    return any(is_red(card) == is_red(base) for card, base in builds)
