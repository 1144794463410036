"""Embeds fonts, each with the map that lets its text be searched and copied as it was typed."""

import hashlib
import struct
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.model.geometry import Outline
from kitgen.model.glyphs import Font, Glyph, Word
from kitgen.model.problems import quoted, refusal
from kitgen.writers.pdf.objects import Objects, numbers, utf16
from kitgen.writers.pdf.subsets import glyph_outline, opened, subset

_MOST_CODES = 0xFFFF
_MOST_IN_A_SECTION = 100  # of a CMap


class Code(NamedTuple):
    """What a character code of a font stands for. A glyph has a code for each text and letter spacing."""

    glyph: int
    text: str
    tracking: float = 0
    """Counted into the code's width, since text extractors take a gap between letters for a space."""


class EmbeddedFont(dict[Word, str]):
    """Each word as it stands inside the array of a TJ operator. Codes are given out as words are met."""

    def __init__(self, font: Font, reference: str) -> None:
        self.reference = reference
        self.has_textless = False
        self._font = font
        self._outlines: dict[int, Outline] = {}
        self._shaper = opened(font)
        self._codes = {Code(0, ""): 0}
        self._glyphs: dict[tuple[Glyph, float], str] = {}

    def __missing__(self, word: Word) -> str:
        known, tracking = self._glyphs, word.tracking
        if all(glyph.text for glyph in word.glyphs):
            shown = [known.get((glyph, tracking)) or self._show(glyph, tracking) for glyph in word.glyphs]
        else:
            shown = self._show_around_textless(word)
        self[word] = "".join(shown).replace("><", "")
        return self[word]

    def textless_outlines(self, words: Sequence[Word]) -> Iterator[tuple[Outline, float, float]]:
        """The glyphs that stand for no text, each with its place in ems from the start of the run, y running up.

        Such are placed accents, and the dots that some fonts add to Arabic letters. Readers would extract them as
        rubbish or as spaces, so they are drawn as shapes.
        """
        x = 0.0
        for glyph in (glyph for word in words for glyph in word.glyphs):
            if not glyph.text:
                if glyph.id not in self._outlines:
                    self._outlines[glyph.id] = glyph_outline(self._shaper, glyph.id)
                yield self._outlines[glyph.id], x + glyph.x_offset, glyph.y_offset
            x += glyph.advance

    def _show_around_textless(self, word: Word) -> list[str]:
        """The room of a glyph with no text is added to the width of the one before it."""
        self.has_textless = True
        lead = 0.0
        widened: list[tuple[Glyph, float]] = []
        for glyph in word.glyphs:
            if glyph.text:
                widened.append((glyph, word.tracking))
            elif widened:
                last, extra = widened.pop()
                widened.append((last._replace(advance=last.advance + glyph.advance), extra + glyph.advance))
            else:
                lead += glyph.advance
        return [_shift(-lead * 1000), *(self._show(glyph, extra) for glyph, extra in widened)]

    def _show(self, glyph: Glyph, tracking: float) -> str:
        code = Code(glyph.id, glyph.text, round(tracking, 3) if glyph.advance else 0)
        number = self._codes.setdefault(code, len(self._codes))
        if number > _MOST_CODES:
            message = (
                f"one file uses more than the limit of {_MOST_CODES:,} glyphs of the font {quoted(self._font.name)}"
            )
            raise refusal("limit", message, hint="split the deck, or use fewer different letter spacings")
        before = -glyph.x_offset * 1000
        after = _width(self._shaper, code) - glyph.advance * 1000 - before
        shown = f"{_shift(before)}<{number:04X}>{_shift(after)}"
        if glyph.y_offset:
            # The rise is not scaled by the font's size, so the painter puts that in for the braces.
            shown = f"]TJ {{{glyph.y_offset:.4f}}} Ts[{shown}]TJ 0 Ts["
        self._glyphs[glyph, tracking] = shown
        return shown

    def write(self, objects: Objects) -> None:
        objects.fill(self.reference, embed(objects, self._font, dict(enumerate(self._codes)), {}))


def embed(objects: Objects, font: Font, codes: Mapping[int, Code], characters: Mapping[int, int]) -> dict[str, object]:
    """The dictionary of a composite font. `codes` are in rising order, and `characters` are as for `subset`."""
    shaper = opened(font)
    program, renumbered = subset(font, {code.glyph for code in codes.values()}, characters)
    glyph_map = b"".join(
        (renumbered.get(codes[number].glyph, 0) if number in codes else 0).to_bytes(2)
        for number in range(max(codes, default=0) + 1)
    )
    tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program + glyph_map).digest()[:6])
    # A reader will not type with a font that is tagged as cut down to one document's letters.
    name = font.name if characters else f"{tag}+{font.name}"
    widths: list[object] = []
    for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        stretch = [number for _, number in run]
        widths += [stretch[0], [numbers(_width(shaper, codes[number]) for number in stretch)]]
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": f"/{name}",
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "FontDescriptor": objects.add(_descriptor(name, shaper, objects.stream(program, {"Length1": len(program)}))),
        "W": widths,
        "CIDToGIDMap": objects.stream(glyph_map),
    }
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": f"/{name}",
        "Encoding": "/Identity-H",
        "DescendantFonts": [objects.add(glyphs)],
        "ToUnicode": objects.stream(_to_unicode([(number, code.text) for number, code in codes.items() if number])),
    }


def _width(shaper: hb.Font, code: Code) -> int:
    """In thousandths of an em, and whole, since some readers drop the fraction."""
    return round((float(shaper.get_glyph_h_advance(code.glyph) / shaper.face.upem) + code.tracking) * 1000)


def _shift(thousandths: float) -> str:
    return f" {numbers([thousandths], 1)}" if abs(thousandths) >= 0.05 else ""


def _descriptor(name: str, shaper: hb.Font, program: str) -> dict[str, object]:
    scale = 1000 / shaper.face.upem
    extents = shaper.get_font_extents("ltr")
    head = shaper.face.reference_table("head").data.ljust(44, b"\0")
    # Readers take a line to be one em high from the descent, so the two are scaled to add up to that.
    descent = round(1000 * min(0.3, abs(extents.descender) / max(1, extents.ascender + abs(extents.descender))))
    symbolic, italic = 4, 64
    return {
        "Type": "/FontDescriptor",
        "FontName": f"/{name}",
        "Flags": symbolic + italic * bool(shaper.get_style_value(hb.StyleTag.ITALIC)),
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
        section = [f"<{number:04X}> <{utf16(text)}>" for number, text in texts[start : start + _MOST_IN_A_SECTION]]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
