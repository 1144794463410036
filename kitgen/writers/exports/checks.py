"""Finds what a vendor would print badly: text near the cut, and pictures with too few pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.model.face import Bitmap, Face, Image, flattened
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import INCH, millimetres
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem, quoted, warning
from kitgen.writers.exports.interface import Pack
from kitgen.writers.layers import layers_in

PRINT_DPI = 300
_SLACK = 0.05  # mm: about half a pixel


class _TextNearEdge(NamedTuple):
    gap: float
    run: GlyphRun


class _PictureUse(NamedTuple):
    dpi: float
    bitmap: Bitmap
    file: str
    piece: Piece


def unsafe_text(packs: Sequence[Pack], safe: float, vendor: str) -> Iterator[Problem]:
    """One warning for each side of a piece, about the text that is nearest to the cut."""
    for pack in packs:
        for card, face in pack.faces():
            nearest = _text_nearest_the_edge(face, Rect(0, 0, *pack.size))
            if nearest is None or nearest.gap >= safe - _SLACK:
                continue
            text = "".join(glyph.text for word in nearest.run.words for glyph in word.glyphs)
            side = "front" if face is card.front else "back"
            message = (
                f"{quoted(text, 30)} on the {side} is {millimetres(nearest.gap)} mm from the edge, "
                f"and {vendor} may cut anything within {millimetres(safe)} mm"
            )
            hint = f"give the layout {math.ceil((safe - nearest.gap) * 10) / 10:g} mm more padding there"
            yield _warning_about(card.piece, "safe-zone", message, hint)


def _text_nearest_the_edge(face: Face, trim: Rect) -> _TextNearEdge | None:
    nearest = None
    for layer in layers_in(face.ops, trim):
        box = layer.box
        if isinstance(layer.op, GlyphRun) and box.width and box.height:
            gap = min(box.x, box.y, trim.right - box.right, trim.bottom - box.bottom)
            if nearest is None or gap < nearest.gap:
                nearest = _TextNearEdge(gap, layer.op)
    return nearest


def coarse_pictures(packs: Sequence[Pack]) -> Iterator[Problem]:
    """One warning for each picture file, where it is printed largest."""
    coarsest: dict[str, _PictureUse] = {}
    for use in _picture_uses(packs):
        earlier = coarsest.get(use.file)
        if round(use.dpi) < PRINT_DPI and (earlier is None or use.dpi < earlier.dpi):
            coarsest[use.file] = use
    for dpi, bitmap, file, piece in coarsest.values():
        name = file.replace("\\", "/").rpartition("/")[2]
        needed = " x ".join(f"{math.ceil(side * PRINT_DPI / dpi - 1e-6):,}" for side in (bitmap.width, bitmap.height))
        message = f"the picture {quoted(name)} prints at {round(dpi)} dpi, and looks soft under {PRINT_DPI} dpi"
        hint = f"it has {bitmap.width:,} x {bitmap.height:,} pixels; use one of {needed}, or show it smaller"
        yield _warning_about(piece, "low-resolution", message, hint)


def _picture_uses(packs: Sequence[Pack]) -> Iterator[_PictureUse]:
    for pack in packs:
        for card, face in pack.faces():
            for op, matrix in flattened(face.art, with_shared=False):
                if isinstance(op, Image) and op.bitmap.source and not op.bitmap.is_vector:
                    yield _PictureUse(_printed_dpi(op, matrix), op.bitmap, op.bitmap.source.file, card.piece)


def _printed_dpi(image: Image, matrix: Matrix) -> float:
    pixel_width = image.rect.width * math.hypot(matrix.a, matrix.b) / image.bitmap.width
    pixel_height = image.rect.height * math.hypot(matrix.c, matrix.d) / image.bitmap.height
    return INCH / max(pixel_width, pixel_height, 1e-9)


def _warning_about(piece: Piece, code: str, message: str, hint: str) -> Problem:
    at = piece.source.location if piece.source else piece.deck.location
    return replace(warning(code, f"{piece.kind} {quoted(piece.name)}: {message}", at, hint), piece=piece.id)
