"""A text in its style, and the block of lines that it wraps to, which can be measured, split and drawn."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from kitgen.model.face import Group, Op
from kitgen.model.geometry import Rect, moved
from kitgen.model.glyphs import Font, GlyphRun, Word
from kitgen.model.lengths import TOLERANCE
from kitgen.text.atoms import Vocabulary
from kitgen.text.direction import visual_order
from kitgen.text.ellipsis import ELLIPSIS, line_with_ellipsis
from kitgen.text.style import TextStyle
from kitgen.text.wrapping import Line, Paragraph

if TYPE_CHECKING:
    from kitgen.art.drawing import Drawing

ICON_HEIGHT = 1.0
"""In ems. Icons have a margin of their own, so this puts their feet about on the baseline."""
_PARAGRAPH_GAP = 0.5  # of a line
_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


class Text:
    def __init__(self, paragraphs: Sequence[Paragraph], style: TextStyle, regular: Vocabulary) -> None:
        self.paragraphs = paragraphs
        self.style = style
        self.regular = regular
        self.cap_height = regular.chain[0].cap_height * style.size

    @property
    def min_width(self) -> float:
        """The width of its longest unbreakable word."""
        return max([paragraph.min_width for paragraph in self.paragraphs], default=0) * self.style.size

    @property
    def max_width(self) -> float:
        """Its width with no wrapping."""
        return max([paragraph.width for paragraph in self.paragraphs], default=0) * self.style.size

    def wrap(self, width: float) -> "Block":
        ems = (width + TOLERANCE) / self.style.size
        lines: list[Line] = []
        rows: list[float] = []
        row = 0.0
        for paragraph in self.paragraphs:
            more = paragraph.lines(ems)
            row += paragraph.gap * _PARAGRAPH_GAP
            lines += more
            for _ in more:
                rows.append(row)
                row += 1
        return Block(self, lines, rows)


class Block:
    def __init__(self, text: Text, lines: Sequence[Line], rows: Sequence[float]) -> None:
        style = text.style
        self._text = text
        self._lines = lines
        self._rows = rows  # how many lines down each line lies
        self._leading = style.size * style.line_height
        self.line_count = len(lines)
        self.width = max([line[3] for line in lines]) * style.size if lines else 0.0
        self.height = (rows[-1] + 1) * self._leading if lines else 0.0
        self.baseline = (self._leading + text.cap_height) / 2

    def draw(self, x: float, y: float, width: float) -> list[Op]:
        ops: list[Op] = []
        size, color = self._text.style.size, self._text.style.color
        top, leading, flush = y + self.baseline, self._leading, self._text.style.align in ("start", "left")
        for line, row in zip(self._lines, self._rows, strict=True):
            paragraph, start, stop, ems = line
            baseline = top + row * leading
            left = x if flush and not paragraph.mixed else self._left(line, x, width)
            sources = paragraph.sources[start:stop]
            words = (*paragraph.words[start : stop - 1], paragraph.atoms[stop - 1].last_word)
            if paragraph.bullet or paragraph.mixed:
                self._draw_ordered(ops, line, sources, words, left, baseline)
            elif type(font := sources[0]) is Font and sources.count(font) == stop - start:
                ops.append(GlyphRun(words, font, size, color, left, baseline, ems * size))
            else:
                self._draw_runs(ops, sources, words, left, baseline, left + ems * size)
        return ops

    def ink(self, x: float, y: float, width: float) -> Rect:
        """The extent of the lines, from the top of the first one's capitals to the last one's baseline."""
        if not self._lines:
            return Rect(x, y, 0, 0)
        size, capitals = self._text.style.size, self._text.cap_height
        lefts = [self._left(line, x, width) for line in self._lines]
        right = max([left + line[3] * size for left, line in zip(lefts, self._lines, strict=True)])
        left = min(lefts)
        return Rect(left, y + self.baseline - capitals, right - left, self.height - self._leading + capitals)

    def lines_within(self, height: float) -> int:
        """How many whole lines fit in a height."""
        return sum((row + 1) * self._leading <= height + TOLERANCE for row in self._rows)

    def cut_short(self, width: float, line_count: int) -> "Block":
        """Its first lines (at least one), none wider than `width`, with "…" wherever text is left out."""
        line_count = max(line_count, 1)
        if self.line_count <= line_count and self.width <= width + TOLERANCE:
            return self
        ems = (width + TOLERANCE) / self._text.style.size
        ellipsis = self._text.regular.unspaced(ELLIPSIS)[0]
        if ellipsis.last_width > ems:
            line_count = 1
        lines = list(self._lines[:line_count])
        for number, (paragraph, start, stop, line_width) in enumerate(lines, start=1):
            if number == line_count and line_count < self.line_count:
                lines[number - 1] = line_with_ellipsis(paragraph, start, len(paragraph.atoms), ems, ellipsis)
            elif line_width > ems:
                lines[number - 1] = line_with_ellipsis(paragraph, start, stop, ems, ellipsis)
        return Block(self._text, lines, self._rows[:line_count])

    def split(self, height: float) -> tuple["Block | None", "Block | None"]:
        """The whole lines that fit in a height, and the rest."""
        lines, rows = self._lines, self._rows
        count = self.lines_within(height)
        if count == len(lines):
            return self, None
        if not count:
            return None, self
        rest = Block(self._text, lines[count:], [row - rows[count] for row in rows[count:]])
        return Block(self._text, lines[:count], rows[:count]), rest

    def _left(self, line: Line, x: float, width: float) -> float:
        style = self._text.style
        return x + _SHARE_BEFORE.get(style.align, line[0].right_to_left) * (width - line[3] * style.size)

    def _draw_ordered(
        self, ops: list[Op], line: Line, sources: Sequence["Font | Drawing"], words: Sequence[Word], x: float, y: float
    ) -> None:
        """Draws a line that has an indent, or right-to-left text."""
        paragraph, start, stop, ems = line
        size = self._text.style.size
        right, indent = x + ems * size, paragraph.indent * size
        if paragraph.mixed:
            order = visual_order(paragraph.levels[start:stop])
            sources, words = [sources[place] for place in order], [words[place] for place in order]
        bullet = paragraph.bullet if start == 0 else None
        if paragraph.right_to_left:
            self._draw_runs(ops, sources, words, x, y, right - indent)
            if bullet:
                self._draw_runs(ops, [bullet.source], [bullet.word], right - indent, y, right)
        else:
            if bullet:
                self._draw_runs(ops, [bullet.source], [bullet.word], x, y, x + indent)
            self._draw_runs(ops, sources, words, x + indent, y, right)

    def _draw_runs(
        self, ops: list[Op], sources: Sequence["Font | Drawing"], words: Sequence[Word], x: float, y: float, end: float
    ) -> None:
        size, color = self._text.style.size, self._text.style.color
        start = 0
        for _, same in groupby(sources, id):
            source, stop = sources[start], start + len(list(same))
            run = tuple(words[start:stop])
            width = end - x if stop == len(words) else sum([word.width for word in run]) * size
            if isinstance(source, Font):
                ops.append(GlyphRun(run, source, size, color, x, y, width))
            else:
                scale = ICON_HEIGHT * size / source.size.height
                top = y - (self._text.cap_height + ICON_HEIGHT * size) / 2
                for place in range(len(run)):
                    ops.append(Group(source.tinted(color), moved(x + place * run[0].width * size, top, scale)))
            x, start = x + width, stop
