import pytest

from kitgen.model.face import Shading, flattened
from kitgen.writers.exports.cmyk import Inks
from kitgen.writers.low_ink import low_ink
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.layout.drawing import lay_out
from tests.writers.rendering import ink, near, render

RED, BLUE, WHITE, PURPLE = (255, 0, 0), (0, 0, 255), (255, 255, 255), (127, 0, 127)


def face_of(root, box, bleed=0):
    laid = lay_out(root, f"size: 100x100mm\nfront: {box}", "{name: Fox, tone: blue}", bleed=bleed)
    assert not laid.problems
    return laid.leaves[0].front


@pytest.mark.parametrize(
    ("angle", "start", "end"),
    [("", (50, 0), (50, 99)), (0, (50, 99), (50, 0)), (90, (0, 50), (99, 50)), (-45, (99, 99), (0, 0))],
)
def test_it_runs_as_in_css(tmp_path, angle, start, end):
    face = face_of(tmp_path, f'{{background: {{gradient: [red, "{{{{ tone }}}}"], angle: "{angle}"}}}}')
    assert [type(op) for op, _ in flattened(face.ops)] == [Shading]
    picture = render(face)
    assert all(near(picture.getpixel(at), color) for at, color in [(start, RED), ((50, 50), PURPLE), (end, BLUE)])


@pytest.mark.parametrize("clear", ["none", '"#0000ff00"'])
def test_what_lies_beneath_shows_through(tmp_path, clear):
    over = f"{{size: 100mm, background: {{gradient: [{clear}, blue, {clear}], angle: 90}}}}"
    face = face_of(tmp_path, f"{{background: red, stack: [{over}]}}")
    picture = render(face)
    colors = {0: RED, 25: PURPLE, 50: BLUE, 75: PURPLE, 99: RED}
    assert all(near(picture.getpixel((x, 50)), color) for x, color in colors.items())
    for_press = write_pdf([face_page(face)], title="", convert=Inks())
    assert b"DeviceRGB" not in for_press
    red, _, blue = rasterize(for_press, dpi=25.4).getpixel((0, 50))
    assert red > 200 > 60 > blue


def test_it_is_rounded_and_goes_on_into_the_bleed_with_no_seam(tmp_path):
    band = '{height: 40mm, radius: 0 0 9mm 9mm, background: {gradient: ["#ff000080", "#0000ff80"], angle: 90}}'
    face = face_of(tmp_path, f"{{column: [{band}]}}", bleed=3)
    picture = rasterize(write_pdf([face_page(face, 3)], title=""), dpi=254)
    assert all(near(picture.getpixel((x, y)), (255, 127, 127), 3) for x in range(40) for y in (0, 30, 200))
    assert near(picture.getpixel((1059, 0)), (127, 127, 255))
    assert picture.getpixel((35, 425)) == WHITE


def test_low_ink_pales_it_and_keeps_what_stands_on_it(tmp_path):
    marks = "[{text: Fox, color: white, font_size: 60pt}, {shape: circle, size: 3mm, fill: black}]"
    face = face_of(tmp_path, f"{{padding: 9, background: {{gradient: [navy, teal]}}, column: {marks}}}")
    saved = low_ink(face)
    assert ink(render(saved)) < 0.4 * ink(render(face))
    _, text, dot = (op for op, _ in flattened(saved.ops))
    assert text.color.luminance < 0.2 and dot.fill.luminance < 0.2


def test_every_part_of_it_is_in_the_look(tmp_path):
    gradients = ["[red, blue]", "[blue, red]", '[red, "#0000ff80"]', "[red, blue], angle: 0", "[red, blue, blue]"]
    assert len({face_of(tmp_path, f"{{background: {{gradient: {each}}}}}").look for each in gradients}) == 5


@pytest.mark.parametrize(
    ("background", "says"),
    [
        ("{gradient: [red]}", "2 to 32 colors"),
        ("{gradient: red}", "2 to 32 colors"),
        ("[red, blue]", "{gradient: [navy, teal], angle: 90}"),
        ("{gradient: [red, bleu]}", "bleu"),
        ('{gradient: [red, ""]}', "blank"),
        ("{gradient: [none, none]}", "not none"),
        ("{gradient: [red, blue], angel: 9}", "angel"),
        ("{gradient: [red, blue], angle: left}", "not a number"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, background, says):
    [problem] = lay_out(tmp_path, f"size: poker\nfront: {{background: {background}}}").problems
    assert (problem.code, problem.line) == ("bad-value", 2)
    assert says in f"{problem.message} {problem.hint}"
