"""Picture files as bitmaps. A file is tried once when it is named, and decoded again for the part that is written."""

import hashlib
import io
import math
import threading
import warnings
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kitgen.art.color_profiles import eight_bit, in_srgb, needs_conversion
from kitgen.art.jpeg_metadata import without_metadata
from kitgen.art.picture_formats import bitmap_format
from kitgen.model.face import Bitmap, PixelBox, PixelSource
from kitgen.model.limits import ASSET_FILE_BYTES, IMAGE_PIXELS
from kitgen.model.problems import KitError, Location, quoted, refusal
from kitgen.sources.files import read_bytes

_ORIENTATION = 0x0112
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF's orientation. From 5 on, the picture is stored on its side."""


class _Findings(NamedTuple):
    """What trying a file has shown."""

    width: int
    height: int
    orientation: int
    is_lossy: bool
    is_plain_jpeg: bool
    """Upright, and in sRGB or grey."""


def read_bitmap(data: bytes, name: str, source: Location | None, path: Path | None = None) -> Bitmap:
    """With a `path` to read them from again, the bytes are not kept. Raises KitError, with no location."""
    file_format = bitmap_format(data, name)
    digest = hashlib.sha256(data).hexdigest()
    with _decoding(name):
        findings = _try_file(data, file_format, name)
    pixels = _FilePixels(path.absolute() if path else data, name, digest, file_format, findings, source)
    return Bitmap(digest, findings.width, findings.height, pixels, source, findings.is_lossy)


def upright_size(data: bytes, name: str) -> tuple[int, int]:
    """From the file's header alone, which shows no damage further on. Raises KitError, with no location."""
    file_format = bitmap_format(data, name)
    with _decoding(name):
        picture = Image.open(io.BytesIO(data), formats=[file_format])
        width, height = picture.size
        # Pillow gives a TIFF's size upright, and would decode a PNG to look for EXIF at its end.
        is_on_its_side = file_format != "TIFF" and "exif" in picture.info and _orientation(picture) >= 5
    return (height, width) if is_on_its_side else (width, height)


def packed(picture: Image.Image) -> Bitmap:
    """The bitmap for a small picture that kitgen has made, in mode L, LA, RGB, RGBA or CMYK."""
    rows = picture.tobytes()
    digest = hashlib.sha256(b"%d %d " % picture.size + picture.mode.encode() + rows).hexdigest()
    return Bitmap(digest, *picture.size, _KeptPixels(picture.mode, picture.size, zlib.compress(rows, 3)))


@dataclass(frozen=True)
class _KeptPixels(PixelSource):
    mode: str
    size: tuple[int, int]
    packed_rows: bytes

    def read(self, part: PixelBox, size: tuple[int, int]) -> Image.Image:
        return _resampled(Image.frombytes(self.mode, self.size, zlib.decompress(self.packed_rows)), part, size)


@dataclass(frozen=True)
class _FilePixels(PixelSource):
    file: Path | bytes
    name: str
    digest: str
    format: str
    findings: _Findings
    source: Location | None

    def read(self, part: PixelBox, size: tuple[int, int]) -> Image.Image:
        orientation = self.findings.orientation
        part = _as_stored(part, self.findings)
        if orientation >= 5:
            size = size[1], size[0]
        with _decoding(self.name, self.source):
            opened = Image.open(io.BytesIO(self._bytes()), formats=[self.format])
            shrunk_by = _decode_no_finer_than(opened, max(size[0] / part.width, size[1] / part.height))
            left, top, right, bottom = (edge / shrunk_by for edge in part)
            picture = _resampled(eight_bit(opened), (left, top, right, bottom), size)
            if orientation in _TO_UPRIGHT:
                picture = picture.transpose(_TO_UPRIGHT[orientation])
            return picture if picture.mode == "CMYK" else in_srgb(picture)

    def whole_jpeg(self) -> bytes | None:
        return without_metadata(self._bytes()) if self.findings.is_plain_jpeg else None

    def _bytes(self) -> bytes:
        if isinstance(self.file, bytes):
            return self.file
        data = read_bytes(self.file, ASSET_FILE_BYTES)
        if hashlib.sha256(data).hexdigest() != self.digest:
            message = f"the picture {quoted(self.name)} was changed while kitgen was at work"
            raise refusal("bad-image", message, self.source, "run the command again")
        return data


def _try_file(data: bytes, file_format: str, name: str) -> _Findings:
    """Decodes all of it, since only that finds damage. A JPEG shows its damage at an eighth of its size."""
    picture = Image.open(io.BytesIO(data), formats=[file_format])
    width, height = picture.size
    if width * height > IMAGE_PIXELS:
        raise _too_large(name, f"is {width:,} x {height:,} pixels,")
    _decode_no_finer_than(picture, 1 / 8)
    if file_format == "JPEG" and _ends_early(picture, data):
        raise EOFError
    eight_bit(picture.crop((0, 0, 1, 1)))  # fails for a kind of color that cannot be converted
    orientation = _orientation(picture)  # after decoding: Pillow has by then turned a TIFF upright itself
    if orientation >= 5:
        width, height = height, width
    is_jpeg = file_format == "JPEG"
    is_lossy = is_jpeg or file_format == "AVIF" or (file_format == "WEBP" and _is_lossy_webp(data))
    is_plain_jpeg = is_jpeg and orientation == 1 and picture.mode != "CMYK" and not needs_conversion(picture)
    return _Findings(width, height, orientation, is_lossy, is_plain_jpeg)


def _decode_no_finer_than(picture: Image.Image, scale: float) -> float:
    """A JPEG can be decoded at a half, a quarter or an eighth of its size. Returns by how much it was shrunk."""
    width, height = picture.size
    drafted = picture.draft(None, (math.ceil(width * scale), math.ceil(height * scale)))
    picture.load()
    if drafted is None:
        return 1
    _, (_, _, drafted_width, _) = drafted
    return round(width / drafted_width)


def _ends_early(decoded: Image.Image, jpeg: bytes) -> bool:
    """Where a JPEG's end marker comes before its last pixels, the decoder paints them grey and says nothing.

    A picture may be grey there by right. Bytes that are added before the marker change only one that is not.
    """
    corner = decoded.crop((decoded.width - 1, decoded.height - 1, *decoded.size)).tobytes()
    bare = without_metadata(jpeg) if set(corner) <= {127, 128} else None
    if bare is None:
        return False
    padded = Image.open(io.BytesIO(bare[:-2] + b"\x5a" * 256 + bare[-2:]), formats=["JPEG"])
    _decode_no_finer_than(padded, 1 / 8)
    return padded.tobytes() != decoded.tobytes()


def _orientation(picture: Image.Image) -> int:
    try:
        orientation = picture.getexif().get(_ORIENTATION)
    except Exception:  # damaged EXIF does the picture no harm
        return 1
    return orientation if isinstance(orientation, int) and orientation in _TO_UPRIGHT else 1


def _is_lossy_webp(data: bytes) -> bool:
    position = 12
    for _ in range(8):  # the pixels' chunk is among the first few
        if data.startswith(b"VP8 ", position):
            return True
        length = int.from_bytes(data[position + 4 : position + 8], "little")
        position += 8 + length + length % 2
    return False


def _as_stored(part: PixelBox, findings: _Findings) -> PixelBox:
    """Where a part of the upright picture lies in the file's own rows."""
    left, top, right, bottom = part
    if findings.orientation in (2, 3, 6, 7):
        left, right = findings.width - right, findings.width - left
    if findings.orientation in (3, 4, 7, 8):
        top, bottom = findings.height - bottom, findings.height - top
    if findings.orientation >= 5:
        return PixelBox(top, left, bottom, right)
    return PixelBox(left, top, right, bottom)


def _resampled(picture: Image.Image, box: tuple[float, float, float, float], size: tuple[int, int]) -> Image.Image:
    left, top, right, bottom = box
    if (right - left, bottom - top) == size and left % 1 == top % 1 == 0:
        return picture.crop(box)
    return picture.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3)


def _too_large(name: str, size: str) -> KitError:
    message = f"the picture {quoted(name)} {size} past the limit of {IMAGE_PIXELS:,} pixels"
    return refusal("limit", message, None, "scale it down: 825 x 1125 pixels cover a poker card at 300 dpi")


class _PillowSilence:
    """Hides Pillow's warnings, of odd EXIF or a size that we allow, while any thread decodes.

    Python's warning filters belong to the whole process, so the first thread in sets them and the last one out
    puts them back.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._threads = 0
        self._filters = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._threads:
                self._filters.enter_context(warnings.catch_warnings())
                warnings.filterwarnings("ignore", module=r"PIL\.")
            self._threads += 1

    def __exit__(self, *failure: object) -> None:
        with self._lock:
            self._threads -= 1
            if not self._threads:
                self._filters.close()


_PILLOW_SILENCE = _PillowSilence()


@contextmanager
def _decoding(name: str, at: Location | None = None) -> Iterator[None]:
    """Turns whatever Pillow raises into a KitError."""
    try:
        with _PILLOW_SILENCE:
            yield
    except KitError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name, "is") from None
    except MemoryError:
        message = f"there is not enough memory for the picture {quoted(name)}"
        raise refusal("limit", message, at, "scale it down, or close other programs") from None
    except Exception:  # Pillow's decoders raise many kinds, from SyntaxError to struct.error
        hint = "copy it again, or save it afresh from a picture editor"
        raise refusal("bad-image", f"the picture {quoted(name)} is damaged or cut short", at, hint) from None
