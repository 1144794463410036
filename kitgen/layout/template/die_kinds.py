"""The values of `cut` and `folds`."""

import math
from typing import NamedTuple

from kitgen.art.outlines import parse_outline
from kitgen.expressions.scalars import printed
from kitgen.layout.template.kinds import ANY_SHAPE, ONE_VALUE
from kitgen.model.die import DieShape
from kitgen.model.geometry import Outline
from kitgen.model.lengths import TOLERANCE, millimetres, parse_length
from kitgen.model.polygons import Line, area, filled, lines_of
from kitgen.model.problems import BadValue, nearest, quoted
from kitgen.schema.kinds import Parsed

_NAMES: tuple[DieShape, ...] = ("rectangle", "circle", "hexagon")
_EXAMPLES = 'write circle, hexagon, rectangle, "rounded 3mm", or an SVG path such as "M0 0 H40 L20 30 Z"'
_LEAST_AREA = 1.0


class Cut(NamedTuple):
    """A die's outline, before the piece's size is known."""

    shape: DieShape
    radius: float = 0
    path: Outline | None = None


def _cut(value: object) -> Cut | None:
    text = printed(value).strip()
    if text == "none":
        return None
    name, _, radius = text.partition(" ")
    for shape in _NAMES:
        if text == shape:
            return Cut(shape)
    if name == "rounded":
        if not radius or parse_length(radius) < 0:
            raise BadValue(f"{quoted(text)} needs the radius of the corners", 'write it as "rounded 3mm"')
        return Cut("rounded", parse_length(radius)) if parse_length(radius) else Cut("rectangle")
    if not text.startswith(("M", "m")) or text.isalpha():
        raise BadValue(f"{quoted(text)} is neither a shape nor an SVG path", _EXAMPLES, nearest(text, _NAMES))
    path = parse_outline(text)
    _require_one_closed_outline(lines_of(path))
    return Cut("path", path=path if path.segments[-1] == ("Z",) else Outline((*path.segments, ("Z",))))


def _require_one_closed_outline(lines: tuple[Line, ...]) -> None:
    if len(lines) > 1:
        hint = 'keep one M in the path; for a slit, go along it and back, and put lines to fold under "folds"'
        raise BadValue(f"a die is one closed outline, and this path has {len(lines)} parts", hint)
    if lines and math.dist(lines[0][0], lines[0][-1]) > TOLERANCE:
        start, end = (", ".join(map(millimetres, point)) for point in (lines[0][0], lines[0][-1]))
        message = f"a die is one closed outline, and this path starts at ({start}) but ends at ({end})"
        raise BadValue(message, "end it with Z")
    areas = [area(polygon) for polygon in filled(lines)]
    if sum(areas) < _LEAST_AREA:
        raise BadValue("a die is one closed outline, and this path encloses next to nothing", _EXAMPLES)
    # Where an outline crosses itself, a part of it is counted twice or against the rest.
    is_miscounted = abs(abs(area(lines[0])) - sum(areas)) > 0.05 + sum(areas) * 1e-5
    if is_miscounted or sum(each > _LEAST_AREA / 100 for each in areas) > 1:
        hint = "list its points in order round the edge"
        raise BadValue("a die is one closed outline, and this path crosses itself", hint)


def _folds(value: object) -> tuple[Outline, ...]:
    """An entry that a template leaves blank is left out."""
    texts = [printed(entry).strip() for entry in (value if isinstance(value, list | tuple) else [value])]
    folds = []
    for text in texts:
        if text not in ("", "none"):
            folds.append(parse_outline(text))
            if not lines_of(folds[-1]):
                raise BadValue(f"the path {quoted(text)} draws no line", 'write a fold as "M0 20 H40"')
    return tuple(folds)


CUT = Parsed(_cut, {**ONE_VALUE, "examples": [*_NAMES, "rounded 3mm"]})
FOLDS = Parsed(_folds, ANY_SHAPE)
