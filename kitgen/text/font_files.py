"""Reads a font file into the typefaces that it offers."""

import re
import struct
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

import uharfbuzz as hb

from kitgen.model.glyphs import Font

REGULAR, BOLD = 400, 700
_MOST_IN_A_COLLECTION = 64
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO")
_NAMED_AS = hb.OTNameIdPredefined


@dataclass(frozen=True, eq=False)
class Typeface:
    """One weight and slope of a family."""

    font: Font
    family: str
    names: tuple[str, ...]
    """What else it answers to: its file's stem, and its full name."""
    weight: float
    italic: bool
    width: float
    """In percent of the normal."""
    original: "Typeface | None" = None
    """For an imitated bold or italic, what it is made from."""

    @cached_property
    def shaper(self) -> hb.Font:
        shaper = hb.Font(hb.Face(self.font.data, self.font.index))
        shaper.set_variations(dict(self.font.axes))
        return shaper

    @cached_property
    def cap_height(self) -> float:
        """In ems. Measured, since many fonts do not state it."""
        glyph = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(glyph) if glyph else None
        height: float = extents.y_bearing / self.shaper.face.upem if extents else 0
        return height if 0.3 < height < 1.2 else 0.7

    def has(self, character: str) -> bool:
        """Whether it can print a character. A letter whose glyph is empty, as in many trial fonts, does not count."""
        glyph = self.shaper.get_nominal_glyph(ord(character))
        if unicodedata.category(character) == "Zs" or character == "\u2800":
            return bool(glyph or self.shaper.get_nominal_glyph(ord(" ")))  # HarfBuzz makes any space from that one
        if not glyph or glyph >= self.shaper.face.glyph_count:
            return False
        extents = self.shaper.get_glyph_extents(glyph)
        return bool(extents and extents.width)


def typefaces_in(data: bytes, stem: str) -> list[Typeface]:
    """Raises ValueError with what is wrong with the file, as the end of a sentence."""
    if data[:4] in (b"wOFF", b"wOF2"):
        raise ValueError("is a web font (WOFF), which kitgen does not read")
    found: list[Typeface] = []
    for index in range(_count_whole_fonts(data)):
        face = hb.Face(data, index)
        if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            raise ValueError("holds pictures and no outlines, as color emoji fonts do")
        if not face.glyph_count or not len(face.unicodes):
            raise ValueError("is damaged, or has no Unicode characters")
        found += _instances(_typeface(face, data, index, stem), face)
    return found


def _count_whole_fonts(data: bytes) -> int:
    """HarfBuzz reads a file that was cut short without complaint, so look first that every table is there."""
    if data[:4] not in (*_SIGNATURES, b"ttcf"):
        raise ValueError("is not a TrueType or OpenType font")
    try:
        starts: tuple[int, ...] = (0,)
        if data[:4] == b"ttcf":
            count = min(struct.unpack_from(">I", data, 8)[0], _MOST_IN_A_COLLECTION)
            starts = struct.unpack_from(f">{count}I", data, 12)
        ends = [
            sum(struct.unpack_from(">II", data, start + 20 + 16 * table))
            for start in starts
            for table in range(struct.unpack_from(">H", data, start + 4)[0])
        ]
    except struct.error:
        ends = []
    if not ends or max(ends) > len(data) + 3:  # some tools leave off the last table's padding
        raise ValueError("is damaged or cut short")
    return len(starts)


def _typeface(face: hb.Face, data: bytes, index: int, stem: str) -> Typeface:
    style = hb.Font(face).get_style_value
    family = _name(face, _NAMED_AS.TYPOGRAPHIC_FAMILY) or _name(face, _NAMED_AS.FONT_FAMILY) or stem
    postscript = re.sub(r"[^A-Za-z0-9-]", "", _name(face, _NAMED_AS.POSTSCRIPT_NAME) or stem)[:50] or "Font"
    names = ("" if index else stem, _name(face, _NAMED_AS.FULL_NAME), _name(face, _NAMED_AS.FONT_FAMILY))
    return Typeface(
        Font(postscript, data, index),
        family,
        tuple(filter(None, names)),
        weight=style(hb.StyleTag.WEIGHT),
        italic=bool(style(hb.StyleTag.ITALIC)),
        width=style(hb.StyleTag.WIDTH),
    )


def _name(face: hb.Face, which: hb.OTNameIdPredefined) -> str:
    try:
        name: str = face.get_name(which, "en") or ""
    except UnicodeDecodeError:
        return ""
    return "".join(filter(str.isprintable, name[:200]))


def _instances(default: Typeface, face: hb.Face) -> list[Typeface]:
    """A variable font's regular and bold, upright and italic. Its default is often its thinnest weight."""
    axes = {axis.tag: axis for axis in face.axis_infos}
    found = [default]
    if axis := axes.get("wght"):
        weights = sorted({min(max(weight, axis.min_value), axis.max_value) for weight in (REGULAR, BOLD)})
        found = [replace(_varied(default, "wght", weight), weight=weight) for weight in weights]
    if not default.italic and (axis := axes.get("ital") or axes.get("slnt")):
        leaning = axis.max_value if axis.tag == "ital" else max(axis.min_value, -12)
        found += [replace(_varied(upright, axis.tag, leaning), italic=True) for upright in found if leaning]
    return found


def _varied(typeface: Typeface, axis: str, value: float) -> Typeface:
    font = typeface.font
    return replace(
        typeface, font=replace(font, name=f"{font.name}-{axis}{value:.0f}", axes=(*font.axes, (axis, value)))
    )
