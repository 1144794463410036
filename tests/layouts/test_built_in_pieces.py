"""Tokens, tiles, standees, boards and boxes, as a kit names them: what is printed, reported and exported."""

import json

import pdfplumber
import pytest
from click.testing import CliRunner

import kitgen
from kitgen.cli.main import main

FILES = {
    "pieces.csv": "name,icon,value\nQueen,crown,37\n",
    "rules.md": "Play.",
    "layouts/plain.yaml": "front: {background: red}",
    "layouts/board.yaml": "{size: 300x220mm, tile: true, front: {background: red}}",
}
CARDS = "cards: {data: pieces.csv, layout: plain}"


@pytest.fixture
def kit_of(write):
    def make(*decks):
        return write(FILES | {"kit.yaml": "format: 1\ntitle: Test\ndecks:\n  " + "\n  ".join(decks)})

    return make


def letters_in(path):
    with pdfplumber.open(path) as pdf:
        return "".join(each["text"] for page in pdf.pages for each in page.chars).replace(" ", "")


@pytest.mark.parametrize("layout", ["round-token", "hex-tile", "standee", "standee, size: 16x64mm"])
@pytest.mark.usefixtures("blank_plan")
def test_a_value_beside_an_icon_is_on_each_side_that_shows_the_icon(kit_of, tmp_path, layout):
    built = kitgen.build(kit_of(f"pieces: {{data: pieces.csv, layout: {layout}}}"), tmp_path / "out")
    assert built.problems == ()
    assert letters_in(built.folder / "pieces.pdf").count("37") == (1 if layout == "hex-tile" else 2)


@pytest.mark.parametrize(
    ("size", "code", "hint"), [("50x50mm", "uneven-hexagon", "43.3 x 50 mm"), ("20mm", "bad-value", "20x20mm")]
)
def test_a_wrong_size_is_reported_at_the_deck(kit_of, size, code, hint):
    [problem] = kitgen.check(kit_of(f"pieces: {{data: pieces.csv, layout: hex-tile, size: {size}}}"))
    assert (problem.code, problem.file.endswith("kit.yaml"), problem.line) == (code, True, 4)
    assert hint in problem.hint


def test_a_die_on_a_deck_is_sent_to_its_layout(kit_of):
    [problem] = kitgen.check(kit_of("pieces: {data: pieces.csv, layout: plain, cut: circle}"))
    assert (problem.code, problem.hint) == ("unknown-key", 'put "cut" in the deck\'s layout, a file in layouts/')


def test_a_boards_caption_names_it_once(kit_of, tmp_path):
    built = kitgen.build(kit_of("board: {data: none, layout: board}"), tmp_path / "out")
    assert letters_in(built.folder / "board.pdf").count("Board") == built.files[1].sheets == 2


@pytest.mark.parametrize(
    ("to", "deck"), [("cutter", "{document: rules.md, size: a6, booklet: true}"), ("tts", "{holds: cards}")]
)
def test_an_export_skips_what_it_could_not_fold(kit_of, tmp_path, to, deck):
    kit = kit_of(CARDS, f"folded: {deck}")
    result = CliRunner().invoke(main, ["export", str(kit), "--to", to, "-o", str(tmp_path / "out")])
    assert (result.exit_code, 'deck "folded" is skipped' in result.output) == (0, True)
    files = json.loads((tmp_path / "out/manifest.json").read_text())["files"]
    assert {file["deck"] for file in files} - {None} == {"cards"}


@pytest.mark.parametrize(("layout", "count"), [("plain", "1CARD"), ("hex-tile", "1PIECE")])
def test_a_box_names_what_it_holds_and_the_guide_says_how_to_make_it(kit_of, tmp_path, layout, count):
    decks = [
        f"held: {{data: pieces.csv, layout: {layout}}}",
        "box: {holds: held}",
        "board: {data: none, layout: board}",
    ]
    built = kitgen.build(kit_of(CARDS, *decks), tmp_path / "out", paper="letter", sides="fold")
    assert count in letters_in(built.folder / "box.pdf")
    assert (built.files[0].pages, "slits" in letters_in(built.folder / "print-plan.pdf")) == (2, True)
