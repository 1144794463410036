"""Underline, strike and color, which change how text is drawn and not how it is shaped or broken into lines."""

from dataclasses import dataclass, fields
from typing import NamedTuple

from kitgen.art.drawing import Drawing
from kitgen.model.colors import Color
from kitgen.model.glyphs import Font


class Marks(NamedTuple):
    underline: bool = False
    strike: bool = False
    color: Color | None = None
    one_color: bool = False
    """Whether even an icon with colors of its own takes `color`."""


NO_MARKS = Marks()


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkedFont(Font):
    """Stands in a chunk for its font, so that the marks go wherever the chunk's letters go."""

    plain: Font
    marks: Marks


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkedIcon(Drawing):
    plain: Drawing
    marks: Marks


_MARKED = MarkedFont, MarkedIcon


def marked(source: Font | Drawing, marks: Marks) -> MarkedFont | MarkedIcon:
    if isinstance(source, Drawing):
        return MarkedIcon(source.ops, source.size, source.digest, plain=source, marks=marks)
    values = {field.name: getattr(source, field.name) for field in fields(Font)}
    return MarkedFont(**values, plain=source, marks=marks)


def plain_and_marks(source: Font | Drawing) -> tuple[Font | Drawing, Marks]:
    return (source.plain, source.marks) if isinstance(source, _MARKED) else (source, NO_MARKS)
