"""Draws lines: a glyph run for each stretch of words in one font, and a group for each icon."""

from collections.abc import Sequence
from itertools import groupby

from kitgen.art.drawing import Drawing
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import moved, polyline
from kitgen.model.glyphs import Font, GlyphRun, Word
from kitgen.text.chunks import ICON_HEIGHT
from kitgen.text.direction import visual_order
from kitgen.text.marks import NO_MARKS, Marks, plain_and_marks
from kitgen.text.style import TextStyle
from kitgen.text.wrapping import Line

_COLORED_ICON_SHARE = 0.86
"""Of its room. Such icons seldom have a margin, and would touch each other and hang below the baseline."""
# In ems.
_RULE_WIDTH = 0.06
_UNDERLINE_DEPTH = 0.13
_STRIKE_HEIGHT = 0.27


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
        in_one_font = type(font) is Font and not font.has_colors and sources.count(font) == stop - start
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
        for (source, marks), same in groupby(sources, plain_and_marks):
            stop = start + len(list(same))
            run = words[start:stop]
            width = right - left if stop == len(words) else sum([word.width for word in run]) * self._size
            if isinstance(source, Font):
                self._draw_run(GlyphRun(run, source, self._size, marks.color or self._color, left, baseline, width))
            else:
                for index, room in enumerate(run):
                    self._draw_icon(source, marks, left + index * room.width * self._size, baseline)
            if marks is not NO_MARKS:
                self._draw_rules(marks, left, left + width, baseline)
            left += width
            start = stop

    def _draw_run(self, run: GlyphRun) -> None:
        if run.font.has_colors:
            from kitgen.text.color_glyphs import color_run_ops

            self.ops += color_run_ops(run)
        else:
            self.ops.append(run)

    def _draw_icon(self, icon: Drawing, marks: Marks, left: float, baseline: float) -> None:
        """Its middle is level with the middle of the capitals."""
        height = ICON_HEIGHT * self._size
        if icon.has_own_colors:
            left += (1 - _COLORED_ICON_SHARE) / 2 * height * icon.size.width / icon.size.height
            height *= _COLORED_ICON_SHARE
        top = baseline - (self._cap_height + height) / 2
        paint = icon.tinted if marks.one_color else icon.as_icon
        self.ops.append(Group(paint(marks.color or self._color), moved(left, top, height / icon.size.height)))

    def _draw_rules(self, marks: Marks, left: float, right: float, baseline: float) -> None:
        pen = Stroke(marks.color or self._color, _RULE_WIDTH * self._size)
        for is_wanted, depth in (marks.underline, _UNDERLINE_DEPTH), (marks.strike, -_STRIKE_HEIGHT):
            if is_wanted:
                y = baseline + depth * self._size
                self.ops.append(Path(polyline([(left, y), (right, y)]), None, pen))
