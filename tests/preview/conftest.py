import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing

KITS = Path(__file__).parent.parent / "kits"
LEAN_CHROMIUM = [
    # Without a graphics card it would imitate one.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # It would load its own address bar as web pages, and start a process for each page that it is sent to.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,BackForwardCache",
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
]
expect.set_options(timeout=30_000)


@pytest.fixture
def kit(tmp_path):
    return Path(shutil.copytree(KITS / "spells", tmp_path / "spells"))


@pytest.fixture
def address(kit):
    with previewing(KitRequest(kit), 0) as (address, _):
        yield address


@pytest.fixture(scope="module")
def shared_tab():
    """A new tab costs more than most tests do."""
    if not shutil.which("chromium"):
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=LEAN_CHROMIUM)
        page = browser.new_page(reduced_motion="reduce")
        page.on("dialog", lambda dialog: dialog.accept())  # on leaving text that is not saved
        yield page
        browser.close()


@pytest.fixture
def tab(shared_tab):
    failures = []

    def note(failure):
        failures.append(failure)

    shared_tab.set_viewport_size({"width": 1100, "height": 700})
    shared_tab.on("pageerror", note)
    yield shared_tab
    shared_tab.remove_listener("pageerror", note)
    shared_tab.unroute_all(behavior="ignoreErrors")
    if shared_tab.url.startswith("http"):
        shared_tab.evaluate("sessionStorage.clear()")
    shared_tab.goto("about:blank")
    assert failures == []


@pytest.fixture
def page(tab, address):
    tab.goto(address)
    expect(tab.locator("#status")).to_have_text("No problems")
    return tab
