"""The pack: indices inside their strips, true pips, twelve courts and distinct colours."""

import re
from itertools import combinations
from math import dist

import pytest

from harness.driver import module_address
from tests.page.pages import visit

CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CSHD"]
# Linear RGB as seen with each kind of dichromacy (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
PLAINLY_DIFFERENT = 20  # in CIELAB, where about 2 can just be noticed


@pytest.fixture
def pack(page):
    """A page whose `draw(card, options)` puts a card, 250 by 350, at the top left."""
    visit(page, "/statistics")
    page.evaluate(
        """async (address) => {
            window.pack = await import(address);
            const holder = document.createElement("div");
            Object.assign(holder.style, {width: "250px", height: "350px"});
            document.body.replaceChildren(holder);
            window.draw = (card, options) => {
                holder.replaceChildren(pack.cardFace(card, options));
                return holder.firstChild;
            };
        }""",
        module_address(page, "cards/cards.js"),
    )
    return page


def test_rank_and_suit_lie_within_the_strip_that_shows(pack):
    outside = pack.evaluate(
        """(cards) => ["full", "simple", "jumbo"].flatMap((face) =>
            ["top", "left", "right"].flatMap((strip) => cards.filter((card) => {
                const index = draw(card, {face, strip}).querySelector(".pack-index");
                const parts = [...index.querySelectorAll("path")];
                const {top, side} = pack.STRIPS[face];
                return parts.length !== 2 || !parts.every((part) => {
                    const {bottom, left, right} = part.getBoundingClientRect();
                    const reach = {top: bottom / 350, left: right / 250, right: 1 - left / 250};
                    return reach[strip] <= (strip === "top" ? top : side);
                });
            }).map((card) => `${card} ${face} ${strip}`)))""",
        CARDS,
    )
    assert outside == []


def test_number_cards_have_their_number_of_pips_and_courts_are_all_different(pack):
    for strip in ("top", "left"):
        counts = pack.evaluate(
            """(strip) => [..."23456789T"].map((rank) =>
                draw(`${rank}H`, {strip}).querySelector(".pack-pips").children.length)""",
            strip,
        )
        assert counts == list(range(2, 11))
    figures = pack.evaluate(
        "(cards) => cards.map((card) => draw(card).querySelector('image').outerHTML)",
        CARDS[-12:],
    )
    assert len(set(figures)) == 12
    markup = pack.evaluate("(cards) => cards.map((card) => draw(card).outerHTML).join()", CARDS)
    assert not re.search("undefined|NaN|<text", markup)


def linear(colour):
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def transformed(matrix, colour):
    return [max(0, sum(m * c for m, c in zip(row, colour, strict=True))) for row in matrix]


def lab(colour):
    x, y, z = (
        v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in transformed(TO_XYZ, colour)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_four_colours_stand_out_from_the_paper_and_from_each_other_for_every_kind_of_sight(pack):
    for look in ({"scheme": "light"}, {"scheme": "dark"}, {"contrast": "high"}):
        paper, *inks = pack.evaluate(
            """(look) => {
                Object.assign(document.documentElement.dataset, {pack: "four"}, look);
                const paper = getComputedStyle(draw("2C").querySelector(".pack-paper")).fill;
                const ink = (suit) => getComputedStyle(draw(`2${suit}`)).color;
                return [paper, ...[..."CSHD"].map(ink)];
            }""",
            look,
        )
        light, *darks = (transformed(TO_XYZ, linear(c))[1] + 0.05 for c in (paper, *inks))
        assert light / max(darks) >= 3, look
        for vision, matrix in VISIONS.items():
            seen = [lab(transformed(matrix, linear(ink))) for ink in inks]
            closest = min(dist(a, b) for a, b in combinations(seen, 2))
            assert closest >= PLAINLY_DIFFERENT, (look, vision)
