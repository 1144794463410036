"""The lines that the page draws over a shaped piece or a sheet: trim, bleed, safe zone and folds."""

from collections.abc import Iterable
from typing import NamedTuple

from kitgen.model.face import Face
from kitgen.model.geometry import IDENTITY, Matrix, Rect, rectangle
from kitgen.model.polygons import Line, grown, lines_of

Outlines = dict[str, list[list[tuple[float, float]]]]
"""By kind, the points of each line in millimetres."""


class OutlinedFace(NamedTuple):
    face: Face
    safe: float
    bleed: float
    matrix: Matrix = IDENTITY


def outlines_of(faces: Iterable[OutlinedFace]) -> Outlines:
    outlines: Outlines = {"trim": [], "bleed": [], "safe": [], "folds": []}
    for face, safe, bleed, matrix in faces:
        cut = lines_of(face.die.cut if face.die else rectangle(Rect(0, 0, *face.size)))
        lines = {
            "trim": cut,
            "bleed": map(_closed, grown(cut, bleed) if bleed else ()),
            "safe": map(_closed, grown(cut, -safe)),
            "folds": [line for fold in (face.die.folds if face.die else ()) for line in lines_of(fold)],
        }
        for kind, its_lines in lines.items():
            outlines[kind] += [_moved(line, matrix) for line in its_lines]
    return outlines


def _closed(line: Line) -> Line:
    return (*line, line[0])


def _moved(line: Line, matrix: Matrix) -> list[tuple[float, float]]:
    return [(round(x, 2), round(y, 2)) for x, y in (matrix.point(*point) for point in line)]
