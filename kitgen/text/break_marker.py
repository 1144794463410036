"""Shapes a paragraph that is more than plain words, and marks the chunks after which a line may break."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from kitgen.text.characters import SOFT_HYPHEN, joins_neighbours
from kitgen.text.chunks import Chunk
from kitgen.text.hyphenation import with_hyphen
from kitgen.text.line_breaks import break_places
from kitgen.text.shaping import Neighbours
from kitgen.text.words import WordShaper

_NEIGHBOURS_SEEN = 5  # HarfBuzz looks no further for a letter, past accents


class BreakMarker:
    """It is given the paragraph's fragments in order. Breaks and joined letters take no notice of where those end."""

    def __init__(self, paragraph: str) -> None:
        self._paragraph = paragraph
        self._places = break_places(paragraph)
        self._is_place = frozenset(self._places)
        self._done = 0
        """How many of the paragraph's characters have their chunks."""

    def add_text(self, text: str, shaper: WordShaper, chunks: list[Chunk]) -> None:
        """Adds the next fragment's chunks to those so far. Raises MissingGlyphError."""
        first, last = self._done, self._done + len(text)
        inside = self._places[bisect_right(self._places, first) : bisect_left(self._places, last)]
        for start, stop in pairwise([first, *inside, last]):
            part = self._paragraph[start:stop]
            chunks += shaper.shape_unbroken(part, self._neighbours(start, stop))
            self.pass_over(part, chunks)

    def pass_over(self, text: str, chunks: list[Chunk]) -> None:
        """Goes past characters whose chunks have been added."""
        self._done += len(text)
        if self._done not in self._is_place or not chunks:
            return
        if text.endswith(SOFT_HYPHEN):
            chunks[-1] = with_hyphen(chunks[-1])
            return
        # Spaces at a break take no room, so a line may end before any of them.
        last = len(chunks) - 1
        chunks[last] = chunks[last].with_break()
        while last and chunks[last].is_space and chunks[last - 1].ends_in_space and not chunks[last - 1].breaks:
            last -= 1
            chunks[last] = chunks[last].with_break()

    def _neighbours(self, start: int, stop: int) -> Neighbours:
        """Only where they matter, so that other words are shaped once."""
        text = self._paragraph
        before = after = ""
        if start and joins_neighbours(text[start]) and text[start - 1] != " ":
            before = text[max(start - _NEIGHBOURS_SEEN, 0) : start]
        if joins_neighbours(text[stop - 1]):
            after = text[stop : stop + _NEIGHBOURS_SEEN]
        return Neighbours(before, after)
