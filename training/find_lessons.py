"""Find the lessons' positions in real deals: python -m training.find_lessons

In each, the fair player finds the answer without seeing the stock and rates the tempting move much
lower, and the solver wins after the answer. Best are those in which the solver also proves that
the tempting move loses. A lesson in the file is replaced only by a better one, unless the hints no
longer agree with it. Its position stays under `earlier`, since stored games may be of it.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import Any

from diplomat.coach.chances import fair_plan
from diplomat.coach.deals.grading import careless_game
from diplomat.coach.explain.stages import Stage, first_stage
from diplomat.coach.explain.trace import Hop, Trace
from diplomat.coach.lessons.topics import POSITIONS, TOPICS, TUTORIAL, lesson
from diplomat.coach.review.judging import judge
from diplomat.coach.review.mistakes import name_mistake
from diplomat.core.autoplay import safe_moves
from diplomat.core.cards import ACE, KING, is_red, rank_of, suit_of
from diplomat.core.deals import deal
from diplomat.core.game import Game
from diplomat.core.moves import DRAW, WASTE, Move
from diplomat.core.play import apply, apply_all, legal_moves, takes
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.solving import solve
from training.shipping import ship

NODES = 15_000
LONGEST_ANSWER = 3
MOST_LEGAL_MOVES = 16


def is_verdict(position: Position, moves: Sequence[Move], verdict: str) -> bool:
    return solve(Game(apply_all(position, moves)), nodes=NODES).verdict == verdict


def tutorial_moves(start: Position) -> list[Move] | None:
    """An ace, a build, its two and a build empty one row; then a card and a king are drawn."""
    for row, pile in enumerate(start.tableau):
        if rank_of(pile[3]) != ACE or pile[1] != pile[3] + 4 or rank_of(start.stock[1]) != KING:
            continue
        position, moves = start, []
        up = Move("foundation", row)
        for step in (up, row, up, row, DRAW, WASTE, DRAW, Move("row", WASTE, row)):
            choices = [step] if isinstance(step, Move) else builds(position, step)
            if len(choices) != 1 or not is_sensible(position, choices[0]):
                return None
            position = apply(position, choices[0])
            moves += choices
        return moves if is_verdict(start, moves, "winnable") else None
    return None


def is_sensible(position: Position, move: Move) -> bool:
    """No other card could go up, and a draw passes over no gain that a hint would make."""
    if any(other.kind == "foundation" and other != move for other in legal_moves(position)):
        return False
    if move != DRAW:
        return True
    hinted = Trace(position, fair_plan(View.of(position)).moves)
    return not hinted.ups and hinted.end.tableau.count(()) <= position.tableau.count(())


def builds(position: Position, source: int) -> list[Move]:
    return [
        move
        for move in legal_moves(position)
        if move.kind == "row" and move.source == source and position.tableau[move.target]
    ]


def has_one_target(hop: Hop) -> bool:
    """Otherwise the lesson would refuse a move that looks as good as its answer."""
    return hop.goes_up or len(builds(hop.before, hop.move.source)) == (not hop.takes_space)


def themes(stage: Stage) -> Iterator[tuple[str, Move]]:
    """The lessons that this stage could be the answer to, each with its tempting move."""
    position, kind = stage.start, stage.reason.kind
    hops, legal = Trace(position, stage.moves).hops, legal_moves(position)
    first, is_single = hops[0], len(hops) == 1
    for trap in legal:
        mistake = name_mistake(position, [trap], stage.moves)
        if not mistake or trap == first.move:
            continue
        same_card = trap.source == first.move.source
        if mistake.id == "buried-low-card" and is_single and same_card and first.onto:
            yield mistake.id, trap
        elif not all(map(has_one_target, hops)):
            continue
        elif mistake.id == "wasted-space" and first.takes_space:
            yield mistake.id, trap
        elif mistake.id == "early-foundation" and first.onto and is_single:
            yield from ((mistake.id, trap), ("landing-place", trap))
    if not all(map(has_one_target, hops)):
        return
    if kind == "frees" and rank_of(stage.reason.card or 0) <= 3 and not first.from_waste:
        yield "dig", DRAW
    if kind == "landing-for-waste" and not first.goes_up and not builds(position, WASTE):
        yield "waste-first", DRAW
    if kind == "opens-space" and () not in position.tableau:
        yield "keep-a-space", DRAW
    if is_single and first.onto and kind == "waste-to-row":
        yield "covered-waste", DRAW
    if is_single and first.onto and is_red(first.onto.card) != is_red(first.piece.card):
        options = [Trace(position, [move]).hops[0] for move in legal if move != DRAW]
        if all(o.onto and suit_of(o.onto.card) != suit_of(o.piece.card) for o in options):
            yield "suit-confusion", DRAW
    if len(hops) == 3 and first.takes_space and hops[2].piece == first.piece:
        run_base = hops[1].piece
        in_run = takes(position.rules, (run_base.card,), first.piece.card, 0)
        if in_run and first.uncovered == run_base == hops[2].onto and hops[1].onto:
            yield "group-move", DRAW


def lessons_in(number: str, wanted: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    start = deal(find_rules(), number)
    moves = careless_game(start, number, 0.2)[1]
    for made, position in enumerate(accumulate(moves, apply, initial=start)):
        if len(position.stock) < 3 or not position.waste or safe_moves(position):
            continue
        if len(legal_moves(position)) > MOST_LEGAL_MOVES:
            continue
        view = View.of(position)
        plan = fair_plan(view, "glance")
        if plan.moves == [DRAW] or not 0.15 < plan.chance < 0.99:
            continue
        stage = first_stage(position, plan.moves)
        for name, trap in themes(stage) if len(stage.moves) <= LONGEST_ANSWER else ():
            judgement = judge(view, trap) if name in wanted else None
            if not judgement or judgement.better[: len(stage.moves)] != stage.moves:
                continue
            if is_verdict(position, stage.moves, "winnable"):
                yield (
                    name,
                    entry(number, moves[:made], stage.moves)
                    | {
                        "trap": str(trap),
                        "trap_cost": round(judgement.cost, 2),
                        "trap_loses": is_verdict(position, [trap], "unwinnable"),
                    },
                )


def worth(found: dict[str, Any]) -> tuple[bool, float]:
    return found.get("trap_loses", False), found.get("trap_cost", 0)


def is_outdated(name: str) -> bool:
    exercise = lesson(name)
    judgement = exercise.trap and judge(View.of(exercise.start), exercise.trap)
    return not judgement or judgement.better[: len(exercise.answer)] != exercise.answer


def entry(number: str, before: Sequence[Move], answer: Sequence[Move]) -> dict[str, Any]:
    return {
        "deal": number,
        "before": " ".join(map(str, before)),
        "answer": " ".join(map(str, answer)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=list(TOPICS))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    found = json.loads(POSITIONS.read_text(encoding="utf-8")) if POSITIONS.exists() else {}
    numbers = map(str, count(1))
    while TUTORIAL not in found:
        if moves := tutorial_moves(deal(find_rules(), number := next(numbers))):
            found[TUTORIAL] = entry(number, [], moves)
    before = dict(found)
    best = {name: found[name] for name in found if name == TUTORIAL or not is_outdated(name)}
    for number in map(str, range(options.first, options.first + options.deals)):
        for name, offer in lessons_in(number, options.lessons):
            deals_of_others = {other["deal"] for key, other in found.items() if key != name}
            if number not in deals_of_others and worth(offer) > worth(best.get(name, {})):
                print(f"deal {number}: {name} {worth(offer)}", flush=True)
                found[name] = best[name] = offer
    for name, old in before.items():
        if found[name] is not old:
            found[name]["earlier"] = [*old.pop("earlier", []), old]
    ship(POSITIONS, (json.dumps(found, indent=2) + "\n").encode())


if __name__ == "__main__":
    main()
