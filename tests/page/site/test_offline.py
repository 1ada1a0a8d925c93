"""With no network, and from one release to the next."""

from playwright.sync_api import expect

from diplomat import Game, hint
from harness.driver import eventually, module_address


def kept(table):
    table.page.wait_for_selector("html[data-offline=ready]")
    return table


def test_after_one_visit_everything_works_with_no_network(table, files):
    played = kept(table.open()).keys("1fd").piles()
    files.reachable = False
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    assert table.open("").piles() == played

    started = []
    table.page.on("worker", lambda worker: started.append(worker.url))
    for name in ("diplomat", "congress", "colorado", "forty-thieves"):  # each has its own network
        game = table.call("new_game", game=name, deal="3")["id"]
        stage = table.call("advise", game_id=game)["stage"]
        assert bool(stage) == bool(hint(Game.deal(3, name).view())), name
    table.choose("Statistics and history")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Statistics")
    assert not any("playing" in url for url in started), "another page costs no start of Python"
    table.page.reload()
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Statistics")


def test_the_saved_table_is_painted_before_python_is_up_and_input_waits(new_table):
    table, held = new_table(service_workers="block"), []
    played = table.open().keys("1f").piles()
    table.page.route("**/workers/playing.js", lambda route: held.append(route))
    table.page.goto("./")
    expect(table.page.locator("#moves")).to_have_text("1 move")
    assert table.piles() == played
    table.page.keyboard.type("dd")
    eventually(lambda: table.page.evaluate("true") and held)
    held[0].continue_()
    assert table.idle().piles()["w"] == ["8H", "JH"]


def test_it_can_be_installed(table, files):
    session = table.page.context.new_cdp_session(kept(table.open()).page)
    found = session.send("Page.getAppManifest")
    assert not found["errors"]
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == files.url
    for icon in found["manifest"]["icons"]:
        width = table.page.evaluate(
            "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width",
            icon["url"],
        )
        assert icon["sizes"] == f"{width}x{width}"


def test_a_new_release_takes_over_whole_and_keeps_the_games(table, files, next_site):
    def look_for_a_release():
        table.page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.ready;
                await registration.update();
                const worker = registration.installing;
                while (worker && !["activated", "redundant"].includes(worker.state)) {
                    await new Promise((changed) => (worker.onstatechange = changed));
                }
            }"""
        )

    played = kept(table.open()).keys("1fd").piles()
    files.folder = next_site
    files.faults["site/main.js"] = "portal"
    look_for_a_release()
    assert table.open("").piles() == played
    expect(table.page.locator("body")).not_to_have_attribute("data-release", "next")

    files.faults.clear()
    files.requests.clear()
    look_for_a_release()
    expect(table.notices).to_contain_text("A new version is ready")
    assert not any("packed/wasm" in path for path in files.requests), "what is the same is kept"
    files.reachable = False
    played = table.keys("d").piles()

    newer = table.new_tab().open("")
    expect(newer.page.locator("body")).to_have_attribute("data-release", "next")
    assert kept(newer).piles() == played
    # The old tab still has its own files, but leaves the upgraded games alone.
    table.page.bring_to_front()
    unread = module_address(table.page, "pages/rules/page.html")
    assert table.page.evaluate("async (url) => (await fetch(url)).ok", unread)
    assert table.keys("d").piles() == played
    expect(table.notices).to_contain_text("saved by a newer version")
    with table.page.expect_navigation():
        table.button("Load the new version").click()
    assert kept(table).idle().piles() == played
    assert table.keys("uuu").state()["moves"] == 0
    caches = "async () => (await caches.keys()).length"
    eventually(lambda: table.page.evaluate(caches) == 1)


def test_a_start_leaves_a_snapshot_and_a_spoilt_one_is_replaced(table, files):
    files.head_start = False
    size = "async () => (await (await caches.match('shortcuts/snapshot'))?.blob())?.size ?? 0"
    played = table.open().keys("1f").piles()
    eventually(lambda: table.page.evaluate(size) > 10**7)
    table.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const {headers} = await cache.match("shortcuts/snapshot");
            await cache.put("shortcuts/snapshot", new Response(new Uint8Array(64), {headers}));
        }"""
    )
    assert table.open("").piles() == played
    eventually(lambda: table.page.evaluate(size) > 10**7)
