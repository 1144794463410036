"""Puts a shadow and an outline behind drawn text. They are shapes, so the text is still found and copied once."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from kitgen.art.tint import tinted_bitmap
from kitgen.model.colors import Color
from kitgen.model.face import Backing, Group, Image, Op, Path, Shading, SharedOps, Stroke
from kitgen.model.geometry import Outline, Segment, moved, rectangle
from kitgen.model.glyphs import Font, GlyphRun, Word
from kitgen.text.glyph_shapes import THICKENING, ems_to_face, glyph_outline, harfbuzz_font
from kitgen.text.style import Shadow, TextOutline

_COPIES = 16  # in a ring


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
    """Letters, icons and emoji in one color, grown by `spread` on every side."""
    for op in ops:
        if isinstance(op, GlyphRun) and not op.font.invisible:
            yield _run_silhouette(op, color, spread)
        elif isinstance(op, Path) and (op.fill or op.stroke):
            width = 2 * spread + (op.stroke.width if op.stroke else 0)
            yield Path(op.outline, color if op.fill else None, _pen(color, width), op.even_odd)
        elif isinstance(op, Shading) and _is_opaque(op):
            yield Path(rectangle(op.rect), color)
        elif isinstance(op, Image):
            yield from _grown_by_copies(op._replace(bitmap=tinted_bitmap(op.bitmap, color, color)), spread)
        elif isinstance(op, Group) and op.matrix.scale:
            yield from _group_silhouette(op._replace(is_colored_symbol=False), color, spread)


def _group_silhouette(group: Group, color: Color, spread: float) -> Iterator[Op]:
    inner_spread = spread / group.matrix.scale
    if isinstance(group.ops, SharedOps) and not group.clip:
        yield group._replace(ops=_shared_silhouettes(group.ops, color, inner_spread))
    elif not group.clip:
        yield group._replace(ops=tuple(_silhouettes(group.ops, color, inner_spread)))
    elif _is_one_gradient(group.ops):
        shape = Path(group.clip, color, _pen(color, 2 * inner_spread), group.clip_even_odd)
        yield group._replace(ops=(shape,), clip=None)
    elif shapes := tuple(_silhouettes(group.ops, color, 0)):
        yield from _grown_by_copies(group._replace(ops=shapes), spread)


@lru_cache(maxsize=256)
def _shared_silhouettes(ops: SharedOps, color: Color, spread: float) -> SharedOps:
    return SharedOps(_silhouettes(ops, color, spread))


def _is_one_gradient(ops: Sequence[Op]) -> bool:
    """Whether they only color the clip that they are in, which is then their shape."""
    if len(ops) != 1:
        return False
    if isinstance(ops[0], Group):
        return not ops[0].clip and _is_one_gradient(ops[0].ops)
    return isinstance(ops[0], Shading) and _is_opaque(ops[0])


def _is_opaque(shading: Shading) -> bool:
    return all(stop.opacity == 1 for stop in shading.stops)


def _grown_by_copies(silhouette: Op, spread: float) -> Iterator[Op]:
    """For what has no edge that a pen could follow: a bitmap, or shapes that a clip cuts."""
    yield silhouette
    if not spread:
        return
    for step in range(_COPIES):
        angle = math.tau * step / _COPIES
        yield Group((silhouette,), moved(spread * math.cos(angle), spread * math.sin(angle)))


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
