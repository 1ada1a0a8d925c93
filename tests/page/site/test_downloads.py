"""Getting the site into a browser: slowly, badly, or into one that is too old."""

import gzip
import re
import threading

import pytest
from playwright.sync_api import expect

from harness.site import BASE
from tools.site.folder import files_in


def test_the_download_is_within_its_budget(site):
    sizes = {name: len(gzip.compress(content, 6)) for name, content in files_in(site).items()}
    networks = sorted(size for name, size in sizes.items() if name.startswith("packed/network"))
    to_play = sum(sizes.values()) - sum(networks)
    assert to_play < 6e6
    assert to_play + sum(networks[-3:]) < 8e6, "with any one game's coach"


def test_progress_shows_and_keys_typed_meanwhile_are_kept(table, files, axe):
    files.faults["packed/wasm"] = held = threading.Event()
    table.page.goto("./?deal=1&autoplay=off")
    expect(table.page.locator("#start-progress")).to_have_attribute(
        "value", re.compile(r"0\.[2-4]")
    )
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    axe(table.page)
    table.page.keyboard.type("1fd")
    held.set()
    assert table.idle().piles()["f1"] == ["AC"]
    expect(table.page.locator("#start")).to_be_hidden()
    expect(table.page.locator("#moves")).to_have_text("2 moves")


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("packed/wasm", "cut off"),
        ("packed/library", "portal"),
        ("board/board.js", "missing"),
        pytest.param("workers/storage.js", "cut off", marks=pytest.mark.wide),
        pytest.param("css/base.css", "missing", marks=pytest.mark.wide),
    ],
)
def test_a_failed_download_says_so_and_can_be_tried_again(table, files, part, fault):
    files.faults[part] = fault
    table.page.goto("./?deal=1&autoplay=off")
    expect(table.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    files.faults.clear()
    with table.page.expect_navigation():
        table.button("Try again").click()
    assert table.idle().keys("1f").piles()["f1"] == ["AC"]


def test_a_network_that_does_not_arrive_fails_one_hint_only(table, files):
    files.faults["packed/network"] = "missing"
    table.open().keys("h")
    expect(table.page.locator("#strip")).to_contain_text("could not be downloaded")
    files.faults.clear()
    table.keys("h")
    expect(table.message).to_contain_text("Look at")


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so_and_spared_the_download(page, files, lacking):
    page.add_init_script(f"delete window.{lacking}")
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    assert not page.workers and not any("packed/" in path for path in files.requests)


def test_a_link_to_another_page_works_on_a_host_that_has_no_such_file(page, files):
    page.goto("rules?game=congress")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Congress")
    assert page.url == f"{files.url}rules?game=congress"


def test_no_other_host_is_contacted_or_can_be(table, files, host):
    asked = []
    table.page.context.on("request", lambda request: asked.append(request.url))
    table.open().keys("h")
    expect(table.message).to_contain_text("Look at")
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
