"""A game as lines of text: in colour for a terminal, and in plain notation for anything else."""

import os
import sys

from rich.console import Console
from rich.text import Text

from diplomat.app.loaded import LoadedGame
from diplomat.core.cards import KING, SUIT_SIGNS, Card, Pile, card_text, is_red, suit_of
from diplomat.core.facts import full_title
from diplomat.core.position import Position

WASTE_SHOWN = 8


class Screen:
    def __init__(self) -> None:
        self.colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._console = Console(color_system="auto" if self.colour else None, soft_wrap=True)
        self._signs = self.colour and self._console.encoding.startswith("utf")

    def say(self, message: str, style: str = "") -> None:
        self._console.print(Text(message, style))

    def show_pile(self, label: str, pile: Pile) -> None:
        self._console.print(Text.assemble(f"{label:>11}  ", self._pile(pile)))

    def show(self, game: LoadedGame) -> None:
        saved, position = game.saved, game.position
        rules = position.rules
        source = f", deal {saved.deal}" if saved.deal else ""
        self.say(f"\n{full_title(rules)}{source}, move {saved.cursor}", "bold")
        self._console.print(Text.assemble("Foundations  ", self._foundations(position)))
        for number, pile in enumerate(position.tableau, 1):
            self.show_pile(f"{rules.pile_word.title()} {number}", pile)
        if rules.stock_size:
            under = len(position.waste) - WASTE_SHOWN
            self.show_pile(
                f"Waste +{under}" if under > 0 else "Waste", position.waste[-WASTE_SHOWN:]
            )
            left = rules.redeals - position.redeals_used
            redeals = f" (redeals left: {left})" if rules.redeals else ""
            self.say(f"{'Stock':>11}  {len(position.stock) or 'empty'}{redeals}")

    def _foundations(self, position: Position) -> Text:
        rules, tops = position.rules, []
        for index, height in enumerate(position.foundations):
            cards = rules.foundation_cards[index]
            if index == len(position.foundations) - rules.down_foundations:
                tops.append(Text(" down:", "dim"))
            if height:
                tops.append(self._card(cards[height - 1], "dim" if height == KING else "bold"))
            else:
                tops.append(Text(f"-{self._suit(cards[0])}".rjust(2 + self._signs), "dim"))
        return Text(" ").join(tops)

    def _pile(self, pile: Pile) -> Text:
        if not pile:
            return Text("-".rjust(2 + self._signs), "dim")
        return Text(" ").join([*map(self._card, pile[:-1]), self._card(pile[-1], "bold underline")])

    def _card(self, card: Card, style: str = "") -> Text:
        text = card_text(card)
        if self._signs:
            text = text[0].replace("T", "10") + self._suit(card)
        padding = " " * (2 + self._signs - len(text))
        return Text.assemble(padding, (text, f"{style} bright_red" if is_red(card) else style))

    def _suit(self, card: Card) -> str:
        return SUIT_SIGNS[suit_of(card)] if self._signs else card_text(card)[1]
