"""Firefox and WebKit: win a game, ask a hint, and resume, also with no network."""

from contextlib import closing

import pytest

from harness.browsers import PATIENCE_SECONDS, Firefox, WebKit, is_installed
from harness.driver import eventually, keys_for
from harness.positions import WIN
from tools.programs import install_system_packages

IDLE = "[data-start=ready] #table[data-queue=idle]"
# Straight to the worker: in Firefox's driver, importing the page's module would start it again.
ASK_VERDICT = """
const {worker} = window.playing;
const call = (id, name, request) => new Promise((done) => {
    worker.addEventListener("message", ({data}) => data.id === id && done(JSON.parse(data.json)));
    worker.postMessage({type: "call", id, name, json: JSON.stringify(request)});
});
return call(-2, "verdict", {game_id: (await call(-1, "open", {})).id});
"""


@pytest.mark.wide
@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_game_is_hinted_resumed_and_won(kind, files, tmp_path):
    if not is_installed(kind):
        install_system_packages(*kind.PACKAGES)
    assert is_installed(kind), f"install {' '.join(kind.PACKAGES)}"
    keys = [keys_for(move) for move in WIN]
    with closing(kind(tmp_path)) as browser:
        browser.goto(f"{files.url}?deal=2&autoplay=off")
        browser.wait_for(IDLE)
        browser.type("".join(keys[:30]))
        eventually(lambda: browser.text("#moves") == "30 moves", PATIENCE_SECONDS)
        browser.wait_for("html[data-offline=ready]")

        files.reachable = False
        browser.goto(files.url)
        browser.wait_for(IDLE)
        assert browser.text("#moves") == "30 moves"
        browser.type("h")
        eventually(lambda: "Play it" in browser.text("#notices"), PATIENCE_SECONDS)
        # A search that cannot tell whether it is wanted gives up, and says "unknown".
        assert browser.run(ASK_VERDICT)["verdict"] == "winnable"

        for start in range(30, len(keys), 50):
            browser.type("".join(keys[start : start + 50]))
            browser.wait_for(IDLE)
        assert browser.text("#moves") == f"{len(WIN)} moves", browser.text("#strip")
        browser.wait_for("#you-won")
