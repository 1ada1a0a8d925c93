"""One server, one site and one browser for the whole run, and fresh data for each test."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from diplomat.store.settings import change_settings
from harness.driver import Server, Table, launch_chromium
from harness.site import FileServer, built_site
from tests.page.hosts import ServerHost, SiteHost
from tests.page.tabs import Tabs

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PATIENCE_MS = 30_000
SELDOM_OPTIMISE = "--js-flags=--wasm-tiering-budget=1000000000"
"""Most tests are over before optimising Python's WebAssembly would pay."""
ON_BOTH_HOSTS = {
    *("test_table_play", "test_table_saving", "test_table_wins", "test_transfer_page"),
    *("test_coach_table", "test_coach_review"),
}
SLOW_ON_THE_SITE = {
    "test_table_play",
    "test_a_solvers_win_of_each_relative_is_replayed_by_keys",
    "test_a_demonstration_pauses_steps_and_wins",
}
"""Files and tests that run on the site only in the wider check, as each starts two Pythons."""
SERVER_ONLY = {"server", "library", "client"}
"""A test that asks for one of these is about the server alone."""


def pytest_generate_tests(metafunc):
    names = set(metafunc.fixturenames)
    if (
        metafunc.definition.path.stem in ON_BOTH_HOSTS
        and "host" in names
        and not names & SERVER_ONLY
    ):
        is_slow = {metafunc.definition.path.stem, metafunc.function.__name__} & SLOW_ON_THE_SITE
        marks = pytest.mark.wide if is_slow else ()
        metafunc.parametrize("host", ["server", pytest.param("site", marks=marks)], indirect=True)


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, SELDOM_OPTIMISE)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture(scope="session")
def running_server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def server(running_server, app):
    change_settings(app.database, {"tutorialOffered": True})
    running_server.serve(app)
    return running_server


@pytest.fixture(scope="session")
def site():
    return built_site()


@pytest.fixture
def files(site):
    with closing(FileServer(site, head_start=True)) as files:
        yield files


@pytest.fixture
def host(request):
    kind = getattr(request, "param", "server")
    if kind != "server":
        return SiteHost(request.getfixturevalue("files"), offline=kind == "offline")
    return ServerHost(request.getfixturevalue("server"))


@pytest.fixture
def new_page(tabs, host):
    """Open pages with any of Playwright's context options. An error in one fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not host.expects(message):
            errors.append(f"{message.text} ({message.location.get('url')})")

    def note_thrown(thrown):
        error = thrown.error
        if not any(re.search(pattern, str(error)) for pattern in host.expected):
            errors.append(error.stack or str(error))

    def open_page(**options):
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        context, page = tabs.take(base_url=host.url, **usual | host.options | options)
        host.prepare(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", note_thrown)
        contexts.append(context)
        return page

    yield open_page
    for context in contexts:
        context.remove_listener("console", note)
        context.remove_listener("weberror", note_thrown)
    tabs.give_back(host.blank)
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def table(page, host):
    return Table(page, host.call)


@pytest.fixture
def new_table(new_page, host):
    return lambda **options: Table(new_page(**options), host.call)


@pytest.fixture(scope="session")
def axe():
    source = AXE.read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        violations = page.evaluate(
            """async (tags) => {
                const options = {runOnly: tags, resultTypes: ["violations"], preload: false};
                const {violations} = await axe.run(options);
                return violations.flatMap(({id, nodes}) =>
                    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
            }""",
            WCAG_22_AA,
        )
        assert not violations, "\n".join(violations)

    return check
