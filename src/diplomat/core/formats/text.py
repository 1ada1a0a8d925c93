"""Positions as plain text, one labelled pile a line. Reading forgives how people really type."""

import re
import unicodedata
from dataclasses import dataclass, field

from diplomat.core.cards import SUIT_NAMES, Pile, card_text, parse_card, suit_of
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.formats.notation import pile_texts, position_from_dict
from diplomat.core.formats.reading import MAX_GAME_BYTES, STRAY, too_large
from diplomat.core.position import Position
from diplomat.core.rules import (
    DEFAULT_GAME,
    GAMES,
    OTHER_NAMES,
    HouseValue,
    Rules,
    find_rules,
    parse_house_rules,
)

_LONGEST_LINE = 4000
_LABEL = re.compile(
    r"""(?:[-*•]\s+)?(?:
        (?:(?:row|pile|column|col|tableau|[rp])\s*)(?P<row>[0-9]{1,3})
        | (?P<bare_row>[0-9]{1,3})(?=\s*[:=.)|,;\t]|\s+-\s|\s*$|\s+[0-9atjqk])
        | (?:foundation|f)\s*(?P<foundation>[0-9]{1,3})
        | (?P<word>foundations?|waste|discards?|stock|talon|redeals[ _-]used|house[ _-]rules?)
        | (?P<heading>game|deal)(?=\s*[:=,;\t])
    )(?!\w)\s*(?:\([^)]*\)\s*(?=:))?(?:[:=.)|]|-\s)?(?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_SYNONYMS = {
    "foundation": "foundations",
    "discard": "waste",
    "discards": "waste",
    "talon": "stock",
    "house rule": "house rules",
}
_SUIT = "[cshd♣♠♥♦♧♤♡♢❤]"
_CARD = re.compile(rf"\s*(?:(10|[2-9atjqk])\s*({_SUIT})|({_SUIT})(10|[2-9atjqk]))", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,;|/\[\]()]")
_UNSEEN_MARKS = re.compile("[\"'`‘’“”\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_NOTHING = re.compile(r"(?:[-–—_.\s]|empty|none)*", re.IGNORECASE)
_UNKNOWN = re.compile(
    r"(?:\?+|(?:order\s)?(?:unknown|not\sknown)|hidden)?\s*(?:([0-9]{1,3})(?:\scards?)?)?"
)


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


@dataclass
class _Typed:
    """The lines of a typed position, sorted by label."""

    title: str = ""
    rows: dict[int, Pile] = field(default_factory=dict)
    foundations: list[tuple[int | None, Pile]] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    last_label: str = ""


def position_from_text(
    text: str, game: str | None = None, house_rules: dict[str, HouseValue] | None = None
) -> Position:
    """`game` and `house_rules` are for text that does not name its own."""
    if len(text) > MAX_GAME_BYTES:
        raise too_large("a position", MAX_GAME_BYTES)
    typed = _Typed()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            _read_line(typed, line)
        except InvalidInput as error:
            raise InvalidInput(f"line {number}: {error}") from None
    if not typed.rows:
        raise InvalidInput('there is no position here: write one pile a line, like "Row 1: 3D 8D"')

    values = typed.values
    name = values.get("game") or game or _game_in_title(typed.title) or DEFAULT_GAME
    if "house rules" in values:
        house_rules = _read_house_rules(values["house rules"])
    rules = find_rules(name, house_rules)
    stock, stock_count = _read_stock(values.get("stock", ""))
    redeals_used = values.get("redeals used") or "0"
    if not re.fullmatch("[0-9]{1,3}", redeals_used):
        raise InvalidInput(f"redeals used must be a number, not {quoted(redeals_used)}")
    position = position_from_dict(
        {
            "game": rules.name,
            "house_rules": house_rules,
            "tableau": [pile_texts(pile) for pile in _rows_in_order(rules, typed.rows)],
            "foundations": [pile_texts(pile) for pile in _place(rules, typed.foundations)],
            "waste": pile_texts(_read_cards(values.get("waste", ""), "the waste")),
            "stock": None if stock is None else pile_texts(stock),
            "redeals_used": int(redeals_used),
        }
    )
    if stock_count not in (None, len(position.stock)):
        raise InvalidInput(
            f"the stock is said to hold {stock_count} cards, but the other piles "
            f"leave {len(position.stock)}"
        )
    return position


def _read_line(typed: _Typed, line: str) -> None:
    line = re.split("#|//", line, maxsplit=1)[0].strip()
    if len(line) > _LONGEST_LINE:
        raise InvalidInput(f"it is longer than {_LONGEST_LINE} characters")
    line = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFKC", line.replace(STRAY, " "))).strip(
        " \t,;|"
    )
    if not re.search(r"\w", line):
        return
    match = _LABEL.fullmatch(line)
    if match is None:
        _read_unlabelled(typed, line)
        return
    value = " ".join(_PUNCTUATION.sub(" ", match["value"]).split())
    if row := match["row"] or match["bare_row"]:
        label = f"row {int(row)}"
        _once(label, int(row) in typed.rows)
        typed.rows[int(row)] = _read_cards(value, label)
    elif match["foundation"]:
        number = int(match["foundation"])
        label = f"foundation {number}"
        _once(label, any(number == other for other, _ in typed.foundations))
        typed.foundations.append((number, _read_cards(value, label)))
    else:
        label = re.sub("[_-]", " ", (match["word"] or match["heading"]).lower())
        label = _SYNONYMS.get(label, label)
        if label == "foundations":
            typed.foundations += [(None, pile) for pile in _foundations_in_one_line(value)]
        else:
            _once(f"the {label}", label in typed.values)
            typed.values[label] = value
    typed.last_label = label


def _read_unlabelled(typed: _Typed, line: str) -> None:
    words = _PUNCTUATION.sub(" ", line)
    if typed.last_label in ("waste", "stock") and _are_cards(words):
        typed.values[typed.last_label] += f" {words}"  # a long pile, wrapped by an editor
    elif typed.rows or typed.foundations or _are_cards(words.rpartition(":")[2]):
        raise InvalidInput(
            f"{quoted(line)} has no label that is known: start the line with Row 1, Foundation 1, "
            "Waste or Stock, or with # to make it a comment"
        )
    else:
        typed.title += f" {line}"


def _once(label: str, seen: bool) -> None:
    if seen:
        raise InvalidInput(f"{label} is listed twice")


def _are_cards(text: str) -> bool:
    return bool(text.strip()) and not _CARD.sub("", text).strip()


def _read_cards(text: str, place: str) -> Pile:
    cards = []
    text = re.sub(r"(?i)(?<![a-z0-9])(10|[2-9atjqk])\s+(?=" + _SUIT + r"(?!\w))", r"\1", text)
    for word in text.split():
        if _are_cards(word.rstrip(".")):
            cards += [parse_card(a + b + d + c) for a, b, c, d in _CARD.findall(word)]
        elif not _NOTHING.fullmatch(word):
            raise InvalidInput(
                f"in {place}, {quoted(word)} is not a card: write rank then suit, like AH or 10D"
            )
    return tuple(cards)


def _read_stock(text: str) -> tuple[Pile | None, int | None]:
    """The cards if they are listed, or else their number if that is given."""
    if match := _UNKNOWN.fullmatch(text.lower()):
        return None, int(match[1]) if match[1] else None
    return _read_cards(text, "the stock"), None


def _read_house_rules(text: str) -> dict[str, HouseValue]:
    if _NOTHING.fullmatch(text):
        return {}
    return parse_house_rules(re.sub(r"\s*[=:]\s*", "=", text.replace("+", " ")).split())


def _game_in_title(title: str) -> str | None:
    words = "-" + re.sub(r"\W+", "-", title.lower()) + "-"
    named = {find_rules(name).name for name in (*GAMES, *OTHER_NAMES) if f"-{name}-" in words}
    if len(named) > 1:
        raise InvalidInput('the title names more than one game: add a line like "Game: congress"')
    return named.pop() if named else None


def _rows_in_order(rules: Rules, rows: dict[int, Pile]) -> list[Pile]:
    word, numbers = rules.pile_word, range(1, rules.piles + 1)
    for number in rows:
        if number not in numbers:
            raise InvalidInput(
                f"{rules.title} has no {word} {number}: they go from 1 to {rules.piles}. "
                'For another game, add a line like "Game: forty-thieves"'
            )
    for number in numbers:
        if number not in rows:
            raise InvalidInput(
                f'{word} {number} is not listed: if it is empty, write "{word.title()} {number}: -"'
            )
    return [rows[number] for number in numbers]


def _foundations_in_one_line(text: str) -> list[Pile]:
    """Each card is a foundation's top, unless the line can only be one whole pile."""
    cards = _read_cards(text, "the foundations")
    if len(cards) > 2 and len({suit_of(card) for card in cards}) == 1:
        return [cards]
    return [(card,) for card in cards]


def _place(rules: Rules, typed: list[tuple[int | None, Pile]]) -> list[Pile]:
    """Real cards lie in any order, so a foundation keeps its number only if its suit agrees."""
    orders = rules.foundation_cards
    placed: dict[int, Pile] = {}
    astray = []
    for number, pile in typed:
        if number is not None and not 1 <= number <= len(orders):
            raise InvalidInput(f"{rules.title} has no foundation {number}")
        if pile and number is not None and _fits(pile, orders[number - 1]):
            placed[number - 1] = pile
        elif pile:
            astray.append((number, pile))
    for number, pile in astray:
        where = f"foundation {number}" if number else "the foundations"
        homes = [index for index, order in enumerate(orders) if _fits(pile, order)]
        free = [index for index in homes if index not in placed]
        if not homes:
            raise InvalidInput(f"{where} must run in order in one suit, not {_pile_text(pile)}")
        if not free:
            suit = SUIT_NAMES[suit_of(pile[-1])]
            raise InvalidInput(
                f"there is no foundation of {suit} left for {card_text(pile[-1])}, in {where}: "
                "give each foundation's top card only, or a line for each foundation"
            )
        if len({orders[index] for index in free}) > 1:
            free = [index for index in free if orders[index][0] == pile[0]]
            if not free:
                raise InvalidInput(
                    f"{card_text(pile[-1])}, in {where}, could be building up or down: "
                    "give that foundation a line of its own, with all its cards"
                )
        placed[free[0]] = pile
    heights = [
        order.index(placed[index][-1]) + 1 if index in placed else int(rules.aces_up)
        for index, order in enumerate(orders)
    ]
    return [order[:height] for order, height in zip(orders, heights, strict=True)]


def _fits(pile: Pile, order: Pile) -> bool:
    """Whether this is the foundation's top card alone, or all its cards."""
    return pile[0] in order if len(pile) == 1 else pile == order[: len(pile)]
