"""Positions as JSON data, both ways. Reading checks every card and names what is wrong."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from diplomat.core.cards import PACK, Card, Pile, card_text, parse_card
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.facts import full_title
from diplomat.core.position import Position
from diplomat.core.rules import DEFAULT_GAME, Rules, find_rules

_MOST_NAMED = 6


def pile_texts(pile: Pile) -> list[str]:
    return [card_text(card) for card in pile]


def position_to_dict(position: Position) -> dict[str, Any]:
    rules = position.rules
    homes = range(len(position.foundations))
    data: dict[str, Any] = {
        "game": rules.name,
        "tableau": [pile_texts(pile) for pile in position.tableau],
        "foundations": [pile_texts(position.foundation_pile(index)) for index in homes],
        "waste": pile_texts(position.waste),
        "stock": pile_texts(position.stock) if position.stock_known else None,
    }
    if rules.redeals:
        data["redeals_used"] = position.redeals_used
    if rules.house_rules:
        data["house_rules"] = dict(rules.house_rules)
    return data


def position_from_dict(data: object) -> Position:
    if not isinstance(data, Mapping):
        raise InvalidInput("a position is an object with tableau, foundations, waste and stock")
    rules = find_rules(data.get("game", DEFAULT_GAME), data.get("house_rules"))
    for field in ("tableau", "foundations", "waste", "stock"):
        if field not in data:
            raise InvalidInput(f'the position has no "{field}"')
    foundations = _read_piles(data["foundations"], "foundation", len(rules.foundation_suits), rules)
    tableau = _read_piles(data["tableau"], rules.pile_word, rules.piles, rules)
    waste = read_pile(data["waste"], "the waste")
    stock_known = data["stock"] is not None
    stock = read_pile(data["stock"], "the stock") if stock_known else ()

    _check_foundations(rules, foundations)
    places = {**foundations, **tableau, "the waste": waste, "the stock": stock}
    unseen = _missing_cards(rules, places, allowed=not stock_known and rules.stock_size > 0)
    if rules.stock_size == 0 and (stock or waste):
        raise InvalidInput(f"{rules.title} has no stock and no waste")
    if len(unseen) > rules.stock_size:
        raise InvalidInput(
            f"{len(unseen)} cards are not listed, but the stock holds {rules.stock_size} at most"
        )
    if rules.one_card_waste and len(waste) > 1:
        raise InvalidInput(f"the waste holds one card in {rules.title}, not {len(waste)}")
    redeals_used = data.get("redeals_used", 0)
    if type(redeals_used) is not int or not 0 <= redeals_used <= rules.redeals:
        raise InvalidInput(
            f"redeals_used must be from 0 to {rules.redeals} here, not {quoted(redeals_used)}"
        )
    heights = tuple(len(pile) for pile in foundations.values())
    return Position(
        rules, tuple(tableau.values()), heights, waste, stock or unseen, redeals_used, not unseen
    )


def _read_piles(data: object, word: str, count: int, rules: Rules) -> dict[str, Pile]:
    if not isinstance(data, list | tuple):
        raise InvalidInput(f"the {word}s must be a list of lists of cards")
    if len(data) != count:
        raise InvalidInput(f"{full_title(rules)} has {count} {word}s, not {len(data)}")
    return {f"{word} {n}": read_pile(pile, f"{word} {n}") for n, pile in enumerate(data, 1)}


def read_pile(data: object, place: str) -> Pile:
    if not isinstance(data, list | tuple):
        raise InvalidInput(f"{place} must be a list of cards, not {quoted(data)}")
    if len(data) > 2 * len(PACK):
        raise InvalidInput(f"{place} holds {len(data)} cards, which is more than two packs")
    try:
        return tuple(parse_card(text) for text in data)
    except InvalidInput as error:
        raise InvalidInput(f"in {place}, {error}") from None


def _check_foundations(rules: Rules, foundations: dict[str, Pile]) -> None:
    for (place, pile), order in zip(foundations.items(), rules.foundation_cards, strict=True):
        if len(pile) > len(order):
            raise InvalidInput(f"{place} holds {len(pile)} cards, but is complete with 13")
        for card, wanted in zip(pile, order, strict=False):
            if card != wanted:
                raise InvalidInput(
                    f"{place} has {card_text(card)} where {card_text(wanted)} belongs"
                )


def _missing_cards(rules: Rules, places: dict[str, Pile], allowed: bool) -> Pile:
    """The cards in no place, sorted. Refuses surplus cards, and missing ones unless allowed."""
    seen: Counter[Card] = Counter()
    faults = []
    for place, pile in places.items():
        for card in pile:
            seen[card] += 1
            if seen[card] == rules.packs + 1:
                others = [p for p, cards in places.items() if card in cards and p != place]
                also = f" (also in {' and '.join(others)})" if others else ""
                ordinal = "second" if rules.packs == 1 else "third"
                faults.append(f"a {ordinal} {card_text(card)}, in {place}{also}")
    del faults[_MOST_NAMED:]
    missing = tuple(sorted((Counter(PACK * rules.packs) - seen).elements()))
    if missing and not allowed:
        names = ", ".join(pile_texts(missing[:_MOST_NAMED]))
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        faults.append(f"{names}{more} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise InvalidInput("; ".join(faults))
    return missing
