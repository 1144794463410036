import io
import re
from pathlib import Path

import pdfplumber
import pytest

from kitgen.kit.load import load_kit
from kitgen.layout.engine import Engine, Setup
from kitgen.model.sizes import Size
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize

ROOT = Path(__file__).parents[2]
FLOOD = ROOT / "tests/kits/flood"
WATER = (0xA5, 0xD0, 0xEE)


def lay_out(folder, deck="maps", bleed=0):
    kit = load_kit(folder)
    assert [problem for problem in kit.problems if problem.severity == "error"] == []
    piece = next(piece for piece in kit.pieces if piece.deck.id == deck)
    return Engine(kit.files, kit.variables).lay_out(piece, None, Setup(Size(200, 280), bleed), with_hash=True)


@pytest.fixture(scope="module")
def riverside():
    return lay_out(FLOOD)


def pdf_of(laid_out, bleed=0):
    return write_pdf([face_page(laid_out.leaves[0].front, bleed)], title="Map")


def text_of(laid_out):
    with pdfplumber.open(io.BytesIO(pdf_of(laid_out))) as pdf:
        return "".join(char["text"] for char in pdf.pages[0].chars).replace(" ", "")


@pytest.fixture
def flood(tmp_path):
    """The flood kit, with one text of one file replaced."""

    def changed(old="", new="", file="maps.yaml"):
        for path in FLOOD.glob("*.yaml"):
            text = path.read_text(encoding="utf-8")
            assert path.name != file or old in text
            (tmp_path / path.name).write_text(text.replace(old, new) if path.name == file else text, encoding="utf-8")
        return tmp_path

    return changed


@pytest.fixture
def own_layout(tmp_path):
    def with_layout(layout):
        (tmp_path / "layouts").mkdir()
        (tmp_path / "layouts/board.yaml").write_text(layout, encoding="utf-8")
        (tmp_path / "boards.csv").write_text("name\nHades\n", encoding="utf-8")
        kit = "format: 1\ntitle: Underworld\ndecks:\n  boards: {data: boards.csv, layout: board}\n"
        (tmp_path / "kit.yaml").write_text(kit, encoding="utf-8")
        return lay_out(tmp_path, "boards")

    return with_layout


def test_a_sparse_map_prints_every_name_and_a_legend_of_what_it_has(riverside):
    assert (riverside.problems, riverside.tile, riverside.leaves[0].front.size) == ((), True, (420, 297))
    text = text_of(riverside)
    for name in ("Riverside", "TheWeir", "OldBridge", "School", "Waterworks", "RiverAsh", "HIGHSTREET", "TheMeadow"):
        assert name in text
    assert "RoadWaterParkCrisislocation" in text
    assert "Highway" not in text


def test_the_same_map_gives_the_same_bytes(riverside):
    assert pdf_of(lay_out(FLOOD)) == pdf_of(riverside)


def test_a_river_starts_at_its_point_and_runs_on_through_the_bleed():
    picture = rasterize(pdf_of(lay_out(FLOOD, bleed=3), 3), 0, dpi=25.4).convert("RGB")
    assert picture.getpixel((0, 3 + round(297 * 0.45))) == picture.getpixel((4, 3 + round(297 * 0.45))) == WATER


def test_the_theme_colors_the_map(flood, riverside):
    recolored = lay_out(flood("print:", 'theme:\n  map: {water: "#ff0000"}\nprint:', "kit.yaml"))
    assert rasterize(pdf_of(recolored), 0, dpi=25.4).convert("RGB").getpixel((2, 134)) == (255, 0, 0)
    assert recolored.hash != riverside.hash


def test_a_bad_theme_color_is_an_error(flood):
    problems = load_kit(flood("print:", "theme:\n  map: {tree: greenish}\nprint:", "kit.yaml")).problems
    assert [(each.code, each.location.line, '"greenish"' in each.message) for each in problems] == [
        ("bad-color", 4, True)
    ]


def test_the_printed_target_number_follows_the_rules(flood):
    assert "Recover(TN2)" in text_of(lay_out(flood("  minutes: 20", "  recover_tn: 2", "kit.yaml")))


@pytest.mark.parametrize(("old", "new"), [("[70, 48]", "[70, 49]"), ("[62, 32]", "[62, 33]"), ("Ash", "Elm")])
def test_any_change_to_a_map_changes_its_hash(flood, riverside, old, new):
    assert lay_out(flood(old, new)).hash != riverside.hash


def test_overlapping_slots_are_a_warning_at_the_later_one(flood):
    folder = flood("at: [62, 32]}", "at: [62, 32], slot: [75, 25]}")
    maps = folder / "maps.yaml"
    maps.write_text(maps.read_text().replace("at: [85, 66]}", "at: [85, 66], slot: [85, 25]}"))
    (problem,) = lay_out(folder).problems
    assert (problem.severity, problem.code) == ("warning", "slot-overlap")
    assert (Path(problem.file).name, problem.line) == ("maps.yaml", 9)
    assert problem.message.endswith('the slot of "Waterworks" overlaps the slot of "School" by 25 x 127 mm')


def test_a_name_with_no_room_is_a_warning_at_its_line(flood):
    (problem,) = lay_out(flood("[[38, 100], [40, 40], [62, 0]]", "[[50, 50], [51, 50]]")).problems
    assert (problem.code, problem.line) == ("hidden-label", 12)
    assert '"High Street"' in problem.message


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("kind: river", "kind: rivver", "river"),
        ("[[0, 45], [35, 55], [70, 48], [100, 58]]", "[[0, 45]]", "two or more"),
        ("[35, 55]", "[135, 55]", "0 to 100"),
    ],
)
def test_a_mistake_in_a_feature_is_an_error_at_its_line(flood, old, new, says):
    (problem,) = [problem for problem in load_kit(flood(old, new)).problems if problem.severity == "error"]
    assert problem.line == 11
    assert says in problem.message + problem.hint


def test_the_manuals_map_box_works_without_a_game(own_layout):
    example = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/maps.md").read_text(encoding="utf-8"), re.DOTALL)[-1]
    laid_out = own_layout(example)
    assert laid_out.problems == ()
    assert text_of(laid_out) == "TheStyxFerryUnderworld"


@pytest.mark.parametrize(
    ("keys", "code", "says"),
    [
        ("features: river", "bad-value", "list of features"),
        ("features: [{kind: moat, points: [[0, 0], [9, 9]]}]", "bad-value", '"moat"'),
        ("features: [{kind: road}]", "bad-value", "two or more points"),
        ("locations: [{at: [1, 2, 3]}]", "bad-value", "not a point"),
        ("insets: [title]", "bad-value", "names"),
        (f"locations: [{'{name: A}, ' * 41}]", "limit", "40 locations"),
        (f"features: [{{kind: road, points: [{'[1, 2], ' * 3001}]}}]", "limit", "3,000 points"),
        (f"features: [{{kind: road, points: [{'[0, 0], [99, 0], ' * 80}]}}]", "limit", "150 times across"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_map_box_is_an_error(own_layout, keys, code, says):
    (problem,) = own_layout(f"size: a5\nfront:\n  map:\n    {keys}\n").problems
    assert (problem.code, problem.line) == (code, 4)
    assert says in problem.message
