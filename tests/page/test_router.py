"""Going between the pages, which are all one document."""

import pytest
from playwright.sync_api import expect

from diplomat.server.files import page_names
from harness.driver import APP, eventually, module_address
from tests.page.pages import link_to, visit


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def arrive(page, title):
    expect(page).to_have_title(f"{title} · Diplomat Solitaire")
    page.locator("#main:not([aria-busy])").wait_for()


def looks(page):
    return page.evaluate(
        """() => [...document.querySelectorAll("html, body, body *:not(svg *)")].map((element) => {
            const {display, fontSize, color, padding, overflow} = getComputedStyle(element);
            return [element.localName, display, fontSize, color, padding, overflow].join();
        })"""
    )


def test_links_back_and_forward_load_no_document_and_leak_no_style(table):
    page = table.open().keys("1fd").page
    piles, styles = table.piles(), looks(page)
    page.evaluate("window.sameDocument = true")
    follow(page, "Rules")
    arrive(page, "How to play Diplomat")
    expect(page.locator("h1")).to_be_focused()
    for link in ("Statistics", "Games", "Import and export"):
        follow(page, link)
        arrive(page, link)
    visited = looks(page)
    page.go_back()
    arrive(page, "Games")
    page.evaluate("history.go(-3)")
    expect(page).to_have_title("Diplomat · Deal 1 · Diplomat Solitaire")
    assert (table.idle().piles(), looks(page)) == (piles, styles)
    page.evaluate("history.go(4)")
    arrive(page, "Import and export")
    assert page.evaluate("window.sameDocument")
    page.reload()
    arrive(page, "Import and export")
    assert looks(page) == visited


def test_the_table_takes_no_keys_and_keeps_no_time_behind_another_page(table):
    game = table.open().keys("d").state()["id"]
    follow(table.page, "Rules")
    arrive(table.page, "How to play Diplomat")
    table.page.keyboard.type("ddn")
    eventually(lambda: not table.call("read_game", game_id=game)["clock"]["running"])
    follow(table.page, "Back to the table")
    assert table.idle().keys("d").piles()["w"] == ["8H", "JH"]
    expect(table.page).to_have_url(link_to("/?deal=1&game=diplomat"))


def test_anchors_and_scrolling_are_as_between_real_pages(page):
    visit(page, "/rules")
    follow(page, "Spaces")
    expect(page.locator("#spaces")).to_be_in_viewport()
    left_at = page.evaluate("scrollY")
    follow(page, "the usual mistakes")
    arrive(page, "Strategy")
    expect(page.locator("#mistakes h2")).to_be_in_viewport()
    page.go_back()
    arrive(page, "How to play Diplomat")
    eventually(lambda: page.evaluate("scrollY") == left_at)
    page.go_back()
    eventually(lambda: page.evaluate("scrollY") == 0)


def test_a_modified_click_opens_a_tab_and_leaves_the_table(table):
    with table.open().page.context.expect_page() as opened:
        table.page.get_by_role("link", name="Rules").click(modifiers=["ControlOrMeta"])
    arrive(opened.value, "How to play Diplomat")
    expect(table.page).to_have_title("Diplomat · Deal 1 · Diplomat Solitaire")


def test_the_router_knows_each_page_however_a_static_host_spells_it(table, host):
    spellings = ("{}", "{}/", "{}.html", "{}/index.html")
    known = {way.format(name): name for name in page_names() for way in spellings}
    known |= {"": "table", "index.html": "table", "static/main.js": None, "games/x": None}
    known |= {"rules/congress/": "rules", "rules/congress/x": None, "en/": "table", "xx/": None}
    found = table.open().page.evaluate(
        """async ([module, root, paths]) => {
            const {pageAt} = await import(module);
            return paths.map((path) => pageAt(new URL(path, root)) ?? null);
        }""",
        [module_address(table.page, "shared/addresses.js"), host.url, list(known)],
    )
    assert found == list(known.values())


@pytest.mark.parametrize("path", ["/nowhere", "/common", "/rules/more"])
def test_the_server_knows_no_other_page(client, path):
    assert client.get(path).status_code == 404


def test_a_page_that_cannot_be_fetched_leaves_the_table_as_it_is(table, server):
    page = table.open().page
    page.evaluate("() => { window.real = fetch; fetch = () => Promise.reject(Error()); }")
    follow(page, "Rules")
    expect(table.notices).to_contain_text("cannot be reached")
    page.evaluate("() => { fetch = real; }")
    follow(page, "Rules")
    arrive(page, "How to play Diplomat")
    expect(page.locator(".notice")).to_have_count(0)


SLOW_HOST = """
import {serverHost} from "/static/host/server.js";
import {start} from "/static/start.js";
const {call} = serverHost();
const started = new Promise((resolve) => { window.finishStarting = resolve; });
export const app = start({
    call: async (...request) => started.then(() => call(...request)),
    lastKnown: () => JSON.parse(sessionStorage.known),
    onNotice: (listener) => { window.post = listener; },
});
"""


def test_a_host_that_is_starting_has_its_last_game_painted_and_its_notices_shown(table, server):
    page = table.open().keys("d").page
    piles = table.piles()
    page.evaluate(f"async () => sessionStorage.known = JSON.stringify({APP}.table.state)")
    page.route("**/main.js", lambda it: it.fulfill(body=SLOW_HOST, content_type="text/javascript"))
    page.reload()
    eventually(lambda: table.piles() == piles)
    page.keyboard.type("1f")
    page.evaluate("post('full', {text: 'Storage is full.'})")
    expect(table.notices).to_contain_text("Storage is full.")
    page.evaluate("finishStarting()")
    assert table.idle().piles()["f1"] == ["AC"]

    follow(page, "Rules")
    arrive(page, "How to play Diplomat")
    expect(page.locator(".notice")).to_contain_text("Storage is full.")
    table.button("Dismiss").click()
    follow(page, "Back to the table")
    expect(table.idle().notices).to_be_empty()


def test_input_on_a_last_known_game_that_was_out_of_date_is_refused(table, server):
    page = table.open().page
    page.evaluate(f"async () => sessionStorage.known = JSON.stringify({APP}.table.state)")
    piles = table.keys("d").piles()
    page.route("**/main.js", lambda it: it.fulfill(body=SLOW_HOST, content_type="text/javascript"))
    page.reload()
    page.keyboard.type("dd")
    page.wait_for_function("() => window.finishStarting")
    page.evaluate("finishStarting()")
    assert table.idle().piles() == piles
    expect(table.message).to_contain_text("your moves were not made")
    assert len(table.keys("d").piles()["w"]) == 2
