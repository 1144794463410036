import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing

KITS = Path(__file__).parent.parent / "kits"
expect.set_options(timeout=30_000)


@pytest.fixture
def kit(tmp_path):
    return Path(shutil.copytree(KITS / "spells", tmp_path / "spells"))


@pytest.fixture
def address(kit):
    with previewing(KitRequest(kit), 0) as (address, _):
        yield address


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("there is no chromium on PATH")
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
