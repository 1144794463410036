"""Shapes marked-up text in a style: the way in to this package, whose docstring lists all the steps."""

from collections.abc import Callable, Sequence

from kitgen.art.drawing import Drawing
from kitgen.model.cache import Cache
from kitgen.model.glyphs import Font
from kitgen.model.problems import KitError, Problem
from kitgen.text import direction, markup
from kitgen.text.block import ShapedText
from kitgen.text.break_marker import BreakMarker
from kitgen.text.capitals import capitals
from kitgen.text.chunks import Chunk, icon_chunk, with_marks
from kitgen.text.fonts import Fonts
from kitgen.text.hyphenation import in_syllables
from kitgen.text.line_breaks import breaks_only_at_spaces
from kitgen.text.marks import NO_MARKS
from kitgen.text.markup import Fragment, MarkedParagraph
from kitgen.text.missing_glyphs import MissingGlyphError, missing_glyph_problems
from kitgen.text.style import TextStyle
from kitgen.text.typeface_choice import TypefaceChooser
from kitgen.text.words import WordShaper
from kitgen.text.wrapping import Paragraph

_MOST_ICONS_NAMED = 5


class Typesetter:
    def __init__(self, fonts: Fonts, icon: Callable[[str], Drawing]) -> None:
        self._fonts = fonts
        self._icon = icon
        self._shapers: Cache[tuple[str, bool, bool, float, int, str], WordShaper] = Cache(512)
        # Labels recur on every card, and a text that must shrink is asked for again at each size.
        self._shaped: Cache[tuple[str, str, bool, bool, float, str, bool, bool], list[Paragraph]] = Cache(512)

    def shape(self, text: str, style: TextStyle) -> ShapedText:
        """Raises KitError, with no location, for an unknown font or icon or a character that no font has."""
        plain_shaper = self._shaper(style)
        tracking = plain_shaper.tracking
        key = text, style.font, style.bold, style.italic, tracking, style.language, style.uppercase, style.hyphenate
        paragraphs = self._shaped.get(key)
        if paragraphs is None:
            paragraphs = self._shape_paragraphs(text, style)
            self._shaped.keep(key, paragraphs)
        return ShapedText(paragraphs, style, plain_shaper)

    def font(self, style: TextStyle) -> Font:
        return self._fonts.chain(style.font, style.bold, style.italic)[0].font

    def _shape_paragraphs(self, text: str, style: TextStyle) -> list[Paragraph]:
        marked_paragraphs = markup.parse(text)
        if style.uppercase:
            marked_paragraphs = [_in_capitals(marked, style.language) for marked in marked_paragraphs]
        if direction.has_right_to_left(text):
            marked_paragraphs = [direction.with_levels(marked) for marked in marked_paragraphs]
        paragraphs: list[Paragraph] = []
        for marked in marked_paragraphs:
            try:
                chunks = self._shape_fragments(marked.fragments, style)
            except MissingGlyphError as failure:
                raise KitError(self._all_problems(marked_paragraphs, style, [*failure.args])) from None
            except KitError:
                raise KitError(self._all_problems(marked_paragraphs, style, [])) from None
            if not chunks:
                continue
            if style.hyphenate:
                chunks = in_syllables(chunks, style.language)
            bullet = self._shaper(style).bullet(marked.right_to_left) if marked.bullet else None
            gap = marked.gap and bool(paragraphs)
            paragraphs.append(Paragraph(chunks, bullet, gap, marked.right_to_left))
        return paragraphs

    def _shape_fragments(self, fragments: Sequence[Fragment], style: TextStyle) -> list[Chunk]:
        """The chunks of one paragraph."""
        chunks: list[Chunk] = []
        whole = "".join([fragment.characters for fragment in fragments])
        marker = None if breaks_only_at_spaces(whole) else BreakMarker(whole)
        bold = italic = False
        for fragment in fragments:
            text = fragment.characters
            start = len(chunks)
            if fragment.icon:
                chunks.append(icon_chunk(self._icon(fragment.text), fragment.level))
                if marker:
                    marker.pass_over(text, chunks)
            else:
                if text != " ":  # some PDF readers lose a space that stands in a font of its own
                    bold, italic = fragment.bold, fragment.italic
                shaper = self._shaper(style, bold, italic, fragment.level)
                if marker:
                    marker.add_text(text, shaper, chunks)
                else:
                    chunks += shaper.shape_text(text)
            if fragment.marks != NO_MARKS:
                chunks[start:] = with_marks(chunks[start:], fragment.marks)
        while chunks and chunks[-1].is_space:  # left by a space before something invisible
            chunks.pop()
        return chunks

    def _shaper(self, style: TextStyle, bold: bool = False, italic: bool = False, level: int = 0) -> WordShaper:
        """The shaper for a style, with any emphasis that markup adds to it."""
        bold, italic, tracking = bold or style.bold, italic or style.italic, style.tracking
        key = style.font, bold, italic, tracking, level, style.language
        shaper = self._shapers.get(key)
        if shaper is None:
            chooser = TypefaceChooser(self._fonts.chain(style.font, bold, italic), self._fonts.bundled_emoji)
            shaper = WordShaper(chooser, tracking, level, style.language)
            self._shapers.keep(key, shaper)
        return shaper

    def _all_problems(
        self, paragraphs: Sequence[MarkedParagraph], style: TextStyle, missing: list[str]
    ) -> list[Problem]:
        """Every unknown icon and missing character of a text, and not only those found `missing` so far."""
        unknown_icons: list[Problem] = []
        for fragment in dict.fromkeys(fragment for paragraph in paragraphs for fragment in paragraph.fragments):
            if not fragment.icon:
                missing += self._shaper(style, fragment.bold, fragment.italic).chooser.missing_from(fragment.text)
            elif len(unknown_icons) < _MOST_ICONS_NAMED:
                try:
                    self._icon(fragment.text)
                except KitError as failure:
                    unknown_icons += failure.problems
        return [*dict.fromkeys(unknown_icons), *missing_glyph_problems(missing)]


def _in_capitals(paragraph: MarkedParagraph, language: str) -> MarkedParagraph:
    fragments = [
        fragment if fragment.icon else fragment._replace(text=capitals(fragment.text, language))
        for fragment in paragraph.fragments
    ]
    return paragraph._replace(fragments=fragments)
