"""The Print panel: its choices at the server, and in a real browser."""

import io
import json
import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

import kitgen
from kitgen.preview.view import View
from tests.preview.conftest import KITS
from tests.preview.test_saves import opened
from tests.preview.test_server import ask

FOR_AN_EVENT = """\
  aids: {data: spells.csv, layout: spell, per_player: true}
print: {players: 2}
presets:
  short: {name: Short game, text: For a break between talks., items: {spells/kindle: {copies: 1}}}
"""


@pytest.fixture
def kit(kit):
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text() + FOR_AN_EVENT)
    return kit


def test_the_download_for_rooms_is_what_build_writes(address, kit, tmp_path):
    choices = {"preset": "short", "rooms": 2, "players": 5, "group_by": "one"}
    assert ask(address, "/options", json.dumps(choices))[0] == 204
    archive = zipfile.ZipFile(io.BytesIO(ask(address, "/download")[1]))
    out = tmp_path / "out"
    kitgen.build(kit, out, **choices)
    built = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}
    assert {name: archive.read(name) for name in archive.namelist()} == built
    assert ask(address, "/download/room-2/kit.pdf") == (200, built["room-2/kit.pdf"])
    # 4 spells in each room, and 6 aids for each of 3 and 2 players, at 9 cards a sheet.
    assert json.loads(ask(address, "/state")[1])["effort"]["stocks"] == {"card": 3 + 2}


def test_names_large_print_and_a_head_count_that_the_game_refuses():
    session = opened(KITS / "flood", without=("characters",))
    session.choose({"pasted_names": "Name\tEmail\nAda Quill\tada@example.test\n", "large_print": "true"})
    session.close()
    data = View(session.snapshot).data
    words = {deck["id"]: " ".join(piece["words"] for piece in deck["pieces"]) for deck in data["decks"]}
    assert "Quill" in words["tents"]
    assert "large-print" in words
    assert {each["place"] for each in data["problems"] if each["option"] == "pasted_names"} == {""}

    session.choose({"players": "501"})
    session.close()
    problems = View(session.snapshot).data["problems"]
    assert [each["option"] for each in problems if each["severity"] == "error"] == ["players"]


def test_an_organizer_chooses_by_mouse_and_downloads(page, kit, tmp_path):
    built = kitgen.build(kit, tmp_path / "out")
    expect(page.locator("#total b")).to_have_text(f"3 sheets, {built.cuts} cuts")
    page.get_by_label("Version of the game").select_option("Short game")
    expect(page.locator("#preset-text")).to_have_text("For a break between talks.")
    page.get_by_text("Leave out").click()
    page.get_by_role("checkbox", name="Aids").check()
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Files").select_option("All in one file")
    expect(page.locator("#total b")).to_contain_text("1 sheet,")
    expect(page.locator("#decks a")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="kit.pdf").click()
    assert download.value.suggested_filename == "kit.pdf"
    pages = pypdfium2.PdfDocument(download.value.path().read_bytes())
    assert sorted(pages[0].get_size()) == [612, 792]
    assert pages[0].get_textpage().get_text_range().count("Kindle") == 1


def test_bad_head_counts_by_keyboard_at_half_a_screen(page):
    page.set_viewport_size({"width": 720, "height": 700})
    page.get_by_role("button", name="Print").press("Enter")
    page.get_by_label("Rooms").fill("2")
    players = page.get_by_label("Players")
    for typed, said in (("12-14", "is not a number"), ("twelve", "in figures"), ("0", "too few"), ("1", "cannot fill")):
        players.fill(typed)
        players.press("Tab")
        expect(page.locator("#players-trouble")).to_contain_text(said)
        expect(page.locator("#download")).not_to_have_attribute("href", "/download")
        expect(page.locator("#problems")).to_be_hidden()
    players.fill("4")
    players.press("Tab")
    expect(page.locator("#players-trouble")).to_be_hidden()
    expect(page.locator("#total")).to_contain_text("files")
    with page.expect_download() as download:
        page.locator("#download").press("Enter")
    assert "room-2/aids.pdf" in zipfile.ZipFile(download.value.path()).namelist()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Print")).to_be_focused()


def test_a_failed_download_is_said_in_the_panel(page, kit):
    link, refusal = page.get_by_role("link", name="spells.pdf"), page.locator("#refusal")
    held = []
    page.route("**/download", held.append)
    with page.expect_request("**/download"):
        page.locator("#download").click()
    expect(page.locator("#download")).to_have_text("Making the PDFs…")
    held[0].abort()
    expect(refusal).to_contain_text("did not answer")

    page.get_by_label("Players").fill("many")
    page.keyboard.press("Tab")
    expect(page.locator("#players-trouble")).to_be_visible()  # it moves the link
    link.click()
    expect(refusal).to_contain_text("Mend the choice")
    page.get_by_label("Players").fill("")
    (kit / "spells.csv").write_text((kit / "spells.csv").read_text().replace("Kindle,3", "Kindle,three"))
    expect(page.locator("#download")).to_have_text("Mend the errors to print")
    link.click()
    expect(refusal).to_contain_text("The kit has errors")
    expect(page.locator(".piece")).to_have_count(6)
