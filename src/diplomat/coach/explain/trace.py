"""Following each card through a series of moves, since twins look alike."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from diplomat.core.cards import Card, Pile
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply
from diplomat.core.position import Position


class Piece(NamedTuple):
    """One card, known by where it lay before the first move."""

    card: Card
    pile: int
    covered_by: int


class Hop(NamedTuple):
    """One move of a card that was face up. It never holds a card that the stock has just shown."""

    move: Move
    piece: Piece
    onto: Piece | None
    uncovered: Piece | None
    refill: Piece | None
    """The waste card that at once filled the space."""
    before: Position
    after: Position

    @property
    def goes_up(self) -> bool:
        return self.move.kind == "foundation"

    @property
    def from_waste(self) -> bool:
        return self.move.source == WASTE

    @property
    def empties_row(self) -> bool:
        return not self.from_waste and self.uncovered is None

    @property
    def takes_space(self) -> bool:
        return not self.goes_up and self.onto is None


def _tops(position: Position) -> Counter[Card]:
    return Counter(pile[-1] for pile in (*position.tableau, position.waste) if pile)


@lru_cache(maxsize=256)
def _pieces(source: int, pile: Pile) -> tuple[Piece, ...]:
    """Most piles stay as they are from one line to the next."""
    return tuple(Piece(card, source, len(pile) - at) for at, card in enumerate(pile, 1))


class Trace:
    """The hops as far as the first card that comes from the stock."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.start = self.end = start
        self.hops: list[Hop] = []
        self.piles = {
            source: list(_pieces(source, pile))
            for source, pile in (*enumerate(start.tableau), (WASTE, start.waste))
        }
        """Where the pieces lie at the end."""
        for move in moves:
            if move.kind in ("draw", "redeal") or len(self.end.stock) != len(start.stock):
                break
            self._follow(move)

    def _follow(self, move: Move) -> None:
        before, self.end = self.end, apply(self.end, move)
        source = self.piles[move.source]
        carried = source[-move.count :]
        del source[-move.count :]
        uncovered = source[-1] if source else None
        onto = refill = None
        if move.kind == "row":
            target = self.piles[move.target]
            onto = target[-1] if target else None
            target += carried
        if len(self.end.waste) < len(self.piles[WASTE]):
            refill = self.piles[WASTE].pop()
            source.append(refill)
        self.hops.append(Hop(move, carried[0], onto, uncovered, refill, before, self.end))

    def imitate(self, hop: Hop) -> bool:
        """Make a move of another line from the same start, if it moves the same card here."""
        is_same_card = self.piles[hop.move.source][-hop.move.count :][:1] == [hop.piece]
        return is_same_card and self.try_to(hop.move)

    def try_to(self, move: Move) -> bool:
        """Make one more move, if it is legal."""
        try:
            self._follow(move)
        except IllegalMove:
            return False
        return True

    @property
    def ups(self) -> list[Hop]:
        return [hop for hop in self.hops if hop.goes_up]

    def freed(self) -> list[Piece]:
        """The cards that came to the top, but for those whose twin was covered to do it."""
        gained = _tops(self.end) - _tops(self.start)
        uncovered = (hop.uncovered for hop in self.hops if hop.uncovered)
        return [
            piece
            for piece in uncovered
            if piece.covered_by and self.cards_left_on(piece) == 0 and piece.card in gained
        ]

    def new_space(self) -> int | None:
        """A row that has been emptied, if there are more spaces than before."""
        before, after = self.start.tableau, self.end.tableau
        if after.count(()) <= before.count(()):
            return None
        return next(row for row, pile in enumerate(after) if before[row] and not pile)

    def cards_left_on(self, piece: Piece) -> int | None:
        """How many cards cover it at the end, or None if it has left its pile."""
        pile = self.piles[piece.pile]
        return len(pile) - 1 - pile.index(piece) if piece in pile else None
