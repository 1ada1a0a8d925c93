"""Deal numbers. They are frozen, and give the same cards as in PySolFC."""

import random
import re
from collections.abc import Callable

from diplomat.core.cards import ACE, KING, PACK, SUIT_LETTERS, make_card
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message
from diplomat.core.position import Position
from diplomat.core.rules import Rules

FIRST_LONG_NUMBER = 32000
NUMBER_LIMIT = 10**20
MS_LIMIT = 2**33

_PACK_BY_RANK = tuple(
    make_card(rank, SUIT_LETTERS.index(letter))
    for rank in range(ACE, KING + 1)
    for letter in "CDHS"
)
# Digits may come in groups, as PySolFC shows them and as people write thousands.
# A single dot is a decimal point, unless exactly three digits follow it.
_NUMBER = re.compile(
    r"#?\s*(ms)?\s*(?![0-9]+\.[0-9]{4,}$)"
    r"([0-9]{1,40}|[0-9]{1,5}(?:[\s,.'’_–-][0-9]{3,10}){1,8})"
)


def deal_number(number: object) -> str:
    """A deal number in its one written form, such as `123` or `ms5`."""
    if type(number) is int and 0 < number < NUMBER_LIMIT:
        return str(number)
    match = _NUMBER.fullmatch(number.strip().lower()) if isinstance(number, str) else None
    if match:
        prefix, value = match[1] or "", int(re.sub("[^0-9]", "", match[2]))
        if 0 < value < (MS_LIMIT if prefix else NUMBER_LIMIT):
            return f"{prefix}{value}"
    raise InvalidInput(message("bad-deal", text=quoted(number), last=f"ms{MS_LIMIT - 1}"))


def random_deal_number() -> str:
    """Nine digits at most: plenty of deals, and still easy to pass on."""
    return str(random.SystemRandom().randrange(FIRST_LONG_NUMBER, 10**9))


def deal(rules: Rules, number: int | str) -> Position:
    text = deal_number(number)
    seed = int(text.removeprefix("ms"))
    linear = text.startswith("ms") or seed < FIRST_LONG_NUMBER
    pick = _linear_picker(seed) if linear else _twister_picker(seed)
    pack = _PACK_BY_RANK if linear and rules.packs == 1 else PACK
    cards = [(card, pack_index) for pack_index in range(rules.packs) for card in pack]
    for index in range(len(cards) - 1, 0, -1):
        other = pick(index + 1)
        cards[index], cards[other] = cards[other], cards[index]

    # A card that starts one foundation is taken from pack 0; one that starts two, from both.
    placed = [cards[0] for cards in rules.foundation_cards] if rules.aces_up else []
    order = [card for card, pack_index in reversed(cards) if pack_index >= placed.count(card)]
    dealt = rules.piles * rules.depth
    return Position(
        rules,
        tableau=tuple(tuple(order[pile : dealt : rules.piles]) for pile in range(rules.piles)),
        foundations=(int(rules.aces_up),) * len(rules.foundation_suits),
        waste=(),
        stock=tuple(order[dealt:]),
    )


def _twister_picker(seed: int) -> Callable[[int], int]:
    fraction = random.Random(seed).random
    return lambda choices: int(fraction() * choices)


def _linear_picker(seed: int) -> Callable[[int], int]:
    state = seed

    def pick(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**32
        value = state >> 16
        if seed >= 2**32:
            return (value + 1) % choices
        return (value % 32768 + (32768 if seed >= 2**31 else 0)) % choices

    return pick
