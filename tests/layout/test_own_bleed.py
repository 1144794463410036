import PIL.Image
import pytest

import kitgen
from kitgen.model.face import Image, flattened
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.art.pictures import BLUE, MAGENTA, plain, with_bleed
from tests.layout.drawing import lay_out
from tests.writers.rendering import near

WHITE = (255, 255, 255)
POKER_ART = with_bleed(825, 1125, 37)


def laid_with(root, front, art=POKER_ART, bleed=0):
    (root / "art.png").write_bytes(art)
    return lay_out(root, f"size: poker\nfront: {front}", bleed=bleed)


def placed(laid):
    *_, (image, matrix) = (each for each in flattened(laid.leaves[0].front.ops) if isinstance(each[0], Image))
    return tuple(matrix.rect(image.rect))


def colors(laid, bleed, *points):
    """At millimetres from the trim corner."""
    picture = rasterize(write_pdf([face_page(laid.leaves[0].front, bleed)], title=""), dpi=127)
    return [picture.getpixel((round((x + bleed) * 5), round((y + bleed) * 5))) for x, y in points]


@pytest.mark.parametrize("fit", ["contain", "cover"])
@pytest.mark.parametrize(("width", "height", "dpi"), [(825, 1125, 300), (822, 1122, 300), (1642, 2242, 600)])
def test_art_that_measures_the_trim_with_bleed_is_placed_one_to_one(tmp_path, fit, width, height, dpi):
    laid = laid_with(tmp_path, f"{{image: art.png, fit: {fit}}}", plain((width, height)))
    across, down = width / dpi * 25.4, height / dpi * 25.4
    assert placed(laid) == pytest.approx(((63.5 - across) / 2, (88.9 - down) / 2, across, down))
    assert [(problem.severity, problem.code) for problem in laid.problems] == [("note", "own-bleed")]


@pytest.mark.parametrize(
    ("front", "size"),
    [
        ("{image: art.png, bleed: 0}", (825, 1125)),
        ("{image: art.png}", (828, 1125)),
        ("{image: art.png}", (750, 1050)),
        ("{padding: 0 0 1 0, stack: [{image: art.png}]}", (825, 1125)),
    ],
)
def test_other_art_is_fitted_whole(tmp_path, front, size):
    laid = laid_with(tmp_path, front, plain(size))
    assert (laid.problems, placed(laid)[2]) == ((), pytest.approx(63.5))


@pytest.mark.parametrize("front", ["{image: art.png}", "{image: art.png, bleed: 3.175mm}"])
@pytest.mark.parametrize("bleed", [0, 1, 5])
def test_its_bleed_lies_outside_the_cut_however_much_is_asked_for(tmp_path, front, bleed):
    laid = laid_with(tmp_path, front, bleed=bleed)
    assert all(near(color, BLUE) for color in colors(laid, bleed, (0.3, 0.3), (63, 88.4)))
    if bleed:
        outside = colors(laid, bleed, (-0.5, 40), (-bleed, -bleed), (63.1 + bleed, 88.5 + bleed))
        assert all(near(color, MAGENTA) for color in outside)


def test_bleed_shows_only_on_the_sides_that_touch_the_trim(tmp_path):
    laid = laid_with(tmp_path, "{column: [{image: art.png, bleed: 3}]}", with_bleed(695, 360, 30), bleed=3)
    assert placed(laid) == pytest.approx((-3, -3, 69.5, 36))
    assert colors(laid, 3, (30, -2), (-2, 20), (30, 29.5), (30, 30.5)) == [MAGENTA, MAGENTA, BLUE, WHITE]


def test_a_bleed_larger_than_the_picture_does_no_harm(tmp_path):
    assert laid_with(tmp_path, "{image: art.png, bleed: 500}", plain((40, 4))).leaves


def test_one_note_serves_a_deck_and_a_vendor_gets_the_very_pixels(write, run, tmp_path):
    kit = write(
        {
            "kit.yaml": "format: 1\ntitle: T\ndecks: {cards: {data: cards.csv, layout: card}}",
            "cards.csv": "name\nA\nB\n",
            "layouts/card.yaml": "front: {image: art.png, fit: cover}",
            "art.png": POKER_ART,
        }
    )
    assert [(problem.code, problem.location.line) for problem in kitgen.check(kit)] == [("own-bleed", 1)]
    run("export", str(kit), "--to", "gamecrafter", "-o", "out")
    with PIL.Image.open(min((tmp_path / "out").rglob("a*.png"))) as made, PIL.Image.open(kit / "art.png") as art:
        assert made.tobytes() == art.tobytes()
