"""Editing a card beside its picture, in a real browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing


def field(page, label):
    return page.get_by_label(label, exact=True)


def press(page, words):
    page.locator("#editor").get_by_role("button", name=words, exact=True).click()


def test_by_mouse_at_full_width(page, kit):
    file = kit / "spells.csv"
    before = file.read_text()
    page.set_viewport_size({"width": 1400, "height": 800})
    page.locator('[data-key="spells/kindle"]').click()
    picture = page.locator("#large-faces img").first
    page.locator('.region[title="text"]').click()
    expect(field(page, "text")).to_be_focused()
    saved_picture = picture.get_attribute("src")

    field(page, "text").fill('<img src=x onerror="alert(1)">, twice')
    expect(picture).not_to_have_attribute("src", saved_picture)
    field(page, "copies").fill("many")
    expect(page.locator(".field", has=field(page, "copies"))).to_contain_text("whole number")
    field(page, "copies").fill("3")
    assert file.read_text() == before
    press(page, "Save")
    expect(page.locator(".notice.done")).to_have_text("Saved in spells.csv.")
    assert '"<img src=x onerror=""alert(1)"">, twice"' in file.read_text()

    press(page, "Duplicate")
    expect(field(page, "name")).to_have_value("Kindle 2")
    press(page, "Save")
    expect(page.locator("#large-name")).to_contain_text("spells/kindle-2")
    press(page, "Delete")
    expect(page.locator("#large-name")).to_contain_text("Still Water")
    for undone in ("deleting Kindle 2", "the copy", "the change to Kindle"):
        press(page, "Undo")
        expect(page.locator(".notice.done")).to_have_text(f"Undone: {undone}.")
    assert file.read_text() == before
    expect(field(page, "name")).to_have_value("Kindle")


def test_by_keyboard_at_half_a_screen(page, kit):
    page.set_viewport_size({"width": 720, "height": 800})
    page.locator("#search").fill("borrowed")
    page.keyboard.press("Enter")
    expect(field(page, "name")).to_have_value("Borrowed Wind")
    for _ in range(5):
        page.keyboard.press("Tab")
    expect(field(page, "name")).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.type("=Gust")
    expect(page.locator("#large-faces .face").first).to_be_in_viewport(ratio=0.99)

    page.keyboard.press("Control+s")
    expect(page.locator(".field .notice.warning")).to_contain_text("formula")
    assert "Gust" not in (kit / "spells.csv").read_text()
    page.keyboard.press("Escape")
    expect(page.locator("#editor")).to_contain_text("Save or discard your changes first")
    expect(page.get_by_role("button", name="Save anyway")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#large")).to_be_hidden()
    assert "\n=Gust,1," in (kit / "spells.csv").read_text()


def test_typing_outlasts_a_change_on_disk_and_a_restart(tab, kit):
    file = kit / "spells.csv"
    with previewing(KitRequest(kit), 0) as (address, _):
        tab.goto(address)
        tab.locator('[data-key="spells/borrowed-wind"]').click()
        field(tab, "text").fill("Mine.")
    expect(tab.locator("#large-problems")).to_contain_text("has stopped")
    press(tab, "Save")
    expect(tab.locator("#editor")).to_contain_text("not running")
    file.write_text(file.read_text().replace("Pass your hand to the left.", "Theirs.").replace(",0,", ",5,"))

    with previewing(KitRequest(kit), urlsplit(address).port):
        expect(field(tab, "cost")).to_have_value("5")
        expect(field(tab, "text")).to_have_value("Mine.")
        expect(tab.locator(".field .notice.error")).to_contain_text("now reads: “Theirs.”")
        expect(tab.locator("#editor")).not_to_contain_text("not running")
        press(tab, "Save")
        expect(field(tab, "text")).to_be_focused()
        assert "Theirs." in file.read_text()
        press(tab, "Keep mine")
        press(tab, "Save")
        expect(tab.locator(".notice.done")).to_be_visible()
    assert file.read_text().endswith("Borrowed Wind,1,5,#2d6b4f,wind,Mine.\n")


def test_delete_and_undo_are_never_put_off(page, kit):
    file = kit / "spells.csv"
    before = file.read_text()
    page.locator('[data-key="spells/kindle"]').click()
    press(page, "Add")
    expect(field(page, "name")).to_have_value("New card")
    field(page, "name").fill("Spark")
    expect(page.locator("#large-name")).to_have_text("Sparknew, after Kindle")
    press(page, "Delete")
    expect(field(page, "name")).to_have_value("Kindle")
    expect(page.locator("#large-name")).to_have_text("Kindlespells/kindle")

    for copies, button in (("7", "Delete"), ("many", "Undo")):
        field(page, "copies").fill(copies)
        press(page, button)
        press(page, "Save")
        expect(page.locator(".foot")).to_contain_text("Saved in spells.csv")
    expect(page.locator(".foot .notice.warning")).to_have_text("Saved in spells.csv, with an error to mend.")
    assert "Kindle,many," in file.read_text()

    page.get_by_role("button", name="Delete").dblclick(delay=300)
    expect(page.locator(".notice.done")).to_contain_text("“Kindle” is deleted")
    assert file.read_text().splitlines() == [line for line in before.splitlines() if not line.startswith("Kindle")]


def test_typing_stays_with_its_own_card(page):
    page.locator('[data-key="spells/kindle"]').click()
    expect(field(page, "name")).to_have_value("Kindle")
    held = []
    page.route("**/edit/form?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/edit/form?*"):
        page.locator("#next").click()
    expect(field(page, "name")).to_be_disabled()
    held[0].continue_()
    field(page, "text").fill("Mine.")

    page.reload()
    expect(field(page, "name")).to_have_value("Still Water")
    expect(field(page, "text")).to_have_value("Mine.")


def test_each_field_of_one_text_is_reached_by_clicking(page, kit):
    (layout,) = (kit / "layouts").iterdir()
    layout.write_text(layout.read_text().replace('"{{ text }}"', '"{{ cost }}: {{ text }}"'))
    page.locator('[data-key="spells/kindle"]').click()
    for label in ("text", "cost"):
        page.locator('.region[title*="text"][title*="cost"]').click()
        expect(field(page, label)).to_be_focused()
