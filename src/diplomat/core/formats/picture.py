"""A position as an SVG picture, for notebooks. It shows only what a player can see."""

from html import escape

from diplomat.core.cards import (
    RANK_LETTERS,
    SUIT_SIGNS,
    Card,
    Pile,
    card_text,
    is_red,
    rank_of,
    suit_of,
)
from diplomat.core.facts import full_title
from diplomat.core.messages import english, message
from diplomat.core.position import Position

WIDTH, HEIGHT = 56, 78
GAP = 8
MARGIN = 16
STEP = 22
"""How much of a buried card shows."""
LABEL = 20
"""The height of a line of text."""
MOST_ACROSS = 10

FELT, PAPER, BACK, GOLD = "#1d6648", "#fffdf7", "#1d3461", "#edbb4a"
RED, BLACK, ON_FELT = "#c4122f", "#16181d", "#e4f0e8"
_AS_TEXT = "\ufe0e"  # without it, some systems draw a suit sign as an emoji


def position_svg(position: Position, deal_number: str | None = None) -> str:
    """Foundations above, the piles in columns, and the stock and waste below."""
    rules = position.rules
    title = full_title(rules) + (f", deal {deal_number}" if deal_number else "")
    parts = [_text(MARGIN, MARGIN + 12, title, ON_FELT, size=15, anchor="start")]

    y = MARGIN + LABEL + GAP
    for index, order in enumerate(rules.foundation_cards):
        top = position.foundation_pile(index)[-1:]
        parts.append(_pile(f"foundation {index + 1}", top, _left(index), y, _sign(order[0])))
    y += HEIGHT + GAP

    for first in range(0, rules.piles, MOST_ACROSS):
        line = position.tableau[first : first + MOST_ACROSS]
        for column, cards in enumerate(line):
            x, number = _left(column), first + column + 1
            parts.append(_label(x, y, str(number)))
            parts.append(_pile(f"{rules.pile_word} {number}", cards, x, y + LABEL))
        y += LABEL + HEIGHT + STEP * max(0, max(map(len, line)) - 1) + GAP

    if rules.stock_size:
        parts.append(_label(_left(0), y, f"stock {len(position.stock)}"))
        parts.append((_back if position.stock else _outline)(_left(0), y + LABEL))
        parts.append(_label(_left(1), y, f"waste {len(position.waste)}"))
        parts.append(_pile("waste", position.waste[-1:], _left(1), y + LABEL))
        y += LABEL + HEIGHT + GAP

    across = max(len(rules.foundation_cards), min(rules.piles, MOST_ACROSS))
    # Nothing here can measure text, so a long title gets a generous guess at its width.
    width = max(_left(across) - GAP, MARGIN + 9 * len(title)) + MARGIN
    height = y - GAP + MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-weight="bold">'
        f"<title>{escape(title)}</title>"
        f'<rect width="{width}" height="{height}" rx="12" fill="{FELT}"/>{"".join(parts)}</svg>'
    )


def _left(column: int) -> int:
    return MARGIN + column * (WIDTH + GAP)


def _sign(card: Card) -> str:
    return SUIT_SIGNS[suit_of(card)] + _AS_TEXT


def _text(x: int, y: int, words: str, colour: str, size: int, anchor: str = "middle") -> str:
    return (
        f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size}" text-anchor="{anchor}">'
        f"{escape(words)}</text>"
    )


def _label(x: int, y: int, words: str) -> str:
    return _text(x + WIDTH // 2, y + LABEL - 6, words, ON_FELT, size=11)


def _box(x: int, y: int, fill: str, stroke: str, inset: int = 0) -> str:
    return (
        f'<rect x="{x + inset}" y="{y + inset}" width="{WIDTH - 2 * inset}" '
        f'height="{HEIGHT - 2 * inset}" rx="4" fill="{fill}" stroke="{stroke}"/>'
    )


def _outline(x: int, y: int, sign: str = "") -> str:
    mark = _text(x + WIDTH // 2, y + 49, sign, ON_FELT, size=28)
    return f'<g opacity="0.5">{_box(x, y, "none", ON_FELT)}{mark}</g>'


def _back(x: int, y: int) -> str:
    return _box(x, y, BACK, PAPER) + _box(x, y, "none", GOLD, inset=5)


def _card(card: Card, x: int, y: int) -> str:
    ink = RED if is_red(card) else BLACK
    rank = RANK_LETTERS[rank_of(card)].replace("T", "10")
    return (
        f"<g><title>{english(message('card-name', card=card_text(card))).lower()}</title>"
        + _box(x, y, PAPER, "#8f897a")
        + _text(x + 4, y + 17, rank, ink, size=17, anchor="start")
        + _text(x + WIDTH - 4, y + 17, _sign(card), ink, size=18, anchor="end")
        + _text(x + WIDTH // 2, y + 65, _sign(card), ink, size=44)
        + "</g>"
    )


def _pile(name: str, cards: Pile, x: int, y: int, empty_sign: str = "") -> str:
    drawn = "".join(_card(card, x, y + depth * STEP) for depth, card in enumerate(cards))
    return f'<g role="group" aria-label="{name}">{drawn or _outline(x, y, empty_sign)}</g>'
