"""Widens a line's spaces until it fills its box. Lengths are in ems."""

import unicodedata

from kitgen.model.glyphs import Glyph
from kitgen.text.chunks import Chunk
from kitgen.text.wrapping import Line, Paragraph

_SPACES = (" ", "\xa0")


def justified(line: Line, width: float) -> Line:
    """The last line of a paragraph stays as it is, and so does one that is a single word."""
    paragraph = line.paragraph
    if line.stop == len(paragraph.chunks) or line.width >= width:
        return line
    *chunks, last = paragraph.chunks[line.start : line.stop]
    gap_count = sum(len(_gaps(chunk)) for chunk in chunks)
    if not gap_count:
        return line
    extra = (width - line.width) / gap_count
    # One chunk from before the line stays, so that only a list item's first line has the bullet.
    before = paragraph.chunks[: min(line.start, 1)]
    widened = [*before, *(_widened(chunk, extra) for chunk in chunks), last]
    return Line(
        Paragraph(widened, paragraph.bullet, paragraph.gap, paragraph.right_to_left), len(before), len(widened), width
    )


def _gaps(chunk: Chunk) -> list[int]:
    """The indexes of the glyphs that may take more room: spaces, or in Chinese and Japanese the one before a break."""
    glyphs = chunk.word.glyphs
    spaces = [index for index, glyph in enumerate(glyphs) if glyph.text in _SPACES]
    if not spaces and chunk.breaks and glyphs and _is_wide(glyphs[-1]):
        return [len(glyphs) - 1]
    return spaces


def _is_wide(glyph: Glyph) -> bool:
    return bool(glyph.text) and unicodedata.east_asian_width(glyph.text[0]) in ("W", "F")


def _widened(chunk: Chunk, extra: float) -> Chunk:
    gaps = _gaps(chunk)
    if not gaps:
        return chunk
    glyphs = list(chunk.word.glyphs)
    for index in gaps:
        glyphs[index] = glyphs[index]._replace(advance=glyphs[index].advance + extra)
    return chunk.part(chunk.in_reading_order(glyphs))
