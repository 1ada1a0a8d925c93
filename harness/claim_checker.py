"""Whether what the coach says is true, by the rules alone.

It judges the messages that a player is sent, by their ids and arguments, and imports only `core`.
"""

from harness.claim_truths import TRUTHS
from harness.replayed import Replayed, piles_of, targets, top


def falsehood(said, start, moves, later=(), better=()):
    """What is wrong with this sentence about the moves, or None.

    `later` is the rest of their plan, and `better` the line that a fault is set against.
    """
    kind, facts = said["id"].removeprefix("reason-"), said["args"]
    if kind not in TRUTHS:
        return f"nothing says when {said['id']} is true"
    case = Case(facts, start, list(moves), list(later), list(better))
    rules = start.rules
    settings = (facts["word"], facts["build"], facts["spaces"])
    if settings != (rules.pile_word, rules.build, rules.spaces):
        return f"{said} is worded for other rules"
    if case.other and facts["twin"] != (case.card == case.other):
        return f"{said} confuses a card with its twin"
    if not TRUTHS[kind](case):
        return f"{said} is false of {' '.join(map(str, moves))} in {piles_of(start)}"
    return None


class Case:
    def __init__(self, facts, start, moves, later, better):
        self.card, self.other, self.pile, self.count = map(
            facts.get, ("card", "other", "pile", "count")
        )
        self.start, self.piles, self.move = start, piles_of(start), str(moves[0])
        self.line = Replayed(start, moves)
        self.plan = Replayed(start, moves + later, self.line.first)
        self.better = Replayed(start, better, self.line.first)
        self.better_first = str(better[0]) if better else None
        self.end, self.made = self.line.end, self.line.made
        self.later = self.plan.made[len(self.made) :]
        self.ups = [made for made in self.made if made.target == "f"]
        self.waste_top = top(self.piles["w"])

    def goes_up(self, also=lambda made: True):
        return any(made.card.name == self.card and also(made) for made in self.ups)

    def leaves_waste(self, also):
        """The card goes from the waste to a row."""
        played = (made for made in self.made if made.source == "w" and made.target != "f")
        return any(made.card.name == self.card and also(made) for made in played)

    def before(self, made):
        return self.made[: self.made.index(made)]

    def is_made_possible(self, is_goal):
        """A later move is the goal, and the plan does not reach it without the line."""
        return any(map(is_goal, self.plan.missed_without(len(self.made))))

    def draws_over(self, also):
        return self.move == "d" and self.waste_top == self.card and also(targets(self.start, "w"))

    def keeps_back(self):
        rows = (row for row, pile in self.piles.items() if row != "w" and top(pile) == self.card)
        return self.move == "d" and any("f" in targets(self.start, row) for row in rows)

    def own(self, also):
        """The first move is of the card."""
        return bool(self.made) and self.made[0].card.name == self.card and also(self.made[0])

    def clashes(self, also):
        """...and the better line has a move of the other card."""
        rivals = [made for made in self.better.made if made.card.name == self.other]
        return self.own(lambda own: any(r.card is not own.card and also(own, r) for r in rivals))

    def better_has(self, also):
        """The better line has a move of the card, which the move played does not match."""
        same = [(own.card, own.target == "f") for own in self.made[:1]]
        others = (made for made in self.better.made if (made.card, made.target == "f") not in same)
        return any(made.card.name == self.card and also(made) for made in others)
