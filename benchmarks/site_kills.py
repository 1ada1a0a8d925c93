"""Kill Chromium again and again while it plays on the site: python -m benchmarks.site_kills"""

import argparse
import random
import tempfile
from contextlib import closing, suppress

import psutil
from playwright.sync_api import Error, sync_playwright

from harness.driver import APP, Table
from harness.site import FileServer, built_site, call_site, open_profile, processes_of

CARDS = ("tableau", "foundations", "waste", "stock", "moves")

# As fast as moves are confirmed, so that most kills land in the middle of one.
PLAY = f"""async (state) => {{
    const {{host}} = {APP};
    for (;;) {{
        const undo = !state.legal.length || (state.moves > 0 && Math.random() < 0.1);
        const {{move}} = undo ? {{}} : state.legal[Math.floor(Math.random() * state.legal.length)];
        await confirmed(state, undo);
        const action = {{type: undo ? "undo" : "move", move, revision: state.revision}};
        ({{state}} = await host.call("act", {{game_id: state.id, action}}));
    }}
}}"""


def play_until_killed(table, profile, state, seconds):
    """Each state that was confirmed, and whether the action sent after it was an undo."""
    seen = []
    table.page.expose_function("confirmed", lambda *told: seen.append(told))
    processes = processes_of(profile)
    table.page.evaluate(f"(state) => void ({PLAY})(state)", state)
    while not seen:
        table.page.wait_for_timeout(10)
    table.page.wait_for_timeout(1000 * seconds)
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    with suppress(Error):
        table.page.wait_for_timeout(5000)  # to hear the last of them
    return seen


def compare(table, confirmed, was_undo, found):
    """How many confirmed actions are missing, and whether the one on its way was saved."""
    ahead = found["revision"] - confirmed["revision"]
    assert found["id"] == confirmed["id"] and ahead <= 1
    if ahead == 1:
        action = {"type": "redo" if was_undo else "undo", "revision": found["revision"]}
        found = table.call("act", game_id=found["id"], action=action)["state"]
    assert ahead < 0 or all(found[name] == confirmed[name] for name in CARDS)
    return max(-ahead, 0), ahead == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    kills, chance = asked.kills, random.Random(asked.seed)
    last, actions, lost, saved_unconfirmed = None, 0, 0, 0
    with (
        tempfile.TemporaryDirectory() as profile,
        closing(FileServer(built_site())) as files,
        sync_playwright() as playwright,
    ):
        for number in range(kills + 1):
            context = open_profile(playwright, profile, base_url=files.url)
            table = Table(context.pages[0], call_site).open("")
            table.page.wait_for_selector("html[data-offline=ready]" if not last else "html")
            if last:
                missing, was_saved = compare(table, *last, table.state())
                lost, saved_unconfirmed = lost + missing, saved_unconfirmed + was_saved
                print(
                    f"{number} kills, {actions:,} actions confirmed, {lost} lost; "
                    f"{saved_unconfirmed} saved just before they could be confirmed",
                    flush=True,
                )
            if number == kills:
                break
            state = table.state()
            if state["moves"] > 150 or not state["legal"]:
                state = table.call("new_game", deal=str(chance.randrange(1, 10**6)))
            seen = play_until_killed(table, profile, state, chance.uniform(0.02, 0.8))
            last, actions = seen[-1], actions + len(seen) - 1
        context.close()


if __name__ == "__main__":
    main()
