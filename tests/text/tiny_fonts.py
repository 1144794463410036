"""Builds small fonts whose every letter is a black bar, so that no test needs an installed font."""

import io

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def tiny_font(characters, family="Tiny", *, bar=400, weight=400, kind="ttf", features="", flavor=None):
    """Each letter is 1 em wide, with a bar `bar` thousandths wide and 700 high.

    `kind` is "ttf", "otf" or "variable". A variable font's bar is as wide as its weight, from 100 (default) to 900.
    """
    names = {ord(character): f"u{ord(character):04X}" for character in characters + " "}
    order = [".notdef", *names.values()]
    bar, weight = (100, 100) if kind == "variable" else (bar, weight)
    outlines = {}
    for name in order:
        pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        if name != "u0020" and bar:
            pen.moveTo((0, 0))
            for point in (0, 700), (bar, 700), (bar, 0):
                pen.lineTo(point)
            pen.closePath()
        outlines[name] = pen.getCharString() if kind == "otf" else pen.glyph()
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if kind == "otf":
        builder.setupCFF("Tiny", {}, outlines, {})
    else:
        builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        wider = [TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4])]
        builder.setupGvar({name: wider for name in order if name != "u0020"})
    if features:
        addOpenTypeFeaturesFromString(builder.font, features)
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()


def collection(*fonts):
    both = TTCollection()
    both.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    both.save(file := io.BytesIO())
    return file.getvalue()
