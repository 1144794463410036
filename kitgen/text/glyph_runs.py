"""Draws lines: a glyph run for each stretch of words in one font, and a group for each icon."""

from collections.abc import Sequence
from itertools import groupby

from kitgen.art.drawing import Drawing
from kitgen.model.face import Group, Op
from kitgen.model.geometry import moved
from kitgen.model.glyphs import Font, GlyphRun, Word
from kitgen.text.chunks import ICON_HEIGHT
from kitgen.text.direction import visual_order
from kitgen.text.style import TextStyle
from kitgen.text.wrapping import Line


class LineDrawer:
    """Gathers the operations of one block's lines in `ops`. Places are in millimeters."""

    def __init__(self, style: TextStyle, cap_height: float) -> None:
        self.ops: list[Op] = []
        self._size = style.size
        self._color = style.color
        self._cap_height = cap_height

    def draw(self, line: Line, left: float, baseline: float) -> None:
        paragraph, start, stop, width = line
        sources = paragraph.sources[start:stop]
        words = (*paragraph.words[start : stop - 1], paragraph.chunks[stop - 1].word_at_end)

        font = sources[0]
        in_one_font = type(font) is Font and sources.count(font) == stop - start
        if in_one_font and not paragraph.bullet and not paragraph.needs_reordering:  # as most lines are
            self.ops.append(GlyphRun(words, font, self._size, self._color, left, baseline, width * self._size))
            return

        if paragraph.needs_reordering:
            order = visual_order(paragraph.levels[start:stop])
            sources = tuple(sources[index] for index in order)
            words = tuple(words[index] for index in order)
        right = left + width * self._size
        indent = paragraph.indent * self._size
        bullet = paragraph.bullet if start == 0 else None
        if paragraph.right_to_left:
            self._draw_words(sources, words, left, right - indent, baseline)
            if bullet:
                self._draw_words([bullet.source], (bullet.word,), right - indent, right, baseline)
        else:
            if bullet:
                self._draw_words([bullet.source], (bullet.word,), left, left + indent, baseline)
            self._draw_words(sources, words, left + indent, right, baseline)

    def _draw_words(
        self, sources: Sequence[Font | Drawing], words: tuple[Word, ...], left: float, right: float, baseline: float
    ) -> None:
        """`sources` has the font, or the icon, of each word."""
        start = 0
        for source, same in groupby(sources):
            stop = start + len(list(same))
            run = words[start:stop]
            width = right - left if stop == len(words) else sum([word.width for word in run]) * self._size
            if isinstance(source, Font):
                self.ops.append(GlyphRun(run, source, self._size, self._color, left, baseline, width))
            else:
                for index, room in enumerate(run):
                    self._draw_icon(source, left + index * room.width * self._size, baseline)
            left += width
            start = stop

    def _draw_icon(self, icon: Drawing, left: float, baseline: float) -> None:
        """Its middle is level with the middle of the capitals."""
        height = ICON_HEIGHT * self._size
        top = baseline - (self._cap_height + height) / 2
        self.ops.append(Group(icon.tinted(self._color), moved(left, top, height / icon.size.height)))
