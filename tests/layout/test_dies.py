"""`cut` and `folds`: the die on a face, its bleed, its safe zone, and what is refused."""

import math

import pytest
from PIL import Image, ImageDraw

from kitgen.model.polygons import lines_of
from kitgen.writers.low_ink import low_ink
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.layout.drawing import fills, lay_out

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
ROUND = "size: 30x30mm\ncut: circle\n"


def colors_of(face):
    """Gives the color at a point of the face."""
    picture = rasterize(write_pdf([face_page(face, 5)], title=""), dpi=127)
    return lambda x, y: picture.getpixel((int((x + 5) * 5), int((y + 5) * 5)))


def ring(face, radius):
    at = colors_of(face)
    return {at(15 + radius * math.cos(step / 8), 15 + radius * math.sin(step / 8)) for step in range(50)}


def test_a_die_may_be_computed_and_the_back_s_is_its_mirror_image(tmp_path):
    layout = """
        size: "{{ wide }}x20mm"
        cut: "M0 0 H{{ kit.piece.width }} L0 20 Z"
        folds: ["M{{ wide / 4 }} 0 v10", "{{ '' }}"]
        front: {background: red}
        back: {background: blue}
    """
    ((front, back),) = lay_out(tmp_path, layout, "wide: 40").leaves
    assert lines_of(front.die.cut) == (((0, 0), (40, 0), (0, 20), (0, 0)),)
    assert lines_of(back.die.cut) == (((40, 0), (0, 0), (40, 20), (40, 0)),)
    assert [lines_of(fold) for fold in back.die.folds] == [(((30, 0), (30, 10)),)]
    assert (colors_of(back)(37, 15), colors_of(back)(3, 15)) == (BLUE, WHITE)
    assert low_ink(front).die == front.die


def test_text_that_goes_on_to_the_back_gets_the_back_s_die(tmp_path):
    layout = "size: 40x20mm\ncut: M0 0 H40 V20 H2 Z\nfront: {padding: 5mm, text: '{{ name }}', overflow: back}"
    ((front, back),) = lay_out(tmp_path, layout, f"name: {'word ' * 11}").leaves
    assert back.die == front.die.from_behind(front.size)


def test_the_hash_follows_the_die(tmp_path):
    dies = ["", "cut: circle", "cut: rounded 2mm", "cut: rounded 3mm", "folds: [M0 5 H30]", "folds: [M0 6 H30]"]
    hashes = [lay_out(tmp_path, f"size: 30x30mm\nfront: {{width: 100%}}\n{die}").hash for die in [*dies, "cut: none"]]
    assert len(set(hashes)) == len(dies) and hashes[-1] == hashes[0]


@pytest.mark.parametrize(
    "front",
    [
        "{background: red}",
        "{shape: circle, fill: red}",
        "{background: blue, border: 0.5mm red, radius: 15mm}",
        "{background: {gradient: [red, red]}, radius: 15mm}",
        "{image: round.png}",
    ],
)
def test_a_round_token_has_a_ring_of_bleed(tmp_path, front):
    picture = Image.new("RGBA", (600, 600), (*RED, 0))
    ImageDraw.Draw(picture).ellipse((0, 0, 599, 599), RED)
    picture.save(tmp_path / "round.png")
    face = lay_out(tmp_path, f"{ROUND}front: {front}", bleed=2).leaves[0].front
    assert ring(face, 15.4) == ring(face, 16.6) == {RED}
    assert ring(face, 17.4) == {WHITE}


def test_each_color_bleeds_straight_out_from_where_it_touches_the_cut(tmp_path):
    layout = """
        size: 40x40mm
        cut: M0 0 H20 V20 H40 V40 H0 Z
        front: {background: blue, stack: [{background: red, size: 10mm, anchor: top-left, offset: [10, 5]}]}
    """
    at = colors_of(lay_out(tmp_path, layout, bleed=3).leaves[0].front)
    assert [at(22, y) for y in (4.5, 5.5, 14.5, 15.5)] == [BLUE, RED, RED, BLUE]
    assert (at(-2.5, -2.5), at(30, 18), at(30, 10)) == (BLUE, BLUE, WHITE)


def test_a_card_with_rounded_corners_has_square_bleed(tmp_path):
    at = colors_of(
        lay_out(tmp_path, "size: 30x30mm\ncut: rounded 6mm\nfront: {background: red}", bleed=1).leaves[0].front
    )
    assert at(-0.7, -0.7) == at(30.7, 30.7) == RED


@pytest.mark.parametrize(
    ("box", "codes"),
    [
        ("text: Fox, anchor: center", []),
        ("text: 'i<br>a long middle line<br>i', anchor: center, text_align: center, font_size: 8pt", []),
        ("text: Fox, anchor: top-left, offset: [5, 5]", ["unsafe-text"]),
        ("text: Fox, anchor: top-left, offset: [1, 1]", ["overflow"]),
    ],
)
def test_text_is_held_to_the_die(tmp_path, box, codes):
    laid = lay_out(tmp_path, f"{ROUND}front: {{stack: [{{{box}}}]}}")
    assert [problem.code for problem in laid.problems] == codes


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("cut: M0 0 H30 V30", "starts at (0, 0) but ends at (30, 30)"),
        ("cut: M0 0 H10 V10 Z M20 20 H30 V30 Z", "has 2 parts"),
        ("cut: M0 0 L30 30 V0 L0 30 Z", "crosses itself"),
        ("cut: M15 0 L24 30 L0 11 H30 L6 30 Z", "crosses itself"),
        ("cut: M0 0 H30 Z", "encloses next to nothing"),
        ("cut: M0 0", "encloses next to nothing"),
        ("cut: M0 0 H35 V30 Z", "runs 5 mm outside"),
        ('cut: "M0 0 H{{ 10 + 20 }} V30"', "ends at (30, 30)"),
        ("cut: hexagone", "neither a shape nor an SVG path"),
        ("cut: rounded", "needs the radius"),
        ("cut: [circle]", "takes one value"),
        ("folds: [M0 40 H30]", "runs 10 mm outside"),
        ("folds: [M5 5]", "draws no line"),
        ("folds: [across]", "is not a path"),
    ],
)
def test_a_bad_die_is_an_error_at_its_line(tmp_path, line, words):
    (problem,) = lay_out(tmp_path, f"size: 30x30mm\n{line}\nfront: {{background: red}}").problems
    assert (problem.severity, problem.location.line) == ("error", 2)
    assert words in problem.message


def test_a_slit_is_no_crossing_and_an_uneven_hexagon_is_pointed_out(tmp_path):
    assert not lay_out(tmp_path, "size: 30x30mm\ncut: M0 0 H15 V8 V0 H30 V30 H0 Z\nfront: {background: red}").problems
    (problem,) = lay_out(tmp_path, "size: 50x50mm\ncut: hexagon\nfront: {background: red}").problems
    assert (problem.code, problem.hint) == ("uneven-hexagon", "make it 43.3 x 50 mm, or write the cut as a path")


def test_a_six_sided_polygon_fills_its_box(tmp_path):
    laid = lay_out(tmp_path, "size: 50x43.3mm\nfront: {stack: [{shape: polygon, sides: 6, rotate: 90}]}")
    assert fills(laid.leaves[0].front) == [(0, 0, 50, 43.3)]
