"""How the table responds in Chromium, against the real server: `python -m benchmarks.table`."""

import statistics
import tempfile
import time
from itertools import pairwise

from playwright.sync_api import sync_playwright

from harness.driver import Table, keys_for, launch_chromium
from harness.positions import WIN, winning_game
from harness.processes import Server

TIMED_MOVES = 100
DRAG_SECONDS = 3
KEYS_A_SECOND = 50

# An animation is ready when its first frame has been drawn.
WATCH_CARDS = """
window.delays = [];
let pressedAt = null;
addEventListener("keydown", (event) => { pressedAt = window.lastKey = event.timeStamp; }, true);
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
    const [animation, since] = [animate.apply(this, how), pressedAt];
    pressedAt = null;
    if (since) animation.ready.then(() => delays.push(performance.now() - since), () => {});
    return animation;
};
"""
WATCH_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""


def report(name, value, unit):
    print(f"{name:<58}{value:>10,.1f} {unit}", flush=True)


def page_weight(table):
    sizes = table.open().page.evaluate(
        """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
            .map((entry) => entry.encodedBodySize)"""
    )
    report(f"compressed page, {len(sizes)} requests", sum(sizes) / 1000, "KB")
    report("first visit to cards dealt", table.page.evaluate("performance.now()"), "ms")


def open_winnable(table):
    return table.open_position(winning_game(0).to_dict(), tutorialOffered=True)


def input_to_motion(table):
    table.page.add_init_script(WATCH_CARDS)
    open_winnable(table).page.wait_for_timeout(1500)
    delays = {"a move": [], "a draw": []}
    for move in WIN[:TIMED_MOVES]:
        for key in keys_for(move):
            table.page.keyboard.press(key)
            table.page.wait_for_timeout(150)
        delays["a draw" if move == "d" else "a move"] += table.page.evaluate("delays.splice(0)")
    for kind, times in delays.items():
        report(f"key to first frame of {kind}, median", statistics.median(times), "ms")
        slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
        report(f"key to first frame of {kind}, 95th percentile", slow, "ms")


def drag_rate(table):
    table.open().page.wait_for_timeout(1500)
    mouse, (x, y) = table.page.mouse, table.point("2")
    mouse.move(x, y)
    mouse.down()
    table.page.evaluate(WATCH_FRAMES)
    started = time.perf_counter()
    while (share := (time.perf_counter() - started) / DRAG_SECONDS) < 1:
        mouse.move(x + 900 * share, y + 300 * share)
    frames = table.page.evaluate("frameTimes")
    mouse.up()
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    report("frames a second while dragging", 1000 / statistics.mean(gaps), "")
    report("longest frame while dragging", max(gaps), "ms")


def fast_typing(table):
    open_winnable(table)
    keys, started = "".join(map(keys_for, WIN)), time.perf_counter()
    for number, key in enumerate(keys):
        time.sleep(max(0, started + number / KEYS_A_SECOND - time.perf_counter()))
        table.page.keyboard.press(key)
    typed = time.perf_counter()
    table.idle()
    report(f"a whole win of {len(keys)} keys, typed at", len(keys) / (typed - started), "keys/s")
    report("last key to last move saved", 1000 * (time.perf_counter() - typed), "ms")
    table.expect_win()


def main():
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as tool:
        browser = launch_chromium(tool)
        for part in (page_weight, input_to_motion, drag_rate, fast_typing):
            window = {"width": 1440, "height": 900}
            with browser.new_context(base_url=str(server.address), viewport=window) as context:
                part(Table(context.new_page()))


if __name__ == "__main__":
    main()
