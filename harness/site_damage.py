"""The campaigns of damage.py on the site's two defences, each without loading the site."""

import json
import random
from base64 import b64encode
from collections import Counter
from contextlib import closing
from pathlib import Path

from diplomat.browser.host import Host
from harness.damage import PAGE

_ROUND = """async ([store, damaged]) => {
    const {open, tamper, decode, askStore} = blocks;
    await tamper("games", store, Object.keys(damaged).map(Number), (record, index) =>
        damaged[index] && {...record, bytes: decode(damaged[index])});
    const tab = open("games");
    await tab.look();
    await askStore("games", "damaged", (files) => files.clear(), "readwrite");
    return !tab.isExact || !tab.holds(good) ? "changed" : tab.told.length ? "mended" : "harmless";
}"""


def load_storage(page):
    """`page` is on the server, which gives the site's modules as they are."""
    page.goto("api/health")
    source = Path(__file__).with_name("stored_blocks.js").read_text(encoding="utf-8")
    page.evaluate(source.partition("\n")[2].rstrip().rstrip(";"), "/static/site/workers")


def block_campaign(page, good, damage, rounds, seed=0):
    """Damage to the first copy and the second by turns. `changed` is any wrong byte afterwards."""
    page.evaluate(
        "(text) => blocks.open('games').write(window.good = blocks.decode(text))", _text(good)
    )
    chance, outcomes = random.Random(seed), Counter()
    for number in range(rounds):
        damage(data := bytearray(good), chance)
        pages = {at // PAGE: slice(at, at + PAGE) for at in range(0, len(good), PAGE)}
        damaged = {str(n): _text(data[at]) for n, at in pages.items() if data[at] != good[at]}
        outcomes[page.evaluate(_ROUND, [("blocks", "spare")[number % 2], damaged])] += 1
    return outcomes


def _text(data):
    return b64encode(data).decode()


def salvage_campaign(path, good, damage, rounds, seed=0):
    """Damage to a file with no second copy. Also counts the `games kept` over all rounds."""
    expected, _ = _opened(path, good)
    chance, outcomes = random.Random(seed), Counter()
    for _ in range(rounds):
        damage(data := bytearray(good), chance)
        kept, lost = _opened(path, bytes(data).ljust(len(good), b"\0"))
        if any(game not in expected for game in kept) or (lost is None and kept != expected):
            outcomes["changed, or lost unsaid"] += 1
        else:
            outcomes["all kept" if kept == expected else "some lost, and said"] += 1
        outcomes["games kept"] += len(kept)
    return outcomes


def _opened(path, data):
    path.write_bytes(data)
    host = Host(str(path), "")
    with closing(host.database):
        host.database.file_was_replaced(is_exact=False)
        for number, name in enumerate(("export_backup", "new_game")):
            host.call(number, name, "{}")
        backup, dealt = host.take_messages()
        assert (backup["status"], dealt["status"]) == (200, 200), (backup, dealt)
        return json.loads(json.loads(backup["json"])["text"])["games"], host.database.take_losses()
