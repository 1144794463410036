"""The pictures that an SVG embeds or names. Each is read once, by a function that keeps to the kit's folder."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kitgen.art.svg.document import Element, fault, past_limit
from kitgen.model.face import Bitmap
from kitgen.model.limits import IMAGE_PIXELS
from kitgen.model.problems import KitError


class SvgFile(NamedTuple):
    data: bytes
    name: str
    """As messages give it."""
    read_link: Callable[[str | bytes], "Bitmap | SvgFile"]
    """Gives the picture in a file beside this one, or in embedded bytes. Raises KitError."""


class Links:
    def __init__(self, file: SvgFile) -> None:
        self._file = file
        self._pictures: dict[str, Bitmap | SvgFile] = {}
        self._pixels = 0

    def picture(self, element: Element) -> Bitmap | SvgFile:
        """Raises KitError, at the element."""
        address = element.get("href")
        if address not in self._pictures:
            try:
                picture = self._pictures[address] = self._file.read_link(_name_or_bytes(element, address))
            except KitError as failure:
                placed = [replace(each, location=each.location or element.location) for each in failure.problems]
                raise KitError(placed) from None
            if isinstance(picture, Bitmap):
                self._pixels += picture.width * picture.height
            if self._pixels > IMAGE_PIXELS:
                raise past_limit(f"{IMAGE_PIXELS:,} pixels", element.location)
        return self._pictures[address]


def _name_or_bytes(element: Element, address: str) -> str | bytes:
    from base64 import b64decode
    from urllib.parse import unquote, unquote_to_bytes

    head, _, body = address.partition(",")
    if not head.startswith("data:"):
        return unquote(address)
    if not head.endswith("base64"):
        return unquote_to_bytes(body)
    try:
        return b64decode(unquote(body) + "==")
    except ValueError:
        hint = "save it again from the drawing program"
        raise fault("bad-image", "has a damaged picture in it", element.location, hint) from None
