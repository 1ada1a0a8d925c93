"""The static site in Chromium, from a host that compresses nothing: python -m benchmarks.site

To compare the start with another checkout's, build that one's site into a folder, and run
`python -m benchmarks.site start --beside FOLDER`. It takes about two minutes.
"""

import argparse
import gzip
import inspect
import json
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.table import input_to_motion, report
from diplomat import Game
from diplomat.solver.player.ladder import careless_game
from harness.driver import APP, Table
from harness.site import (
    BASE,
    FileServer,
    as_returning_player,
    built_site,
    call_site,
    open_profile,
    processes_of,
    run_python,
)

MEGABITS, LATENCY = 20, 0.02
VISITS = 3
MANY_GAMES = 10_000

# Times since the navigation began. What is drawn counts from the end of the frame that shows it.
WATCH = """
window.marks = {};
const once = (name, holds, then) => {
    const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => { marks[name] = performance.now(); }));
    });
    observer.observe(document, {subtree: true, childList: true, attributes: true});
};
const has = (selector) => () => document.querySelector(selector);
const moves = () => document.getElementById("moves")?.textContent;
let movesAtFirst;
once("painted", has("#board .board-card"));
once("playable", has("[data-start=ready] [data-queue=idle] .board-card"));
once("moved", () => moves() && (movesAtFirst ??= moves()) !== moves());
"""


def mark(table, name):
    return table.page.wait_for_function(f"() => marks.{name}", polling=20).json_value()


def report_spread(name, values, unit="ms"):
    report(f"{name}, median", median(values), unit)
    report(f"{name}, worst", max(values), unit)


def percentile_95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


class Visitor:
    """Each visit is a newly started browser."""

    def __init__(self, playwright, files, profile):
        self.playwright, self.files, self.profile = playwright, files, profile

    @contextmanager
    def visit(self):
        window = {"viewport": {"width": 1440, "height": 900}, "base_url": self.files.url}
        with open_profile(self.playwright, self.profile, **window) as context:
            as_returning_player(context)
            context.add_init_script(WATCH)
            context.pages[0].wait_for_timeout(2000)  # the browser's own start
            yield Table(context.pages[0], call_site)

    def keep_site(self):
        with self.visit() as table:
            table.open("?deal=1&autoplay=off").page.wait_for_selector("html[data-offline=ready]")
            table.page.wait_for_timeout(3000)


def start(new_visitor, beside=None):
    """The visits to the two sites take turns, so that a busy moment falls on both."""
    sites = {"this": {}} | ({"beside": {"site": beside}} if beside else {})
    times = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        regulars = {name: stack.enter_context(new_visitor(**site)) for name, site in sites.items()}
        for visitor in regulars.values():
            visitor.keep_site()
        for name in [*sites] * VISITS:
            painted, moved = _repeat_visit(regulars[name])
            times["repeat visit: saved table painted"][name].append(painted)
            times["repeat visit: first move confirmed"][name].append(moved)
            line = {"megabits": MEGABITS, "latency": LATENCY}
            with new_visitor(**sites[name], **line) as visitor, visitor.visit() as table:
                table.page.goto("./", wait_until="commit")
                times["first visit: cards on the table"][name].append(mark(table, "painted"))
                times["first visit: playable"][name].append(mark(table, "playable"))
    for title, by_site in times.items():
        medians = {name: median(values) for name, values in by_site.items()}
        for name, value in medians.items():
            report(f"{title}, {name}", value, "ms")
        if beside:
            report(f"{title}, share", 100 * medians["this"] / medians["beside"], "%")


def first_visit(new_visitor):
    rows = []
    for _ in range(VISITS):
        with new_visitor(megabits=MEGABITS, latency=LATENCY) as visitor, visitor.visit() as table:
            table.page.goto("./?deal=1", wait_until="commit")
            playable = mark(table, "playable")
            hinted = table.page.evaluate(
                f"""async () => {{
                    const {{host, table}} = {APP};
                    await host.call("advise", {{game_id: table.state.id}});
                    return performance.now();
                }}"""
            )
            paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
            table.page.wait_for_selector("html[data-offline=ready]")
            rows.append((table.page.evaluate(paint), playable, hinted - playable))
    names = ("first visit: page with progress", "first visit: playable", "playable to first hint")
    for name, values in zip(names, zip(*rows, strict=True), strict=True):
        report_spread(name, values)
    asked = [path.partition("?")[0].removeprefix(BASE) for path in visitor.files.requests]
    coach = next(index for index, path in enumerate(asked) if "packed/network" in path)
    first = asked[: asked.index("sw.js")] if "sw.js" in asked[:coach] else asked[:coach]
    others = {path for path in asked if "packed/network" in path} - {asked[coach]}
    _report_download("before the first move", visitor.files.folder, set(first))
    _report_download("with Diplomat's hints", visitor.files.folder, set(asked) - others)
    _report_download("with every game's coach", visitor.files.folder, set(asked))
    report("sent by the host in all", visitor.files.sent / 1000, "KB")


def _report_download(name, site, paths):
    files = [site / (path or "index.html") for path in paths]
    contents = [file.read_bytes() for file in files if file.is_file()]
    compressed = sum(min(len(each), len(gzip.compress(each))) for each in contents)
    report(f"download {name}, compressed", compressed / 1000, "KB")
    report(f"download {name}, as it is", sum(map(len, contents)) / 1000, "KB")


def _repeat_visit(visitor):
    with visitor.visit() as table:
        table.page.goto("./", wait_until="commit")
        painted = mark(table, "painted")
        table.page.keyboard.press("d")
        return painted, mark(table, "moved")


def _move_times(table):
    return table.page.evaluate(
        f"""async () => {{
            const {{host}} = {APP};
            let state = await host.call("open", {{}});
            const times = [];
            for (let turn = 0; turn < 200; turn++) {{
                const started = performance.now();
                const action = turn % 2 ? {{type: "undo"}} : {{type: "move", move: "d"}};
                action.revision = state.revision;
                ({{state}} = await host.call("act", {{game_id: state.id, action}}));
                times.push(performance.now() - started);
            }}
            return times;
        }}"""
    )


def many_games(new_visitor):
    with new_visitor() as visitor:
        visitor.keep_site()
        with visitor.visit() as table:
            table.open("").keys("1fddd").page.wait_for_timeout(3000)
            report("a move stored, 1 game kept, median", median(_move_times(table)), "ms")
            backup = json.loads(table.call("export_backup")["text"])
            backup["games"] = [backup["games"][0] | {"id": f"{n:016x}"} for n in range(MANY_GAMES)]
            table.call("import_file", data=json.dumps(backup))
            table.open("").page.wait_for_timeout(3000)
            report(f"a move stored, {MANY_GAMES:,} kept, median", median(_move_times(table)), "ms")
        painted, moved = zip(*(_repeat_visit(visitor) for _ in range(VISITS)), strict=True)
        report_spread(f"with {MANY_GAMES:,} games: table painted", painted)
        report_spread(f"with {MANY_GAMES:,} games: first move confirmed", moved)


def motion(new_visitor):
    with new_visitor() as visitor:
        visitor.keep_site()
        with visitor.visit() as table:
            input_to_motion(table)


def hints(new_visitor):
    with new_visitor() as visitor:
        visitor.keep_site()
        with visitor.visit() as table:
            times = table.open("").page.evaluate(
                f"""async () => {{
                    const {{host}} = {APP};
                    const times = [];
                    for (let deal = 41000; deal < 41005; deal++) {{
                        let state = await host.call("new_game", {{deal: String(deal)}});
                        while (!state.won) {{
                            const started = performance.now();
                            const {{stage}} = await host.call("advise", {{game_id: state.id}});
                            times.push(performance.now() - started);
                            if (!stage) break;
                            const {{moves}} = stage;
                            const action = {{type: "moves", moves, revision: state.revision}};
                            ({{state}} = await host.call("act", {{game_id: state.id, action}}));
                        }}
                    }}
                    return times.slice(1);
                }}"""
            )
    report(f"later hints, median of {len(times)}", median(times), "ms")
    report("later hints, 95th percentile", percentile_95(times), "ms")


def timed_solves():
    import time

    from diplomat import Game, solve

    def run(games, nodes):
        started = time.perf_counter()
        counts = [solve(game, None, nodes=nodes).nodes for game in games]
        return counts, time.perf_counter() - started

    easy = [Game.deal(number) for number in range(42000, 42100)]
    hard = [Game.deal(number, "forty-thieves") for number in range(42000, 42005)]
    run(easy[:20] + hard[:1], 200_000)  # loads the kernels and networks
    return {"100 deals of Diplomat": run(easy, 10**6), "5 of Forty Thieves": run(hard, 10**6)}


def solver(new_visitor):
    with new_visitor() as visitor:
        visitor.keep_site()
        with visitor.visit() as table:
            table.open("").page.wait_for_timeout(3000)
            in_browser = run_python(table.page, inspect.getsource(timed_solves), "timed_solves()")
    for name, (counts, seconds) in timed_solves().items():
        same = "the same" if counts == in_browser[name][0] else "DIFFERENT"
        title = f"{name}, {same} {sum(counts):,} nodes"
        report(f"{title}: speed", 100 * seconds / in_browser[name][1], "% of native")


def memory(new_visitor):
    with new_visitor() as visitor:
        visitor.keep_site()
        with visitor.visit() as table:
            table.open("").page.wait_for_timeout(3000)
            renderers = [p for p in processes_of(visitor.profile) if "renderer" in str(p.cmdline())]
            tab = max(renderers, key=lambda process: process.memory_info().rss)
            report("the tab at the table, resident", tab.memory_info().rss / 1e6, "MB")
            peak, private, times = 0, 0, []
            for name, number in [
                (n, 43000 + i) for n in ("diplomat", "congress") for i in range(3)
            ]:
                game = Game.deal(number, name)
                for move in careless_game(game.position, str(number), 0.3)[1]:
                    game.play(move)
                stored = table.call("import_file", data=json.dumps(game.to_record()))["state"]["id"]
                table.switch_to(f"review?id={stored}")
                started = time.perf_counter()
                while not table.call("review", game_id=stored)["done"]:
                    used = tab.memory_info()
                    peak, private = max(peak, used.rss), max(private, used.rss - used.shared)
                    table.page.wait_for_timeout(100)
                times.append(time.perf_counter() - started)
            report("the tab through six reviews, resident, peak", peak / 1e6, "MB")
            report("the same, without Chromium's shared pages", private / 1e6, "MB")
            report_spread("a review", times, "s")


PARTS = {
    part.__name__: part for part in (start, first_visit, motion, hints, solver, memory, many_games)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another site, for `start`")
    asked, own = parser.parse_args(), built_site()
    parts = PARTS | {"start": partial(start, beside=asked.beside)}
    with sync_playwright() as playwright:

        @contextmanager
        def new_visitor(site=own, **line):
            with (
                tempfile.TemporaryDirectory() as profile,
                closing(FileServer(site, **line)) as files,
            ):
                yield Visitor(playwright, files, profile)

        for name in asked.parts:
            parts[name](new_visitor)


if __name__ == "__main__":
    main()
