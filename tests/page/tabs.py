"""Tabs that pass from test to test: a page loads in a used tab at a third of a new one's cost."""

from collections import defaultdict

from playwright.sync_api import Page

LASTING = {
    *("context", "clock", "on", "once", "route", "add_init_script", "emulate_media"),
    *("expose_function", "expose_binding", "set_extra_http_headers", "set_default_timeout"),
}
"""What a test does through these would outlast it, so its tab is not passed on."""


class _Watched(Page):
    is_altered = False

    def __getattribute__(self, name):
        if name in LASTING:
            self.is_altered = True
        return super().__getattribute__(name)


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._free = defaultdict(list)
        self._taken = []

    def take(self, viewport, **options):
        """A tab with no history and nothing stored, and its context, which has these options."""
        kind = repr(sorted(options.items()))
        if self._free[kind]:
            context, page = self._free[kind].pop()
            page.set_viewport_size(viewport)
        else:
            context = self._browser.new_context(viewport=viewport, **options)
            page = context.new_page()
            page.__class__ = _Watched
        self._taken.append((kind, context, page))
        return context, page

    def give_back(self, blank):
        """All that were taken wait at `blank`, on the host's origin, or with none are closed."""
        taken, self._taken = self._taken, []
        for kind, context, page in taken:
            if blank and not page.is_altered and context.pages == [page]:
                _wipe(context, page, blank)
                self._free[kind].append((context, page))
            else:
                context.close()


def _wipe(context, page, blank):
    page.goto(blank)
    page.mouse.move(-1, -1)
    page.mouse.up()
    origin = page.evaluate("sessionStorage.clear(), origin")
    session = context.new_cdp_session(page)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    session.send("Page.resetNavigationHistory")
    session.detach()
