"""Spells shaped words as a font's character codes, so that their text can be searched and copied as it was typed."""

import zlib
from collections.abc import Collection, Iterator, Sequence

import uharfbuzz as hb

from kitgen.model.geometry import Outline
from kitgen.model.glyphs import Font, Glyph, Word
from kitgen.model.problems import quoted, refusal
from kitgen.text.glyph_shapes import glyph_outline, harfbuzz_font
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.composite_font import CodeMeaning, code_width, composite_font
from kitgen.writers.pdf.syntax import numbers

_LAST_CODE = 0xFFFF
_HASHED_CODES = range(0xD800, 0xF900)  # surrogates and private use: no common character has these

FontKey = tuple[bytes, int, tuple[tuple[str, float], ...]]


def font_key(font: Font) -> FontKey:
    """Equal for fonts with the same outlines: slanting and thickening are done as text is drawn."""
    return font.data, font.index, font.axes


def resource_name(font: Font, taken: Collection[str]) -> str:
    """What streams call the font. It comes from the font itself, to be the same in every document."""
    checksum = zlib.crc32(f"{font.index} {font.axes}".encode(), zlib.crc32(font.data))
    name = f"F{checksum:x}"
    while name in taken:
        name += "x"
    return name


class GlyphCodes:
    """The character codes of one font in one document.

    A code follows from its meaning, whatever else the document holds: a character's own glyph has that character's
    number, and any other a hash. Only where two meanings ask for one code does the later get a spare one.
    """

    def __init__(self, font_name: str, shaper: hb.Font) -> None:
        self.meanings = {0: CodeMeaning(0, "")}
        self._codes: dict[CodeMeaning, int] = {}
        self._font_name = font_name
        self._shaper = shaper
        self._spare = _LAST_CODE

    def code(self, meaning: CodeMeaning) -> int:
        if meaning not in self._codes:
            code = self._usual_code(meaning)
            if code in self.meanings:
                code = self._spare_code()
            self._codes[meaning] = code
            self.meanings[code] = meaning
        return self._codes[meaning]

    def _usual_code(self, meaning: CodeMeaning) -> int:
        glyph, text, tracking = meaning
        if len(text) == 1 and not tracking:
            point = ord(text)
            if point <= _LAST_CODE and self._shaper.get_nominal_glyph(point) == glyph:
                return point
        checksum = zlib.crc32(f"{glyph} {text} {tracking:.3f}".encode(errors="replace"))
        return _HASHED_CODES[checksum % len(_HASHED_CODES)]

    def _spare_code(self) -> int:
        while self._spare in self.meanings:
            self._spare -= 1
        if self._spare < 0:
            font = quoted(self._font_name)
            message = f"one file uses more than the limit of {_LAST_CODE:,} glyphs of the font {font}"
            raise refusal("limit", message, hint="split the deck, or use fewer different letter spacings")
        return self._spare


class EmbeddedFont(dict[Word, str]):
    """Each word as it stands inside the array of a TJ operator. A word is spelled when it is first looked up."""

    def __init__(self, font: Font, name: str) -> None:
        self.name = name
        self.has_textless = False
        self._font = font
        self._shaper = harfbuzz_font(font)
        self._codes = GlyphCodes(font.name, self._shaper)
        self._outlines: dict[int, Outline] = {}
        self._spelled_glyphs: dict[tuple[Glyph, float], str] = {}

    def __missing__(self, word: Word) -> str:
        if all(glyph.text for glyph in word.glyphs):
            known, tracking = self._spelled_glyphs, word.tracking
            parts = [known.get((glyph, tracking)) or self._spell_glyph(glyph, tracking) for glyph in word.glyphs]
        else:
            parts = self._spell_around_textless(word)
        self[word] = "".join(parts).replace("><", "")
        return self[word]

    def textless_outlines(self, words: Sequence[Word]) -> Iterator[tuple[Outline, float, float]]:
        """The glyphs that stand for no text, each with its place in ems from the start of the run, y running up.

        Such are placed accents, and the dots that some fonts add to Arabic letters. Readers would extract them as
        rubbish or as spaces, so they are drawn as shapes.
        """
        x = 0.0
        for word in words:
            for glyph in word.glyphs:
                if not glyph.text:
                    if glyph.id not in self._outlines:
                        self._outlines[glyph.id] = glyph_outline(self._shaper, glyph.id)
                    yield self._outlines[glyph.id], x + glyph.x_offset, glyph.y_offset
                x += glyph.advance

    def embed(self, canvas: PdfCanvas) -> None:
        canvas.add_font(self.name, composite_font(canvas, self._font, self._codes.meanings, {}))

    def _spell_around_textless(self, word: Word) -> list[str]:
        """The room of a glyph with no text is added to the width of the one before it."""
        self.has_textless = True
        room_at_start = 0.0
        widened: list[tuple[Glyph, float]] = []
        for glyph in word.glyphs:
            if glyph.text:
                widened.append((glyph, word.tracking))
            elif widened:
                last, extra = widened.pop()
                widened.append((last._replace(advance=last.advance + glyph.advance), extra + glyph.advance))
            else:
                room_at_start += glyph.advance
        return [_shift(-room_at_start * 1000), *(self._spell_glyph(glyph, extra) for glyph, extra in widened)]

    def _spell_glyph(self, glyph: Glyph, tracking: float) -> str:
        meaning = CodeMeaning(glyph.id, glyph.text, round(tracking, 3) if glyph.advance else 0)
        before = -glyph.x_offset * 1000
        after = code_width(self._shaper, meaning) - glyph.advance * 1000 - before
        spelled = f"{_shift(before)}<{self._codes.code(meaning):04X}>{_shift(after)}"
        if glyph.y_offset:
            # A rise is not scaled by the font's size, so each run puts its own figure in place of the braces.
            spelled = f"]TJ {{{glyph.y_offset:.4f}}} Ts[{spelled}]TJ 0 Ts["
        self._spelled_glyphs[glyph, tracking] = spelled
        return spelled


def _shift(thousandths: float) -> str:
    if abs(thousandths) < 0.05:
        return ""
    return f" {numbers([thousandths], 1)}"
