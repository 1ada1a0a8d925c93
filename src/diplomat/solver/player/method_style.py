"""How a player like a person plays, as data for the kernel."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from diplomat.core import habits
from diplomat.core.cards import PACK
from diplomat.core.habits import Habit
from diplomat.core.rules import Rules
from diplomat.solver.kernel.constants import NO_CARD
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.method_layouts import MOST_AHEAD, STYLE


@dataclass(frozen=True)
class Style:
    points: tuple[tuple[Habit, int], ...] = ()
    steps: int = 0
    """How far it looks ahead. With 0 it counts nothing, and goes by `appeal`."""
    ending_steps: int = 0
    """How far it looks when it is stuck with the stock used up."""
    patience: int = 20_000
    """The most positions that it looks at in one search."""
    appeal: tuple[tuple[int, int], ...] = ()
    """How much each kind of step tempts it. It never makes the others."""
    carries_runs: bool = True
    """Through the spaces, where the rules move one card at a time."""
    whim: int = 0
    """The most that chance adds to the points of a line, or to the appeal of a step."""
    overlooks: int = 0
    """How many steps in 100 it fails to see."""
    overlooks_same_colour: int = 0
    """The same for building red on red or black on black, which Klondike forbids."""

    def __post_init__(self) -> None:
        if (
            not 0
            <= min(self.steps, self.ending_steps)
            <= max(self.steps, self.ending_steps)
            < MOST_AHEAD
        ):
            raise ValueError(f"a player looks from 0 to {MOST_AHEAD - 1} steps ahead")


@lru_cache(maxsize=64)
def style_struct(style: Style, rules: Rules) -> Struct:
    points = defaultdict(int, style.points)
    struct = STYLE(
        steps=style.steps,
        ending_steps=style.ending_steps,
        patience=style.patience,
        carries_runs=style.carries_runs,
        whim=style.whim,
        overlooks=style.overlooks,
        overlooks_same_colour=style.overlooks_same_colour,
        card_up=points["go-up"],
        different_top=points["different-ranks"],
        card_over_needed=points["dig"],
        deepest=habits.DEEPEST,
    )
    for kind, appeal in style.appeal:
        struct.appeal[kind] = appeal
    struct.spaces[:] = [
        points["keep-a-space"] * habits.weigh_spaces(n) for n in range(len(struct.spaces))
    ]
    for card in PACK:
        struct.shows[card] = 1 << habits.kind_of_top(rules, card)
        struct.in_waste[card] = points["waste-first"] + points["low-cards"] * habits.is_low(card)
        for below in (NO_CARD, *PACK):
            struct.lying_on[below][card] = points["untangle"] * habits.is_tangled(
                rules, card, below
            )
    return struct
