"""A claim is what the coach asserts of a line of play, as facts. It is put into words last.

locales/en/reasons.ftl has a sentence for each kind, and harness/claim_checker.py says, from the
rules alone, when each is true.
"""

from typing import Literal, NamedTuple, TypeAlias

from diplomat.core.cards import Card, card_text
from diplomat.core.habits import Habit
from diplomat.core.messages import Message, message
from diplomat.core.rules import Rules
from diplomat.core.transfers import pile_id

# fmt: off
Purpose: TypeAlias = Literal[
    "wins", "frees", "chain", "ace", "waste-up", "up-for-space", "up-uncovers", "safe", "up",
    "space-for-waste", "base-for-waste", "landing-for-waste", "waste-as-landing",
    "waste-uncovers-needed", "waste-needed", "waste-uncovers", "waste-saved", "waste-cleared",
    "refill-from-waste", "refill-from-stock",
    "covers-nothing", "covers-neighbour", "covers-late-cards", "covers",
    "opens-space", "prepares-landing", "prepares-card",
    "towards-up", "towards-waste", "towards-space",
    "uncovers-needed", "digs", "new-landing", "untangles", "uncovers", "builds", "new-row",
    "idle", "no-change", "rearranges",
]
StockReason: TypeAlias = Literal[
    "redeal", "only-draw", "draw", "draw-with-space", "draw-holding-back", "draw-before-up",
    "draw-for-twin", "draw-over", "draw-no-place", "draw-keeping-space", "draw-not-burying",
    "draw-not-pinning", "draw-no-hurry", "draw-not-lengthening",
]
Fault: TypeAlias = Literal[
    "covers-playable", "covers-too-soon", "loses-landing", "wastes-space", "buries",
    "takes-only-space", "takes-place", "covers-mover",
    "better-place", "better-up", "better-waste", "better-space", "better-move", "better-draw",
]
# fmt: on
Kind: TypeAlias = Purpose | StockReason | Fault


class Claim(NamedTuple):
    rules: Rules
    kind: Kind
    card: Card | None = None
    """The card that it is about."""
    other: Card | None = None
    pile: int | None = None
    number: int | None = None
    habit: Habit | None = None
    """The one that the moves serve, or for a fault the one that they break."""
    mistake: str | None = None
    """Which of the usual mistakes a fault is."""

    @property
    def said(self) -> Message:
        rules, facts = self.rules, dict[str, object]()
        if self.card is not None:
            facts["card"] = card_text(self.card)
        if self.other is not None:
            facts |= {"other": card_text(self.other), "twin": self.other == self.card}
        if self.pile is not None:
            facts["pile"] = pile_id(self.pile)
        if self.number is not None:
            facts["count"] = self.number
        facts |= {"word": rules.pile_word, "build": rules.build, "spaces": rules.spaces}
        return message(f"reason-{self.kind}", **facts)
