"""A server in a thread, and the table as a test plays on it."""

import os
import re
import shutil
import threading
import time

import uvicorn
from playwright.sync_api import expect
from starlette.datastructures import MutableHeaders

from diplomat.server.api import create_app
from diplomat.server.listening import listen

# In a page: what `start` gave to its entry module.
APP = "(await import(document.querySelector('script[type=module]').src)).app"
BROWSERS = ("chromium-headless-shell", "chromium")
# Full Chromium draws parts of its window as web pages, which costs a second for every test.
UNWANTED_FEATURES = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "WebUIToolbar"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUILocationBar"),
    # The flag replaces Playwright's own, which switches these off.
    *("AimEnabled", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "LensOverlay", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
]


def chromium_options(*flags):
    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    return {
        "executable_path": os.environ.get("DIPLOMAT_CHROMIUM") or installed,
        "args": ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}", *flags],
    }


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**chromium_options(*flags))


class Server:
    def __init__(self):
        self.app = None
        self.port = 0
        self._running = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def serve(self, app):
        self.app = self.app or create_app(app)
        self.app.state.application = app
        self.start()

    def start(self):
        if self._running:
            return
        listener = listen(self.port)
        self.port = listener.getsockname()[1]
        app = _letting_files_be_cached(self.app)
        config = uvicorn.Config(app, log_level="error", ws="none", timeout_keep_alive=600)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        self._running = server, thread

    def stop(self):
        if self._running:
            server, thread = self._running
            server.should_exit = True
            thread.join()
            self._running = None


def _letting_files_be_cached(app):
    """They do not change during a run, and asking after each is a third of what a load costs."""

    async def answer(scope, receive, send):
        async def send_lasting(message):
            if message.get("status") == 200 and scope["path"].startswith("/static/"):
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, send_lasting)

    return answer


def keys_for(move, piles=8):
    """What a player types for a move in notation."""
    if move in ("d", "r"):
        return move

    def key(pile):
        if pile[0] in "wf":
            # A foundation is named only when it is the second that fits.
            return pile if len(pile) == 1 else "g"
        return pile.zfill(2) if piles > 10 else pile[-1]

    source, target, count = re.fullmatch(r"(\w+)-(f\d*|\d+)(?:x(\d+))?", move).groups()
    return key(source) * int(count or 1) + key(target)


def eventually(holds, seconds=20):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def module_address(page, path):
    """Where one of the page's files is served from."""
    base = page.locator("link[href$='/css/base.css']").evaluate("(link) => link.sheet.href")
    return base.removesuffix("css/base.css") + path


def call_server(page, operation, /, **request):
    """Call an operation as the page does. The `data` of an import is given as text."""
    if page.url == "about:blank":
        page.goto("api/health")
    return page.evaluate(
        """async ([operation, request]) => {
            if (request.data) request.data = new Blob([request.data]);
            const {serverHost} = await import("/static/host/server.js");
            return serverHost().call(operation, request);
        }""",
        [operation, request],
    )


class Table:
    def __init__(self, page, call=call_server):
        self.page = page
        self._call = call
        self.message = page.locator("#message")
        self.announcer = page.locator("#announcer")
        self.notices = page.locator("#notices")

    def call(self, operation, /, **request):
        return self._call(self.page, operation, **request)

    def state(self):
        """The game that was last on the table, as it is stored."""
        return self.call("open", query="")

    def new_tab(self):
        return Table(self.page.context.new_page(), self._call)

    def open(self, query="?deal=1&autoplay=off", **settings):
        if settings:
            self.call("change_settings", changes=settings)
        self.page.goto(f"./{query}")
        return self.idle()

    def open_position(self, position, autoplay=False, **settings):
        return self.open(self.store(position, autoplay), **settings)

    def store(self, position, autoplay=False):
        """Make a game from a position, and give the query that opens it."""
        return f"?id={self.call('new_game', position=position, autoplay=autoplay)['id']}"

    def switch_to(self, query):
        """Open another game without loading the page again, which is much quicker."""
        self.page.evaluate(f"async (query) => {APP}.table.go(`/${{query}}`)", query)
        return self

    def change(self, **settings):
        """Change settings without loading the page again."""
        self.page.evaluate(
            f"""async (changes) => {{
                const {{settings}} = {APP};
                await Promise.all(Object.entries(changes).map((it) => settings.set(...it)));
            }}""",
            settings,
        )
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return self

    def idle(self):
        """Wait until all input has had its turn."""
        self.page.wait_for_selector("#table[data-queue=idle]", state="attached", timeout=120_000)
        return self

    def keys(self, keys):
        self.page.keyboard.type(keys)
        return self.idle()

    def type_moves(self, moves):
        piles = sum(pile.isdigit() for pile in self.names())
        return self.keys("".join(keys_for(str(move), piles) for move in moves))

    def pile(self, pile):
        return self.page.locator(f"#board button[data-pile='{pile}']")

    def point(self, pile, index=-1):
        """A point on the part of a card that shows, or on a pile that shows none."""
        boxes = self.boxes().get(pile)
        if not boxes:
            return middle(self.pile(pile).bounding_box())
        x, y = middle(card := boxes[index])
        if card is boxes[-1]:
            return x, y
        next_x, next_y = middle(boxes[index + 1])
        if next_y != y:
            return x, card["y"] + (next_y - y) / 2
        edge = card["x"] + (card["width"] if next_x < x else 0)
        return edge + (next_x - x) / 2, y

    def click(self, *piles):
        for pile in piles:
            self.page.mouse.click(*self.point(pile))
            self.idle()

    def drag(self, start, end, release=True):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        if release:
            mouse.up()
            self.idle()

    def boxes(self):
        """The cards that are drawn in each pile, bottom to top, with their boxes."""
        return self.page.evaluate(
            """() => {
                const cards = [...document.querySelectorAll("#board .board-card[data-pile]")];
                const piles = {};
                for (const card of cards.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
                    const {x, y, width, height} = card.getBoundingClientRect();
                    (piles[card.dataset.pile] ??= []).push({...card.dataset, x, y, width, height});
                }
                return piles;
            }"""
        )

    def piles(self):
        """The cards that are drawn in each pile that has any, bottom to top."""
        return {pile: [box["card"] for box in boxes] for pile, boxes in self.boxes().items()}

    def names(self):
        """The accessible name of each pile."""
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("#board button")]
                .map((button) => [button.dataset.pile, button.ariaLabel]))"""
        )

    def marked(self, kind):
        """The cards that carry a mark, as sorted `pile:card` texts."""
        return sorted(
            self.page.locator(f"#board .board-card.mark-{kind}").evaluate_all(
                "(cards) => cards.map(({dataset}) => `${dataset.pile}:${dataset.card}`)"
            )
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, item):
        """Choose from the menu. Some of its items lead away from the table."""
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_text(item, exact=True).click()
        self.page.wait_for_selector("#table[data-queue=busy]", state="detached", timeout=120_000)
        return self

    def expect_win(self):
        expect(self.page.get_by_role("heading", name="You won")).to_be_visible()
        expect(self.announcer).to_contain_text("You won")
