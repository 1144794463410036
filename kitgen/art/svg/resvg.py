"""An SVG as pixels, which resvg draws once it is known how large the picture is printed."""

import hashlib
import io
import math
import subprocess
import sys
import tempfile
from base64 import b64encode
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from kitgen.art.svg.document import fault, past_limit
from kitgen.art.svg.plain_copy import PlainCopy
from kitgen.model.face import Bitmap, PixelBox, PixelSource
from kitgen.model.limits import RESVG_BYTES, RESVG_SECONDS, RESVG_TRIAL_SECONDS
from kitgen.model.problems import KitError, Location

_PROGRAM = Path(__file__).with_name("resvg_process.py")
_MEASURE = 4096  # of the bitmap's longer side. It sets no resolution, only how finely the picture can be cropped
_TRIAL_PIXELS = 256
_WAITING_FACTOR = 1 if sys.platform == "win32" else 4
"""Outside Windows it is processor time that is bounded, and a busy machine may wait."""
_TEXT_IN_ONE_COLOR = '<style>text, tspan, textPath {fill: %s; stroke: none} [fill="none"] {fill: none}</style>'


class Rendering(NamedTuple):
    picture: Image.Image
    warnings: list[str]
    """In resvg's words."""


@dataclass(frozen=True)
class ResvgPixels(PixelSource):
    copy: PlainCopy
    fonts: tuple[bytes, ...]
    source: Location
    style_sheet: str = ""

    def bitmap(self) -> Bitmap:
        digest = hashlib.sha256(_digest(self.copy))
        for font in self.fonts:
            digest.update(hashlib.sha256(font).digest())
        return Bitmap(digest.hexdigest(), *self._scaled_to(_MEASURE), self, self.source, is_vector=True)

    def read(self, part: PixelBox, size: tuple[int, int]) -> Image.Image:
        return self._render(part, size, RESVG_SECONDS).picture

    def text_mask(self, part: PixelBox, size: tuple[int, int]) -> Image.Image | None:
        """It is what differs between the picture with white text and with black, so covered text stays covered."""
        if not self.fonts:
            return None
        white, black = (
            replace(self, style_sheet=_TEXT_IN_ONE_COLOR % color).read(part, size) for color in ("white", "black")
        )
        return ImageChops.difference(white.convert("L"), black.convert("L"))

    def trial(self) -> Rendering:
        """All of it, small, so that `kitgen check` finds what would go wrong. Raises KitError."""
        return self._render_whole(_TRIAL_PIXELS, RESVG_TRIAL_SECONDS)

    def _render_whole(self, longer_side: int, seconds: int) -> Rendering:
        return self._render(PixelBox(0, 0, *self._scaled_to(_MEASURE)), self._scaled_to(longer_side), seconds)

    def _scaled_to(self, longer_side: int) -> tuple[int, int]:
        width, height = (max(1, round(side * longer_side / max(self.copy.size))) for side in self.copy.size)
        return width, height

    def _render(self, part: PixelBox, size: tuple[int, int], seconds: int) -> Rendering:
        width, height = self._scaled_to(_MEASURE)
        across, down = self.copy.size.width / width, self.copy.size.height / height
        view = f"{part.left * across} {part.top * down} {part.width * across} {part.height * down}"
        frame = f'width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
        longer_side = math.ceil(_MEASURE * max(size[0] / part.width, size[1] / part.height))
        content, warnings = self._inlined(min(longer_side, _MEASURE), seconds)
        document = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{self.style_sheet}{content}</svg>'
        try:
            with tempfile.TemporaryDirectory(prefix="kitgen-svg-") as name:
                folder = Path(name)
                (folder / "drawing.svg").write_text(document, encoding="utf-8")
                for number, font in enumerate(self.fonts):
                    (folder / f"{number:04}.ttf").write_bytes(font)
                warnings += self._run(folder, seconds)
                png = (folder / "drawing.png").read_bytes()
        except OSError as failure:
            hint = "check that there is room in the folder for temporary files"
            raise fault("bad-image", f"cannot be drawn: {failure.strerror}", self.source, hint) from None
        return Rendering(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA"), warnings)

    def _inlined(self, longer_side: int, seconds: int) -> tuple[str, list[str]]:
        """The copy with its pictures in it, and the warnings from drawing those."""
        addresses: dict[Bitmap | PlainCopy, str] = {}
        warnings: list[str] = []
        for part in self.copy.parts:
            if isinstance(part, str) or part in addresses:
                continue
            if isinstance(part, Bitmap):
                addresses[part] = _bitmap_address(part)
            else:  # resvg would draw an inner SVG without fonts
                inner = replace(self, copy=part)._render_whole(longer_side, seconds)
                addresses[part] = _png_address(inner.picture)
                warnings += inner.warnings
        return "".join(part if isinstance(part, str) else addresses[part] for part in self.copy.parts), warnings

    def _run(self, folder: Path, seconds: int) -> list[str]:
        command = [sys.executable, "-P", str(_PROGRAM), str(folder), str(seconds), str(RESVG_BYTES)]
        try:
            run = subprocess.run(
                command, input=b"", capture_output=True, timeout=seconds * _WAITING_FACTOR, check=False
            )
        except subprocess.TimeoutExpired:
            raise self._too_heavy(seconds) from None
        if run.returncode == 1:  # Python's own status for an exception. At a limit, the system ends the program
            reason = run.stderr.decode(errors="replace").strip().rpartition("\n")[2][:100]
            hint = "save it again from the drawing program as plain SVG, or save it as a PNG"
            raise fault("bad-image", f"cannot be drawn by resvg ({reason})", self.source, hint)
        if run.returncode:
            raise self._too_heavy(seconds)
        lines = (run.stdout + run.stderr).decode(errors="replace").splitlines()
        return [line.partition("): ")[2] for line in lines]

    def _too_heavy(self, seconds: int) -> KitError:
        return past_limit(f"{seconds} seconds and {RESVG_BYTES / 1e9:g} GB of memory for drawing it", self.source)


def _digest(copy: PlainCopy) -> bytes:
    digest = hashlib.sha256()
    for part in copy.parts:
        if isinstance(part, PlainCopy):
            digest.update(_digest(part))
        else:
            digest.update((part if isinstance(part, str) else part.digest).encode())
    return digest.digest()


def _bitmap_address(bitmap: Bitmap) -> str:
    """It is decoded as any other is, so that it comes upright and in sRGB, whatever its format."""
    if jpeg := bitmap.pixels.whole_jpeg():
        return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    size = bitmap.width, bitmap.height
    return _png_address(bitmap.pixels.read(PixelBox(0, 0, *size), size))


def _png_address(picture: Image.Image) -> str:
    file = io.BytesIO()
    picture.convert("RGBA").save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
