"""The site's storage under damage and under many games: python -m benchmarks.site_storage PART"""

import argparse
import json
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.storage import report, won_game
from diplomat.app.application import Application
from diplomat.app.jobs import IMMEDIATELY
from diplomat.store import salvage
from diplomat.store.backup_items import game_to_fields
from diplomat.store.database import Database
from diplomat.store.folder import FILE_NAME
from harness.damage import DAMAGE, fill
from harness.driver import Server, Table, launch_chromium
from harness.site import (
    FileServer,
    as_returning_player,
    built_site,
    call_site,
    open_profile,
    processes_of,
)
from harness.site_damage import block_campaign, load_storage, salvage_campaign

FOR_EVER_MS = 3_600_000


def _twelve_games(scratch):
    fill(scratch / "good", 12)
    return (scratch / "good" / FILE_NAME).read_bytes()


def damage(scratch, asked):
    good, server = _twelve_games(scratch), Server()
    server.serve(Application(Database(salvage.empty()), IMMEDIATELY))
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
        for kind in DAMAGE:
            with closing(browser.new_page(base_url=server.url)) as page:
                load_storage(page)
                outcomes = block_campaign(page, good, kind, asked.rounds, seed=1)
            print(f"{kind.__name__}, {asked.rounds} times: {dict(outcomes)}", flush=True)
    server.stop()


def no_second_copy(scratch, asked):
    good = _twelve_games(scratch)
    for kind in DAMAGE:
        outcomes = salvage_campaign(scratch / "games", good, kind, asked.rounds, seed=1)
        print(f"{kind.__name__}, {asked.rounds} times: {dict(outcomes)}", flush=True)


@contextmanager
def _measured(name, profile):
    """The most memory that the tab's process and the whole browser had, by proportional share."""
    peaks, ended, started = [0, 0], threading.Event(), time.monotonic()

    def watch():
        while not ended.wait(0.3):
            with suppress(psutil.Error):
                sizes = [process.memory_full_info().pss for process in processes_of(profile)]
                peaks[:] = max(peaks[0], *sizes), max(peaks[1], sum(sizes))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
    report(f"{name}: time", time.monotonic() - started, "s")
    report(f"{name}: most memory of the tab", peaks[0] / 1e6, "MB")
    report(f"{name}: most memory of the whole browser", peaks[1] / 1e6, "MB")


def many_games(scratch, asked):
    """Whole games of 276 moves. The coach's worker is running throughout."""
    backup, profile, fields = (
        scratch / "backup.json",
        scratch / "profile",
        game_to_fields(*won_game(0)),
    )
    games = (
        json.dumps(fields | {"id": f"{n:016x}"}, separators=(",", ":")) for n in range(asked.games)
    )
    backup.write_text('{"diplomat_backup": 2, "games": [\n' + ",\n".join(games) + "]}")
    report(f"a backup of {asked.games:,} games", backup.stat().st_size / 1e6, "MB")

    @contextmanager
    def visit():
        with open_profile(playwright, profile, base_url=files.url) as context:
            as_returning_player(context)
            context.set_default_timeout(FOR_EVER_MS)
            yield Table(context.pages[0], call_site)

    def start(table, name):
        with _measured(name, profile):
            table.open("?deal=1&autoplay=off").keys("h").page.wait_for_timeout(5000)

    with closing(FileServer(built_site())) as files, sync_playwright() as playwright:
        with visit() as table:
            table.open().page.wait_for_selector("html[data-offline=ready]")
            table.page.wait_for_timeout(5000)
        with visit() as table:
            start(table, "a start with no games")
            with _measured("import", profile):
                table.choose("Import and export").page.set_input_files("#file", backup)
                table.page.go_back()
                waits = _play_until(table, "from the backup")
            report(f"longest of {len(waits)} moves during the import", max(waits), "s")
        with visit() as table:
            start(table, "a start")
            with _measured("export", profile), table.page.expect_download() as saving:
                table.choose("Import and export").button("Save a backup").click()
            assert len(json.loads(saving.value.path().read_bytes())["games"]) == asked.games + 1


def _play_until(table, words):
    waits = []
    while words not in table.idle().notices.text_content():
        started = time.monotonic()
        table.keys("du"[len(waits) % 2])
        waits.append(time.monotonic() - started)
        table.page.wait_for_timeout(3000)
    return waits


PARTS = {part.__name__: part for part in (damage, no_second_copy, many_games)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--games", type=int, default=30_000)
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder), arguments)
