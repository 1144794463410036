import io
import random
import zlib

import pikepdf
import PIL.Image
import pytest
from PIL import ImageCms, ImageOps, PngImagePlugin

import kitgen
from kitgen.art.bitmaps import read_bitmap
from kitgen.model.face import Face, Group, Image
from kitgen.model.geometry import Rect, rectangle, rotation
from kitgen.model.problems import KitError
from kitgen.model.sizes import Size
from kitgen.writers.exports.cmyk import Inks
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.art.pictures import BLUE, GREEN, RED, plain, quarters, saved
from tests.output.kits import manifest
from tests.writers.exports.test_shop import press_profile
from tests.writers.rendering import near

INCH = Rect(0, 0, 25.4, 25.4)
SECRET = b"Home Street 12"


def bitmap(data):
    return read_bitmap(data, "photo", None)


def pdf_of(*ops, bleed=0, **options):
    return write_pdf([face_page(Face(Size(25.4, 25.4), ops), bleed)], title="", **options)


def stored(pdf):
    """The size and bytes of each picture."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        images = [each for each in streams if each.get("/Subtype") == "/Image"]
        return [((image.Width, image.Height), image.read_raw_bytes()) for image in images]


def sizes(pdf):
    return [size for size, _ in stored(pdf)]


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize(("side", "dpi", "kept"), [(1000, 450, 450), (1000, 100, 100), (200, 450, 200)])
def test_a_picture_is_brought_down_and_never_enlarged(format, side, dpi, kept):
    assert sizes(pdf_of(Image(bitmap(plain((side, side), RED, format)), INCH), picture_dpi=dpi)) == [(kept, kept)]


def test_only_what_shows_is_stored_with_the_bleed():
    wide = Image(bitmap(plain((1000, 100))), Rect(-101.6, 0, 254, 25.4))
    assert sizes(pdf_of(wide)) == [(104, 100)]
    assert sizes(pdf_of(wide, bleed=2.54)) == [(124, 100)]
    assert sizes(pdf_of(Group((wide,), clip=rectangle(Rect(0, 0, 12.7, 12.7))))) == [(54, 52)]
    assert sizes(pdf_of(wide._replace(rect=Rect(30, 0, 9, 9)))) == []


def test_one_copy_serves_every_use_at_the_largest():
    photo = bitmap(saved(quarters(1000, 1000)))
    pdf = pdf_of(Image(photo, Rect(0, 0, 2, 2)), Group((Image(photo, INCH),), rotation(90, 12.7, 12.7)))
    assert sizes(pdf) == [(450, 450)]
    assert near(rasterize(pdf, dpi=25.4).getpixel((6, 6)), BLUE)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_the_right_part_of_a_turned_photo_shows(format, orientation):
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    data = saved(quarters(240, 160), format, exif=exif.tobytes())
    upright = quarters(240, 160)
    upright.info["exif"] = exif.tobytes()
    upright = ImageOps.exif_transpose(upright)
    photo = bitmap(data)
    assert (photo.width, photo.height) == upright.size
    # The top left of it shows, as far as a little past the middle.
    shown = rasterize(pdf_of(Image(photo, Rect(0, 0, 40, 40)), picture_dpi=40), dpi=25.4)
    for x, y in ((2, 2), (17, 17), (23, 17), (17, 23), (23, 23)):
        assert near(shown.getpixel((x, y)), upright.getpixel((x * photo.width // 40, y * photo.height // 40)), 40)


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("side", [64, 900])
def test_a_jpeg_loses_all_its_metadata(side, progressive):
    exif = PIL.Image.Exif()
    exif.get_ifd(0x8825)[0x1B] = SECRET
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    bare = {"progressive": progressive, "restart_marker_rows": 1}
    data = saved(quarters(side, side), "JPEG", exif=exif, comment=SECRET, xmp=SECRET, icc_profile=profile, **bare)
    data = data[:-2] + b"\xff\xfe\x00\x10" + SECRET + data[-2:] + SECRET
    assert data.count(SECRET) == 5
    [(_, jpeg)] = stored(pdf_of(Image(bitmap(data), INCH)))
    assert not any(each in jpeg for each in (SECRET, b"Exif", b"ICC_PROFILE"))
    assert (jpeg == saved(quarters(side, side), "JPEG", **bare)) == (side == 64)


def test_a_cmyk_picture_follows_its_profile_except_on_a_press():
    cyan = PIL.Image.new("CMYK", (8, 8), (200, 0, 0, 0))
    photo = Image(bitmap(saved(cyan, "TIFF", icc_profile=press_profile())), INCH)
    assert near(rasterize(pdf_of(photo), dpi=9).getpixel((4, 4)), (0, 0, 0))  # as that profile shows every ink
    [(_, inks)] = stored(pdf_of(photo, convert=Inks()))
    assert zlib.decompress(inks) == cyan.tobytes()


def test_grain_is_packed_harder():
    grain = PIL.Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(3 * 700 * 700))
    [(size, jpeg)] = stored(pdf_of(Image(bitmap(saved(grain, "JPEG", quality=98)), INCH), picture_dpi=690))
    assert len(jpeg) < 0.6 * size[0] * size[1]


def test_a_file_that_changes_meanwhile_is_an_error(write):
    path = write({"a.png": plain((4, 4))}) / "a.png"
    photo = read_bitmap(path.read_bytes(), "a.png", None, path)
    path.write_bytes(plain((4, 4), GREEN))
    with pytest.raises(KitError, match="was changed while"):
        pdf_of(Image(photo, INCH))


def test_pictures_report_their_progress():
    ops = [Image(bitmap(plain((600 - 40 * n, 500), (n, 0, 0), "JPEG")), INCH) for n in range(9)]
    steps = []
    pdf_of(*ops, progress=lambda *step: steps.append(step))
    assert steps[:9] == [("preparing pictures", done, 9) for done in range(1, 10)]


@pytest.fixture
def kit(write):
    text = PngImagePlugin.PngInfo()
    text.add_text("Location", SECRET.decode())
    stripes = PIL.Image.frombytes("L", (600, 600), b"\0\xff" * 180_000)
    settings = "format: 1\ntitle: T\nprint: {picture_dpi: 100}\ndecks: {cards: {data: faces, size: 1x1in}}"
    return write({"kit.yaml": settings, "faces/a.png": saved(stripes, pnginfo=text)})


def test_the_resolution_is_a_print_option_that_reprints_nothing(kit, run, tmp_path):
    out = tmp_path / "out"
    kitgen.build(kit, out)
    assert sizes((out / "cards.pdf").read_bytes()) == [(100, 100)]
    before = manifest(out)["pieces"][0]["hash"]
    assert run("build", str(kit), "-o", "out", "--picture-dpi", "200").exit_code == 0
    assert sizes((out / "cards.pdf").read_bytes()) == [(200, 200)]
    assert manifest(out)["pieces"][0]["hash"] == before
    run("printed", str(kit), "-o", "out")
    assert kitgen.build(kit, out, changed=True, picture_dpi=300).files == ()
    assert [problem.severity for problem in kitgen.check(kit, picture_dpi=0)] == ["error"]


def test_an_export_keeps_its_own_resolution_and_no_metadata(kit, run, tmp_path):
    run("export", str(kit), "--to", "png", "--dpi", "600", "-o", "png")
    data = (tmp_path / "png/cards/a-front.png").read_bytes()
    assert PIL.Image.open(io.BytesIO(data)).convert("L").crop((300, 9, 304, 10)).tobytes() == b"\0\xff\0\xff"
    assert SECRET not in data
    run("export", str(kit), "--to", "shop", "-o", "shop")
    assert sizes((tmp_path / "shop/cards.pdf").read_bytes()) == [(300, 300)]
