"""Getting the site into a browser: slowly, badly, or into one that is too old."""

import gzip
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.head_start import unpacked
from harness.site import BASE
from tools.site.folder import files_in


def test_the_download_is_within_its_budget(site):
    """What a visitor fetches: one page, and what the service worker keeps for one language."""
    kept = re.compile(r"index.html|sw.js|[^/]+\.(txt|webmanifest)|(icons|packed|static-\w+)/.*")
    sizes = {
        name: min(len(content), len(gzip.compress(content, 6)))
        for name, content in files_in(site).items()
        if kept.fullmatch(name) and ("/locales/" not in name or name.endswith("/en.json"))
    }
    later = sum(size for name, size in sizes.items() if re.match("packed/(network|data)", name))
    assert sum(sizes.values()) - later < 6e6
    assert sum(sizes.values()) < 8e6, "even with every game's coach"


def test_python_starts_without_reading_a_catalogue(site, tmp_path):
    code = """if True:
        from diplomat.browser.host import Host
        from diplomat.core import messages
        host = Host("games.sqlite3", "1")
        host.call(1, "open", "{}")
        assert host.take_messages()[-1]["status"] == 200
        assert messages._catalogue.cache_info().misses == 0"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    listing = unpacked(site, "diplomat").partition(b"\n")[0].decode()
    assert re.findall(r"locales/(\w+).json", listing) == ["en"]


def test_progress_shows_and_keys_typed_meanwhile_are_kept(table, python_held, axe):
    table.page.goto("./?deal=1&autoplay=off")
    expect(table.page.locator("#start-progress")).to_have_attribute(
        "value", re.compile(r"0\.[2-4]")
    )
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    axe(table.page)
    table.page.keyboard.type("1fd")
    python_held.set()
    assert table.idle().piles()["f1"] == ["AC"]
    expect(table.page.locator("#start")).to_be_hidden()
    expect(table.page.locator("#moves")).to_have_text("2 moves")


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("packed/wasm", "cut off"),
        ("packed/library", "portal"),
        ("site/main.js", "cut off"),
        pytest.param("workers/playing.js", "cut off", marks=pytest.mark.wide),
        pytest.param("css/base.css", "cut off", marks=pytest.mark.wide),
    ],
)
def test_a_failed_download_says_so_and_can_be_tried_again(table, files, part, fault):
    files.faults[part], files.head_start = fault, False
    table.page.goto("./?deal=1&autoplay=off")
    expect(table.page.get_by_role("alert")).to_contain_text(
        "could not be downloaded", use_inner_text=True
    )
    files.faults.clear()
    files.head_start = True
    with table.page.expect_navigation():
        table.button("Try again").click()
    assert table.idle().keys("1f").piles()["f1"] == ["AC"]


def test_a_network_that_does_not_arrive_fails_one_hint_only(table, files):
    files.faults["packed/network"] = "missing"
    table.open().keys("h")
    expect(table.page.locator("#strip")).to_contain_text("could not be downloaded")
    files.faults.clear()
    table.keys("h")
    expect(table.button("Play it")).to_be_visible()


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so_and_spared_the_download(page, files, lacking):
    page.add_init_script(f"delete window.{lacking}")
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("too old", use_inner_text=True)
    assert not page.workers and not any("packed/" in path for path in files.requests)


def test_no_other_host_is_contacted_or_can_be(table, files, host):
    asked = []
    table.page.context.on("request", lambda request: asked.append(request.url))
    table.open().keys("h")
    expect(table.button("Play it")).to_be_visible()
    table.page.wait_for_selector("html[data-offline=ready]")
    assert all(url.removeprefix("blob:").startswith((files.origin, "data:")) for url in asked)
    assert all(path.startswith(BASE) for path in files.requests)

    # The same server under another name is another origin.
    elsewhere = files.url.replace("127.0.0.1", "localhost") + "forbidden"
    attempt = "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
    host.expected.append("forbidden")
    tab = table.page.context.new_page()
    tab.goto("./")
    tab.wait_for_selector("#table[data-queue=idle]")
    for place in (tab, tab.workers[0]):
        assert place.evaluate(attempt, elsewhere) == "refused"
    assert not any("forbidden" in path for path in files.requests)


def test_the_licences_ship(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in text
    assert "Copyright (c) 2012 Pierre Curto" in text and "Rich Felker" in text
    assert not re.search("<year>|<owner>|<copyright holders>|YEAR", text)
