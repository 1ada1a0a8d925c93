"""Find each chapter's whole deal: python -m training.find_course_deals

A habit decides a deal when the method wins it, and the same player without that habit loses. The
player has whims, so that one lucky line is not enough. Of such deals, the one that a learner wins
most often is chosen, and the figures printed are from tries that had no part in the choice.
A chapter keeps its deal for as long as that holds.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace

from diplomat.coach.lessons.course import DEALS, whole_deals
from diplomat.core.deals import deal
from diplomat.core.habits import HABITS, POINTS, Habit
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from diplomat.solver.player.beginners import LEARNER
from diplomat.solver.player.method import METHOD, play_out, with_habits
from diplomat.solver.player.method_style import Style
from training.shipping import ship

FIRST_DEAL = 200_000
STUDENT = replace(METHOD, steps=2, whim=1)
HASTY_STUDENT = replace(STUDENT, steps=1)
"""For the endings, since whoever looks further all along seldom needs to look further there."""
CHOOSING, REPORTING = range(1, 8), range(100, 140)
"""Seeds."""
PLAYS_THE_WASTE: dict[Habit, int] = {**POINTS, "waste-first": -40}
"""Points at which a waste card is played whatever the harm."""

WITHOUT: dict[str, Style] = {
    **{habit: with_habits({*HABITS} - {habit}, STUDENT) for habit in HABITS},
    "when-to-draw": replace(STUDENT, points=tuple(PLAYS_THE_WASTE.items())),
    "start-a-space": STUDENT,
    "carry-runs": replace(STUDENT, carries_runs=False),
    "ending": replace(HASTY_STUDENT, ending_steps=0),
    "ending-waste": replace(HASTY_STUDENT, ending_steps=0),
    "ending-plan": replace(HASTY_STUDENT, ending_steps=2),
}
"""Who has not learnt each chapter. In `start-a-space` they keep spaces for kings."""


def wins(start: Position, style: Style, seeds: Sequence[int]) -> float:
    return sum(play_out(start, style, seed).won for seed in seeds) / len(seeds)


def wins_with(chapter: str, number: str, seeds: Sequence[int]) -> float:
    style = HASTY_STUDENT if chapter.startswith("ending") else STUDENT
    return wins(deal(find_rules(), number), style, seeds)


def wins_without(chapter: str, number: str, seeds: Sequence[int]) -> float:
    house_rules = {"spaces": "kings"} if chapter == "start-a-space" else {}
    return wins(deal(find_rules("diplomat", house_rules), number), WITHOUT[chapter], seeds)


def is_decided_by(chapter: str, number: str) -> bool:
    return all(
        not wins_without(chapter, number, [seed]) and wins_with(chapter, number, [seed])
        for seed in CHOOSING
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    numbers = map(str, range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals))
    starts = {number: deal(find_rules(), number) for number in numbers}
    ease = {number: wins(start, LEARNER, CHOOSING[:4]) for number, start in starts.items()}
    chosen: dict[str, str] = {}
    for chapter in WITHOUT:
        easiest_first = sorted(starts.keys() - chosen.values(), key=lambda n: (-ease[n], n))
        tried = [*filter(None, [whole_deals().get(chapter)]), *easiest_first]
        number = chosen[chapter] = next(n for n in tried if is_decided_by(chapter, n))
        figures = wins_with(chapter, number, REPORTING), wins_without(chapter, number, REPORTING)
        print(
            f"{chapter}: deal {number}, won {figures[0]:.0%} with, {figures[1]:.0%} without",
            flush=True,
        )
    ship(DEALS, json.dumps(chosen, indent=2).encode() + b"\n")


if __name__ == "__main__":
    main()
