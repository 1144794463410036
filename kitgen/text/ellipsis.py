"""Ends a line in "…" after as much of its text as fits. Lengths are in ems."""

from collections.abc import Sequence

from kitgen.model.glyphs import Font
from kitgen.text.chunks import Chunk, letters
from kitgen.text.wrapping import Line, Paragraph

ELLIPSIS = "…"
_NEVER_BEFORE_ELLIPSIS = frozenset(",;:.…-‐–—/([{、。，；：（「『،؛")
_JOINS_WORDS = frozenset("-‐/")


def line_with_ellipsis(paragraph: Paragraph, start: int, stop: int, width: float, ellipsis: Chunk) -> Line:
    """A line of the paragraph's chunks from `start`, and at most up to `stop`, that ends in the ellipsis."""
    ellipsis = ellipsis._replace(level=int(paragraph.right_to_left))
    room = width - paragraph.indent - ellipsis.width_at_end
    if room < 0:
        alone = Paragraph([ellipsis], None, paragraph.gap, paragraph.right_to_left)
        return Line(alone, 0, 1, alone.width)
    chunks = paragraph.chunks[start:stop]
    kept = _whole_words_within(chunks, room) or _letters_within(chunks, room)
    # The chunks before `start` stay, so that only a list item's first line has the bullet.
    chunks = [*paragraph.chunks[:start], *kept, ellipsis]
    shortened = Paragraph(chunks, paragraph.bullet, paragraph.gap, paragraph.right_to_left)
    return Line(shortened, start, len(chunks), paragraph.indent + _width(kept) + ellipsis.width_at_end)


def _whole_words_within(chunks: Sequence[Chunk], room: float) -> list[Chunk]:
    whole_words: list[Chunk] = []
    so_far: list[Chunk] = []
    for index, chunk in enumerate(chunks):
        if ending := _without_loose_end([chunk]):
            so_far = [*chunks[:index], *ending]
            if _width(so_far) > room:
                return whole_words
        if _ends_word(chunk):
            whole_words = so_far
    return so_far


def _letters_within(chunks: Sequence[Chunk], room: float) -> list[Chunk]:
    kept: list[Chunk] = []
    for chunk in chunks:
        for letter in letters(chunk):
            if letter.width > room:
                return _without_loose_end(kept)
            kept.append(letter)
            room -= letter.width
    return _without_loose_end(kept)


def _ends_word(chunk: Chunk) -> bool:
    """A line may also break after a hyphen or a slash, but the word goes on there."""
    glyphs = chunk.in_reading_order(chunk.word_at_end.glyphs)
    return chunk.breaks and not (glyphs and glyphs[-1].text in _JOINS_WORDS)


def _without_loose_end(chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks without the spaces and the punctuation at their end."""
    kept = list(chunks)
    while kept and isinstance(kept[-1].source, Font):
        last = kept.pop()
        glyphs = list(last.in_reading_order(last.word.glyphs))
        while glyphs and (glyphs[-1].text.isspace() or glyphs[-1].text in _NEVER_BEFORE_ELLIPSIS):
            glyphs.pop()
        if glyphs:
            return [*kept, last.part(glyphs)]
    return kept


def _width(chunks: Sequence[Chunk]) -> float:
    return sum(chunk.width for chunk in chunks)
