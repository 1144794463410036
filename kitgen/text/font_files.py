"""Reads a font file into the typefaces that it offers."""

import re
import struct
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from kitgen.model.colors import BLACK
from kitgen.model.glyphs import Font
from kitgen.model.problems import BadValue, quoted

REGULAR, BOLD = 400, 700
_MOST_IN_A_COLLECTION = 64
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO")
_COMMON_EMOJI = "😀🔥💰🎲"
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
    _inked: dict[int, bool] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def harfbuzz_font(self) -> hb.Font:
        font = hb.Font(hb.Face(self.font.data, self.font.index))
        font.set_variations(dict(self.font.axes))
        return font

    @cached_property
    def cap_height(self) -> float:
        """In ems. Measured, since many fonts do not state it."""
        glyph = self.harfbuzz_font.get_nominal_glyph(ord("H"))
        extents = self.harfbuzz_font.get_glyph_extents(glyph) if glyph else None
        height: float = extents.y_bearing / self.harfbuzz_font.face.upem if extents else 0
        return height if 0.3 < height < 1.2 else 0.7

    def imitation(self, slanted: bool, thickened: bool) -> "Typeface":
        """It leaned over or outlined, for want of an italic or a bold. Each is one object, as fonts compare so."""
        return self._imitations[slanted, thickened] if slanted or thickened else self

    @cached_property
    def _imitations(self) -> dict[tuple[bool, bool], "Typeface"]:
        imitations = {}
        for slanted, thickened in ((True, False), (False, True), (True, True)):
            font = replace(self.font, slanted=slanted, thickened=thickened)
            imitations[slanted, thickened] = replace(self, font=font, original=self)
        return imitations

    @cached_property
    def is_for_emoji(self) -> bool:
        """Whether it has emoji and no alphabet. The digits and the space of such a font are not fit for text."""
        glyph_of = self.harfbuzz_font.get_nominal_glyph
        return not glyph_of(ord("A")) and any(glyph_of(ord(emoji)) for emoji in _COMMON_EMOJI)

    def has(self, character: str) -> bool:
        """Whether it can print a character. A letter whose glyph is empty, as in many trial fonts, does not count."""
        glyph = self.harfbuzz_font.get_nominal_glyph(ord(character))
        if unicodedata.category(character) == "Zs" or character == "\u2800":
            has_space = glyph or self.harfbuzz_font.get_nominal_glyph(ord(" "))  # HarfBuzz makes any space from that
            return bool(has_space) and not self.is_for_emoji
        return bool(glyph) and self.draws(glyph)

    def draws(self, glyph: int) -> bool:
        """Whether the glyph leaves any ink."""
        if glyph not in self._inked:
            self._inked[glyph] = 0 < glyph < self.harfbuzz_font.face.glyph_count and self._has_ink(glyph)
        return self._inked[glyph]

    def _has_ink(self, glyph: int) -> bool:
        if self.font.has_colors:
            from kitgen.text.glyph_paint import is_colored, painted_glyph

            font = (self.original or self).font
            if is_colored(font, glyph):
                return bool(painted_glyph(font, glyph, BLACK))
        extents = self.harfbuzz_font.get_glyph_extents(glyph)
        return bool(extents and extents.width)


def typefaces_in(data: bytes, path: Path) -> list[Typeface]:
    """The typefaces in a file's bytes. Raises BadValue."""
    if data[:4] in (b"wOFF", b"wOF2"):
        raise web_font_refusal(path)
    found: list[Typeface] = []
    for index in range(_count_whole_fonts(data, path)):
        face = hb.Face(data, index)
        if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) and not face.has_color_png:
            raise _refusal(path, "has no outlines, and no pictures that kitgen can read")
        if not face.glyph_count or not len(face.unicodes):
            raise _refusal(path, "is damaged, or has no Unicode characters")
        found += _instances(_typeface(face, data, index, path.stem), face)
    return found


def web_font_refusal(path: Path) -> BadValue:
    return _refusal(path, "is a web font (WOFF), which kitgen does not read")


def _refusal(path: Path, fault: str) -> BadValue:
    return BadValue(f"{quoted(path.name)} {fault}", "use a .ttf, .otf or .ttc file of the font")


def _count_whole_fonts(data: bytes, path: Path) -> int:
    """HarfBuzz reads a file that was cut short without complaint, so look first that every table is there."""
    if data[:4] not in (*_SIGNATURES, b"ttcf"):
        raise _refusal(path, "is not a TrueType or OpenType font")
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
        raise _refusal(path, "is damaged or cut short")
    return len(starts)


def _typeface(face: hb.Face, data: bytes, index: int, stem: str) -> Typeface:
    style = hb.Font(face).get_style_value
    family = _name(face, _NAMED_AS.TYPOGRAPHIC_FAMILY) or _name(face, _NAMED_AS.FONT_FAMILY) or stem
    postscript = re.sub(r"[^A-Za-z0-9-]", "", _name(face, _NAMED_AS.POSTSCRIPT_NAME) or stem)[:50] or "Font"
    names = ("" if index else stem, _name(face, _NAMED_AS.FULL_NAME), _name(face, _NAMED_AS.FONT_FAMILY))
    return Typeface(
        Font(postscript, data, index, has_colors=face.has_color_layers or face.has_color_paint or face.has_color_png),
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
