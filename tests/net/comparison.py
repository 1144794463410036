"""Compares a picture with its reference, allowing for what differs between renderers and PDF writers."""

from PIL import Image, ImageChops, ImageFilter

# How far a pixel may be off in red, green or blue, out of 255. Renderers differ at edges, and more at stronger ones.
FLAT_TOLERANCE = 14
EDGE_TOLERANCE = 0.4
"""The share of the contrast around the pixel that is allowed on top."""
GREATEST_TOLERANCE = 64


def as_reference(picture):
    """With a palette a picture takes a third of the room, but it must not use up the tolerance."""
    with_palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    _, error = _greatest_channel(ImageChops.difference(with_palette.convert("RGB"), picture)).getextrema()
    return with_palette if error <= FLAT_TOLERANCE - 2 else picture


def look_alike(reference, picture):
    return reference.size == picture.size and not differing_pixels(reference, picture).getbbox()


def differing_pixels(reference, picture):
    """A mask that is white where two pictures of one size differ by more than is tolerated."""
    reference = reference.convert("RGB")
    distance = _greatest_channel(ImageChops.difference(reference, picture))
    tolerance = _contrast_around(reference).point(
        lambda contrast: min(GREATEST_TOLERANCE, round(FLAT_TOLERANCE + EDGE_TOLERANCE * contrast))
    )
    return ImageChops.subtract(distance, tolerance).point(lambda excess: 255 * (excess > 0))


def _contrast_around(picture):
    """For each pixel, the range of values in the square of 3 by 3 around it."""
    lightest = darkest = picture
    for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        lightest = ImageChops.lighter(lightest, ImageChops.offset(lightest, x, y))
        darkest = ImageChops.darker(darkest, ImageChops.offset(darkest, x, y))
    return _greatest_channel(ImageChops.difference(lightest, darkest))


def _greatest_channel(picture):
    red, green, blue = picture.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def side_by_side(reference, picture):
    """The reference, the picture and, if they are of one size, their differences in red."""
    panels = [reference.convert("RGB"), picture]
    if reference.size == picture.size:
        marked = Image.blend(picture, Image.new("RGB", picture.size, "white"), 0.75)
        marked.paste("red", mask=differing_pixels(reference, picture).filter(ImageFilter.MaxFilter(3)))
        panels.append(marked)
    step = max(panel.width for panel in panels) + 10
    sheet = Image.new("RGB", (step * len(panels) - 10, max(panel.height for panel in panels)), "gray")
    for index, panel in enumerate(panels):
        sheet.paste(panel, (index * step, 0))
    return sheet
