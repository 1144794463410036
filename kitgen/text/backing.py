"""Puts a shadow and an outline behind drawn text. They are shapes, so the text is still found and copied once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from kitgen.model.colors import Color
from kitgen.model.face import Backing, Group, Op, Path, Stroke
from kitgen.model.geometry import Outline, Segment, moved
from kitgen.model.glyphs import Font, GlyphRun, Word
from kitgen.text.glyph_shapes import THICKENING, ems_to_face, glyph_outline, harfbuzz_font
from kitgen.text.style import Shadow, TextOutline


def with_backing(ops: Sequence[Op], outline: TextOutline | None, shadow: Shadow | None) -> Group:
    """All of the backing lies under all of the text, so that one line's never covers the letters of another."""
    behind: list[Op] = []
    spread = outline.width if outline else 0
    if shadow:
        shapes = tuple(_silhouettes(ops, shadow.color, spread))
        behind.append(Group(shapes, moved(shadow.right, shadow.down), backing=Backing("shadow", shadow.color)))
    if outline:
        shapes = tuple(_silhouettes(ops, outline.color, spread))
        behind.append(Group(shapes, backing=Backing("outline", outline.color)))
    return Group((*behind, *ops))


def _silhouettes(ops: Iterable[Op], color: Color, spread: float) -> Iterator[Op]:
    """Letters and vector icons in one color, grown by `spread` on every side. A bitmap has no shape to follow."""
    for op in ops:
        if isinstance(op, GlyphRun) and not op.font.invisible:
            yield _run_silhouette(op, color, spread)
        elif isinstance(op, Path) and (op.fill or op.stroke):
            width = 2 * spread + (op.stroke.width if op.stroke else 0)
            yield Path(op.outline, color if op.fill else None, _pen(color, width), op.even_odd)
        elif isinstance(op, Group) and op.matrix.scale:
            shapes = tuple(_silhouettes(op.ops, color, spread / op.matrix.scale))
            yield op._replace(ops=shapes, clip=None if spread else op.clip, is_colored_symbol=False)


def _run_silhouette(run: GlyphRun, color: Color, spread: float) -> Group:
    """A path for each word, which a PDF stores once however often the word comes."""
    pen = _pen(color, 2 * spread / run.size + (THICKENING if run.font.thickened else 0))
    words: list[Op] = []
    x = 0.0
    for word in run.words:
        words.append(Group((Path(_word_outline(word, run.font), color, pen),), moved(x, 0)))
        x += word.width
    return Group(tuple(words), ems_to_face(run))


def _pen(color: Color, width: float) -> Stroke | None:
    return Stroke(color, width, cap="round", join="round") if width else None


@lru_cache(maxsize=4096)
def _word_outline(word: Word, font: Font) -> Outline:
    """In ems, with y running up."""
    segments: list[Segment] = []
    x = 0.0
    for glyph in word.glyphs:
        segments += _glyph_outline(glyph.id, font).transformed(moved(x + glyph.x_offset, glyph.y_offset)).segments
        x += glyph.advance
    return Outline(tuple(segments))


@lru_cache(maxsize=4096)
def _glyph_outline(glyph: int, font: Font) -> Outline:
    return glyph_outline(harfbuzz_font(font), glyph)
