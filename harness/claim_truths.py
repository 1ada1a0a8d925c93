"""When each sentence of locales/en/reasons.ftl is true. `c` is the claim checker's `Case`."""

from collections import Counter
from itertools import chain, pairwise

from diplomat.core.autoplay import is_safe
from diplomat.core.cards import card_text, parse_card
from diplomat.core.play import apply, legal_moves
from harness.replayed import fits, name_of, piles_of, targets, top, wait

SOON = range(4)


def needs_a_place(position, name, base):
    """It is in play, fits on the base, and has no simpler way: an ace never needs a place."""
    in_play = [*chain(*piles_of(position).values()), *map(card_text, position.stock)]
    return (
        name in in_play and fits(position, name, base) and name[0] != "A" and wait(position, name)
    )


def misfits(position):
    rows = (pile for name, pile in piles_of(position).items() if name != "w")
    return sum(not fits(position, card, base) for pile in rows for base, card in pairwise(pile))


def spaces(position):
    return position.tableau.count(())


def row_tops(position):
    return [pile[-1] for name, pile in piles_of(position).items() if pile and name != "w"]


def frees(c):
    def was_dug_out(up):
        over = c.line.first[up.card.home][up.card.height + 1 :]
        moved_off = any(made.card in over and made.target != "f" for made in c.before(up))
        return up.card.home == c.pile and len(over) == c.count and moved_off

    return c.goes_up(was_dug_out)


def follow_one_another(c):
    piles = zip(c.start.rules.foundation_cards, c.start.foundations, strict=True)
    wanted = parse_card(c.card), parse_card(c.other)
    return any(wanted in pairwise(cards[height:]) for cards, height in piles)


def digs(c):
    return c.count > 0 and any(
        card.name == c.card and c.line.over(card, c.line.last) == c.count
        for card in c.line.first[c.pile][: -1 - c.count]
    )


def is_idle(c):
    if len(c.made) != 1 or not c.own(lambda made: made.target != "f"):
        return False
    can_return = any(apply(c.end, move) == c.start for move in legal_moves(c.end))
    new_tops = Counter(row_tops(c.end)) - Counter(row_tops(c.start))
    frees_a_card = any(wait(c.end, name) == 0 for name in new_tops)
    return can_return and spaces(c.end) <= spaces(c.start) and not frees_a_card


def ends_on(c, base):
    """The card ends on one of that name, or on None, on which it did not lie before."""
    for name, pile in c.line.last.items():
        for under, card in pairwise([None, *pile]):
            was_on = top(c.line.first.get(card.home, [])[: card.height])
            is_new = name != "w" and under is not was_on
            if (card.name, name_of(under)) == (c.card, base) and is_new:
                return True
    return False


def wastes_space(c):
    def is_wasted(own):
        after = apply(c.start, c.line.moves[0])
        has_use = any(t == "f" or piles_of(after)[t] for t in targets(after, own.source))
        return own.target != "f" and not own.base and name_of(own.under) == c.other and not has_use

    return c.own(lambda own: own.source != "w" and is_wasted(own))


def empties(line, pile):
    is_emptied = line.first[pile] and not line.last[pile] and pile != "w"
    return is_emptied and spaces(line.end) > spaces(line.start)


GAINS = {
    "wins": lambda c: c.end.is_won,
    "frees": frees,
    "chain": lambda c: c.count == len(c.ups) - 1 > 0 and c.ups[0].card.name == c.card,
    "ace": lambda c: c.goes_up() and c.card[0] == "A" and not all(c.start.foundations),
    "waste-up": lambda c: (
        c.goes_up(lambda up: up.source == "w" and up.before.stock)
        and not c.start.rules.one_card_waste
    ),
    "up-for-space": lambda c: (
        c.pile != "w"
        and c.piles[c.pile]
        and c.goes_up(lambda up: up.source == c.pile and not up.under and not up.filler)
    ),
    "up-uncovers": lambda c: c.goes_up(lambda up: name_of(up.under) == c.other),
    "safe": lambda c: c.goes_up(
        lambda up: is_safe(up.before, -1 if up.source == "w" else int(up.source) - 1)
    ),
    "up": lambda c: c.goes_up(),
    "space-for-waste": lambda c: c.leaves_waste(lambda m: not m.base and c.piles[m.target]),
    "base-for-waste": lambda c: c.leaves_waste(
        lambda m: name_of(m.base) == c.other and any(b.card is m.base for b in c.before(m))
    ),
    "landing-for-waste": lambda c: c.leaves_waste(
        lambda m: name_of(m.base) == c.other and c.line.over(m.base, c.line.first)
    ),
    "waste-as-landing": lambda c: c.leaves_waste(
        lambda m: any(n.base is m.card and n.card.name == c.other for n in c.later)
    ),
    "waste-uncovers-needed": lambda c: c.leaves_waste(
        lambda m: name_of(m.under) == c.other and wait(m.before, c.other) in SOON
    ),
    "waste-needed": lambda c: c.leaves_waste(
        lambda m: m.before.stock and wait(m.before, c.card) in SOON
    ),
    "waste-uncovers": lambda c: c.leaves_waste(lambda m: name_of(m.under) == c.other),
    "waste-saved": lambda c: (
        c.leaves_waste(lambda m: m.before.stock) and not c.start.rules.one_card_waste
    ),
    "waste-cleared": lambda c: c.leaves_waste(lambda m: not m.under),
    "refill-from-waste": lambda c: any(
        m.source == c.pile and name_of(m.filler) == c.card and m.filler.home == "w" for m in c.made
    ),
    "refill-from-stock": lambda c: any(
        m.source == c.pile and m.filler and m.filler.home == "s" for m in c.made
    ),
    "covers-nothing": lambda c: c.leaves_waste(lambda m: not m.base),
    "covers-neighbour": lambda c: (
        c.leaves_waste(lambda m: name_of(m.base) == c.other) and follow_one_another(c)
    ),
    "covers-late-cards": lambda c: (
        c.leaves_waste(lambda m: m.target == c.pile and m.base)
        and min(wait(c.start, name) for name in c.piles[c.pile]) == c.count > 1
    ),
    "covers": lambda c: (
        c.leaves_waste(lambda m: name_of(m.base) == c.other and m.before.stock)
        and c.start.rules.one_card_waste
    ),
    "opens-space": lambda c: empties(c.line, c.pile),
}
REARRANGINGS = {
    "towards-up": lambda c: c.is_made_possible(
        lambda m: (m.card.name, m.card.home, m.target) == (c.card, c.pile, "f")
    ),
    "towards-waste": lambda c: c.is_made_possible(
        lambda m: (m.card.name, m.source) == (c.card, "w")
    ),
    "towards-space": lambda c: c.is_made_possible(
        lambda m: m.source == m.card.home == c.pile != "w" and not m.card.height
    ),
    "prepares-landing": lambda c: any(
        m.base in c.line.surfaced(c.card) and m.card.name == c.other for m in c.later
    ),
    "prepares-card": lambda c: any(m.card in c.line.surfaced(c.card) for m in c.later),
    "uncovers-needed": lambda c: c.line.surfaced(c.card) and wait(c.end, c.card) == c.count in SOON,
    "digs": digs,
    "new-landing": lambda c: (
        c.line.surfaced(c.card)
        and needs_a_place(c.end, c.other, c.card)
        and not any(fits(c.start, c.other, base) for base in row_tops(c.start))
    ),
    "untangles": lambda c: misfits(c.start) - misfits(c.end) == c.count > 0,
    "uncovers": lambda c: c.line.surfaced(c.card),
    "builds": lambda c: ends_on(c, c.other) and fits(c.start, c.card, c.other),
    "new-row": lambda c: ends_on(c, None),
    "idle": is_idle,
    "no-change": lambda c: c.made and sorted(c.end.tableau) == sorted(c.start.tableau),
    "rearranges": lambda c: (
        c.made
        and c.end._replace(tableau=c.start.tableau) == c.start
        and spaces(c.end) <= spaces(c.start)
    ),
}
DRAWS = {
    "redeal": lambda c: c.move == "r" and c.count == len(c.start.waste),
    "only-draw": lambda c: [c.move] == [str(move) for move in legal_moves(c.start)] == ["d"],
    "draw": lambda c: c.move == "d" and not c.start.waste,
    "draw-with-space": lambda c: c.move == "d" and not c.start.waste and spaces(c.start),
    "draw-holding-back": lambda c: c.keeps_back() and needs_a_place(c.start, c.other, c.card),
    "draw-before-up": lambda c: c.keeps_back(),
    "draw-for-twin": lambda c: (
        c.draws_over(lambda to: "f" in to)
        and c.pile != "w"
        and c.card in c.piles[c.pile]
        and c.start.needed_cards().count(parse_card(c.card)) == 1
    ),
    "draw-over": lambda c: c.draws_over(lambda to: "f" in to),
    "draw-no-place": lambda c: c.draws_over(lambda to: not to),
    "draw-keeping-space": lambda c: c.draws_over(
        lambda to: to and all(t != "f" and not c.piles[t] for t in to)
    ),
    "draw-not-burying": lambda c: (
        c.draws_over(lambda to: c.pile in to)
        and c.other in c.piles[c.pile]
        and wait(c.start, c.other) == c.count in SOON
    ),
    "draw-not-pinning": lambda c: c.draws_over(
        lambda to: any(top(c.piles.get(t, [])) == c.other and targets(c.start, t) for t in to)
    ),
    "draw-no-hurry": lambda c: c.draws_over(lambda _: wait(c.start, c.card) == c.count > 3),
    "draw-not-lengthening": lambda c: c.draws_over(lambda to: c.pile in to and c.piles[c.pile]),
}
FAULTS = {
    "covers-playable": lambda c: c.draws_over(bool),
    "covers-too-soon": lambda c: (
        c.draws_over(lambda _: True)
        and any(top(c.line.first["w"]) in (m.card, m.filler) for m in c.better.made)
        and c.better.made[0].source != "w"
    ),
    "loses-landing": lambda c: (
        c.clashes(lambda own, r: own.target == "f" and r.base is own.card)
        and fits(c.start, c.other, c.card)
    ),
    "wastes-space": wastes_space,
    "buries": lambda c: (
        bool(c.made)
        and (c.made[0].card.name, c.made[0].target) == (c.other, c.pile)
        and c.card in c.piles[c.pile]
        and wait(c.start, c.card) == c.count in SOON
    ),
    "takes-only-space": lambda c: (
        spaces(c.start) == 1
        and not spaces(apply(c.start, c.line.moves[0]) if c.made else c.start)
        and c.clashes(lambda own, r: r.target == own.target != "f" and not r.base)
    ),
    "takes-place": lambda c: c.clashes(
        lambda own, r: own.target == c.pile and own.base and r.base is own.base
    ),
    "covers-mover": lambda c: c.clashes(lambda own, r: own.base is r.card),
    "better-place": lambda c: c.own(
        lambda own: any(
            m.card is own.card and m.target == c.pile != own.target for m in c.better.made[:1]
        )
    ),
    "better-up": lambda c: c.better_has(lambda m: m.target == "f" and m.card.home == c.pile),
    "better-waste": lambda c: c.better_has(lambda m: m.source == "w"),
    "better-space": lambda c: empties(c.better, c.pile),
    "better-move": lambda c: (
        c.better_first != c.move
        and any((m.card.name, m.source) == (c.card, c.pile) for m in c.better.made[:1])
    ),
    "better-draw": lambda c: c.move != c.better_first == ("d" if c.count else "r"),
}
TRUTHS = GAINS | REARRANGINGS | DRAWS | FAULTS
