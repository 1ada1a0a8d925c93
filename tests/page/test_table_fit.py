"""Every panel, sheet, notice and page fits small screens, in English and in longer words.

Sheets are found by walking the buttons, so that a new one is tested without being listed here.
"""

from pathlib import Path

import pytest

from diplomat.app.operations.family import OTHER_TITLES
from diplomat.store.settings import change_settings
from harness.driver import APP
from tests.page import pseudo
from tests.page.positions import position
from tools.catalogue import languages

WINDOWS = [(360, 640), (390, 844), (844, 390), (720, 450)]
FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8").rstrip(";\n")
TOOLS = ".tools :is(button, a)"
CHOICES = "dialog[open] .sheet-body :is(button[type=button]:enabled, a[href], summary)"
LONG_LIST = (40, 40, 6)
"""At each depth: of a longer list, such as the lessons or a calendar, only the ends are tried."""
PROPER_NAMES = [name for names in OTHER_TITLES.values() for name in names]
KINGS = ["KC", "KC", "KS", "KS", "KH", "KH"]
LANGUAGES = [
    pseudo.CODE,
    *(pytest.param(name, marks=() if name == "en" else pytest.mark.wide) for name in languages()),
]
COUNT_CALLS = f"""async () => {{
    const {{host}} = {APP};
    const {{call}} = host;
    window.calls = 0;
    host.call = (...request) => (calls++, call.apply(host, request).finally(() => calls--));
}}"""
SETTLE = """async () => {
    const isBusy = () => calls || document.querySelector(
        "[aria-busy], body:not(:has(dialog)) [data-queue=busy]");
    const until = performance.now() + 5000;
    for (let calm = 0; calm < 3 && performance.now() < until; calm = isBusy() ? 0 : calm + 1)
        await new Promise(requestAnimationFrame);
}"""

CONTROLS = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)]
    .filter((it) => it.checkVisibility()).map((it) => [it.ariaLabel ?? it.textContent, it]))"""

PRESS = f"""async ([selector, label]) => {{
    const control = ({CONTROLS})(selector)[label];
    const address = control?.href?.replace(location.origin, "");
    await (address?.startsWith("/") ? {APP}.table.go(address) : control?.click());
}}"""


class Inspector:
    def __init__(self, table, finds_strays):
        self.table, self.page, self.finds_strays = table, table.page, finds_strays
        self.faults, self.windows = {}, WINDOWS[::-1]
        self.seen, self.tried = set(), set()

    def settle(self):
        self.page.evaluate(SETTLE)

    def look(self, where):
        self.settle()
        self.windows.reverse()  # the last is on show, which spares a layout
        for window in self.windows:
            self.table.resize(*window)
            found = self.page.evaluate(FAULTS, self.finds_strays)
            if (more := self.page.locator("body:not(:has(dialog)) .unfold:visible")).count():
                more.dispatch_event("click")
                found += self.page.evaluate(FAULTS, False)
                more.dispatch_event("click")
            for fault in found:
                if not any(name in fault for name in PROPER_NAMES):
                    self.faults.setdefault(fault, f"{where}, at {window}")

    def press(self, path):
        for depth, label in enumerate(path):
            self.page.evaluate(PRESS, [CHOICES if depth else TOOLS, label])
            self.settle()

    def screen(self):
        """What is on show, but for numbers and cards."""
        return self.page.evaluate(
            """() => location.pathname + [...document.querySelectorAll(
                "dialog h2, details[open] summary, .panel, .notice, .cover:not([hidden])")]
                .map((it) => it.dataset.notice ?? (it.className || it.textContent))"""
        )

    def walk(self, start, path=()):
        """Try each button, and each in any new sheet that it opens."""
        names = f"(selector) => Object.keys(({CONTROLS})(selector))"
        labels = self.page.evaluate(names, CHOICES if path else TOOLS)
        for label in labels if len(labels) <= LONG_LIST[len(path)] else (labels[0], labels[-1]):
            if label in self.tried:
                continue
            self.tried.add(label)
            start()
            self.press(trail := (*path, label))
            if (screen := self.screen()) not in self.seen:
                self.seen.add(screen)
                self.look(" > ".join(step[:20] for step in trail))
                if self.page.locator("dialog[open]").count() and len(path) < 2:
                    self.walk(start, trail)

    def report(self):
        return "\n".join(f"{where}: {fault}" for fault, where in self.faults.items())


@pytest.fixture(params=LANGUAGES)
def inspector(request, new_table):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    table = new_table(locale=request.param, permissions=["clipboard-write"], **phone)
    if request.param == pseudo.CODE:
        pseudo.speak_pseudo(table.page)
    return Inspector(table, finds_strays=request.param == pseudo.CODE)


def test_all_that_the_buttons_lead_to_fits(inspector):
    table = inspector.table.open("?deal=1&autoplay=off", **{"offered.one-tap": True})
    table.page.evaluate(COUNT_CALLS)
    game = table.keys("dd").state()["id"]

    def start():
        table.page.evaluate(
            f"""async (id) => {{
                const {{table, settings}} = {APP};
                for (const sheet of document.querySelectorAll("dialog")) sheet.close();
                if (table.state.id !== id || !document.querySelector("#table"))
                    await table.go(`/?id=${{id}}`);
                if (table.state.paused) await table.act({{type: "resume"}});
                for (const line of table.state.moves ? [] : table.state.lines.slice(-1))
                    await table.act({{type: "line", line: line.id}});
                if (table.state.moves !== 2) await table.act({{type: "goto", to: 2}});
                for (const name of ["mirrored", "dockWaste", "showToCome"])
                    if (settings.get(name)) settings.set(name, false);
                if (settings.get("layout") !== "auto") settings.set("layout", "auto");
                for (const {{dataset}} of document.querySelectorAll("[data-notice]"))
                    table.dismiss(dataset.notice);
            }}""",
            game,
        )

    inspector.walk(start)
    assert len(inspector.seen) >= 20, "the walk has lost its way"
    assert not inspector.faults, inspector.report()


def test_what_the_table_shows_by_itself_fits(inspector, app):
    change_settings(app.database, {"tutorialOffered": None})
    table = inspector.table.open("?deal=1")
    table.page.evaluate(COUNT_CALLS)
    inspector.look("a first visit")
    scenes = {
        "no moves": (position([*KINGS, "KD", "9D"], next_up="5C", rest="waste"), "d"),
        "pointless moves": (position([*KINGS, "KD 9D 8S", "KD 9H"], waste="5C", rest="waste"), ""),
        "the offer to finish": (position(["KC"], [12] + [13] * 7), ""),
        "a win": (position(["KC"], [12] + [13] * 7), "e"),
        "a refusal": (position(["QC", "9D"], game="forty-thieves", redeals=2), "12"),
        "a hint": (position(["3D AC 9S", "TD"]), "h"),
    }
    for name, (cards, keys) in scenes.items():
        table.switch_to(table.store(cards)).keys(keys)
        inspector.look(name)
    table.page.evaluate(
        f"""async (word) => {{
            const actions = [1, 2, 3].map(() => ({{label: word.repeat(3), run() {{}}}}));
            {APP}.table.notice("long", {{text: word.repeat(40), actions, rank: "loss"}});
        }}""",
        "ŵóŕđš ",
    )
    inspector.look("a long notice")
    real_cards = position(["TH"], [9, 9, 0, 0, 9, 9, 0, 0]) | {"stock": None}
    table.switch_to(table.store(real_cards)).page.keyboard.press("d")
    table.page.locator(".card-choices").wait_for()
    inspector.look("naming a card")
    assert not inspector.faults, inspector.report()


def test_a_cut_button_and_a_stray_string_are_found(table):
    table.open().page.evaluate(
        """() => {
            const box = document.body.appendChild(document.createElement("div"));
            Object.assign(box, {className: "box", innerHTML: "<button>Stray</button>"});
            Object.assign(box.style, {overflow: "auto", height: "9px"});
        }"""
    )
    found = table.page.evaluate(FAULTS, True)
    assert {'button "Stray" is cut by div.box', '"Stray" is not from the catalogue'} <= set(found)
