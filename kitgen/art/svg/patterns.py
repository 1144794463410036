"""Where the tiles of an SVG pattern go."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kitgen.art.svg.values import fitted, frame, onto, transform, view_box
from kitgen.model.geometry import IDENTITY, Matrix, Rect, moved
from kitgen.model.sizes import Size


class Tiling(NamedTuple):
    cell: Rect
    content: Matrix
    """From the pattern's shapes into the cell."""
    total: int
    places: Iterable[Matrix]
    """Made one by one, so that `total` can be refused first."""


def tiles(settings: Mapping[str, str], box: Rect, viewport: Size) -> Tiling:
    """Enough of them to cover `box`. Raises BadValue."""
    in_user_space = settings.get("patternUnits") == "userSpaceOnUse"
    tile = frame(settings, viewport) if in_user_space else onto(box).rect(frame(settings, Size(1, 1)))
    cell, content = Rect(0, 0, tile.width, tile.height), IDENTITY
    matrix = transform(settings.get("patternTransform", ""))
    if min(tile.width, tile.height) <= 0 or not matrix.scale:
        return Tiling(cell, content, 0, ())
    if view := view_box(settings.get("viewBox", "")):
        content = fitted(view, cell, settings.get("preserveAspectRatio", ""))
    elif settings.get("patternContentUnits") == "objectBoundingBox":
        content = Matrix(box.width, 0, 0, box.height)
    area = matrix.inverse().rect(box)
    columns = _covering(area.x - tile.x, area.width, tile.width)
    rows = _covering(area.y - tile.y, area.height, tile.height)
    places = (moved(tile.x + i * tile.width, tile.y + j * tile.height).then(matrix) for i in columns for j in rows)
    return Tiling(cell, content, (columns.stop - columns.start) * (rows.stop - rows.start), places)


def _covering(start: float, reach: float, step: float) -> range:
    first = math.floor(start / step + 1e-6)
    return range(first, max(first + 1, math.ceil((start + reach) / step - 1e-6)))
