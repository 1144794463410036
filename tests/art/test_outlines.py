import re

import pytest
import svgelements
from hypothesis import given
from hypothesis import strategies as st

from kitgen.art.lucide_icons import lucide_names, lucide_svg
from kitgen.art.outlines import parse_outline


def test_relative_and_repeated_commands():
    assert parse_outline("m1,1 2 0v2h-2zl.5.5").segments == (
        *(("M", 1, 1), ("L", 3, 1), ("L", 3, 3), ("L", 1, 3), ("Z",)),
        *(("M", 1, 1), ("L", 1.5, 1.5)),
    )


def test_smooth_curves_mirror_the_last_control():
    assert parse_outline("M0 0C0 1 2 1 2 0s2-1 2 0").segments[2] == ("C", 2, -1, 4, -1, 4, 0)
    assert parse_outline("M0 0Q3 3 6 0T12 0").segments[2] == ("C", 8, -2, 10, -2, 12, 0)


def test_icons_agree_with_another_reader():
    icons = [lucide_svg(name).decode() for name in lucide_names()[::12]]
    paths = [d for icon in icons for d in re.findall(r' d="([^"]+)"', icon)]
    for d in [*paths, "M0 0a10 4 30 1 0 5 5", "M0 0A1 2 -70 0110 0"]:
        x, y, points = 0, 0, []
        for kind, *v in parse_outline(d).segments:
            for t in [step / 20 for step in range(21)] if kind == "C" else []:
                weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                points.append(
                    [sum(w * p for w, p in zip(weights, axis, strict=True)) for axis in ((x, *v[::2]), (y, *v[1::2]))]
                )
            x, y = v[-2:] or (x, y)
            points.append((x, y))
        xs, ys = zip(*points, strict=True)
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(svgelements.Path(d).bbox(), abs=0.03), d


@pytest.mark.parametrize(
    ("d", "says"),
    [
        ("L1 1", "starts with M"),
        ("M0 0 L5", 'L needs 2 numbers at "L5"'),
        ("M0 0 X5 5", 'at "X5 5"'),
        ("M0 0Z 4 4", "needs one of the letters"),
        ("M0 0 A1 1 0 2 0 1 1", "0 or 1"),
        ("M1e999 0", "too large"),
    ],
)
def test_mistakes_are_named(d, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        parse_outline(d)


@given(st.lists(st.sampled_from([*"MmLlHvCsQtAaZ", "0", "1", "0", "1", "-1e-300", "1e9", ".5", "x"]), max_size=20))
def test_any_path_is_read_or_refused(words):
    try:
        outline = parse_outline("M0 0 " + " ".join(words))
    except ValueError:
        return
    assert all(abs(side) < 1e30 for side in outline.bounds)
