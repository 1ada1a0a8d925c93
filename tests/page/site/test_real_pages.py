"""The pages that the build writes: for search engines and readers with no script, by language."""

import json
import re
import subprocess
import sys
import threading
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from diplomat.core.rules import GAMES
from tests.page.site.conftest import ADDRESS, MADE_UP
from tools.environment import ROOT
from tools.site.release import SOURCE

RELATIVES = [name for name in GAMES if name != "diplomat"]
LISTED = ["", "rules/", "strategy/", "rates/", *(f"rules/{name}/" for name in RELATIVES)]


def read(site, folder):
    return (site / folder / "index.html").read_text(encoding="utf-8")


def found(pattern, html):
    return [unescape(text) for text in re.findall(pattern, html)]


def test_each_page_has_its_own_title_and_description_and_its_links_lead_somewhere(site):
    pages = {folder: read(site, folder) for folder in LISTED}
    for pattern in ("<title>(.*?)</title>", '<meta name="description" content="(.*?)">'):
        texts = [text for html in pages.values() for text in found(pattern, html)]
        assert len(set(texts)) == len(texts) == len(LISTED)
        assert all("solitaire" in text.lower() for text in texts)
    for folder, html in pages.items():
        assert "canonical" not in html and "og:" not in html, "they need an address"
        for link in found(' (?:href|src)="([^"]+)"', html):
            path = site / urlsplit(urljoin(f"/{folder}", link)).path[1:]
            assert path.is_file() or (path / "index.html").is_file(), f"{link} in {folder}"
    assert "noindex" in read(site, "statistics/")
    assert "There is no page at this address" in (site / "404.html").read_text(encoding="utf-8")
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == "Diplomat Solitaire"
    assert not (site / "sitemap.xml").exists()


def test_an_address_adds_a_sitemap_canonical_links_and_previews_for_each_language(next_site):
    listed = found("<loc>(.*?)</loc>", (next_site / "sitemap.xml").read_text(encoding="utf-8"))
    for language, prefix in {"en": "", MADE_UP: f"{MADE_UP}/"}.items():
        for folder in LISTED:
            html, address = read(next_site, prefix + folder), ADDRESS + prefix + folder
            assert address in listed
            assert found('<html lang="(.*?)"', html) == [language]
            assert found('"canonical" href="(.*?)"', html) == [address]
            assert found('"og:image" content="(.*?)"', html) == [f"{ADDRESS}table.png"]
            assert f'hreflang="{MADE_UP}" href="{ADDRESS}{MADE_UP}/{folder}"' in html
            assert f'hreflang="x-default" href="{ADDRESS}{folder}"' in html
    assert (next_site / "table.png").read_bytes().startswith(b"\x89PNG")
    assert found("<title>(.*?)</title>", read(next_site, f"{MADE_UP}/rates/"))[0].startswith("§")
    assert f'href="../../{MADE_UP}/rules/congress/"' in read(next_site, f"{MADE_UP}/rules/")


def test_an_address_that_is_none_is_refused(tmp_path):
    command = [sys.executable, "-m", "tools.site", tmp_path, "--address", "example.org/?x"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 2 and "is not the address of a folder" in ran.stderr


def test_with_no_script_the_pages_are_read_by_following_links(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("./")
    expect(page.get_by_text("Diplomat is a solitaire for two packs")).to_be_visible()
    page.get_by_role("link", name="Forty Thieves").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Forty Thieves")
    expect(page.locator("#differences")).to_contain_text("of the same suit", use_inner_text=True)
    rates = json.loads((SOURCE / "diplomat" / "page" / "figures.json").read_bytes())["rates"]
    hints = rates["forty-thieves"]["hints"]
    wins = round(100 * hints["won"] / hints["deals"])
    expect(page.locator("#headline")).to_contain_text(f"wins about {wins} in 100")
    play = page.get_by_role("link", name="Play Forty Thieves")
    expect(play).to_have_attribute("href", "../../?game=forty-thieves")
    for name, words in [
        ("Win rates", "confidence interval"),
        ("Strategy", "mistake"),
        ("Rules", "waste"),
    ]:
        page.get_by_role("link", name=name, exact=True).click()
        assert words in page.inner_text("main")
        expect(page.locator("#start")).to_be_hidden()


def test_before_python_a_page_comes_alive_where_it_was_being_read(page, files, python_held, axe):
    files.faults["prepared.json"] = answers = threading.Event()
    page.goto("rules?game=congress", wait_until="commit")  # as the last release's links are
    page.locator("#house-rules").scroll_into_view_if_needed()
    read_to = page.evaluate("scrollY")
    answers.set()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Congress")
    assert read_to > 0 and page.evaluate("scrollY") > 0
    expect(page.locator("#opening .board-card").first).to_be_attached()
    expect(page.locator("[data-built]")).to_have_count(0)
    page.get_by_role("link", name="Strategy", exact=True).click()
    page.locator("#main:not([aria-busy]) .board-card").first.wait_for()
    page.get_by_role("link", name="Win rates", exact=True).click()
    page.locator("#main:not([aria-busy]) #terms").wait_for()
    axe(page)


@pytest.mark.parametrize("query", ["", "?utm_source=friend"])
def test_a_newcomer_sees_cards_before_python(table, python_held, query):
    table.page.goto(f"./{query}")
    expect(table.notices).to_contain_text("Diplomat Solitaire")
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    assert [len(table.piles()[row]) for row in "12345678"] == [4] * 8


def test_moves_made_on_the_prepared_table_count(table, python_held):
    table.page.goto("./")
    table.page.wait_for_selector(".board-card")
    painted = table.piles()
    table.page.keyboard.type("d")
    python_held.set()
    assert table.idle().state()["stock"] == 71
    assert table.keys("u").piles() == painted


def test_a_player_of_an_earlier_release_is_shown_no_prepared_table(table, files, python_held):
    table.page.goto("licences.txt")
    stored = json.dumps({"version": "earlier", "state": {}})
    table.page.evaluate(
        "(it) => localStorage.setItem(`diplomat ${new URL('.', location).pathname} table`, it)",
        stored,
    )
    table.page.goto("./")
    table.page.wait_for_selector("html[data-running]")
    assert not table.piles()


def test_a_language_is_fetched_only_when_used_and_then_works_offline(new_table, files, next_site):
    files.folder = next_site
    files.faults["site/main.js"] = "cut off"
    table = new_table(locale=MADE_UP)
    table.page.goto("./")
    expect(table.page.get_by_role("alert")).to_contain_text("§The game could", use_inner_text=True)
    files.faults.clear()
    with table.page.expect_navigation():
        table.button("§Try again").click()
    table.page.wait_for_selector("html[data-offline=ready]")
    fetched = {path.rpartition("/")[2] for path in files.requests if "/locales/" in path}
    assert fetched == {f"{MADE_UP}.json"}

    files.reachable = False
    for address in (f"{MADE_UP}/rates/", "rates?lang=en"):  # English was never fetched
        table.page.goto(address)
        expect(table.page.get_by_role("heading", level=1)).to_have_text("§How often can it be won?")
