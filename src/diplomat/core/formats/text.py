"""Positions as plain text, one pile a line. `typed` does the reading."""

from diplomat.core.cards import Pile
from diplomat.core.formats.notation import pile_texts
from diplomat.core.position import Position


def position_to_text(position: Position, deal: str | None = None) -> str:
    rules = position.rules
    lines = [("Game", rules.name)]
    if deal:
        lines.append(("Deal", deal))
    if rules.house_rules:
        lines.append(("House rules", ", ".join(rules.key.split("+")[1:])))
    if rules.redeals:
        lines.append(("Redeals used", str(position.redeals_used)))
    for number, pile in enumerate(position.tableau, 1):
        lines.append((f"{rules.pile_word.title()} {number}", _pile_text(pile)))
    for index in range(len(position.foundations)):
        lines.append((f"Foundation {index + 1}", _pile_text(position.foundation_pile(index))))
    if rules.stock_size:
        lines.append(("Waste", _pile_text(position.waste)))
        lines.append(("Stock", _pile_text(position.stock) if position.stock_known else "unknown"))
    return "\n".join(f"{label}: {value}" for label, value in lines)


def _pile_text(pile: Pile) -> str:
    return " ".join(pile_texts(pile)) or "-"
