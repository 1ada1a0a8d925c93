"""Whether a position has one clearly best idea."""

from collections import Counter, deque
from itertools import accumulate

from diplomat.coach.chances import fair_plan
from diplomat.coach.explain.trace import Trace
from diplomat.coach.lessons.goals import Goal, essence, payoff_of, way_to
from diplomat.coach.puzzles.collection import CLEAR
from diplomat.coach.puzzles.traps import tempting_moves, traps
from diplomat.coach.review.judging import SLIP, full_plan, judge, worth
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply, apply_all, legal_moves
from diplomat.core.position import Position
from diplomat.core.view import View

SHORTEST, LONGEST = 2, 6
MOST_POSITIONS = 1500
MOST_LINES = 24
LEAST_CHANCE = 0.3


def clear_idea(position: Position) -> list[Move] | None:
    return _before_a_draw(position) if position.stock else _with_all_in_view(position)


def _before_a_draw(start: Position) -> list[Move] | None:
    """The hint's first moves, where a draw or one of the usual mistakes is costly."""
    if not _looks_promising(start):
        return None
    view = View.of(start)
    plan = full_plan(view).moves
    cannot_wait = judge(view, DRAW, CLEAR) is not None
    for opening in reversed(_openings(start, plan)):
        if not (cannot_wait or traps(start, opening)):
            continue
        # It must pay by itself, and not only as the start of something long.
        alone, whole = (worth(view, line, "quick") or 0 for line in ((*opening, DRAW), tuple(plan)))
        if whole - alone >= CLEAR:
            continue
        answer = _only_idea(start, _lines_to(payoff_of(start, opening), start, len(opening)))
        if answer and ((cannot_wait and answer[-1].source == WASTE) or _is_alone(start, answer)):
            return answer
    return None


def _looks_promising(start: Position) -> bool:
    """A hasty look, which spares most positions the careful one."""
    view = View.of(start)
    hasty = fair_plan(view, "quick")
    if hasty.chance < LEAST_CHANCE or not (openings := _openings(start, hasty.moves)):
        return False
    plays_waste = any(move.source == WASTE for move in openings[-1])
    if plays_waste and hasty.chance - (worth(view, (DRAW,), "glance") or 0) >= CLEAR:
        return True
    after_traps = (View.of(apply(start, move)) for _, move in tempting_moves(start, openings[-1]))
    return any(hasty.chance - fair_plan(after, "quick").chance >= CLEAR for after in after_traps)


def _openings(start: Position, plan: list[Move]) -> list[list[Move]]:
    """The plan as far as each of its gains, but for cards that merely follow another up."""
    hops = Trace(start, plan[:LONGEST]).hops
    return [
        plan[:count]
        for count, hop in enumerate(hops, 1)
        if count >= SHORTEST
        and (hop.from_waste or not (hop.goes_up and hops[count - 2].goes_up))
        and _gains(hop.before, after := apply(hop.before, hop.move))
        and (hop.from_waste or hop.goes_up or _spaces(after) > _spaces(start))
    ]


def _spaces(position: Position) -> int:
    return position.tableau.count(())


def _gains(before: Position, after: Position) -> bool:
    return (
        sum(after.foundations) > sum(before.foundations)
        or len(after.waste) < len(before.waste)
        or _spaces(after) > _spaces(before)
    )


def _is_alone(start: Position, answer: list[Move]) -> bool:
    """Whether every other gain that is as near is a part of this idea, or clearly worse."""
    lines = _lines_to(lambda after: _gains(start, after), start, len(answer))
    parts = [line for line in lines if has_idea(start, answer, line)]
    others = [line for line in lines if not any(has_idea(start, line, part) for part in parts)]
    return bool(parts) and _are_clearly_worse(start, others)


def _with_all_in_view(start: Position) -> list[Move] | None:
    """The only gain in reach that keeps the win."""

    def wins(position: Position) -> bool:
        return fair_plan(View.of(position), "glance").chance > 0

    afters = {move: apply(start, move) for move in legal_moves(start)}
    if any(_gains(start, after) and wins(after) for after in afters.values()):
        return None
    answer = _only_idea(start, _lines_to(lambda after: _gains(start, after), start, LONGEST))
    if answer is None:
        return None
    goal, view = payoff_of(start, answer), View.of(start)
    losing = [after for move, after in afters.items() if judge(view, move)]
    # A move that loses though the idea is still open would have to be taken on trust.
    return None if any(goal(after) or way_to(goal, after) for after in losing) else answer


def _lines_to(goal: Goal, start: Position, longest: int) -> list[list[Move]]:
    """Every way, shortest first. None at all if there are too many to try."""
    lines: list[list[Move]] = []
    seen, waiting = {essence(start)}, deque([(start, list[Move]())])
    while waiting:
        here, moves = waiting.popleft()
        for move in legal_moves(here):
            if move == DRAW or essence(after := apply(here, move)) in seen:
                continue
            seen.add(essence(after))
            if goal(after):
                lines.append([*moves, move])
            elif len(moves) + 1 < longest:
                waiting.append((after, [*moves, move]))
        if len(seen) > MOST_POSITIONS:
            return []
    return lines


def _only_idea(start: Position, lines: list[list[Move]]) -> list[Move] | None:
    """The shortest sound line, if every line that is nearly as good has the same idea in it."""
    if not lines or (best := full_plan(View.of(start))).chance < LEAST_CHANCE:
        return None
    # The hint's first move must be the answer's, so that the two never disagree.
    hinted = (line for line in lines[:MOST_LINES] if line[:1] == best.moves[:1])
    answer = next((line for line in hinted if _cost(start, line) < SLIP), None)
    if answer is None or len(answer) < SHORTEST:
        return None
    if not _are_clearly_worse(start, [line for line in lines if not has_idea(start, line, answer)]):
        return None
    steps = zip(accumulate(answer, apply, initial=start), answer, strict=False)
    return None if any(judge(View.of(at), move) for at, move in steps) else answer


def _are_clearly_worse(start: Position, lines: list[list[Move]]) -> bool:
    return len(lines) <= MOST_LINES and all(_cost(start, line) >= CLEAR for line in lines)


def _cost(start: Position, line: list[Move]) -> float:
    best, after = full_plan(View.of(start)), full_plan(View.of(apply_all(start, line)))
    return best.chance - after.chance if start.stock or after.is_certain else 0


def has_idea(start: Position, line: list[Move], idea: list[Move]) -> bool:
    """Whether the line builds and sends up every card that the idea does, and as often."""

    def moved(moves: list[Move]) -> Counter[object]:
        return Counter((hop.piece, hop.goes_up) for hop in Trace(start, moves).hops)

    return moved(idea) <= moved(line)
