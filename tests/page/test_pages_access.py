"""Every page beside the table meets WCAG 2.2 AA, and fits every screen."""

import pytest

from diplomat.core.rules import GAMES
from tests.page.pages import play, rate, serve_figures, visit, win

# 320 px is a 1280 px window at 400% zoom, and 640 px one at 200%.
WIDTHS = [320, 640, 3840]
VIEWS = [
    ("/rules", "light", 1280),
    ("/rules?game=colorado", "dark", 320),
    ("/strategy", "dark", 1280),
    ("/rates", "light", 320),
    ("/games", "light", 320),
    ("/games?game=parliament#house-rules", "dark", 640),
    ("/statistics?key=diplomat", "light", 1280),
    ("/statistics?key=", "dark", 320),
    ("/transfer", "light", 640),
]


@pytest.mark.parametrize(("address", "scheme", "width"), VIEWS)
def test_the_page_is_accessible_and_never_scrolls_sideways(new_table, axe, address, scheme, width):
    table = new_table(color_scheme=scheme, viewport={"width": width, "height": 600})
    page = table.page
    play(table, ["d"], deal="12345678901234567890")
    win(table)
    play(table, ["d"], deal="3")
    rates = {name: {"solver": rate(1999, undecided=1), "hints": rate(1500)} for name in GAMES}
    serve_figures(page, rates, {"baseline": rate(1900), "covered-waste": rate(1000)})
    visit(page, address)
    page.evaluate("for (const it of document.querySelectorAll('main details')) it.open = true")
    # The cards' art is hidden from assistive tools, and walking it would be most of axe's time.
    page.evaluate("for (const art of document.querySelectorAll('.pack-card')) art.remove()")
    axe(page)

    for other_width in WIDTHS:
        table.resize(other_width, 200)
        assert page.evaluate("document.documentElement.scrollWidth") <= other_width


def test_bars_and_cards_keep_their_meaning_in_forced_colours(new_page):
    page = new_page(forced_colors="active")
    serve_figures(page, {"diplomat": {"hints": rate(1000)}})
    visit(page, "/games")

    def style(selector, name):
        return page.eval_on_selector(selector, "(e, name) => getComputedStyle(e)[name]", name)

    assert style(".bar rect", "fill") != style(".bar", "backgroundColor")
    assert style(".pack-H", "color") != style(".pack-S", "color")
