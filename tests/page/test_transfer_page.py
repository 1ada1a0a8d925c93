"""Import and export in the page."""

import csv
import json

from playwright.sync_api import expect

from diplomat import Game
from tests.page.pages import play, visit


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_typed_position_is_refused_with_its_fault_and_then_opened(page, table):
    visit(page, "/transfer")
    page.get_by_role("button", name="Fill in an example").click()
    text = page.get_by_label("Type or paste")
    expect(text).not_to_be_empty()
    example = text.input_value()

    text.fill(example.replace("Row 3: JC", "Row 3: 5♥"))
    page.get_by_role("button", name="Import the text").click()
    expect(page.locator("#outcome")).to_contain_text("third 5H")
    expect(text).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#no-game")).to_be_visible()

    text.fill(example.lower().replace(" tc td", ", 10♣, 10d"))
    page.get_by_role("button", name="Import the text").dblclick(delay=100)
    expect(page.locator("#which option")).to_have_count(1)
    page.get_by_role("button", name="Import the text").click()
    page.get_by_role("link", name="Open the game").click()
    table.idle()
    assert table.piles()["7"] == ["KC", "TC", "TD", "7D"]
    assert table.call("history")["total"] == 1


def test_what_is_exported_can_be_imported(page, table):
    state = play(table, ["d", "d"], game="congress", deal="4")
    play(table, ["d"], deal="5")
    game = Game.deal(4, "congress")
    game.play("d")
    game.play("d")
    visit(page, f"/transfer?id={state['id']}")
    assert "Stock: unknown" in page.input_value("#position")
    assert json.loads(saved(page, "Save as JSON")) == game.to_dict()
    text, record = saved(page, "Save as text"), saved(page, "Save the record")
    assert json.loads(record)["moves"] == ["d", "d"]
    page.get_by_label("Put the stock").uncheck()
    assert json.loads(saved(page, "Save as JSON"))["stock"] is None
    results = saved(page, "Save results as CSV")
    assert len(list(csv.DictReader(results.decode("utf-8-sig").splitlines()))) == 2

    backup = json.loads(saved(page, "Save a backup"))
    backup["games"][0]["id"] = "0123456789abcdef"
    upload(page, "backup.json", json.dumps(backup).encode())
    expect(page.locator("#outcome")).to_contain_text("Added 1 game")
    expect(page.locator("#which option")).to_have_count(3)
    for name, content in (("game.json", record), ("game.txt", text.decode().encode("utf-16"))):
        upload(page, "<i>empty</i>.txt", b"")
        expect(page.locator("#outcome")).to_contain_text("<i>empty</i>.txt was not imported")
        upload(page, name, content)
        address = page.get_by_role("link", name="Open the game").get_attribute("href")
        imported = table.call("read_game", game_id=address.partition("?id=")[2])
        assert (imported["tableau"], imported["waste"]) == (state["tableau"], state["waste"])
