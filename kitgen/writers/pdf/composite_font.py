"""Embeds a font: its cut-down program, its widths, and the map from character codes back to text."""

import hashlib
import struct
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.model.glyphs import Font
from kitgen.text.glyph_shapes import harfbuzz_font
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.subsets import subset
from kitgen.writers.pdf.syntax import Entries, utf16

_MOST_IN_A_SECTION = 100  # of a CMap
_SYMBOLIC, _ITALIC = 4, 64


class CodeMeaning(NamedTuple):
    """What a character code of a font stands for. A glyph has a code for each text and letter spacing."""

    glyph: int
    text: str
    tracking: float = 0
    """Counted into the code's width, since text extractors take a gap between letters for a space."""


def composite_font(
    canvas: PdfCanvas, font: Font, meanings: Mapping[int, CodeMeaning], characters: Mapping[int, int]
) -> Entries:
    """The font's dictionary; its parts are added to the canvas. `characters` are as for `subset`."""
    shaper = harfbuzz_font(font)
    meanings = dict(sorted(meanings.items()))
    program, renumbered = subset(font, {meaning.glyph for meaning in meanings.values()}, characters)
    glyph_map = _packed_glyph_map(meanings, renumbered)
    name = font.name
    if not characters:  # a reader will not type with a font that is tagged as cut down to one document's letters
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program + glyph_map).digest()[:6])
        name = f"{tag}+{name}"
    program_reference = canvas.add_stream(program, {"Length1": len(program)})
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": f"/{name}",
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "FontDescriptor": canvas.add_dictionary(_descriptor(name, shaper, program_reference)),
        "W": _widths(shaper, meanings),
        "CIDToGIDMap": canvas.add_stream(glyph_map, {"Filter": "/FlateDecode"}),
    }
    texts = [(code, meaning.text) for code, meaning in meanings.items() if code]
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": f"/{name}",
        "Encoding": "/Identity-H",
        "DescendantFonts": [canvas.add_dictionary(glyphs)],
        "ToUnicode": canvas.add_stream(_to_unicode(texts), {}),
    }


def code_width(shaper: hb.Font, meaning: CodeMeaning) -> int:
    """In thousandths of an em, and whole, since some readers drop the fraction."""
    advance = float(shaper.get_glyph_h_advance(meaning.glyph) / shaper.face.upem)
    return round((advance + meaning.tracking) * 1000)


def _packed_glyph_map(meanings: Mapping[int, CodeMeaning], renumbered: Mapping[int, int]) -> bytes:
    """Two bytes for every code up to the highest. Most are zeros, which are packed best and soonest as runs."""
    table = bytearray(2 * (max(meanings, default=0) + 1))
    for code, meaning in meanings.items():
        struct.pack_into(">H", table, 2 * code, renumbered.get(meaning.glyph, 0))
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    return packer.compress(table) + packer.flush()


def _widths(shaper: hb.Font, meanings: Mapping[int, CodeMeaning]) -> list[int | list[int]]:
    """For each stretch of neighbouring codes: the first of them, then their widths."""
    entries: list[int | list[int]] = []
    stretch: list[int] = []
    for code, meaning in meanings.items():
        if code - 1 not in meanings:
            stretch = []
            entries += [code, stretch]
        stretch.append(code_width(shaper, meaning))
    return entries


def _descriptor(name: str, shaper: hb.Font, program: str) -> Entries:
    scale = 1000 / shaper.face.upem
    extents = shaper.get_font_extents("ltr")
    head = shaper.face.reference_table("head").data.ljust(44, b"\0")
    # Readers take a line to be one em high from the descent, so the two are scaled to add up to that.
    descent = round(1000 * min(0.3, abs(extents.descender) / max(1, extents.ascender + abs(extents.descender))))
    is_italic = shaper.get_style_value(hb.StyleTag.ITALIC)
    return {
        "Type": "/FontDescriptor",
        "FontName": f"/{name}",
        "Flags": _SYMBOLIC | _ITALIC if is_italic else _SYMBOLIC,
        "FontBBox": [round(edge * scale) for edge in struct.unpack_from(">4h", head, 36)],
        "ItalicAngle": round(shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)),
        "Ascent": 1000 - descent,
        "Descent": -descent,
        "CapHeight": round(shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) * scale),
        "StemV": round(shaper.get_style_value(hb.StyleTag.WEIGHT) / 5),
        "FontFile2": program,
    }


def _to_unicode(texts: Sequence[tuple[int, str]]) -> bytes:
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
    ]
    for start in range(0, len(texts), _MOST_IN_A_SECTION):
        section = [f"<{code:04X}> <{utf16(text)}>" for code, text in texts[start : start + _MOST_IN_A_SECTION]]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
