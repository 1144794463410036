"""Breaks paragraphs of chunks into lines. Lengths are in ems, so one paragraph serves every size."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from kitgen.text.chunks import Chunk, letters
from kitgen.text.hyphenation import syllables, typed_words

_LONGEST_WORD_NAMED = 60


class Line(NamedTuple):
    """The chunks `paragraph.chunks[start:stop]`."""

    paragraph: "Paragraph"
    start: int
    stop: int
    width: float
    """With the indent of a list."""

    @property
    def is_hyphenated(self) -> bool:
        return self.paragraph.chunks[self.stop - 1].adds_hyphen

    @property
    def cut_word(self) -> str:
        """The word that it ends in the middle of, with no hyphen. Empty for most lines."""
        chunks, stop = self.paragraph.chunks, self.stop
        last = chunks[stop - 1]
        if last.breaks or stop == len(chunks) or last.ends_in_space or chunks[stop].is_space:
            return ""
        if not (last.text and chunks[stop].text):  # beside an icon
            return ""
        rest = takewhile(lambda chunk: not chunk.breaks, chunks[stop : stop + _LONGEST_WORD_NAMED])
        end = stop + len(list(rest)) + 1
        return "".join(chunk.text for chunk in chunks[self.start : end]).strip()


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

    def lines(self, width: float, language: str) -> list[Line]:
        """As much as fits on each line. A word wider than a line is hyphenated, or else cut between its letters."""
        if self.width <= width:
            return [Line(self, 0, len(self.chunks), self.width)]
        if lines := self._fill(width, cut_words=False):
            return lines
        hyphenated = self._with_long_words_in_syllables(width, language)
        return hyphenated._with_long_words_in_letters(width)._fill(width, cut_words=True)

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
                stop = furthest
                while stop > start + 1 and lefts[stop - 1] + chunks[stop - 1].width_at_end > right:
                    stop -= 1

            # Spaces at the break belong to neither line.
            next_start = stop
            while next_start < count and chunks[next_start].is_space:
                next_start += 1
            while stop > start + 1 and chunks[stop - 1].is_space:
                stop -= 1
            lines.append(Line(self, start, stop, self._line_width(start, stop)))
            start = next_start
        return lines

    def _with_long_words_in_syllables(self, width: float, language: str) -> "Paragraph":
        chunks: list[Chunk] = []
        for start, stop in typed_words(self.chunks):
            word = tuple(self.chunks[start:stop])
            is_too_wide = any(self._line_width(*part) > width for part in self._unbreakable_parts(start, stop))
            chunks += syllables(word, language) if is_too_wide else word
        return Paragraph(chunks, self.bullet, self.gap, self.right_to_left)

    def _with_long_words_in_letters(self, width: float) -> "Paragraph":
        chunks: list[Chunk] = []
        for start, stop in self._unbreakable_parts(0, len(self.chunks)):
            word = self.chunks[start:stop]
            if self._line_width(start, stop) > width:
                word = [letter for chunk in word for letter in letters(chunk)]
            chunks += word
        return Paragraph(chunks, self.bullet, self.gap, self.right_to_left)

    def _unbreakable_parts(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The start and stop of the chunks from each break to the next."""
        for stop in range(start + 1, end + 1):
            if self._breaks[stop - 1] or stop == end:
                yield start, stop
                start = stop

    def _width_between(self, start: int, stop: int) -> float:
        return self._lefts[stop - 1] - self._lefts[start] + self.chunks[stop - 1].width_at_end

    def _line_width(self, start: int, stop: int) -> float:
        return self.indent + self._lefts[stop - 1] - self._lefts[start] + self.chunks[stop - 1].width_at_end
