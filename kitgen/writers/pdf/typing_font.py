"""The font that a PDF reader uses for what people type into a form."""

from dataclasses import dataclass, field

from kitgen.model.glyphs import Font
from kitgen.text.glyph_shapes import harfbuzz_font
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.composite_font import CodeMeaning, composite_font

# Latin with its accents, Greek, Cyrillic, Hebrew, Vietnamese, punctuation, currencies, arrows and the minus sign.
_TYPABLE = (
    (0x20, 0x7E), (0xA0, 0x24F), (0x2B9, 0x2BC), (0x370, 0x52F), (0x5D0, 0x5F4), (0x1E00, 0x1EFF),
    (0x2010, 0x203A), (0x20A0, 0x20BF), (0x2116, 0x2122), (0x2190, 0x2193), (0x2212, 0x2212),
)  # fmt: skip
# Beyond Latin-1, Chrome's reader keeps to a field's own font only if the form lists it under one of these names.
_NAMES_THAT_PDFIUM_TRUSTS = ("Wingdings2", "Wingdings3", "Wingdings", "Webdings")


@dataclass
class TypingFont:
    font: Font
    number: int
    """Its place among the form's fonts."""
    characters: set[str] = field(default_factory=set)
    """Those of the values already filled in, which it must have besides the usual ones."""

    @property
    def name(self) -> str:
        if self.number < len(_NAMES_THAT_PDFIUM_TRUSTS):
            return _NAMES_THAT_PDFIUM_TRUSTS[self.number]
        return f"Typing{self.number}"

    def embed(self, canvas: PdfCanvas) -> str:
        """Its codes are Unicode's own, so a program that fills a field with plain UTF-16 gets it right too."""
        shaper = harfbuzz_font(self.font)
        points = {point for first, last in _TYPABLE for point in range(first, last + 1)}
        points.update(ord(each) for each in self.characters if each.isprintable() and each <= "\uffff")
        glyphs = {point: glyph for point in sorted(points) if (glyph := shaper.get_nominal_glyph(point))}
        meanings = {point: CodeMeaning(glyph, chr(point)) for point, glyph in glyphs.items()}
        return canvas.add_dictionary(composite_font(canvas, self.font, meanings, glyphs))
