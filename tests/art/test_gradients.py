import pytest
from PIL import ImageChops

from kitgen.art.svg import gradients
from kitgen.art.svg.gradients import Stop, gradient
from kitgen.model.colors import Color
from kitgen.model.face import Face, Group, Image, Shading, flattened
from kitgen.model.geometry import Rect, rectangle
from kitgen.model.sizes import Size
from tests.writers.rendering import render

RED, BLUE = Color(255, 0, 0), Color(0, 0, 255)
SMOOTH = [Stop(0.1, RED, 1), Stop(0.5, Color(255, 255, 0), 1), Stop(0.9, BLUE, 1)]
SIZE, BOX = Size(60, 40), Rect(5, 5, 50, 30)


def kind_of(paint):
    ((op, _),) = flattened([paint])
    return type(op)


@pytest.mark.parametrize(
    ("tag", "settings", "stops"),
    [
        ("linearGradient", {}, SMOOTH),
        ("linearGradient", {"x1": "80%", "y2": "70%", "x2": "20%", "gradientTransform": "rotate(20)"}, SMOOTH),
        ("linearGradient", {}, SMOOTH[:1]),
        ("radialGradient", {}, SMOOTH),
        ("radialGradient", {"gradientUnits": "userSpaceOnUse", "cx": "20", "r": "25", "fr": "8"}, SMOOTH),
    ],
)
def test_a_plain_gradient_is_a_shading_that_looks_like_its_bitmap(tag, settings, stops, monkeypatch):
    vector = gradient(tag, settings, stops, BOX, SIZE)
    monkeypatch.setattr(gradients, "_is_a_shading", lambda *_: False)
    bitmap = gradient(tag, settings, stops, BOX, SIZE)
    assert (kind_of(vector), kind_of(bitmap)) == (Shading, Image)
    one, other = (render(Face(SIZE, (Group((paint,), clip=rectangle(BOX)),)), 8) for paint in (vector, bitmap))
    assert max(most for _, most in ImageChops.difference(one, other).getextrema()) < 16


@pytest.mark.parametrize(
    ("tag", "settings", "stops"),
    [
        ("linearGradient", {}, [Stop(0, RED, 1), Stop(1, BLUE, 0.5)]),
        ("linearGradient", {}, [Stop(0.5, RED, 1), Stop(0.5, BLUE, 1)]),
        ("linearGradient", {"spreadMethod": "reflect", "x2": "30%"}, SMOOTH),
        ("radialGradient", {"fx": "30%"}, SMOOTH),
    ],
    ids=["see-through", "hard edge", "repeating", "off centre"],
)
def test_one_that_no_shading_shows_truly_is_a_bitmap(tag, settings, stops):
    assert kind_of(gradient(tag, settings, stops, BOX, SIZE)) is Image
