import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms

from kitgen.art.library import Pictures
from kitgen.model.face import PixelBox
from kitgen.model.problems import KitError, Location
from kitgen.sources.files import KitFiles
from tests.art.pictures import GREEN, quarters, saved
from tests.writers.rendering import near, render_drawing

AT = Location("cards.yaml", 3, 10)
FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "GIF", "BMP"]


@pytest.fixture
def read(write):
    return lambda data, name="art/fox.png": Pictures(KitFiles(write({"art/fox.png": data}))).image(name, AT)


def refusal_of(read, *arguments):
    with pytest.raises(KitError) as failure:
        read(*arguments)
    [problem] = failure.value.problems
    assert problem.location == AT
    return problem


def test_a_jpeg_keeps_its_bytes_whatever_its_name(read):
    data = saved(Image.new("RGB", (40, 20), "red"), "JPEG")
    drawing = read(data, "Art\\FOX.png")
    assert (drawing.size, drawing.ops[0].bitmap.pixels.whole_jpeg()) == ((40, 20), data)


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_photo_is_turned_upright(read, format):
    picture, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 32, 32))
    exif[0x0112] = 6
    shown = render_drawing(read(saved(picture, format, exif=exif)))
    assert shown.size == (32, 64)
    assert near(shown.getpixel((16, 10)), (255, 0, 0)) and near(shown.getpixel((16, 54)), (0, 0, 255))


def palette():
    picture = Image.new("P", (8, 8), 1)
    picture.putpalette([0, 0, 0, 10, 120, 200])
    return picture


@pytest.mark.parametrize(
    ("picture", "options", "color"),
    [
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), {}, (255, 255, 255)),
        (Image.new("RGBA", (8, 8), (255, 0, 0, 128)), {}, (255, 127, 127)),
        (Image.new("LA", (8, 8), (0, 128)), {}, (127, 127, 127)),
        (Image.new("I;16", (8, 8), 0x4000), {}, (64, 64, 64)),
        (Image.new("I;16", (8, 8), 0x4000), {"transparency": 0x4000}, (255, 255, 255)),
        (Image.new("1", (8, 8), 0), {}, (0, 0, 0)),
        (palette(), {}, (10, 120, 200)),
        (palette(), {"transparency": 1}, (255, 255, 255)),
        (Image.new("RGB", (8, 8), (1, 2, 3)), {"transparency": (1, 2, 3)}, (255, 255, 255)),
    ],
)
def test_every_kind_of_png_prints_its_colour(read, picture, options, color):
    assert near(render_drawing(read(saved(picture, "PNG", **options))).getpixel((4, 4)), color)


def test_a_cmyk_jpeg_is_not_a_negative(read):
    drawing = read(saved(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG"))
    red, _, blue = render_drawing(drawing).getpixel((4, 4))
    assert (drawing.ops[0].bitmap.pixels.read(PixelBox(0, 0, 8, 8), (8, 8)).mode, red < 30, blue > 200) == (
        "CMYK",
        True,
        True,
    )


def test_a_colour_profile_is_followed(read):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    drawing = read(saved(Image.new("RGB", (8, 8), "red"), "PNG", icc_profile=swapped))
    assert near(render_drawing(drawing).getpixel((4, 4)), (0, 0, 255))


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_cut_short_is_refused(read, format):
    data = saved(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), format)
    assert "damaged or cut short" in refusal_of(read, data[: len(data) // 2]).message


@pytest.mark.parametrize("data", [b"", b"a letter", saved(Image.new("RGB", (8, 8)), "PPM")])
def test_another_format_is_refused(read, data):
    assert refusal_of(read, data).message == '"fox.png" is not a PNG, JPEG, WebP, AVIF, TIFF, GIF, BMP or SVG picture'


@pytest.mark.parametrize("side", [11_000, 100_000])
def test_too_many_pixels_are_refused_before_decoding(read, side):
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    problem = refusal_of(read, data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert (problem.code, "120,000,000 pixels" in problem.message) == ("limit", True)


@pytest.mark.parametrize(
    ("name", "code", "hint"),
    [
        ("art/fax.png", "missing-image", 'did you mean "fox.png"?'),
        ("../fox.png", "outside-kit", "--allow-folder"),
        ("https://pictures.invalid/fox.png", "missing-image", "save the picture in the kit's folder"),
    ],
)
def test_a_picture_that_is_not_in_the_kit(read, name, code, hint):
    problem = refusal_of(read, b"", name)
    assert (problem.code, hint in problem.hint) == (code, True)


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_is_drawn(read, format):
    assert near(render_drawing(read(saved(quarters(64, 32), format))).getpixel((48, 8)), GREEN)


@pytest.mark.parametrize("format", ["WEBP", "AVIF", "TIFF"])
def test_transparency_is_kept(read, format):
    drawing = read(saved(Image.new("RGBA", (8, 8), (255, 0, 0, 128)), format))
    assert near(render_drawing(drawing).getpixel((4, 4)), (255, 127, 127))


@pytest.mark.parametrize(("lossless", "is_lossy"), [(True, False), (False, True)])
def test_only_a_lossy_webp_may_become_a_jpeg(read, lossless, is_lossy):
    assert read(saved(quarters(8, 8), "WEBP", lossless=lossless)).ops[0].bitmap.is_lossy == is_lossy


@pytest.mark.parametrize(
    ("name", "data", "what"),
    [
        ("a.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        ("a.pdf", b"%PDF-1.7", "PDF"),
        ("a.ai", b"%PDF-1.7", "Illustrator"),
        ("a.psd", b"8BPS\0\1", "Photoshop"),
        ("a.eps", b"%!PS-Adobe-3.0", "EPS"),
        ("a.nef", saved(quarters(8, 8), "TIFF"), "raw"),
        ("a.png", b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
    ],
)
def test_a_format_that_is_not_drawn_is_named(write, name, data, what):
    problem = refusal_of(Pictures(KitFiles(write({name: data}))).image, name, AT)
    assert (problem.code, what in problem.message, bool(problem.hint)) == ("bad-image", True, True)


def test_a_photo_of_64_megapixels_is_accepted(read):
    drawing = read(saved(Image.new("L", (9248, 6936), 90), "JPEG"))
    assert drawing.size == (9248, 6936)
    assert drawing.ops[0].bitmap.pixels.read(PixelBox(0, 0, 9248, 6936), (4, 3)).tobytes() == bytes([90] * 12)


@pytest.mark.parametrize("format", FORMATS)
def test_a_mangled_file_is_refused_at_once_or_can_be_drawn(read, format):
    chance, whole = random.Random(format), saved(quarters(24, 16), format)
    for _ in range(25):
        data = bytearray(whole)
        data[chance.randrange(min(len(data), 400))] = chance.choice([0, 1, 9, 255])
        try:
            bitmap = read(bytes(data)).ops[0].bitmap
        except KitError as refused:
            assert refused.problems[0].code in ("bad-image", "limit")
        else:
            assert bitmap.pixels.read(PixelBox(0, 0, bitmap.width, bitmap.height), (3, 2)).size == (3, 2)


def test_a_jpeg_that_would_print_half_grey_is_refused(read):
    data = saved(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), "JPEG")
    half = data[: len(data) // 2]
    for damaged in (half + data[-2:], half + bytes(len(data))):
        assert "damaged or cut short" in refusal_of(read, damaged).message
    assert read(saved(Image.new("RGB", (200, 200), (128, 128, 128)), "JPEG")).size == (200, 200)


def test_an_old_file_is_read_again_only_when_it_is_saved(read, monkeypatch, tmp_path):
    monkeypatch.setattr("kitgen.sources.files._COARSEST_FILE_TIME", -1)
    first = read(saved(quarters(8, 8)))
    assert Pictures(KitFiles(tmp_path / "kit")).image("art/fox.png") is first
    assert read(saved(quarters(80, 80))).size == (80, 80)
