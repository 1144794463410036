"""Cuts a font down to some of its glyphs, as a TrueType program."""

import io
from collections.abc import Collection, Mapping

import uharfbuzz as hb

from kitgen.model.glyphs import Font
from kitgen.model.problems import quoted, refusal
from kitgen.text.glyph_shapes import harfbuzz_font

_NOT_FOR_PRINT = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")
_CURVE_ERROR = 0.0003  # ems


def subset(font: Font, glyphs: Collection[int], characters: Mapping[int, int]) -> tuple[bytes, dict[int, int]]:
    """The program, and the number in it of each glyph. `characters` maps code points to glyphs, for its own table."""
    shaper = harfbuzz_font(font)
    if "glyf" in shaper.face.table_tags:
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.unicode_set.update(set(characters))
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _NOT_FOR_PRINT})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        if shaper.face.has_var_data:
            request.pin_all_axes_to_default(shaper.face)
            for axis, value in font.axes:
                request.pin_axis_location(shaper.face, axis, value)
        try:
            plan = hb.SubsetPlan(shaper.face, request)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):
            pass  # HarfBuzz will not cut a font with a faulty table, but can still draw its glyphs
    try:
        return _redrawn_as_truetype(font.name, shaper, sorted({0, *glyphs}), characters)
    except Exception:  # fontTools has no one kind of error for outlines that make no sense
        message = f"the font {quoted(font.name)} has damaged outlines"
        raise refusal("bad-font", message, hint="get a fresh copy of its file, or use another font") from None


def _redrawn_as_truetype(
    name: str, shaper: hb.Font, glyphs: list[int], characters: Mapping[int, int]
) -> tuple[bytes, dict[int, int]]:
    """Only a TrueType program lets several codes share a glyph, so PostScript outlines are redrawn as one."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    em = shaper.face.upem
    finer = max(1, 4096 // em)  # TrueType's points lie on whole units
    shaper.scale = em * finer, em * finer
    outlines = {}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, _CURVE_ERROR * em * finer, reverse_direction=True))
        outlines[f"g{glyph}"] = pen.glyph()
    builder = FontBuilder(em * finer, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({point: f"g{glyph}" for point, glyph in characters.items()})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {f"g{each}": (shaper.get_glyph_h_advance(each), outlines[f"g{each}"].xMin) for each in glyphs}
    )
    extents = shaper.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue(), {glyph: number for number, glyph in enumerate(glyphs)}
