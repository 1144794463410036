"""Makes a piece's die from its layout's `cut` and `folds`, and checks it against the piece's size."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from kitgen.layout.reporter import Reporter
from kitgen.layout.template.box import Box
from kitgen.layout.template.die_kinds import Cut
from kitgen.model.die import Die, named_outline
from kitgen.model.geometry import Outline, Rect, bounding, moved
from kitgen.model.lengths import millimetres
from kitgen.model.piece import Deck
from kitgen.model.polygons import lines_of
from kitgen.model.problems import refusal, warning
from kitgen.model.sizes import Size

_ROUNDING = 0.05
_REGULAR_HEXAGON = math.sqrt(3) / 2
"""Its width across the flats, as a share of that across the points."""
_MOST_UNEVEN = 0.02


def die_for(
    keys: Mapping[str, Any], box: Box, size: Size | None, enlarged: float, deck: Deck, reporter: Reporter
) -> Die | None:
    """Of the front. `keys` are those of `box`, filled in, and a `page` has no size. Raises KitError."""
    cut: Cut = keys.get("cut") or Cut("rectangle")
    folds: tuple[Outline, ...] = keys.get("folds", ())
    if not (keys.get("cut") or folds):
        return None
    key = "cut" if keys.get("cut") else "folds"
    if size is None:
        message = f"{key} does nothing on a layout of size page, which is not cut out"
        raise refusal("bad-die", message, box.locations[key], "give it a size, such as 180x260mm")
    if deck.binding == "booklet":
        message = f"{key} does nothing on a booklet, whose sheets are cut square and folded in half"
        raise refusal("bad-die", message, box.locations[key], f"remove {key}, or the deck's booklet")
    if deck.binding and (cut.path or folds):
        message = "a document's pages lie back to back, so it takes no folds, and no path as its cut"
        raise refusal("bad-die", message, box.locations["folds" if folds else "cut"], 'use a cut such as "rounded 3mm"')

    die = _die(cut, folds, size, max(1, enlarged))
    for key, outline in [("cut", die.cut), *(("folds", fold) for fold in die.folds)]:
        beyond = bounding(point for line in lines_of(outline) for point in line).beyond(Rect(0, 0, *size))
        if beyond > _ROUNDING:
            message = f"{key}: the path runs {millimetres(round(beyond, 1))} mm outside the piece's size, {size}"
            hint = "size is the box round the die, and a path is in millimetres from its top left corner"
            raise refusal("bad-die", message, box.locations[key], hint)
    if cut.shape == "hexagon" and abs(min(size) / max(size) - _REGULAR_HEXAGON) > _MOST_UNEVEN:
        regular = Size(round(max(size) * _REGULAR_HEXAGON, 1), max(size))
        message = f"a hexagon that fills {size} has unequal sides, so turned tiles will not meet"
        hint = f"make it {regular.turned() if size.width > size.height else regular}, or write the cut as a path"
        at = deck.location if deck.size and deck.location else box.locations["cut"]
        reporter.add(warning("uneven-hexagon", message, at, hint))
    return die


@lru_cache(maxsize=256)
def _die(cut: Cut, folds: tuple[Outline, ...], size: Size, enlarged: float) -> Die:
    scale = moved(0, 0, enlarged)
    outline = cut.path.transformed(scale) if cut.path else named_outline(cut.shape, size, cut.radius * enlarged)
    return Die(cut.shape, outline, tuple(fold.transformed(scale) for fold in folds))
