"""Looking one card ahead, to choose between plans that the network can hardly tell apart."""

import math
from collections import Counter
from functools import lru_cache

from diplomat.core.cards import Card
from diplomat.core.play import apply_all
from diplomat.core.view import View
from diplomat.solver.player.plan_search import End, Planning
from diplomat.solver.runtime.encoding import coarse_keys, mask_of

IN_DOUBT = (-5.0, 2.8)
"""The network's log-odds between which looking ahead is worth its time."""
RIVALS = 10
WIDEST_GAP = 1.0
"""An end whose merit is further behind the best is no rival."""
PATIENCE = 80
FIRST_OPINION = 0.1
"""The weight that an end's own merit keeps. It settles near ties in favour of plain good moves."""
_NEXT_IN_SUIT = 4


def best_rival(view: View, favourite: End) -> End:
    """`favourite` is the best end of this thread's last search, which was from the view."""
    if not IN_DOUBT[0] < favourite.log_odds < IN_DOUBT[1]:
        return favourite
    ends = Planning.of_this_thread().rival_ends(RIVALS, WIDEST_GAP)
    if len(ends) == 1:
        return favourite
    start, cards = view.imagined(), kinds_of_card(view)

    def merit(end: End) -> float:
        there = apply_all(start, end.moves)
        # Plans from one turn's positions share their ends, but for the order of the rows.
        outlook = _outlook(View.of(there._replace(tableau=tuple(sorted(there.tableau)))), cards)
        return (1 - FIRST_OPINION) * (outlook - end.price) + FIRST_OPINION * end.merit

    return max(ends, key=merit)


def kinds_of_card(view: View) -> tuple[tuple[Card, int], ...]:
    """One unseen card of each kind, and how many it stands for.

    A suit that the rows ignore is told apart only in a foundation's next two cards.
    """
    needed = mask_of(set(view.imagined().needed_cards()))
    keys = coarse_keys(view.rules.build, needed | needed << _NEXT_IN_SUIT)
    examples = {keys[card]: card for card in view.unseen}
    return tuple(Counter(examples[keys[card]] for card in view.unseen).items())


@lru_cache(maxsize=256)
def _outlook(view: View, cards: tuple[tuple[Card, int], ...]) -> float:
    """The log-odds of the mean chance after a draw."""
    planning = Planning.of_this_thread()
    values = planning.values_after_drawing(view, [card for card, _ in cards], PATIENCE)
    pairs = [(count, value) for (_, count), value in zip(cards, values, strict=True)]
    wins = sum(count / (1 + math.exp(-value)) for count, value in pairs)
    losses = sum(count / (1 + math.exp(value)) for count, value in pairs)
    return math.log(wins / losses)
