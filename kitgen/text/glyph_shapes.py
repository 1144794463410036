"""Single glyphs of a font, and their shapes."""

from functools import lru_cache

import uharfbuzz as hb

from kitgen.model.geometry import Matrix, Outline, Segment, moved
from kitgen.model.glyphs import Font, Glyph, GlyphRun

SLANT = 0.2
THICKENING = 0.03  # ems


def harfbuzz_font(font: Font) -> hb.Font:
    shaper = hb.Font(hb.Face(font.data, font.index))
    shaper.set_variations(dict(font.axes))
    return shaper


def glyph_outline(shaper: hb.Font, glyph: int) -> Outline:
    """In ems, with y running up."""
    segments: list[Segment] = []
    pen = hb.DrawFuncs()  # given no function for quadratic curves, HarfBuzz makes them cubic
    pen.set_move_to_func(lambda *given: segments.append(("M", *given[:2])))
    pen.set_line_to_func(lambda *given: segments.append(("L", *given[:2])))
    pen.set_cubic_to_func(lambda *given: segments.append(("C", *given[:6])))
    pen.set_close_path_func(lambda *_: segments.append(("Z",)))
    shaper.draw_glyph(glyph, pen, segments)
    return Outline(tuple(segments)).transformed(moved(0, 0, 1 / shaper.face.upem))


def ems_to_face(run: GlyphRun) -> Matrix:
    """From ems after the start of the run, with y running up."""
    slant = SLANT if run.font.slanted else 0
    return Matrix(run.size, 0, run.size * slant, -run.size, run.x, run.y)


@lru_cache(maxsize=1024)
def plain_glyph(font: Font, character: str) -> Glyph | None:
    """The font's own glyph for a character, with no kerning. None if it has none."""
    shaper = harfbuzz_font(font)
    glyph = shaper.get_nominal_glyph(ord(character))
    if not glyph:
        return None
    return Glyph(glyph, character, shaper.get_glyph_h_advance(glyph) / shaper.face.upem)
