"""Backups in the page, moving to another device, and the queue of notices."""

import json

from playwright.sync_api import expect

from harness.driver import APP
from tests.page.pages import play, visit

SHARE_SHEET = """
navigator.canShare = ({files}) => files.every(({type}) => type === "text/plain");
navigator.share = async ({files: [file]}) => {
    if (window.tooLate) throw new DOMException("", (window.tooLate = false) || "NotAllowedError");
    window.shared = {name: file.name, text: await file.text()};
};"""


def choose(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a backup").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content.encode()})


def test_a_backup_is_shared_as_plain_text_and_its_settings_apply_at_once(page, table):
    page.add_init_script(SHARE_SHEET)
    play(table, ["d"], deal="5")
    visit(page, "/transfer#moving")
    page.evaluate("window.tooLate = true")
    table.button("Send a backup").click()
    table.button("The backup is ready: send it").click()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["name"].endswith(".txt")

    backup = json.loads(shared["text"]) | {"settings": {"felt": "blue"}}
    backup["games"][0]["id"] = "0123456789abcdef"
    choose(page, shared["name"], json.dumps(backup))
    expect(page.locator("#moved")).to_contain_text("Added 1 game")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    expect(page.locator("#which option")).to_have_count(2)


def test_a_large_import_tells_its_progress_while_the_player_goes_back_to_the_table(page, table):
    play(table, ["d"], deal="5")
    backup = json.loads(table.call("export_backup")["text"])
    backup["games"][0]["id"] = "0123456789abcdef"
    held = []
    for piece in (2, 3):
        page.route(f"**/api/import/read?*piece={piece}", lambda route: held.append(route))
    visit(page, "/transfer")
    choose(page, "large.json", json.dumps(backup) + " " * 1_100_000)
    expect(page.locator("#moved")).to_contain_text("Importing: 9%")
    page.locator("header a[href='/']").first.click()
    table.idle()
    held.pop().continue_()
    expect(table.notices).to_contain_text("Importing: 19%")
    assert table.keys("d").state()["moves"] == 2
    held.pop().continue_()
    expect(table.notices).to_contain_text("Added 1 game")
    expect(table.notices).not_to_contain_text("Importing")


def test_typed_text_outlasts_back_and_a_reload_and_is_imported_again_as_another_game(page, table):
    visit(page, "/transfer")
    table.button("Fill in an example").click()
    text = page.get_by_label("Type or paste")
    expect(text).not_to_be_empty()
    typed = text.input_value().partition("\n")[2]
    text.fill(typed)
    table.button("Import the text").click()
    page.get_by_role("link", name="Open the game").click()
    table.idle()
    page.go_back()
    expect(text).to_have_value(typed)

    table.button("Import the text").click()
    expect(page.locator("#outcome")).to_contain_text("a position of Diplomat")
    page.get_by_label("Game to import").select_option("rows-of-four")
    table.button("Import the text").click()
    expect(page.locator("#outcome")).to_contain_text("a position of Rows of Four")
    page.reload()
    expect(text).to_have_value(typed)
    expect(page.get_by_label("Game to import")).to_have_value("rows-of-four")


def test_the_gravest_notice_is_in_front_and_each_has_its_turn(page, table):
    table.open()
    ranks = ["offer", "loss", "answer", "trouble", "offer"]
    page.evaluate(
        f"""async (ranks) => {{
            const {{table}} = {APP};
            ranks.forEach((rank, n) => table.notice(`n${{n}}`, {{text: `${{rank}} ${{n}}`, rank}}));
        }}""",
        ranks,
    )
    for words in ("loss 1", "trouble 3", "answer 2", "offer 4", "offer 0"):
        expect(table.notices.locator(".notice:visible p")).to_have_text(words)
        table.button("Dismiss").click()


def test_a_notice_that_is_dismissed_by_key_leaves_the_focus_on_the_page(page, table):
    visit(page, "/transfer")
    page.route("**/api/export/backup/part*", lambda route: route.abort())
    table.button("Save a backup").click()
    expect(page.locator("#everything .note")).to_contain_text("cannot be reached")
    table.button("Dismiss").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
