"""What is folded has its dashed line on the fold, and reads the right way up afterwards."""

from itertools import groupby

import pytest
from PIL import Image

import kitgen
from tests.net.paper import Box, face

PIXELS_A_MM = 20
REACH = 3
"""How far to look on either side of a fold, in millimeters."""
STANDING = [("flood", "tents/engineer"), ("blucifer-winter", "tents/plow-driver"), ("flood", "signs/town")]


def dashed_line_offset(strip):
    """How far from the middle of a long, narrow area a dashed line runs along it, in millimeters."""
    picture = strip.picture(PIXELS_A_MM).convert("L")
    if picture.height > picture.width:
        picture = picture.transpose(Image.Transpose.TRANSPOSE)
    dashed_rows = []
    for row in range(picture.height):
        pixels = picture.crop((0, row, picture.width, row + 1)).tobytes()
        dashes = sum(is_dark for is_dark, _ in groupby(pixels, key=lambda value: value < 128))
        if dashes >= 10:
            dashed_rows.append(row)
    assert dashed_rows, "there is no dashed line near the fold"
    assert dashed_rows[-1] - dashed_rows[0] < PIXELS_A_MM / 2, "there is more than one dashed line"
    return (dashed_rows[0] + dashed_rows[-1] + 1 - picture.height) / 2 / PIXELS_A_MM


@pytest.mark.parametrize(("recipe", "piece"), STANDING)
def test_the_upper_half_of_what_stands_up_is_the_lower_half_turned(recipe, piece, builds):
    area = face(builds.output(recipe), piece)
    words, (middle_x, middle_y) = area.words(), area.box.middle
    upper_half = [word for word in words if word.box.top < middle_y]
    lower_half = [word for word in words if word.box.top > middle_y]
    assert {word.degrees for word in upper_half} == {180}
    assert {word.degrees for word in lower_half} == {0}
    assert len(upper_half) == len(lower_half)
    for word in lower_half:
        x, y = word.box.middle
        opposite = 2 * middle_x - x, 2 * middle_y - y
        assert [other.text for other in upper_half if other.box.holds(opposite)] == [word.text]


@pytest.mark.parametrize(("recipe", "piece"), STANDING)
def test_what_stands_up_has_its_fold_line_across_the_middle(recipe, piece, builds):
    area = face(builds.output(recipe), piece)
    fold = area.box.middle[1]
    strip = area._replace(box=Box(area.box.left, fold - REACH, area.box.right, fold + REACH))
    assert dashed_line_offset(strip) == pytest.approx(0, abs=0.2)


@pytest.mark.parametrize("bleed", ["0", "3mm"])
@pytest.mark.parametrize(("size", "back_lies"), [("90x130", "beside"), ("180x65", "below")])
@pytest.mark.usefixtures("blank_plan")
def test_a_fold_sheet_has_its_line_where_front_and_back_meet(size, back_lies, bleed, write, tmp_path):
    kit = write(
        {
            "kit.yaml": "format: 1\ntitle: Folded\ndecks: {cards: {data: cards.csv, layout: card}}\n",
            "cards.csv": "name\none\ntwo\n",
            "layouts/card.yaml": f"size: {size}\nfront: {{text: F, padding: 9mm}}\nback: {{text: B, padding: 9mm}}\n",
        }
    )
    kitgen.build(kit, tmp_path / "output", sides="fold", bleed=bleed)
    for piece in ("cards/one", "cards/two"):
        front, back = (face(tmp_path / "output", piece, side) for side in ("front", "back"))
        assert (front.text(), back.text()) == ("F", "B")
        left, top, right, bottom = front.box
        if back_lies == "beside":
            assert (back.box.left, back.box.top, back.words()[0].degrees) == pytest.approx((right, top, 0))
            strip = Box(right - REACH, top, right + REACH, bottom)
        else:
            assert (back.box.left, back.box.top, back.words()[0].degrees) == pytest.approx((left, bottom, 180))
            strip = Box(left, bottom - REACH, right, bottom + REACH)
        assert dashed_line_offset(front._replace(box=strip)) == pytest.approx(0, abs=0.1)
