"""Compares a picture with its reference, allowing for what differs between renderers and PDF writers."""

from PIL import Image, ImageChops, ImageFilter

DETAIL_TOLERANCE = 64
"""How far, out of 255, one pixel may be off in red, green or blue. A changed sign or a moved line is further off."""
TINT_TOLERANCE = 12
"""How far all the pixels of a patch of 5 by 5 may be off together. This finds a pale color that has changed."""


def as_reference(picture):
    """With a palette, a picture takes a third of the room."""
    return picture.quantize(192, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def differing_pixels(reference, picture):
    """A mask that is white where two pictures of one size differ by more than is tolerated."""
    red, green, blue = ImageChops.difference(reference.convert("RGB"), picture).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    details = distance.point(lambda value: 255 * (value > DETAIL_TOLERANCE))
    off_tint = distance.point(lambda value: 255 * (value > TINT_TOLERANCE))
    patches = off_tint.filter(ImageFilter.BoxBlur(2)).point(lambda value: 255 * (value == 255))
    return ImageChops.lighter(details, patches)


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
