"""Nothing lost: two tabs, storage that is full, refused, cleared or damaged, and backups."""

import json
from pathlib import Path

from playwright.sync_api import expect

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


def test_with_storage_refused_the_game_says_so_and_plays(new_table):
    table = new_table(service_workers="block")
    refuse = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") };'
    table.page.route(
        "**/workers/storage.js",
        lambda route: route.fulfill(response=(r := route.fetch()), body=refuse + r.text()),
    )
    expect(table.open().notices).to_contain_text("not saving your games")
    assert table.keys("1f").piles()["f1"] == ["AC"]
    assert len(games_in(saved_backup(table))) == 1


def test_persistence_is_asked_for_and_a_refusal_is_told_once(table):
    table.open().page.evaluate(
        """(key) => {
            localStorage.removeItem(key);
            navigator.storage.persist = async () => !(window.asked = true);
        }""",
        f"{STORAGE_NAME} warned",
    )
    table.keys("d")
    assert table.page.evaluate("window.asked")
    table.keys("d" * 12)
    expect(table.notices).to_contain_text("may clear your games")
    assert len(games_in(saved_backup(table))) == 1
    expect(table.open("").keys("d" * 14).notices).to_be_empty()
    table.page.goto("transfer")
    expect(table.page.get_by_role("main")).to_contain_text("may clear your games")


def test_storage_that_is_cleared_under_an_open_tab_is_written_again(table, files):
    table.open().keys("1f")
    session = table.page.context.new_cdp_session(table.page)
    session.send(
        "Storage.clearDataForOrigin", {"origin": files.origin, "storageTypes": "indexeddb"}
    )
    played = table.keys("d").piles()
    assert table.open("").piles() == played and played["w"] == ["8H"]


def test_a_damaged_file_is_offered_for_saving_and_play_goes_on(table):
    table.open().keys("1f")
    table.page.goto("licences.txt")
    table.page.evaluate(
        """(name) => new Promise((done) => {
            indexedDB.open(name).onsuccess = ({target}) => {
                const change = target.result.transaction("blocks", "readwrite");
                const bytes = new Uint8Array(4096);
                change.objectStore("blocks").put({index: 0, version: 1, bytes});
                change.oncomplete = done;
            };
        })""",
        STORAGE_NAME,
    )
    expect(table.open("").notices).to_contain_text("were damaged")
    # The settings went with the damage, so the offer of a tutorial lies on top.
    with table.page.expect_download() as saving:
        table.notices.get_by_text("Save the damaged file").dispatch_event("click")
    assert b"diplomat" in saving.value.path().read_bytes()
    played = table.keys("d").piles()
    assert table.open("").piles() == played
    expect(table.notices).not_to_contain_text("damaged")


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
