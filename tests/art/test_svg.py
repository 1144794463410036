import base64
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kitgen.art.bitmaps import read_bitmap
from kitgen.art.library import Pictures
from kitgen.art.svg.links import SvgFile
from kitgen.art.svg.reader import read_shapes
from kitgen.model.face import Image as ImageOp
from kitgen.model.face import flattened
from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from tests.writers.rendering import near, render_drawing

RED, BLUE, WHITE, PINK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (255, 127, 127)
LEFT = '<rect width="20" height="40" fill="red"/>'
ALL = '<rect width="40" height="40" '
STOPS = '<stop offset=".3" stop-color="red"/><stop offset="70%" style="stop-color:blue"/>'
RING = 'd="M0 0H40V40H0zM20 10H38V30H20z"'


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (4, 8), color).save(file, "PNG")
    return file.getvalue()


EMBEDDED = "data:image/png;base64," + base64.b64encode(png("red")).decode()

# Each drawing, with the colours at (10, 20) and (30, 20).
DRAWINGS = {
    "transforms": (f'<g transform="translate(40) scale(-1,1)">{LEFT}</g>', WHITE, RED),
    "rotation": (f'<g transform="rotate(180 20 20)">{LEFT}</g>', WHITE, RED),
    "classes": (
        f"<style>/* a */ .a,.b{{fill:red}} g > #x.a{{fill:#00f}} @font-face{{font-family:x}}</style>{ALL}"
        'class="a" fill="green"/><g><rect id="x" class="a" x="20" width="20" height="40"/></g>',
        RED,
        BLUE,
    ),
    "dark mode": (f"<style>@media (prefers-color-scheme: dark){{rect{{fill:blue}}}}</style>{LEFT}", RED, WHITE),
    "inherited": (
        '<g style="color:rgb(100%,0%,0%)" fill="currentColor"><circle cx="10" cy="20" r="5"/></g>',
        RED,
        WHITE,
    ),
    "opacity": (f'<g opacity=".5">{LEFT}</g><rect x="20" width="50%" height="40" fill="#ff000080"/>', PINK, PINK),
    "hidden": (f'{LEFT}<g display="none"><text>note</text></g>{ALL}visibility="hidden"/>', RED, WHITE),
    "use": (f'<defs><g id="a">{LEFT}</g></defs><use xlink:href="#a" x="20"/>', WHITE, RED),
    "symbol": (
        '<symbol id="a" viewBox="0 0 1 1"><path d="M0 0H9V9H0z"/></symbol><use href="#a" width="20" fill="red"/>',
        RED,
        WHITE,
    ),
    "clip": (f'<clipPath id="c">{LEFT}</clipPath>{ALL}fill="blue" clip-path="url(#c)"/>', BLUE, WHITE),
    "clip with a hole": (
        f'<clipPath id="c"><path clip-rule="evenodd" {RING}/></clipPath>{ALL}fill="red" clip-path="url(#c)"/>',
        RED,
        WHITE,
    ),
    "plain mask": (f'<mask id="m" style="mask-type:alpha">{LEFT}</mask>{ALL}fill="blue" mask="url(#m)"/>', BLUE, WHITE),
    "linear gradient": (f'<linearGradient id="g">{STOPS}</linearGradient>{ALL}fill="url(#g)"/>', RED, BLUE),
    "radial gradient": (
        f'<linearGradient id="s">{STOPS}</linearGradient><radialGradient id="g" href="#s" cx="10" cy="20" r="20" '
        f'gradientUnits="userSpaceOnUse"/>{ALL}fill="url(#g)"/>',
        RED,
        BLUE,
    ),
    "gradient with a hole": (
        f'<linearGradient id="g">{STOPS}</linearGradient><path fill-rule="evenodd" {RING} fill="url(#g)"/>',
        RED,
        WHITE,
    ),
    "pattern": (
        '<pattern id="p" width=".5" height="1"><rect x="5" width="10" height="40" fill="red"/></pattern>'
        f'{ALL}fill="url(#p)"/>',
        RED,
        RED,
    ),
    "dashes": (
        '<path d="M0 20H40" stroke="red" stroke-width="9" stroke-dasharray="20" stroke-dashoffset="20"/>',
        WHITE,
        RED,
    ),
    "stroke under fill": (
        '<path d="M8 0H20V40H8z" fill="red" stroke="blue" stroke-width="9" paint-order="stroke"/>',
        RED,
        WHITE,
    ),
    "embedded image": (f'<image width="40" height="40" preserveAspectRatio="xMinYMin" href="{EMBEDDED}"/>', RED, WHITE),
    "linked image": ('<image x="20" width="20" height="40" xlink:href="the%20sky.png"/>', WHITE, BLUE),
    "variables": (
        f'<style>:root{{--a:red}}</style>{ALL}style="fill:var(--b, blue)"/>'
        '<rect width="20" height="40" fill="var(--a)"/>',
        RED,
        BLUE,
    ),
    "a color for wide screens": (f'{ALL}style="fill:#f00;fill:color(display-p3 1 0 0)"/>', RED, RED),
    "selectors": (
        f'<style>rect:nth-child(2){{fill:red}} [x="20"]{{fill:blue}}</style>{ALL}/>{ALL}x="20"/>',
        RED,
        BLUE,
    ),
    "a swatch along a line": (
        '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
        '<path d="M0 20H20" stroke="url(#g)" stroke-width="9"/>',
        RED,
        WHITE,
    ),
    "a corner past the miter limit": (
        '<path d="M0 17L18 20L0 23" fill="none" stroke="red" stroke-width="6"/>',
        RED,
        WHITE,
    ),
    "a clip that crosses itself": (
        '<clipPath id="c"><path clip-rule="evenodd" d="M0 0H40V40H20V10H38V30H0z"/></clipPath>'
        f'{ALL}fill="red" clip-path="url(#c)"/>',
        RED,
        WHITE,
    ),
    "an image with only a width": (f'<image width="20" href="{EMBEDDED}"/>', RED, WHITE),
    "a faded symbol": (f'<symbol id="a" opacity=".5">{LEFT}</symbol><use href="#a"/>', PINK, WHITE),
    "a switch": (
        f'<switch>{ALL}systemLanguage="de"/>{ALL}requiredExtensions="x"/>{LEFT}{ALL}/></switch>',
        RED,
        WHITE,
    ),
    "editor's notes": (
        f"<sodipodi:namedview/><switch><foreignObject>x</foreignObject>{LEFT}</switch><text/>",
        RED,
        WHITE,
    ),
}


def svg(body, head=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:sodipodi="s"'
    return f'{head}<svg {names} viewBox="0 0 40 40">\n{body}</svg>'


@pytest.fixture
def read(write):
    def read_picture(text):
        files = KitFiles(
            write(
                {
                    "art/a.svg": text,
                    "art/the sky.png": png("blue"),
                    "art/left.svg": svg(LEFT),
                    "art/word.svg": svg(RASTERIZED["text"][0]),
                }
            )
        )
        return Pictures(files, Fonts(files, {}).typefaces).image("art/a.svg")

    return read_picture


def problems_of(read, text):
    with pytest.raises(KitError) as failure:
        read(text)
    return failure.value.problems


@pytest.mark.parametrize("name", DRAWINGS)
def test_drawn_as_a_browser_would(read, name):
    body, left, right = DRAWINGS[name]
    drawing = read(svg(body))
    assert not drawing.notes, "it is drawn by our own reader"
    picture = render_drawing(drawing, 4)
    assert near(picture.getpixel((40, 80)), left) and near(picture.getpixel((120, 80)), right)


# Each drawing that is left to resvg, with what its note says and the same two colours.
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
RASTERIZED = {
    "text": ('<text x="-3" y="45" font-size="70" font-weight="700" fill="red">l</text>', RED, WHITE),
    "a blur": (f'{BLUR}<g style="filter:url(#f)">{LEFT}</g>', RED, WHITE),
    "a blend mode": (
        f'{ALL}fill="#f0f"/><rect width="20" height="40" style="fill:#ff0;mix-blend-mode:multiply"/>',
        RED,
        (255, 0, 255),
    ),
    "mask": (
        f'<mask id="m"><rect width="20" height="40" fill="#808080"/></mask>{ALL}fill="red" mask="url(#m)"/>',
        PINK,
        WHITE,
    ),
    "arrowheads": (
        '<marker id="m" overflow="visible"><circle r="5" fill="context-stroke"/></marker>'
        '<path d="M0 0L30 20" stroke="blue" style="marker-end:url(#m)"/>',
        WHITE,
        BLUE,
    ),
    "along a line": (
        f'<linearGradient id="g">{STOPS}</linearGradient>{ALL}stroke="url(#g)" stroke-width="30"/>',
        (248, 0, 7),
        BLUE,
    ),
    "many tiles": (f'<pattern id="p" width=".0125" height=".0125">{LEFT}</pattern>{ALL}fill="url(#p)"/>', RED, RED),
    "another SVG": ('<image x="20" width="40" height="40" href="left.svg"/>', WHITE, RED),
    "background-color": ('<image width="40" href="word.svg" style="background-color:red"/>', RED, WHITE),
    "unheard-of: 1": (f'<g unheard-of="1">{LEFT}</g>', RED, WHITE),
    "background": (f'<g style="background:red"/><image x="20" width="20" href="the%20sky.png"/>{LEFT}', RED, BLUE),
    "a shadow": (
        f"{BLUR}<style>.a{{--c:hsl(0deg 100% 50%);fill:var(--c);transform:translate(20px,0)}}</style>"
        '<rect class="a" width="20" height="40" filter="url(#f)"/>',
        WHITE,
        RED,
    ),
}


@pytest.mark.parametrize("says", RASTERIZED)
def test_the_rest_is_drawn_by_resvg_with_one_note_at_its_line(read, says):
    body, left, right = RASTERIZED[says]
    drawing = read(svg(body))
    [note] = drawing.notes
    assert (note.severity, note.code, note.file.endswith("a.svg"), note.line) == ("note", "rasterized-svg", True, 2)
    assert says in note.message
    picture = render_drawing(drawing, 4)
    assert near(picture.getpixel((40, 80)), left) and near(picture.getpixel((120, 80)), right)


@pytest.mark.parametrize(
    "body",
    [
        '<foreignObject><div xmlns="h" style="background:conic-gradient(red,blue)"/></foreignObject>',
        '<path d="M0 0H9" stroke="red" vector-effect="non-scaling-stroke"/>',
        '<text y="9" fill="redd">A</text>',
    ],
)
def test_what_resvg_passes_over_is_a_warning(read, body):
    assert [(each.severity, each.code) for each in read(svg(LEFT + body)).notes[1:]] == [("warning", "unsupported-svg")]


def test_a_hidden_layer_needs_no_font_and_no_file(read):
    hidden = '<g style="display:none"><text>漢</text><image href="lost.png"/></g>'
    assert len(read(svg(f'{hidden}<text y="9">A</text>')).notes) == 1


def test_an_icon_needs_no_gradient_that_it_has_lost(write):
    icon = Pictures(KitFiles(write({"icons/a.svg": svg(f'{ALL}fill="url(#lost)"/>')}))).icon("a")
    assert render_drawing(icon).getpixel((20, 20)) == (0, 0, 0)


def test_an_icon_with_a_mesh_gradient_is_drawn_with_a_warning(write):
    body = f'<meshgradient id="g"/>{ALL}fill="url(#g)"/>'
    icon = Pictures(KitFiles(write({"icons/a.svg": svg(body)}))).icon("a")
    assert render_drawing(icon).getpixel((20, 20)) == (0, 0, 0)
    assert [(note.severity, note.code) for note in icon.notes] == [("warning", "unsupported-svg")]


def test_700_gradients_stay_vectors(read):
    tiles = (
        f'<linearGradient id="g{n}">{STOPS}</linearGradient>'
        f'<rect y="{n / 20}" width="40" height="1" fill="url(#g{n})"/>'
        for n in range(700)
    )
    drawing = read(svg("".join(tiles)))
    assert not any(isinstance(op, ImageOp) for op, _ in flattened(drawing.ops))
    assert [render_drawing(drawing).getpixel((x, 20)) for x in (5, 35)] == [RED, BLUE]


def test_size_comes_from_the_view_box_or_else_the_width_and_height(read):
    drawing = read(f'<svg width="9cm" viewBox="10 0 20 40">{LEFT}</svg>')
    assert drawing.size == (20, 40)
    assert [render_drawing(drawing).getpixel((x, 9)) for x in (5, 15)] == [RED, WHITE]
    assert read(f'<svg width="1in" height="48px">{LEFT}</svg>').size == (96, 48)


def test_illustrators_entities_are_read(read):
    head = '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY st0 "fill:blue">]>'
    assert render_drawing(read(svg(f'{ALL}style="&st0;"/>', head))).getpixel((9, 9)) == BLUE


def test_the_digest_follows_a_linked_picture(write):
    files = {"a.svg": svg('<image href="b.png"/>')}
    digests = {Pictures(KitFiles(write(files | {"b.png": png(c)}))).image("a.svg").digest for c in ("red", "blue")}
    assert len(digests) == 2


@pytest.mark.parametrize(
    ("body", "code", "says"),
    [
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "unsupported-svg", "Convert to Text"),
        ("<foreignObject><p>Hello</p></foreignObject>", "unsupported-svg", "web page"),
        (f"<style>g ~ rect{{fill:red}}</style>{LEFT}", "unsupported-svg", "g ~ rect"),
        (f'{ALL}style="filter:url(#f)"/>', "bad-image", "#f"),
        ('<text y="9">A 漢</text>', "missing-glyph", "U+6F22"),
        ('<text y="9">A</text><image href="../../outside.png"/>', "outside-kit", "outside the kit"),
        (f'<filter id="f"><feImage href="../../outside.png"/></filter>{ALL}filter="url(#f)"/>', "outside-kit", "kit"),
        ('<text y="9">A</text><marker><image xlink:href="lost.png"/></marker>', "missing-image", "lost.png"),
        ('<image href="a.svg"/>', "unsupported-svg", "an SVG as an image itself"),
        pytest.param('<image href="left.svg"/>' * 21, "limit", "20 other SVGs", id="inner"),
        ('<use href="other.svg#a"/>', "unsupported-svg", "another file"),
        ('<image href="../../outside.png"/>', "outside-kit", "outside the kit"),
        ('<image href="https://pictures.invalid/a.png"/>', "missing-image", "fetches nothing"),
        ('<image href="lost.png"/>', "missing-image", "lost.png"),
        (f'{ALL}fill="url(#lost)"/>', "bad-image", "#lost"),
        (f'{ALL}fill="redd"/>', "bad-image", "redd"),
        ('<path d="M0 0 L"/>', "bad-image", "L needs 2 numbers"),
        ("<g>", "bad-image", "damaged"),
        ('<g id="a"><use href="#a"/></g>', "limit", "contains itself"),
        (f'<clipPath id="c" clip-path="url(#c)">{LEFT}</clipPath>{ALL}clip-path="url(#c)"/>', "limit", "limit"),
        pytest.param("<g/>" * 20_001, "limit", "20,000 elements", id="many"),
        pytest.param(
            f'<g id="a" class="{"x" * 99_000}"/>' + '<use href="#a"/>' * 200, "limit", "characters", id="long"
        ),
        pytest.param("<g>" * 70 + "</g>" * 70, "limit", "64 levels", id="deep"),
        pytest.param(
            '<g id="a0"/>' + "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9)),
            "limit",
            "counting each reuse",
            id="reuse",
        ),
        (f'<pattern id="p" width="1e-6" height="1e-6">{LEFT}</pattern>{ALL}fill="url(#p)"/>', "limit", "elements"),
    ],
)
def test_what_cannot_be_drawn_is_an_error_at_its_line(read, body, code, says):
    [problem] = problems_of(read, svg(body))
    assert (problem.code, problem.file.endswith("a.svg"), problem.line) == (code, True, 2)
    assert says in f"{problem.message} {problem.hint}"


def test_all_faults_come_in_one_run(read):
    problems = problems_of(read, svg(f'<flowRoot>a</flowRoot>\n<flowRoot>b</flowRoot>\n{ALL}filter="url(#f)"/>'))
    assert [problem.line for problem in problems] == [2, 4]


@pytest.mark.parametrize(
    ("entities", "code"),
    [('<!ENTITY a "x"><!ENTITY b "&a;&a;">', "limit"), ('<!ENTITY b SYSTEM "the sky.png">', "bad-image")],
)
def test_entities_neither_swell_nor_fetch(read, entities, code):
    assert problems_of(read, svg("<desc>&b;</desc>", f"<!DOCTYPE svg [{entities}]>"))[0].code == code


@given(st.sampled_from([body for body, *_ in DRAWINGS.values()]), st.data())
def test_any_changed_value_is_drawn_or_refused(body, data):
    parts = body.split('"')
    for _ in range(2 if len(parts) > 2 else 0):
        value = st.sampled_from(["", "0", "-1", "1e-300", "1e9", "nan", "50%", "url(#g)", "#a", "scale(0)", "none"])
        parts[data.draw(st.sampled_from(range(1, len(parts), 2)))] = data.draw(value)
    try:
        file = SvgFile(svg('"'.join(parts)).encode(), "a.svg", lambda _: read_bitmap(png("red"), "a.png", None))
        assert read_shapes(file).view == (0, 0, 40, 40)
    except KitError as failure:
        assert all(problem.hint for problem in failure.problems)
