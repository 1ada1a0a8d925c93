"""Hosts and devices as they really are. Each fault is injected; none was met on the real thing."""

import re

import pytest
from playwright.sync_api import expect

from tools.environment import ROOT

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"
COUNT_TRAMPOLINES = """
self.trampolines = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Real, given) {
    const instance = new Real(...given);
    if (instance.exports.trampoline_call) self.trampolines++;
    return instance;
}});
"""


def run_in_workers(context, source):
    def prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=source + response.text())

    context.route("**/workers/*.js", prefix)


def expect_failure(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words, use_inner_text=True)


def test_vary_gzip_labels_and_a_missing_network_leave_it_working_offline(table, files):
    files.head_start = False
    files.headers["Vary"] = "Origin, User-Agent"
    network = next(files.folder.glob("packed/network-*")).name
    files.faults = {network: "missing", "packed/": "gzip label"}
    played = table.open().keys("1fd").piles()
    table.page.wait_for_selector("html[data-offline=ready]")
    expect(table.notices).to_contain_text("Part of the coach could not be downloaded")

    files.reachable = False
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.evaluate(  # so that Python must start from the packed files
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const it of await cache.keys()) if (it.url.includes("shortcuts")) cache.delete(it);
        }"""
    )
    assert table.open("").piles() == played
    for address, heading in [("rules/", "How to play"), ("transfer/", "Import")]:
        table.page.goto(address)
        expect(table.page.get_by_role("heading", level=1).first).to_contain_text(heading)


def test_a_site_that_cannot_be_kept_says_so(table, files):
    files.faults["licences.txt"] = "missing"
    expect(table.open().notices).to_contain_text("needs a network to start")


@pytest.mark.parametrize("path", ["", "/rules", "/rules/congress"])
def test_a_folder_opened_without_its_slash_starts(page, files, python_held, path):
    files.redirects = False
    page.goto(files.url[:-1] + path)
    page.wait_for_selector(".board-card")
    assert page.url == f"{files.url[:-1]}{path}/"


@pytest.mark.parametrize("part", ["site/main.js", "locales/en.json", "workers/playing.js"])
def test_a_script_cut_short_is_told_and_fetched_afresh(page, files, python_held, host, part):
    host.expected.append("(?i)unexpected|unterminated|missing|isWholeScript|JSON")
    files.faults[part] = "cut short"
    page.goto("./")
    expect_failure(page, "could not be downloaded")
    del files.faults[part]
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("html[data-running] #start-progress[value]")


@pytest.mark.parametrize(
    ("part", "fault"),
    [("packed/library", "home page"), ("site/main.js", "home page"), ("css/base.css", "missing")],
)
def test_a_file_that_the_host_lacks_is_named(page, files, python_held, host, part, fault):
    host.expected.append("MIME type")
    files.faults[part] = fault
    page.goto("./")
    expect_failure(page, re.compile(f"not in your connection.*{part}", re.DOTALL))


def test_a_cached_page_and_an_open_tab_outlast_a_deploy_that_deletes_their_files(
    new_page, files, python_held, next_site
):
    page = new_page(service_workers="block")
    files.headers["Cache-Control"] = "max-age=600"
    page.goto("rates/")
    page.wait_for_selector("#main:not([data-built])")
    page.evaluate("fetch('../rules/').then((response) => response.text())")
    page.evaluate("fetch('../rules').then((response) => response.text())")
    old = page.locator("script[type=module]").evaluate("(script) => script.src")
    files.folder = next_site
    page.evaluate("(url) => fetch(url, {cache: 'reload'})", old)  # that copy has expired
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-release", "next")
    expect(page.locator("#main:not([data-built]) h1")).to_have_text("How to play Diplomat")


def test_the_policy_in_the_docs_allows_every_page(new_table, files):
    docs = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    (policy,) = re.findall(r"(?m)^Content-Security-Policy: (.*)", docs)
    files.headers["Content-Security-Policy"] = policy
    table = new_table(service_workers="block")
    table.page.goto("404.html")
    table.page.goto("rules")
    table.page.get_by_role("link", name="Play Diplomat", exact=True).click()
    assert table.idle().keys("d").state()["stock"] == 71


@pytest.mark.parametrize("step", ["compile", "instantiate"])
def test_webassembly_that_cannot_start_says_why(new_page, host, step):
    page = new_page(service_workers="block")
    host.expected.append("Out of memory|WebAssembly could not be started")
    run_in_workers(
        page.context,
        f"""{{
            const real = WebAssembly.{step};
            const isPython = (it, imports) => it.byteLength > 1e6 || imports?.env;
            WebAssembly.{step} = async (...given) => {{
                if (isPython(...given)) throw new RangeError("Out of memory");
                return real(...given);
            }};
        }}""",
    )
    page.goto("./")
    expect_failure(page, re.compile("could not start the game.*Out of memory", re.DOTALL))


@pytest.mark.parametrize(("touch_points", "trampolines"), [(5, 0), (0, 1)])
def test_an_ipad_does_without_the_trampoline_and_a_mac_does_not(
    new_table, touch_points, trampolines
):
    table = new_table(service_workers="block", user_agent=IPAD)
    table.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    run_in_workers(table.page.context, COUNT_TRAMPOLINES)
    assert table.open().keys("1f").piles()["f1"] == ["AC"]
    assert table.page.workers[0].evaluate("trampolines") == trampolines
