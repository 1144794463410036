"""Chunks, which lines are filled with. Most are one word together with the space after it. Lengths are in ems."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.art.drawing import Drawing
from kitgen.model.glyphs import Font, Glyph, Word
from kitgen.text.characters import is_attached
from kitgen.text.marks import Marks, marked

ICON_HEIGHT = 1.0
"""Icons have a margin of their own, so this puts their feet about on the baseline."""
_NO_GLYPHS = Word((), 0)


class Chunk(NamedTuple):
    """Glyphs of one font with no line break among them, or an icon."""

    source: Font | Drawing
    word: Word
    width: float
    word_at_end: Word
    """How it looks at the end of a line: without its space, or with its hyphen."""
    width_at_end: float
    breaks: bool
    """Whether a line may end after it."""
    level: int
    """Its bidirectional level: odd ones read from the right."""

    @property
    def is_space(self) -> bool:
        return self.word_at_end is _NO_GLYPHS

    def with_break(self) -> "Chunk":
        return self._replace(breaks=True)

    def in_reading_order(self, glyphs: Sequence[Glyph]) -> Sequence[Glyph]:
        """Glyphs are stored from left to right. This also puts glyphs that are in reading order back."""
        return glyphs[::-1] if self.level % 2 else glyphs

    def part(self, glyphs: Sequence[Glyph]) -> "Chunk":
        """A chunk of only some of its glyphs, which are given in reading order."""
        assert isinstance(self.source, Font), "an icon has no glyphs"
        stored = tuple(self.in_reading_order(glyphs))
        word = Word(stored, sum(glyph.advance for glyph in stored), self.word.tracking)
        return word_chunk(self.source, word, self.level)


def word_chunk(font: Font, word: Word, level: int) -> Chunk:
    # The spacing after a line's last letter is not part of the line, or centered labels would sit to the left.
    return Chunk(font, word, word.width, word, word.width - word.tracking, breaks=False, level=level)


def space_chunk(font: Font, space: Word, level: int) -> Chunk:
    return Chunk(font, space, space.width, _NO_GLYPHS, 0, breaks=True, level=level)


def icon_chunk(icon: Drawing, level: int) -> Chunk:
    room = Word((), ICON_HEIGHT * icon.size.width / icon.size.height)
    return Chunk(icon, room, room.width, room, room.width, breaks=False, level=level)


def with_marks(chunks: Sequence[Chunk], marks: Marks) -> list[Chunk]:
    sources = {source: marked(source, marks) for source in {chunk.source for chunk in chunks}}
    return [chunk._replace(source=sources[chunk.source]) for chunk in chunks]


def letters(chunk: Chunk) -> list[Chunk]:
    """A chunk divided between its letters, in reading order, for a word that is wider than its box."""
    if not chunk.word_at_end.glyphs:
        return [chunk]
    groups: list[list[Glyph]] = []
    for glyph in chunk.in_reading_order(chunk.word.glyphs):
        if groups and _stays_with_letter(glyph):
            groups[-1].append(glyph)
        else:
            groups.append([glyph])
    *others, last = [chunk.part(group) for group in groups]
    # At the end of a line the last letter loses its space, or gains its hyphen, as the whole chunk did.
    glyphs_before_last = len(chunk.word.glyphs) - len(last.word.glyphs)
    ending = chunk.part(chunk.in_reading_order(chunk.word_at_end.glyphs)[glyphs_before_last:])
    return [*others, last._replace(word_at_end=ending.word, width_at_end=ending.width_at_end, breaks=chunk.breaks)]


def _stays_with_letter(glyph: Glyph) -> bool:
    return glyph.text in ("", " ") or not glyph.advance or is_attached(glyph.text[0])
