import hashlib
import io

import pytest
from PIL import Image, ImageChops

from kitgen.art.library import Pictures
from kitgen.model.face import Path, flattened
from kitgen.sources.files import KitFiles
from kitgen.writers.low_ink import low_ink
from tests.layout.drawing import lay_out
from tests.writers.rendering import near, render

GOLD, RED, BLUE, GREEN = (255, 215, 0), (255, 0, 0), (0, 0, 255), (0, 128, 0)
BLACK, WHITE, CLEAR = (0, 0, 0), (255, 255, 255), (0, 0, 0, 0)
BLEND = (
    '<linearGradient id="g"><stop offset=".3" stop-color="red"/><stop offset=".4" stop-color="blue"/></linearGradient>'
)


def svg(outer, inner, side=12, defs=""):
    """A square with another in its middle."""
    third = side / 3
    shapes = f'<path d="M0 0h{side}v{side}H0z" {outer}/><path d="M{third} {third}h{third}v{third}H{third}z" {inner}/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{defs}{shapes}</svg>'


def png(outer, inner):
    picture = Image.new("RGBA", (60, 60), outer)
    picture.paste(inner, (20, 20, 40, 40))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def face_with(write, icon, box, around="color: green"):
    root = write({"icons/own.png" if isinstance(icon, bytes) else "icons/own.svg": icon})
    laid = lay_out(root, f"size: 20x20\nsafe: 0\nfront: {{{around}, align: start, column: [{box}]}}")
    assert not laid.problems
    return laid.leaves[0].front


def edge_and_middle(face, left=0):
    """Of an icon of 9 mm at the top of the face."""
    picture = render(face, 8)
    return picture.getpixel((8 * left + 10, 36)), picture.getpixel((8 * left + 36, 36))


def are_near(found, expected):
    return all(near(*pair) for pair in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("icon", "expected"),
    [
        (svg('fill="gold"', 'fill="red"'), (GOLD, RED)),
        (svg('fill="blue"', 'fill="white"'), (BLUE, WHITE)),
        (svg('fill="currentColor"', 'fill="red"'), (GREEN, RED)),
        (svg('fill="url(#g)"', 'fill="none"', defs=BLEND), (RED, BLUE)),
        (svg('fill="blue"', 'fill="blue"'), (GREEN, GREEN)),
        (svg('fill="#231f20"', 'fill="black"'), (GREEN, GREEN)),
        (svg("", 'fill="#fff"'), (GREEN, WHITE)),
        (svg("", 'fill="#fff"', side=512), (WHITE, GREEN)),
        (svg('fill="#fff"', "", side=512), (WHITE, GREEN)),
        (png(GOLD, RED), (GOLD, RED)),
        (png(CLEAR, GOLD), (WHITE, GOLD)),
        (png(CLEAR, BLACK), (WHITE, GREEN)),
        (png(CLEAR, WHITE), (WHITE, GREEN)),
        (png(BLACK, WHITE), (GREEN, WHITE)),
    ],
    ids=range(14),
)
def test_an_icon_in_text_has_its_own_colors_or_the_texts(write, icon, expected):
    face = face_with(write, icon, "{text: ':own:', font_size: 9mm, line_height: 1}")
    assert are_near(edge_and_middle(face), expected)


@pytest.mark.parametrize("icon", [svg('fill="gold"', 'fill="red"'), png(GOLD, RED)], ids=["svg", "png"])
@pytest.mark.parametrize("box", ["icon: own, size: 9", "pips: 1, mark: own, mark_size: 9"])
def test_only_a_boxs_own_color_makes_an_icon_one_color(write, icon, box):
    face = face_with(write, icon, f"{{{box}}}")
    assert are_near(edge_and_middle(face), (GOLD, RED))
    assert are_near(edge_and_middle(low_ink(face)), (GOLD, RED))
    assert are_near(edge_and_middle(face_with(write, icon, f"{{{box}, color: blue}}")), (BLUE, BLUE))


def test_an_empty_pip_is_faded(write):
    face = face_with(write, png(GOLD, RED), "{pips: 1, of: 2, mark: own, mark_size: 9, gap: 1}")
    assert near(edge_and_middle(face, left=10)[1], (255, 191, 191))


def test_a_white_bitmap_icon_turns_dark_in_low_ink(write):
    face = face_with(write, png(CLEAR, BLACK), "{icon: own, size: 9}", "color: white, background: black")
    assert are_near(edge_and_middle(face), (BLACK, WHITE))
    assert are_near(edge_and_middle(low_ink(face)), (WHITE, BLACK))


def test_an_icons_digest_is_that_of_its_file(write):
    icon = svg('fill="currentColor"', "")
    assert (
        Pictures(KitFiles(write({"icons/a.svg": icon}))).icon("a").digest == hashlib.sha256(icon.encode()).hexdigest()
    )


BLUR = '<filter id="f"><feGaussianBlur stdDeviation="0.01"/></filter>'
FADE = BLEND.replace("blue", "currentColor")


@pytest.mark.parametrize(
    "icon",
    [
        svg('fill="url(#g)"', 'fill="none"', defs=FADE),
        svg('fill="red" filter="url(#f)"', 'fill="currentColor"', defs=BLUR),
    ],
    ids=["gradient", "rasterized"],
)
def test_current_color_is_the_texts_in_any_colored_icon(write, icon):
    layout = "size: 20x20\nsafe: 0\nfront: {color: green, align: start, column: [{icon: own, size: 9}]}"
    face = lay_out(write({"icons/own.svg": icon}), layout).leaves[0].front
    assert are_near(edge_and_middle(face), (RED, GREEN))


def outline_bounds(write, icon):
    """Of the green outline round an icon in a text, in tenths of a millimetre."""
    text = "{text: ':own:', font_size: 8mm, color: white, text_outline: 1mm lime}"
    picture = render(face_with(write, icon, text, "padding: 4"), 10)
    red, green, _ = picture.split()
    return ImageChops.subtract(green, red).point(lambda level: level > 200).getbbox()


CLIP = '<clipPath id="c"><path d="M0 0h12v12H0z"/></clipPath>'
STRAY = '<path d="M-9 0h30v12H-9z" %s/>'


@pytest.mark.parametrize(
    ("icon", "alike"),
    [
        (png(WHITE, WHITE), svg("", "")),
        (svg("", "", defs=STRAY % ""), svg("", "")),
        (png(RED, BLUE), svg('fill="red"', 'fill="blue"')),
        (svg('fill="url(#g)"', 'fill="none"', defs=BLEND), svg('fill="red"', 'fill="blue"')),
        (svg('fill="none"', "", defs=CLIP + STRAY % 'fill="red" clip-path="url(#c)"'), svg('fill="red"', "")),
    ],
    ids=["bitmap", "past its artboard", "colored bitmap", "gradient", "clipped"],
)
def test_a_texts_outline_follows_what_shows_of_any_icon(write, icon, alike):
    found = outline_bounds(write, icon)
    assert found == pytest.approx(outline_bounds(write, alike), abs=2)


def test_a_heavy_icons_outline_is_shared_too(write):
    zigzag = f'<path d="M0 0{"l.05 9l.05 -9" * 110}z"/>'
    face = face_with(write, svg('fill="none"', "", defs=zigzag), "{text: ':own:', text_outline: 0.3mm red}")
    for each in (face, low_ink(face)):
        paths = [op for op, _ in flattened(each.ops, with_shared=False) if isinstance(op, Path)]
        assert all(len(path.outline.segments) < 200 for path in paths)


@pytest.mark.parametrize("outer", ['fill="currentColor"', 'fill="none" stroke="white"'])
def test_a_colored_icons_white_part_does_not_vanish_in_low_ink(write, outer):
    face = face_with(write, svg(outer, 'fill="red"'), "{icon: own, size: 9}", "color: white, background: navy")
    picture = render(low_ink(face), 16)
    assert near(picture.getpixel((72, 72)), RED) and near(picture.getpixel((110, 72)), WHITE)
    assert min(picture.getpixel((x, 72))[0] for x in range(138, 146)) < 150
