import pytest
from PIL import ImageChops

from kitgen.model.face import Face, Shading, flattened
from kitgen.model.sizes import Size
from tests.art.random_svgs import SCALE, by_resvg, read_ours
from tests.writers.rendering import render

SMOOTH = (
    '<stop offset=".1" stop-color="red"/><stop offset=".5" stop-color="#ff0"/><stop offset=".9" stop-color="blue"/>'
)
FADING = '<stop offset=".2" stop-color="red"/><stop offset=".8" stop-color="blue" stop-opacity=".2"/>'


def painted(tag, settings, stops):
    shape = '<rect x="5" y="10" width="30" height="20" fill="url(#g)"/>'
    gradient = f'<{tag} id="g" {settings}>{stops}</{tag}>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{gradient}{shape}</svg>'


@pytest.mark.parametrize(
    ("tag", "settings", "stops"),
    [
        ("linearGradient", "", SMOOTH),
        ("linearGradient", 'x1="80%" y2="70%" x2="20%" gradientTransform="rotate(20)"', SMOOTH),
        ("linearGradient", "", SMOOTH + '<stop offset=".9" stop-color="blue"/>'),
        ("linearGradient", "", FADING),
        ("radialGradient", "", SMOOTH),
        ("radialGradient", "", FADING),
        ("radialGradient", 'gradientUnits="userSpaceOnUse" cx="15" r="25" fr="8"', SMOOTH),
    ],
)
def test_a_plain_gradient_is_a_shading_that_looks_as_resvg_draws_it(tag, settings, stops):
    text = painted(tag, settings, stops)
    ops = tuple(read_ours(text).ops)
    assert [type(op) for op, _ in flattened(ops)] == [Shading]
    difference = ImageChops.difference(render(Face(Size(40, 40), ops), SCALE), by_resvg(text))
    assert max(most for _, most in difference.crop((31, 61, 209, 179)).getextrema()) < 16


@pytest.mark.parametrize(
    ("tag", "settings", "stops", "says"),
    [
        ("linearGradient", "", '<stop offset=".5" stop-color="red"/><stop offset=".5"/>', "hard edge"),
        ("linearGradient", 'spreadMethod="reflect" x2="30%"', SMOOTH, "repeats"),
        ("linearGradient", 'x2="0"', SMOOTH, "no length"),
        ("radialGradient", 'fx="30%"', SMOOTH, "off center"),
    ],
)
def test_one_that_no_shading_shows_truly_is_left_to_resvg(tag, settings, stops, says):
    assert says in read_ours(painted(tag, settings, stops)).inexact.what
