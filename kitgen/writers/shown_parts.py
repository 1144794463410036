"""Finds which part of each bitmap shows on some pages, and how many pixels that part needs."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.face import Bitmap, FormField, Group, Image, Op, PixelBox, SharedOps
from kitgen.model.geometry import IDENTITY, Matrix, Rect
from kitgen.model.lengths import INCH
from kitgen.model.limits import DRAWN_PIXELS
from kitgen.model.page import Page

_SPARE_PIXELS = 2  # round the part that shows, since a viewer blends each pixel with its neighbours
_NOT_WORTH_CROPPING = 0.01  # of a side


class ShownPart(NamedTuple):
    bitmap: Bitmap
    box: PixelBox
    size: tuple[int, int]
    """The pixels to store it in."""


def shown_parts(pages: Iterable[Page], dpi: float) -> list[ShownPart]:
    """One for each bitmap, which serves all its uses, in the order of their first. One that never shows has none."""
    uses: dict[str, _Uses] = {}
    seen = set()
    for page in pages:
        for face, matrix, clip, _ in page.placed:
            if has_image(face.ops) and (placing := (face.key or face, matrix.scale, clip)) not in seen:
                seen.add(placing)
                _find_uses(face.ops, matrix, matrix.rect(clip), uses)
        _find_uses(page.marks, IDENTITY, Rect(0, 0, *page.size), uses)
    return [each.shown_part(dpi) for each in uses.values()]


@dataclass
class _Uses:
    """All the uses of one bitmap: the bounds of what shows, in its pixels, and the most that a pixel measures."""

    bitmap: Bitmap
    left: float = math.inf
    top: float = math.inf
    right: float = -math.inf
    bottom: float = -math.inf
    pixel_width: float = 0
    pixel_height: float = 0

    def add(self, shown: Rect, to_page: Matrix) -> None:
        self.left, self.top = min(self.left, shown.x), min(self.top, shown.y)
        self.right, self.bottom = max(self.right, shown.right), max(self.bottom, shown.bottom)
        self.pixel_width = max(self.pixel_width, math.hypot(to_page.a, to_page.b))
        self.pixel_height = max(self.pixel_height, math.hypot(to_page.c, to_page.d))

    def shown_part(self, dpi: float) -> ShownPart:
        left, right = _kept_span(self.left, self.right, self.bitmap.width)
        top, bottom = _kept_span(self.top, self.bottom, self.bitmap.height)
        box = PixelBox(left, top, right, bottom)
        width = box.width * self.pixel_width / INCH * dpi
        height = box.height * self.pixel_height / INCH * dpi
        if self.bitmap.is_vector:
            within_limit = min(1, math.sqrt(DRAWN_PIXELS / (max(width, 1) * max(height, 1))))
            width, height = width * within_limit, height * within_limit
        else:
            width, height = min(width, box.width), min(height, box.height)
        return ShownPart(self.bitmap, box, (_whole_pixels(width), _whole_pixels(height)))


def _find_uses(ops: Iterable[Op], matrix: Matrix, window: Rect, uses: dict[str, _Uses]) -> None:
    """`window` bounds what the clips so far leave of the page."""
    for op in ops:
        if type(op) is Image:
            _add_use(op, matrix, window, uses)
        elif type(op) is Group and has_image(op.ops):
            inner = op.matrix.then(matrix)
            inner_window = window.common(inner.rect(op.clip.bounds)) if op.clip else window
            if inner_window:
                _find_uses(op.ops, inner, inner_window, uses)
        elif type(op) is FormField:
            _find_uses(op.appearance, matrix, window, uses)


def has_image(ops: Iterable[Op]) -> bool:
    """Far quicker than working out the transform of every icon."""
    if type(ops) is SharedOps:
        return False
    for op in ops:
        if type(op) is Image or (type(op) is Group and has_image(op.ops)):
            return True
        if type(op) is FormField and has_image(op.appearance):
            return True
    return False


def _add_use(image: Image, matrix: Matrix, window: Rect, uses: dict[str, _Uses]) -> None:
    bitmap, rect = image
    to_page = Matrix(rect.width / bitmap.width, 0, 0, rect.height / bitmap.height, rect.x, rect.y).then(matrix)
    if not to_page.scale:
        return
    shown = to_page.inverse().rect(window).common(Rect(0, 0, bitmap.width, bitmap.height))
    if shown:
        uses.setdefault(bitmap.digest, _Uses(bitmap)).add(shown, to_page)


def _kept_span(start: float, end: float, length: int) -> tuple[int, int]:
    first = max(0, math.floor(round(start, 3)) - _SPARE_PIXELS)
    last = min(length, math.ceil(round(end, 3)) + _SPARE_PIXELS)
    if last - first >= length * (1 - _NOT_WORTH_CROPPING):
        return 0, length
    return first, last


def _whole_pixels(length: float) -> int:
    return max(1, math.ceil(round(length, 3)))
