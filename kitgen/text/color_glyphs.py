"""Draws words of a color font: each colored glyph as a picture, over its text, which is invisible."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from kitgen.model.face import Group, Op
from kitgen.model.geometry import Matrix
from kitgen.model.glyphs import Glyph, GlyphRun, Word
from kitgen.sources import bundled
from kitgen.text.font_files import Typeface, typefaces_in
from kitgen.text.glyph_paint import is_colored, painted_glyph

_STAND_IN_FILE = "SourceSans3-Regular.ttf"


def color_run_ops(run: GlyphRun) -> list[Op]:
    """What a face holds in place of the run."""
    ops: list[Op] = []
    x = run.x
    for word in run.words:
        for has_color, same in groupby(word.glyphs, key=lambda glyph: is_colored(run.font, glyph.id)):
            glyphs = tuple(same)
            part = Word(glyphs, sum(glyph.advance for glyph in glyphs), word.tracking)
            part_run = run._replace(words=(part,), x=x, width=part.width * run.size)
            ops += _pictures_and_text(part_run, glyphs) if has_color else [part_run]
            x += part_run.width
    return ops


def _pictures_and_text(run: GlyphRun, glyphs: tuple[Glyph, ...]) -> Iterator[Op]:
    x = run.x
    for glyph in glyphs:
        ems_to_face = Matrix(
            run.size, 0, 0, -run.size, x + glyph.x_offset * run.size, run.y - glyph.y_offset * run.size
        )
        yield Group(painted_glyph(run.font, glyph.id, run.color), ems_to_face, is_colored_symbol=True)
        x += glyph.advance * run.size
    typeface = _stand_in()
    yield run._replace(words=tuple(_stand_in_word(glyph) for glyph in glyphs), font=typeface.font)


@lru_cache(maxsize=1)
def _stand_in() -> Typeface:
    """A color font's own glyphs often have no outline, and PDF readers pass over text that takes up no room."""
    path = bundled.FONTS / _STAND_IN_FILE
    typeface = typefaces_in(path.read_bytes(), path)[0]
    return replace(typeface, font=replace(typeface.font, invisible=True))


@lru_cache(maxsize=4096)
def _stand_in_word(glyph: Glyph) -> Word:
    """A letter with the glyph's text, spaced out to the glyph's width."""
    shaper = _stand_in().harfbuzz_font
    letter = shaper.get_nominal_glyph(ord("l"))
    spacing = glyph.advance - shaper.get_glyph_h_advance(letter) / shaper.face.upem
    return Word((Glyph(letter, glyph.text, glyph.advance),) if glyph.text else (), glyph.advance, spacing)
