"""The page's side of losing nothing."""

from playwright.sync_api import expect

from diplomat import Game


def test_closing_the_tab_loses_nothing_and_counts_as_nothing(new_table):
    first = new_table().open()
    start, played = first.piles(), first.keys("1fdd").piles()
    second = first.new_tab()
    first.page.close()

    second.open("")
    assert second.piles() == played
    second.page.reload()
    assert second.idle().piles() == played
    assert second.keys("uuu").piles() == start
    rows = second.call("statistics")["rows"]
    assert sum(row["played"] for row in rows) == 0


def test_a_stale_tab_catches_up_and_spoils_nothing(new_table):
    stale = new_table()
    stale.page.add_init_script('Object.defineProperty(document, "hidden", {value: true})')
    stale.open()
    played = stale.new_tab().open().keys("1fd").piles()
    assert stale.keys("76").piles() == played
    expect(stale.message).to_contain_text("caught up")


def test_an_idle_tab_catches_up_when_it_is_looked_at(new_table):
    idle = new_table().open()
    played = idle.new_tab().open().keys("1fd").piles()
    idle.page.evaluate("window.dispatchEvent(new Event('focus'))")
    expect(idle.page.locator("#moves")).to_have_text("2 moves")
    assert idle.piles() == played


def test_the_page_says_that_the_server_is_away_and_recovers_by_itself(table, server):
    table.open()
    server.stop()
    table.page.keyboard.type("1fd")
    expect(table.notices).to_contain_text("not answering")
    assert "ace of clubs" in table.names()["1"], "a move is not confirmed until it is saved"
    server.start()
    expect(table.notices).to_be_empty()
    piles = table.idle().piles()
    assert (piles["f1"], piles["w"]) == (["AC"], ["8H"])


def test_without_the_server_the_page_is_honest_pauses_and_counts_no_time(table, server, clock):
    page = table.open().keys("d").page
    server.stop()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(table.notices).to_contain_text("Your game is saved")
    page.keyboard.press("d")
    expect(table.notices).to_contain_text("not saved yet")
    shown = page.locator("#clock .time").inner_text()
    page.wait_for_timeout(1100)
    expect(page.locator("#clock .time")).to_have_text(shown)
    page.keyboard.press("p")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    clock.wait(25)
    server.start()
    state = table.idle().state()
    assert (state["moves"], state["paused"], state["clock"]["elapsed_ms"]) == (2, True, 0)


def test_a_server_that_hangs_is_reported_too(table, server):
    held = []
    table.open().page.route("**/api/**", lambda route: held.append(route))
    table.page.keyboard.press("d")
    expect(table.notices).to_contain_text("not saved yet")
    table.page.unroute("**/api/**")
    expect(table.notices).to_be_empty()
    assert table.idle().piles()["w"] == ["8H"]


def test_a_tab_that_closed_without_a_word_adds_no_time(table, server, clock):
    table.open().keys("d").page.evaluate("() => { fetch = () => new Promise(() => {}); }")
    second = table.new_tab()
    table.page.close()
    clock.wait(600)
    assert second.open("").keys("d").state()["clock"]["elapsed_ms"] == 0


def test_a_move_whose_reply_was_lost_is_not_made_twice(table, server):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    table.open().page.route("**/actions", lose_the_reply, times=1)
    assert table.keys("dd").piles()["w"] == ["8H", "JH"]


def test_a_move_that_cannot_be_saved_goes_back_and_says_why(table, server):
    full = {"status": 507, "json": {"error": "The disk is full."}}
    table.page.route("**/actions", lambda route: route.fulfill(**full))
    before = table.open().boxes()
    expect(table.keys("1f").notices).to_contain_text("The disk is full.")
    assert table.boxes() == before
    table.page.unroute("**/actions")
    assert table.keys("1f").piles()["f1"] == ["AC"]
    expect(table.notices).to_be_empty()


def test_settings_come_back_in_another_browser(new_table, table, server):
    table.open().button("Settings").click()
    with table.page.expect_response("**/api/settings"):
        table.page.get_by_role("radio", name="Red", exact=True).check()
    other = new_table().open("")
    expect(other.page.locator("html")).to_have_attribute("data-felt", "wine")


def test_nothing_that_reaches_the_page_depends_on_the_order_of_the_stock(table):
    dealt = Game.deal(1).to_dict()
    reordered = dealt | {"stock": dealt["stock"][:2] + dealt["stock"][:1:-1]}

    def all_that_is_told(position):
        state = table.open_position(position).keys("1fd").state()
        draw = {"type": "move", "move": "d", "revision": state["revision"]}
        reply = table.call("act", game_id=state["id"], action=draw)
        for incidental in ("id", "address", "clock", "go_back"):
            del reply["state"][incidental]
        reply["state"]["line"] = reply["state"]["line"].removeprefix(state["id"])
        return reply, table.page.locator("#board").inner_html()

    assert all_that_is_told(dealt) == all_that_is_told(reordered)
