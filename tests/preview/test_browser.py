import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="there is no chromium on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def tab(browser):
    page = browser.new_page(viewport={"width": 1100, "height": 700})
    failures = []
    page.on("pageerror", failures.append)
    yield page
    page.close()
    assert failures == []


@pytest.fixture
def page(tab, address):
    tab.goto(address)
    expect(tab.locator("#status")).to_have_text("No problems")
    return tab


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


def test_a_save_updates_its_card_in_place(page, kit):
    before = source(page, "kindle"), source(page, "still-water")
    page.evaluate("scrollTo(0, 120); window.sameDocument = true")
    save(kit / "spells.csv", "one candle", "two candles")
    expect(page.locator(".piece.changed")).to_have_attribute("data-key", "spells/kindle")
    assert source(page, "kindle") != before[0]
    assert source(page, "still-water") == before[1]
    assert page.evaluate("[scrollY, window.sameDocument]") == [120, True]


def test_a_broken_save_keeps_the_pictures_and_the_next_recovers(page, kit):
    before = source(page, "kindle")
    save(kit / "layouts/spell.yaml", "front:", "front: [")
    expect(page.locator("#problems")).to_contain_text("spell.yaml:")
    assert source(page, "kindle") == before
    expect(page.locator("#download")).not_to_have_attribute("href", "/download")
    save(kit / "layouts/spell.yaml", "front: [", "front:\n  background: ivory")
    expect(page.locator("#status")).to_have_text("No problems")
    assert source(page, "kindle") != before


def test_shrunk_and_overflowing_text_is_marked_on_its_card(page, kit):
    save(kit / "spells.csv", "Pass your hand", "Draw a card. " * 35)
    expect(piece(page, "borrowed-wind").locator(".mark.shrunk").last).to_be_visible()
    save(kit / "spells.csv", "to the left", "Draw a card. " * 60)
    expect(piece(page, "borrowed-wind").locator(".mark.overflow")).to_be_visible()
    expect(piece(page, "borrowed-wind")).to_contain_text("text does not fit")
    expect(page.locator("#problems")).to_contain_text("spells.csv:4")


def test_a_changed_picture_is_shown(page, kit):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
    (kit / "icons").mkdir()
    (kit / "icons/wind.svg").write_text(svg)
    expect(page.locator(".piece.changed")).to_have_attribute("data-key", "spells/borrowed-wind")


def test_content_is_only_ever_text(page, kit):
    save(kit / "spells.csv", "Kindle", "<img id=x src=x>")
    expect(page.locator(".caption b").first).to_have_text("<img id=x src=x>")
    assert page.locator("#x").count() == 0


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


def test_an_organizer_chooses_and_downloads_and_only_what_is_in_view_is_drawn(tab):
    asked = []
    tab.on("request", lambda request: asked.append(request.url))
    with previewing(KitRequest(Path(__file__).parent.parent / "kits/flood"), 0) as (address, _):
        tab.goto(address)
        tab.get_by_label("Paper").select_option("letter")
        tab.get_by_label("Players").fill("4")
        tab.get_by_label("Players").press("Tab")
        expect(tab.locator('[data-key="reference/crisis"] small')).to_have_text("× 4")
        with tab.expect_download() as download:
            tab.get_by_text("Download the PDFs").click()
        assert (download.value.suggested_filename, download.value.failure()) == ("flood.zip", None)
        pictures = {url for url in asked if "/picture/" in url}
        assert 0 < len(pictures) < tab.locator(".face").count() / 2
        assert all(url.startswith(address) for url in asked)
