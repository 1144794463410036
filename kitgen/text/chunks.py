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
# Thai and Lao vowels that stand beside their consonant.
_VOWELS_BEFORE = frozenset("เแโใไເແໂໃໄ")
_VOWELS_AFTER = frozenset("ะาำๅๆະາຳ")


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

    @property
    def ends_in_space(self) -> bool:
        return bool(self.word.glyphs) and self.word.glyphs[-1].text == " "

    @property
    def adds_hyphen(self) -> bool:
        """Whether a line that ends after it shows a hyphen that was not typed."""
        return len(self.word_at_end.glyphs) > len(self.word.glyphs)

    @property
    def text(self) -> str:
        return "".join([glyph.text for glyph in self.in_reading_order(self.word.glyphs)])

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

    def last_part(self, glyphs: Sequence[Glyph]) -> "Chunk":
        """A part that ends a line as the whole chunk does: it loses the space, or gains the hyphen."""
        at_end = self.in_reading_order(self.word_at_end.glyphs)
        added = len(at_end) - len(self.word.glyphs)
        ending = self.part([*glyphs, *at_end[len(self.word.glyphs) :]][: len(glyphs) + added])
        return self.part(glyphs)._replace(word_at_end=ending.word, width_at_end=ending.width_at_end, breaks=self.breaks)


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
        if groups and (_stays_with_letter(glyph) or groups[-1][-1].text in _VOWELS_BEFORE):
            groups[-1].append(glyph)
        else:
            groups.append([glyph])
    return [*map(chunk.part, groups[:-1]), chunk.last_part(groups[-1])]


def _stays_with_letter(glyph: Glyph) -> bool:
    if glyph.text in ("", " ") or not glyph.advance:
        return True
    return is_attached(glyph.text[0]) or glyph.text in _VOWELS_AFTER
