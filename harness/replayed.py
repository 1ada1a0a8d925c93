"""A line of play made by `core`, with every card followed by name and number, as twins look alike.

This is the claim checker's view of a line. It shares nothing with the coach.
"""

from dataclasses import dataclass
from itertools import takewhile

from diplomat.core.cards import card_text, parse_card
from diplomat.core.errors import IllegalMove
from diplomat.core.play import apply, legal_moves


@dataclass(frozen=True, eq=False)
class Token:
    name: str
    home: str
    """The pile in which it lay at the start: `3`, `w`, or `s`."""
    height: int


@dataclass(eq=False)
class Made:
    """One move. `under` is what the card lay on, and `base` what it lands on."""

    card: Token
    source: str
    target: str
    under: Token | None
    base: Token | None
    filler: Token | None
    before: object


def piles_of(position):
    rows = {str(number): pile for number, pile in enumerate(position.tableau, 1)}
    named = {**rows, "w": position.waste}
    return {name: [card_text(card) for card in pile] for name, pile in named.items()}


def tokens_of(position):
    return {
        name: [Token(card, name, height) for height, card in enumerate(pile)]
        for name, pile in piles_of(position).items()
    }


def ends_of(move):
    source, _, target = str(move).partition("x")[0].partition("-")
    return source, "f" if target.startswith("f") else target


class Replayed:
    """The moves as far as the first draw, redeal or card from the stock."""

    def __init__(self, start, moves, tokens=None):
        self.start = self.end = start
        self.first = tokens or tokens_of(start)
        self.last = {name: list(pile) for name, pile in self.first.items()}
        self.moves, self.made = [], []
        for move in takewhile(lambda move: "-" in str(move), moves):
            self._make(move)
            if len(self.end.stock) < len(start.stock):
                break

    def _make(self, move):
        before, self.end = self.end, apply(self.end, move)
        source, target = ends_of(move)
        left, taken = self.last[source][: -move.count], self.last[source][-move.count :]
        base = top(self.last.get(target, []))
        self.last[source], filler = list(left), None
        if target != "f":
            self.last[target] += taken
        if source != "w" and not left and (filled := piles_of(self.end)[source]):
            filler = self.last["w"].pop() if before.waste else Token(filled[0], "s", 0)
            self.last[source].append(filler)
        self.moves.append(move)
        self.made.append(Made(taken[0], source, target, top(left), base, filler, before))

    def over(self, token, piles):
        """How many cards lie on it, or None if it is not in its first pile."""
        pile = piles[token.home]
        return len(pile) - 1 - pile.index(token) if token in pile else None

    def surfaced(self, name):
        """The cards of this name that were covered, have not moved, and now lie on top."""
        tops = (top(pile) for pile in self.last.values() if pile)
        return [
            card
            for card in tops
            if card.name == name and self.over(card, self.last) == 0 and self.over(card, self.first)
        ]

    def missed_without(self, count):
        """The later moves that could not be made had the first `count` been left out."""
        alone, missed = Replayed(self.start, [], self.first), []
        for move, made in zip(self.moves[count:], self.made[count:], strict=True):
            try:
                if made.card not in alone.last[made.source][-move.count :][:1]:
                    missed.append(made)
                else:
                    alone._make(move)
            except IllegalMove:
                missed.append(made)
        return missed


def top(pile):
    return pile[-1] if pile else None


def name_of(token):
    return token.name if token else None


def wait(position, name):
    """The fewest cards that a foundation must take before this one."""
    to_come = (
        cards[height:]
        for cards, height in zip(position.rules.foundation_cards, position.foundations, strict=True)
    )
    card = parse_card(name)
    return min((cards.index(card) for cards in to_come if card in cards), default=99)


def fits(position, name, base):
    return parse_card(base) in position.rules.landings[parse_card(name)]


def targets(position, source):
    """Where the top card of this pile can go."""
    ends = (ends_of(move) for move in legal_moves(position) if move.count == 1)
    return [target for start, target in ends if start == source]
