"""Stores the pictures of one document, each once, and draws them on the canvas."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from kitgen.model.cores import MOST_CORES, in_order
from kitgen.model.face import Bitmap, PixelBox
from kitgen.model.geometry import Matrix, moved
from kitgen.model.progress import PICTURES_STEP, Progress
from kitgen.writers.pdf.adapter import PdfCanvas, reportlab_reads
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.pdf.syntax import numbers
from kitgen.writers.shown_parts import ShownPart

if TYPE_CHECKING:
    from kitgen.writers.pdf.packed_images import PackedImage

_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_FILTERS = {"jpeg": "/DCTDecode", "zlib": "/FlateDecode"}
_PIXELS_AT_ONCE = 50_000_000
"""To bound memory, fewer cores work on larger pictures."""
_JUST_INSIDE = moved(1e-5, 1e-5, 1 - 2e-5)
"""PDFium rounds a picture's edges outwards, so the least excess would blur one that should come out pixel for pixel."""


class Images:
    def __init__(self, canvas: PdfCanvas) -> None:
        self._canvas = canvas
        self._stored: dict[str, tuple[str, PixelBox]] = {}
        """By the bitmap's digest: its name on the canvas, and the part that is stored."""
        self._jpegs: dict[str, bytes] = {}
        """By name, those that `drawImage` stores itself."""

    def store(self, parts: Sequence[ShownPart], convert: ColorConversion | None, progress: Progress) -> None:
        """Raises KitError if a picture's file has changed or gone since it was laid out."""
        if not parts:
            return
        from kitgen.writers.pdf.packed_images import pack

        most_pixels = max(max(bitmap.width * bitmap.height, size[0] * size[1]) for bitmap, _, size in parts)
        images = in_order(
            partial(pack, convert=convert),
            parts,
            lambda done: progress(PICTURES_STEP, done, len(parts)),
            most_cores=min(MOST_CORES, max(2, _PIXELS_AT_ONCE // most_pixels)),
        )
        for number, (part, image) in enumerate(zip(parts, images, strict=True), 1):
            name = f"image{number}"
            if image.encoding == "jpeg" and not image.alpha and reportlab_reads(image.data, image.size):
                self._jpegs[name] = image.data
            else:
                self._add_as_packed(name, image)
            self._stored[part.bitmap.digest] = name, part.box

    def draw(self, bitmap: Bitmap) -> None:
        """As if all of it lay over the unit square. The caller saves and restores the canvas's state."""
        if bitmap.digest not in self._stored:  # none of it shows
            return
        name, box = self._stored[bitmap.digest]
        width, height = bitmap.width, bitmap.height
        part = Matrix(box.width / width, 0, 0, box.height / height, box.left / width, 1 - box.bottom / height)
        self._canvas.addLiteral(f"{numbers(_JUST_INSIDE.then(part), 8)} cm")
        if name in self._jpegs:
            self._canvas.draw_jpeg(name, self._jpegs[name])
        else:
            self._canvas.doForm(name)

    def finish(self) -> None:
        """Lets go of the JPEGs, so that they are not in memory beside the finished file."""
        self._jpegs.clear()

    def _add_as_packed(self, name: str, image: "PackedImage") -> None:
        """`drawImage` takes only unpacked pixels, and packing them again would take much of a build's time."""
        width, height = image.size
        common = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        entries = {**common, "ColorSpace": _COLOR_SPACES[image.mode], "Filter": _FILTERS[image.encoding]}
        if image.alpha:
            mask = {**common, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            entries["SMask"] = self._canvas.add_stream(image.alpha, mask)
        self._canvas.add_image(name, image.data, entries)
