"""Nothing lost: two tabs, storage that is full, refused, cleared or damaged, and backups."""

import json
from pathlib import Path

from playwright.sync_api import expect

from diplomat.store import schema
from harness.damage import released_site_file
from harness.driver import eventually
from harness.site import STORAGE_NAME

FIXTURES = Path(__file__).parents[2] / "fixtures"


QUOTA = 7_000_000
FILL_STORAGE = """async () => {
    const opening = indexedDB.open("ballast");
    const numbered = {autoIncrement: true};
    opening.onupgradeneeded = () => opening.result.createObjectStore("bytes", numbered);
    await new Promise((done) => (opening.onsuccess = done));
    for (let size = 65536; size >= 1024; ) {
        const adding = opening.result.transaction("bytes", "readwrite");
        adding.objectStore("bytes").add(crypto.getRandomValues(new Uint8Array(size)));
        const {type} = await new Promise((done) => (adding.oncomplete = adding.onabort = done));
        if (type === "abort") size /= 2;
    }
    opening.result.close();
}"""


def limit_storage(table, files, size):
    """Chromium remembers for a while how much room there is, so a lower limit must come first."""
    session = table.page.context.new_cdp_session(table.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": files.origin, "quotaSize": size})


def inject(table, fault):
    """Run this first in every worker that plays."""
    table.page.context.route(
        "**/workers/playing*.js",
        lambda route: route.fulfill(response=(r := route.fetch()), body=fault + r.text()),
    )


def in_front(table):
    return table.notices.locator(".notice").first


def offered(table, label):
    return table.notices.get_by_text(label, exact=True).first


def store_as_released(table, name):
    """One copy, with no checksums."""
    table.page.goto("licences.txt")
    table.page.evaluate(
        """([name, file]) => new Promise((done) => {
            const opening = indexedDB.open(name, 1);
            opening.onupgradeneeded = ({target: {result}}) => {
                const head = {lineage: 0.5, version: 9, size: file.length};
                result.createObjectStore("head").put(head, 0);
                const blocks = result.createObjectStore("blocks", {keyPath: "index"});
                blocks.createIndex("version", "version");
                for (let index = 0; index * 4096 < file.length; index++) {
                    const bytes = Uint8Array.from(file.slice(index * 4096, index * 4096 + 4096));
                    blocks.put({index, version: 1 + (index % 9), bytes});
                }
            };
            opening.onsuccess = () => done(opening.result.close());
        })""",
        [name, list(released_site_file())],
    )


def saved_backup(table):
    with table.page.expect_download() as saving:
        table.button("Save a backup").click()
    return saving.value.path().read_bytes()


def games_in(backup):
    return {game["id"]: game for game in json.loads(backup)["games"]}


def test_two_tabs_playing_at_once_lose_nothing(table):
    tabs = [table.open(), table.new_tab().open("?deal=2&autoplay=off")]
    games = [tab.call("new_game", deal=str(n), autoplay=False) for n, tab in enumerate(tabs, 5)]
    for tab, game in zip(tabs, games, strict=True):
        tab.page.evaluate(
            """async (state) => {
                const {app} = await import(document.querySelector("script[type=module]").src);
                window.drawing = (async () => {
                    for (let turn = 0; turn < 40; turn++) {
                        const action = {type: "move", move: "d", revision: state.revision};
                        ({state} = await app.host.call("act", {game_id: state.id, action}));
                    }
                })();
            }""",
            game,
        )
    for tab in tabs:
        tab.page.evaluate("window.drawing")
    tabs[1].page.close()
    table.open("")
    assert [table.call("read_game", game_id=game["id"])["moves"] for game in games] == [40, 40]


def test_full_storage_refuses_the_move_offers_a_backup_and_recovers(new_table, files):
    table = new_table(service_workers="block")
    limit_storage(table, files, QUOTA)
    before = table.open().keys("d").boxes()
    game = table.state()["id"]
    table.page.evaluate(FILL_STORAGE)
    assert table.keys("1f").boxes() == before
    expect(table.notices).to_contain_text("Storage is full")
    assert list(games_in(saved_backup(table))) == [game]

    limit_storage(table, files, 10 * QUOTA)
    played = table.keys("1f").piles()
    expect(table.notices).to_be_empty()
    assert played["f1"] == ["AC"] and table.open("").piles() == played


def test_with_storage_refused_the_game_says_so_first_and_plays(new_table):
    table = new_table(service_workers="block")
    inject(
        table, 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") };'
    )
    expect(in_front(table.open())).to_contain_text("not saving your games")
    assert table.keys("1f").piles()["f1"] == ["AC"]
    table.button("New").click()
    table.button("New deal").click()
    expect(table.idle().notices).to_contain_text("Changed your mind?")
    expect(in_front(table)).to_contain_text("not saving your games")
    assert len(games_in(saved_backup(table))) == 2


def test_the_warning_counts_moves_made_stays_at_the_table_and_comes_once(table):
    table.open().page.evaluate(
        """(key) => {
            localStorage.removeItem(key);
            navigator.storage.persist = async () => !(window.asked = true);
        }""",
        f"{STORAGE_NAME} warned",
    )
    assert not table.keys("r" * 13).page.evaluate("window.asked")
    expect(table.keys("d" * 11).notices).to_be_empty()
    assert table.page.evaluate("window.asked")
    expect(table.keys("d").notices).to_contain_text("may clear your games")
    offered(table, "Keep them safe").click()
    expect(table.page.locator("#storage-note")).to_contain_text("may clear your games")
    expect(table.page.locator(".notice")).to_have_count(0)
    assert len(games_in(saved_backup(table))) == 1
    expect(table.open("").keys("d" * 14).notices).to_be_empty()


def test_storage_that_is_cleared_under_an_open_tab_loses_none_of_its_games(table, files):
    def clear():
        cleared = {"origin": files.origin, "storageTypes": "indexeddb"}
        table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", cleared)

    table.open().keys("1f")
    clear()
    first = table.keys("d").state()
    clear()
    second = table.new_tab().open("?deal=2&autoplay=off").keys("d")
    eventually(lambda: second.call("history")["total"] == 2)
    table.page.close()
    assert second.call("read_game", game_id=first["id"])["moves"] == 2


def test_the_last_releases_games_open_and_then_outlast_damage(table):
    store_as_released(table, STORAGE_NAME)
    assert table.open("").piles()["w"] == ["8H"]
    expect(table.notices).to_be_empty()
    games = games_in(table.keys("d").call("export_backup")["text"])
    assert sorted(game["status"] for game in games.values()) == [
        "left",
        "playing",
        "playing",
        "won",
    ]

    table.page.goto("licences.txt")
    table.page.evaluate(
        """(name) => new Promise((done) => {
            indexedDB.open(name).onsuccess = ({target}) => {
                const change = target.result.transaction("blocks", "readwrite");
                change.objectStore("blocks").get(0).onsuccess = ({target: {result: block}}) => {
                    block.bytes[63] ^= 4;  // the version
                    change.objectStore("blocks").put(block);
                };
                change.oncomplete = done;
            };
        })""",
        STORAGE_NAME,
    )
    for _ in ("found", "and not dismissed"):
        expect(in_front(table.open(""))).to_contain_text("Nothing was lost")
    now = games_in(table.call("export_backup")["text"])
    assert {id: game["moves"] for id, game in now.items()} == {
        id: game["moves"] for id, game in games.items()
    }
    with table.page.expect_download() as saving:
        offered(table, "Save the damaged file").click()
    assert saving.value.path().read_bytes()[63] == schema.VERSION ^ 4
    table.button("Dismiss").click()
    kept = """(name) => new Promise((done) => indexedDB.open(name).onsuccess = ({target}) =>
        target.result.transaction("damaged").objectStore("damaged").count().onsuccess =
            ({target}) => done(target.result))"""
    eventually(lambda: table.page.evaluate(kept, STORAGE_NAME) == 0)


def test_a_worker_that_loses_its_storage_is_replaced_and_no_move_is_lost(new_table):
    table = new_table(service_workers="block")
    played = table.open().keys("d").page
    [worker] = [each for each in played.workers if "playing" in each.url]
    worker.evaluate(
        """() => void (IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
            throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
        })"""
    )
    assert table.keys("1fdd").state()["moves"] == 4
    assert worker not in played.workers
    expect(table.notices).to_be_empty()


def test_games_under_another_path_are_offered_and_brought(table):
    store_as_released(table, "diplomat /upload/41/")
    offered(table.open(""), "Bring those games here").click()
    expect(table.notices).to_contain_text("Added 4 games")
    offered(table, "Go to your latest game").click()
    eventually(lambda: table.piles().get("w") == ["8H"])
    expect(table.page.locator("html")).to_have_attribute("data-felt", "blue")


def test_the_files_that_shorten_a_start_give_way_to_the_games(new_table, files):
    files.head_start = False
    table = new_table(service_workers="block")
    limit_storage(table, files, 20 * QUOTA)
    shortcuts = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
        (await (await caches.open(name)).keys()).map(({url}) => url.split("shortcuts/")[1])
    ))).flat().filter(Boolean)"""
    table.open()
    eventually(lambda: {"snapshot", "wasm"} <= set(table.page.evaluate(shortcuts)))
    [worker] = [each for each in table.page.workers if "playing" in each.url]
    worker.evaluate(
        """() => {
            const {put} = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = () => {
                IDBObjectStore.prototype.put = put;
                throw new DOMException("", "QuotaExceededError");
            };
        }"""
    )
    assert table.keys("1f").state()["moves"] == 1
    assert not {"snapshot", "wasm"} & set(table.page.evaluate(shortcuts))
    expect(table.notices).to_be_empty()


def test_backups_pass_both_ways(table, client):
    client.post("/api/import", content=(FIXTURES / "backup-1.json").read_bytes()).raise_for_status()
    installed = client.get("/api/export/backup").text
    played = table.open().keys("1fd").state()
    assert table.call("import_file", data=installed)["kind"] == "backup"

    from_site = table.open("").call("export_backup")["text"]
    assert games_in(installed).items() < games_in(from_site).items()
    client.post("/api/import", content=from_site).raise_for_status()
    arrived = client.get(f"/api/games/{played['id']}").json()
    assert (arrived["tableau"], arrived["moves"]) == (played["tableau"], 2)
