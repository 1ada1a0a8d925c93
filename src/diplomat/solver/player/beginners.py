"""Simulated beginners. All but the last never look ahead, and none was fitted to real players."""

from dataclasses import replace

from diplomat.solver.kernel.method_layouts import (
    BUILD_FROM_WASTE,
    CLEAR_ROW,
    FREE_WITH_SPACE,
    KING_TO_SPACE,
    LAST_RESORT,
    PARK,
    SEND_UP,
    SPLIT_TO_SEND_UP,
    UNCOVER,
    WASTE_TO_SPACE,
)
from diplomat.solver.player.method import METHOD
from diplomat.solver.player.method_style import Style


def _in_order(*kinds: int, last_resorts: tuple[int, ...] = ()) -> tuple[tuple[int, int], ...]:
    """Each kind of step tempts ten points more than the next."""
    tempting = ((kind, 10 * place) for place, kind in enumerate(reversed(kinds), 1))
    return (*tempting, *((kind, LAST_RESORT) for kind in last_resorts))


_BUILDS = (SEND_UP, UNCOVER, CLEAR_ROW, BUILD_FROM_WASTE)
_FILLS = (KING_TO_SPACE, FREE_WITH_SPACE, WASTE_TO_SPACE)

KLONDIKE = Style(appeal=_in_order(*_BUILDS, *_FILLS, PARK), whim=15, overlooks=10)
"""Makes any move that helps at once, and overlooks one in ten. It never splits a run."""

RED_ON_BLACK = Style(
    appeal=_in_order(*_BUILDS, KING_TO_SPACE, last_resorts=(*_FILLS[1:], PARK)),
    whim=25,
    overlooks=10,
    overlooks_same_colour=40,
)
"""Has not shaken off Klondike's rules: it favours alternate colours, and keeps spaces for kings."""

HASTY = Style(
    appeal=_in_order(
        BUILD_FROM_WASTE,
        SEND_UP,
        WASTE_TO_SPACE,
        CLEAR_ROW,
        UNCOVER,
        last_resorts=(*_FILLS[:2], PARK),
    ),
    whim=15,
    overlooks=10,
)
"""Looks at the waste first, and fills each space from it."""

AIMLESS = Style(
    appeal=(*((kind, 10) for kind in (*_BUILDS, *_FILLS)), (PARK, LAST_RESORT)),
    whim=100,
    overlooks=10,
)
"""Takes any one of the moves that help at once. It has no say in the choice of gentle deals."""

CAREFUL = Style(
    appeal=_in_order(*_BUILDS, SPLIT_TO_SEND_UP, *_FILLS, last_resorts=(PARK,)),
    whim=5,
    overlooks=10,
)
"""Spends a space only on something, and splits a run to free a card for a foundation."""

LEARNER = replace(METHOD, steps=1, ending_steps=3, whim=3, overlooks=10)
"""Knows the habits, counts roughly, and looks ahead only when stuck in the ending."""
