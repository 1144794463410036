"""Small pictures whose every part can be told from the others."""

import io

from PIL import Image

RED, GREEN, BLUE, YELLOW, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 0, 255)


def saved(picture, format="PNG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def plain(size, color=RED, format="PNG"):
    return saved(Image.new("RGB", size, color), format)


def quarters(width, height):
    """Red and green above, blue and yellow below."""
    return Image.frombytes("RGB", (2, 2), bytes(RED + GREEN + BLUE + YELLOW)).resize((width, height), 0)


def with_bleed(width, height, bleed):
    """Blue inside the trim, and magenta in the `bleed` pixels round it."""
    picture = Image.new("RGB", (width, height), MAGENTA)
    picture.paste(BLUE, (bleed, bleed, width - bleed, height - bleed))
    return saved(picture, compress_level=1)
