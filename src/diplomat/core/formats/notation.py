"""Positions as JSON data, both ways. Reading checks every card and names what is wrong."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from typing import Any

from diplomat.core.cards import PACK, Card, Pile, card_text, parse_card
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.facts import title
from diplomat.core.messages import message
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
        raise InvalidInput(message("position-not-object"))
    rules = find_rules(data.get("game", DEFAULT_GAME), data.get("house_rules"))
    for field in ("tableau", "foundations", "waste", "stock"):
        if field not in data:
            raise InvalidInput(message("position-lacks", field=field))
    foundations = _read_piles(data, "foundations", len(rules.foundation_suits), rules)
    tableau = _read_piles(data, "tableau", rules.piles, rules)
    waste = read_pile(data["waste"], "w")
    stock_known = data["stock"] is not None
    stock = read_pile(data["stock"], "s") if stock_known else ()

    _check_foundations(rules, foundations)
    places = {**foundations, **tableau, "w": waste, "s": stock}
    unseen = _missing_cards(rules, places, allowed=not stock_known and rules.stock_size > 0)
    if rules.stock_size == 0 and (stock or waste):
        raise InvalidInput(message("position-no-stock", game=rules.name))
    if len(unseen) > rules.stock_size:
        raise InvalidInput(message("position-too-few", count=len(unseen), most=rules.stock_size))
    if rules.one_card_waste and len(waste) > 1:
        raise InvalidInput(message("position-one-card-waste", game=rules.name, count=len(waste)))
    redeals_used = data.get("redeals_used", 0)
    if type(redeals_used) is not int or not 0 <= redeals_used <= rules.redeals:
        raise InvalidInput(
            message("position-redeals", most=rules.redeals, text=quoted(redeals_used))
        )
    heights = tuple(len(pile) for pile in foundations.values())
    return Position(
        rules, tuple(tableau.values()), heights, waste, stock or unseen, redeals_used, not unseen
    )


def _read_piles(data: Mapping[str, Any], field: str, count: int, rules: Rules) -> dict[str, Pile]:
    """By their ids, such as `3` or `f3`."""
    piles, word = data[field], rules.pile_word
    id, prefix = ("position-rows", "") if field == "tableau" else ("position-foundations", "f")
    if not isinstance(piles, list | tuple):
        raise InvalidInput(message("position-not-lists", field=field, text=quoted(piles)))
    if len(piles) != count:
        counts = {"wanted": count, "count": len(piles)}
        raise InvalidInput(message(id, title=title(rules), word=word, **counts))
    ids = (f"{prefix}{number}" for number in range(1, count + 1))
    return {pile: read_pile(cards, pile, word) for pile, cards in zip(ids, piles, strict=True)}


def read_pile(data: object, pile: str, word: str = "row") -> Pile:
    place = {"pile": pile, "word": word}
    if not isinstance(data, list | tuple):
        raise InvalidInput(message("position-not-list", **place, text=quoted(data)))
    if len(data) > 2 * len(PACK):
        raise InvalidInput(message("position-long-pile", **place, count=len(data)))
    try:
        return tuple(parse_card(text) for text in data)
    except InvalidInput as error:
        raise InvalidInput(message("file-in-pile", **place, fault=error.message)) from None


def _check_foundations(rules: Rules, foundations: dict[str, Pile]) -> None:
    for (pile, cards), order in zip(foundations.items(), rules.foundation_cards, strict=True):
        if len(cards) > len(order):
            raise InvalidInput(message("position-long-foundation", pile=pile, count=len(cards)))
        for card, wanted in zip(cards, order, strict=False):
            if card != wanted:
                texts = {"card": card_text(card), "wanted": card_text(wanted)}
                raise InvalidInput(message("position-wrong-card", pile=pile, **texts))


def _missing_cards(rules: Rules, places: dict[str, Pile], allowed: bool) -> Pile:
    """The cards in no place, sorted. Refuses surplus cards, and missing ones unless allowed."""
    seen: Counter[Card] = Counter()
    faults = []
    for place, pile in places.items():
        for card in pile:
            seen[card] += 1
            if seen[card] == rules.packs + 1:
                others = [p for p, cards in places.items() if card in cards and p != place]
                id = "position-surplus-also" if others else "position-surplus"
                where = {"pile": place, "others": others, "word": rules.pile_word}
                faults.append(message(id, card=card_text(card), packs=rules.packs, **where))
    del faults[_MOST_NAMED:]
    missing = tuple(sorted((Counter(PACK * rules.packs) - seen).elements()))
    if missing and not allowed:
        named, more = pile_texts(missing[:_MOST_NAMED]), len(missing) - _MOST_NAMED
        id = "position-many-missing" if more > 0 else "position-missing"
        faults.append(message(id, cards=named, count=len(missing), more=more))
    if faults:
        raise InvalidInput(reduce(lambda a, b: message("file-faults", first=a, second=b), faults))
    return missing
