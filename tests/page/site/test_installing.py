"""The Install button, with each browser's part played by the test."""

from playwright.sync_api import expect

from tests.page.pages import visit

AN_IPHONE = """Object.defineProperties(navigator, {
    vendor: {value: "Apple Computer, Inc."},
    standalone: {value: location.search === "?installed"},
});"""
IPHONES_NAME = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15"


def test_there_is_a_button_while_the_browser_offers_to_install(new_table):
    table = new_table(service_workers="block")
    visit(table.page, "/transfer")
    expect(table.button("Install as an app")).to_be_hidden()
    table.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: async () => (window.prompted = true),
        }))"""
    )
    table.button("Install as an app").click()
    assert table.page.evaluate("window.prompted")
    expect(table.button("Install as an app")).to_be_hidden()


def test_apples_empty_storage_is_told_before_installing_and_at_the_first_start(new_table):
    table = new_table(service_workers="block", user_agent=IPHONES_NAME, has_touch=True)
    table.page.add_init_script(AN_IPHONE)
    table.open("").choose("Install as an app")
    sheet = table.page.get_by_role("dialog")
    expect(sheet).to_contain_text("the app starts empty")
    expect(sheet).to_contain_text("Add to Home Screen")
    table.open("?installed").notices.get_by_text("Import a backup").click()
    expect(table.button("Choose a backup")).to_be_in_viewport()
    expect(table.button("Install as an app")).to_be_hidden()
