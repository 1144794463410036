"""The pieces, the search and the large view, in a real browser."""

import os
import threading
from urllib.parse import urlsplit

from playwright.sync_api import expect

from kitgen import api
from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing


def save(path, old, new):
    """As editors do that write a new file and rename it."""
    draft = path.with_name(path.name + ".tmp")
    draft.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    os.replace(draft, path)  # noqa: PTH105


def piece(page, name):
    return page.locator(f'[data-key="spells/{name}"]')


def source(page, name):
    image = piece(page, name).locator("img").first
    expect(image).to_have_js_property("complete", True)
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image.get_attribute("src")


def test_saves_of_words_pictures_and_markup_are_shown_in_place(page, kit):
    before = source(page, "kindle"), source(page, "still-water")
    page.evaluate("scrollTo(0, 120); window.sameDocument = true")
    save(kit / "spells.csv", "one candle", "two candles")
    expect(page.locator(".piece.changed")).to_have_attribute("data-key", "spells/kindle")
    assert source(page, "kindle") != before[0]
    assert source(page, "still-water") == before[1]
    assert page.evaluate("[scrollY, window.sameDocument]") == [120, True]

    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
    (kit / "icons").mkdir()
    (kit / "icons/wind.svg").write_text(svg)
    expect(page.locator(".piece.changed")).to_have_attribute("data-key", "spells/borrowed-wind")

    save(kit / "spells.csv", "Kindle", "<img id=x src=x>")
    expect(page.locator(".caption b").first).to_have_text("<img id=x src=x>")
    assert page.locator("#x").count() == 0


def test_old_pictures_stay_through_a_broken_save_and_are_pale_during_slow_work(page, kit, monkeypatch):
    before = source(page, "kindle")
    save(kit / "layouts/spell.yaml", "front:", "front: [")
    expect(page.locator("#problems")).to_contain_text("spell.yaml:")
    assert source(page, "kindle") == before
    expect(page.locator("#download")).not_to_have_attribute("href", "/download")
    save(kit / "layouts/spell.yaml", "front: [", "front:\n  background: ivory")
    expect(page.locator("#status")).to_have_text("No problems")
    assert source(page, "kindle") != before

    go_on, read_kit = threading.Event(), api.read_kit
    monkeypatch.setattr(api, "read_kit", lambda request: go_on.wait(30) and read_kit(request))
    save(kit / "spells.csv", "one candle", "two candles")
    expect(page.locator("#status")).to_have_text("Drawing…")
    expect(piece(page, "kindle").locator("img").first).to_have_css("opacity", "0.4")
    go_on.set()
    expect(page.locator("#status")).to_have_text("No problems")
    expect(piece(page, "kindle").locator("img").first).to_have_css("opacity", "1")


def test_shrunk_and_overflowing_text_is_marked_on_its_card(page, kit):
    save(kit / "spells.csv", "Pass your hand", "Draw a card. " * 35)
    expect(piece(page, "borrowed-wind").locator(".mark.shrunk").last).to_be_visible()
    save(kit / "spells.csv", "to the left", "Draw a card. " * 60)
    expect(piece(page, "borrowed-wind").locator(".mark.overflow")).to_be_visible()
    expect(piece(page, "borrowed-wind")).to_contain_text("text does not fit")
    expect(page.locator("#problems")).to_contain_text("spells.csv:4")


def test_it_works_by_keyboard(page):
    page.keyboard.press("/")
    page.keyboard.type("CASTER")
    expect(page.locator(".piece")).to_have_count(1)
    page.locator("#search").fill("")
    page.locator(".piece").first.focus()
    for key in ("t", "b", "s", "g", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#large-name")).to_contain_text("Still Water")
    expect(page.locator("#large .line.safe").first).to_be_visible()
    expect(page.locator("#large .line.trim").first).to_be_visible()
    expect(page.locator("#large img").first).to_have_css("filter", "grayscale(1)")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#large-name")).to_contain_text("Borrowed Wind")
    page.keyboard.press("Escape")
    page.keyboard.press("w")
    expect(page.locator('[data-key="spells.pdf, sheet 1"] img').last).to_be_visible()


def test_the_large_view_follows_its_card_and_ends_where_it_was_left(page, kit):
    save(kit / "spells.csv", "Pass your hand", "Pass everybody’s hand")
    page.locator("#search").fill("everybody's")
    expect(page.locator(".piece")).to_have_count(1)
    page.keyboard.press("Enter")
    save(kit / "spells.csv", "Borrowed Wind,1,0,#2d6b4f,wind,Pass everybody’s", "Lent Wind,1,0,#2d6b4f,wind,Pass a")
    expect(page.locator("#large-name")).to_contain_text("Lent Wind")
    expect(page.locator(".piece")).to_have_attribute("data-key", "spells/lent-wind")
    save(kit / "kit.yaml", "decks:", "decks: [")
    expect(page.locator("#large-problems")).to_contain_text("kit.yaml:")
    expect(page.locator("#large-problems")).to_contain_text("the picture from before")
    page.get_by_role("button", name="Close").click()

    page.locator("#search").fill("")
    piece(page, "kindle").click()
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("Escape")
    expect(piece(page, "still-water")).to_be_focused()


def test_pieces_fit_each_width_and_a_sheet_lies_beside_its_back(page):
    for width in (1400, 960, 720, 390):
        page.set_viewport_size({"width": width, "height": 700})
        page.locator("#decks a").click()
        for part in ("#status", "#decks a", "#search", "#gallery h2"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        header = page.locator("header").bounding_box()
        assert page.locator("#gallery h2").bounding_box()["y"] >= header["y"] + header["height"]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        piece(page, "kindle").click()
        expect(page.locator("#close")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#editor")).to_be_visible()
        card = page.locator("#large .face").first
        expect(card).to_be_in_viewport(ratio=0.99)
        assert card.bounding_box()["width"] > (260 if width > 390 else 200)
        page.locator("#close").click()

    page.set_viewport_size({"width": 720, "height": 700})
    page.get_by_label("Whole sheets").check()
    page.get_by_label("Trim").check()
    sheet = page.locator('[data-key="spells.pdf, sheet 1"]')
    sheet.scroll_into_view_if_needed()
    front, back = (sheet.get_by_text(f"Sheet 1, {side}").bounding_box() for side in ("front", "back"))
    assert front["y"] == back["y"]
    expect(sheet.locator(".line.trim").first).to_be_visible()


def test_all_comes_back_after_a_restart(tab, kit):
    cards = "".join(f"Spell {number},1,1,red,flame,Text\n" for number in range(30))
    (kit / "spells.csv").write_text((kit / "spells.csv").read_text() + cards)
    with previewing(KitRequest(kit), 0) as (address, _):
        tab.goto(address)
        tab.get_by_label("Paper").select_option("letter")
        expect(tab.locator("#total")).to_contain_text("2 files")
        source(tab, "kindle")
        assert tab.locator(".face img[src]").count() < tab.locator(".face").count() / 2  # only those in view
        piece(tab, "kindle").click()
    expect(tab.locator("#large-problems")).to_contain_text("The preview has stopped")
    tab.keyboard.press("Escape")
    expect(tab.locator("#status")).to_have_text("The preview has stopped")
    tab.get_by_label("Save ink").check()
    piece(tab, "spell-29").scroll_into_view_if_needed()

    with previewing(KitRequest(kit), urlsplit(address).port) as (_, session):
        expect(tab.locator("#total")).to_contain_text("2 files")
        assert "low-ink" in source(tab, "spell-29")
        assert session.snapshot.chosen.typed == {"paper": "letter", "low_ink": "true"}
        expect(tab.get_by_label("Paper")).to_have_value("letter")
        expect(tab.locator("body")).not_to_contain_text("stopped", use_inner_text=True)
