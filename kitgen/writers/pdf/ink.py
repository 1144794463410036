"""Finds how far the ink of some operations reaches: tails, accents, the lean of italics and the width of lines."""

from collections.abc import Iterable, Iterator

import uharfbuzz as hb

from kitgen.model.face import Image, Op, Path, Shading, flattened
from kitgen.model.geometry import Point, Rect, bounding
from kitgen.model.glyphs import GlyphRun
from kitgen.text.glyph_shapes import THICKENING, ems_to_face, harfbuzz_font


def ink_bounds(ops: Iterable[Op]) -> Rect | None:
    """None if they draw nothing. Clips are not taken into account."""
    points: list[Point] = []
    for op, matrix in flattened(ops):
        for box in _ink_boxes(op):
            placed = matrix.rect(box)
            points += [(placed.x, placed.y), (placed.right, placed.bottom)]
    return bounding(points) if points else None


def _ink_boxes(op: Op) -> Iterator[Rect]:
    if isinstance(op, GlyphRun):
        yield from _glyph_boxes(op, harfbuzz_font(op.font))
    elif isinstance(op, Path) and op.outline.segments:
        # A whole width, and not half, leaves room for square caps and for mitres down to 60 degrees.
        yield op.outline.bounds.grown(op.stroke.width if op.stroke else 0)
    elif isinstance(op, Image | Shading):
        yield op.rect


def _glyph_boxes(run: GlyphRun, shaper: hb.Font) -> Iterator[Rect]:
    em = shaper.face.upem
    to_face = ems_to_face(run)
    thickening = THICKENING / 2 if run.font.thickened else 0
    x = 0.0
    for word in run.words:
        for glyph in word.glyphs:
            extents = shaper.get_glyph_extents(glyph.id)
            if extents and extents.width:
                left = x + glyph.x_offset + extents.x_bearing / em
                foot = glyph.y_offset + (extents.y_bearing + extents.height) / em  # HarfBuzz's heights are negative
                yield to_face.rect(Rect(left, foot, extents.width / em, -extents.height / em).grown(thickening))
            x += glyph.advance
