"""Breaks paragraphs of chunks into lines. Lengths are in ems, so one paragraph serves every size."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kitgen.text.chunks import Chunk, letters


class Line(NamedTuple):
    """The chunks `paragraph.chunks[start:stop]`."""

    paragraph: "Paragraph"
    start: int
    stop: int
    width: float
    """With the indent of a list."""


class Paragraph:
    """The chunks between two line breaks that were typed. `gap` says whether a blank line stands before it."""

    def __init__(self, chunks: Sequence[Chunk], bullet: Chunk | None, gap: bool, right_to_left: bool) -> None:
        self.chunks = chunks
        self.bullet = bullet
        self.gap = gap
        self.right_to_left = right_to_left
        self.indent = bullet.width if bullet else 0.0
        # Each field of the chunks is also held as a column, so that drawing a line takes slices and no loop.
        self.sources, self.words, widths, _, self._widths_at_end, self._breaks, self.levels = zip(*chunks, strict=True)
        self.needs_reordering = right_to_left or any(self.levels)
        self._lefts: list[float] = [0.0, *accumulate(widths)]  # where each chunk would start on one long line
        self.width = self._line_width(0, len(chunks))

    @property
    def min_width(self) -> float:
        """The width of its longest unbreakable word."""
        widest: float = max(self._widths_at_end)
        # Most words are one chunk, so only the chunks that hold on to the next need a closer look.
        breaks, last = (*self._breaks, False), len(self.chunks) - 1
        end = 0
        while (start := breaks.index(False, end)) < last:
            end = start
            while end < last and not breaks[end]:
                end += 1
            widest = max(widest, self._width_between(start, end + 1))
        return self.indent + widest

    def lines(self, width: float) -> list[Line]:
        """As much as fits on each line. A word that is wider than a line is cut between its letters."""
        if self.width <= width:
            return [Line(self, 0, len(self.chunks), self.width)]
        lines = self._fill(width, cut_words=False)
        return lines or self._with_long_words_in_letters(width)._fill(width, cut_words=True)

    def _fill(self, width: float, cut_words: bool) -> list[Line]:
        """Gives no lines if a word is too wide, unless it may cut words."""
        chunks, lefts, count = self.chunks, self._lefts, len(self.chunks)
        lines: list[Line] = []
        start = 0
        while start < count:
            # Take every chunk that starts within the line, then go back to a break that fits.
            right = lefts[start] + width - self.indent
            stop = furthest = bisect_right(lefts, right, start + 1, count)
            while stop > start:
                last = chunks[stop - 1]
                if (last.breaks or stop == count) and lefts[stop - 1] + last.width_at_end <= right:
                    break
                stop -= 1
            if stop == start:
                if not cut_words:
                    return []
                furthest_fits = lefts[furthest - 1] + chunks[furthest - 1].width_at_end <= right
                stop = furthest if furthest_fits else max(furthest - 1, start + 1)

            # Spaces at the break belong to neither line.
            next_start = stop
            while next_start < count and chunks[next_start].is_space:
                next_start += 1
            while stop > start + 1 and chunks[stop - 1].is_space:
                stop -= 1
            lines.append(Line(self, start, stop, self._line_width(start, stop)))
            start = next_start
        return lines

    def _with_long_words_in_letters(self, width: float) -> "Paragraph":
        chunks: list[Chunk] = []
        start = 0
        for stop, last in enumerate(self.chunks, start=1):
            if last.breaks or stop == len(self.chunks):
                word = self.chunks[start:stop]
                if self.indent + self._width_between(start, stop) > width:
                    word = [letter for chunk in word for letter in letters(chunk)]
                chunks += word
                start = stop
        return Paragraph(chunks, self.bullet, self.gap, self.right_to_left)

    def _width_between(self, start: int, stop: int) -> float:
        return self._lefts[stop - 1] - self._lefts[start] + self.chunks[stop - 1].width_at_end

    def _line_width(self, start: int, stop: int) -> float:
        return self.indent + self._lefts[stop - 1] - self._lefts[start] + self.chunks[stop - 1].width_at_end
