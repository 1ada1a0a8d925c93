"""One server and one browser for the whole run, and fresh data for each test."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from diplomat.store.settings import change_settings
from harness.driver import Server, Table, launch_chromium
from tests.browser.hosts import ServerHost

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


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


@pytest.fixture
def host(server):
    """A test that also asks for `server` or `library` is about the server alone."""
    return ServerHost(server)


@pytest.fixture
def new_page(browser, host):
    """Open pages with any of Playwright's context options. An error in one fails the test."""
    contexts, errors = [], []

    def note(message):
        # The browser logs every refused or lost request; those to the API are the page's to handle.
        expected = re.search("/api/|/favicon.ico", message.location.get("url", ""))
        if message.type == "error" and not expected:
            errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(**options):
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        context = browser.new_context(base_url=host.url, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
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
