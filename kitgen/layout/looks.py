"""Digests what a face draws, in a form that does not depend on how the template came to draw it.

Operations are described in the face's own coordinates, so a group that only moves things leaves no trace. Users have
these digests stored in printed.json: a change in what goes into them needs a new `HASH_VERSION`, and a migration.
"""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import floor
from operator import sub
from typing import NamedTuple, assert_never

from kitgen.model.colors import Color
from kitgen.model.die import Die
from kitgen.model.face import (
    USUAL_MITER_LIMIT,
    ColorStop,
    Face,
    FormField,
    Group,
    Image,
    Leaf,
    Op,
    Path,
    Shading,
    SharedOps,
    Stroke,
)
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect
from kitgen.model.glyphs import Font, Glyph, GlyphRun, Word
from kitgen.model.sizes import Size

HASH_VERSION = 2

_OFF_CENTER = 0.318309886
"""Figures are rounded at this fraction, and not at a half. Typed lengths often land on a half exactly, and then the
last bit of a float, which differs between machines, would decide."""


def digest(parts: Iterable[str]) -> str:
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=16).hexdigest()


def face_of(size: Size, ops: Sequence[Op], bleed: float, die: Die | None = None) -> Face:
    """The face, with its look and its key."""
    description = _Description()
    description.add(ops, IDENTITY)
    if die:
        description.seen += "die", *(_outline(outline, IDENTITY) for outline in (die.cut, *die.folds))
    look = digest([_lengths(*size), *description.seen])
    return Face(size, tuple(ops), bleed, digest([look, _lengths(bleed), *description.unseen]), look, die)


def look_of(leaves: Sequence[Leaf]) -> str:
    """Of a whole piece."""
    return digest(face.look if face else "" for leaf in leaves for face in leaf)


class _Description:
    def __init__(self) -> None:
        self.seen: list[str] = []
        """What shows on paper."""
        self.unseen: list[str] = []
        """What else a PDF holds: the text behind the glyphs, and form fields."""

    def add(self, ops: Sequence[Op], matrix: Matrix) -> None:
        if isinstance(ops, SharedOps):
            self.seen += "shared", _shared(ops), _place(0, 0, matrix)
            return
        for op in ops:
            if isinstance(op, GlyphRun):
                self._add_text(op, matrix)
            elif isinstance(op, Path):
                self._add_path(op, matrix)
            elif isinstance(op, Group):
                self._add_group(op, matrix)
            elif isinstance(op, Image):
                self.seen += "image", op.bitmap.digest, _rect(op.rect, matrix)
            elif isinstance(op, Shading):
                self.seen += "shading", op.shape, *map(_stop, op.stops), _rect(op.rect, matrix)
            elif isinstance(op, FormField):
                self._add_field(op, matrix)
            else:
                assert_never(op)

    def _add_text(self, run: GlyphRun, matrix: Matrix) -> None:
        words, font, size, color, x, y, _ = run
        glyphs, texts = zip(*map(_word, words), strict=True) if words else ((), ())
        self.seen += _pen(font, size, color), _place(x, y, matrix), "".join(glyphs)
        self.unseen += texts

    def _add_path(self, path: Path, matrix: Matrix) -> None:
        if path.fill or path.stroke:
            self.seen += _paint(path.fill, path.stroke, path.even_odd), _outline(path.outline, matrix)

    def _add_group(self, group: Group, matrix: Matrix) -> None:
        if group.matrix is not IDENTITY:
            matrix = group.matrix if matrix is IDENTITY else group.matrix.then(matrix)
        if not group.ops or group.opacity == 0:
            return
        if group.backing:
            self.unseen.append(group.backing.kind)
        if group.is_colored_symbol:
            self.unseen.append("colored symbol")
        if group.clip is None and group.opacity == 1:
            self.add(group.ops, matrix)
            return
        self.seen += "group", _ratios(group.opacity), _outline(group.clip, matrix) if group.clip else ""
        if group.clip_even_odd:
            self.seen.append("even-odd")
        self.add(group.ops, matrix)
        self.seen.append("end")

    def _add_field(self, field: FormField, matrix: Matrix) -> None:
        if field.kind == "text" or field.checked:
            self.add(field.appearance, matrix)
        appearance = _Description()
        appearance.add(field.appearance, matrix)
        self.unseen += field.name, field.kind, field.value, field.align, f"{field.checked:d}{field.multiline:d}"
        self.unseen += _rect(field.rect, matrix), _pen(field.font, field.size, field.color), *appearance.seen


@lru_cache(maxsize=256)
def _shared(ops: SharedOps) -> str:
    description = _Description()
    description.add(tuple(ops), IDENTITY)
    return digest(description.seen)


def _lengths(*lengths: float) -> str:
    """To a thousandth of a millimetre."""
    return " ".join([str(floor(length * 1e3 + _OFF_CENTER)) for length in lengths])


def _ratios(*ratios: float) -> str:
    """For figures that may be scaled up: ems, factors, and a drawing's own units."""
    return " ".join([str(floor(ratio * 1e5 + _OFF_CENTER)) for ratio in ratios])


@lru_cache(maxsize=4096)
def _place(x: float, y: float, matrix: Matrix) -> str:
    """Where a point lands, and how what stands there is turned and scaled."""
    return f"{_lengths(*matrix.point(x, y))} {_turn(matrix[:4])}"


@lru_cache(maxsize=1024)
def _turn(factors: tuple[float, ...]) -> str:
    return _ratios(*factors)


def _rect(rect: Rect, matrix: Matrix) -> str:
    return f"{_place(rect.x, rect.y, matrix)} {_ratios(rect.width, rect.height)}"


class _Shape(NamedTuple):
    x: float
    y: float
    form: str
    """The digest of its segments, measured from its first point at (x, y)."""


def _outline(outline: Outline, matrix: Matrix) -> str:
    shape = _shape(outline)
    return f"{shape.form} {_place(shape.x, shape.y, matrix)}"


@lru_cache(maxsize=4096)
def _shape(outline: Outline) -> _Shape:
    x, y = next((segment[1:3] for segment in outline.segments if len(segment) > 1), (0, 0))
    start = (x, y) * 3
    described = [segment[0] + _ratios(*map(sub, segment[1:], start)) for segment in outline.segments]
    return _Shape(x, y, digest(described))


def _color(color: Color | None) -> str:
    return f"{color.red} {color.green} {color.blue}" if color else "none"


def _stop(stop: ColorStop) -> str:
    return f"{_ratios(stop.offset, stop.opacity)} {_color(stop.color)}"


@lru_cache(maxsize=1024)
def _paint(fill: Color | None, stroke: Stroke | None, even_odd: bool) -> str:
    line = f"{_color(stroke.color)} {_ratios(stroke.width, *stroke.dash)} {stroke.cap} {stroke.join}" if stroke else ""
    if stroke and stroke.miter_limit != USUAL_MITER_LIMIT:
        line += f" {_ratios(stroke.miter_limit)}"
    return f"path {_color(fill)} {even_odd:d} {line}"


@lru_cache(maxsize=1024)
def _pen(font: Font, size: float, color: Color) -> str:
    axes = [f"{axis} {_ratios(value)}" for axis, value in font.axes]
    style = f"{font.index} {font.slanted:d} {font.thickened:d}"
    if font.invisible:
        style += " invisible"
    return " ".join(["text", _font_file(font.data), *axes, style, _lengths(size), _color(color)])


@lru_cache(maxsize=64)
def _font_file(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


@lru_cache(maxsize=8192)
def _word(word: Word) -> tuple[str, str]:
    """The digest of its glyphs, and what they stand for."""
    return digest(["".join(map(_glyph, word.glyphs))])[:16], "|".join([glyph.text for glyph in word.glyphs])


@lru_cache(maxsize=8192)
def _glyph(glyph: Glyph) -> str:
    return f"{glyph.id} {_ratios(glyph.advance, glyph.x_offset, glyph.y_offset)};"
