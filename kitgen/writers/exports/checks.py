"""Finds what a vendor would print badly: text near the cut, and pictures with too few pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.model.face import Image, flattened
from kitgen.model.geometry import Rect
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import INCH, millimetres
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem, quoted, warning
from kitgen.writers.exports.interface import Pack
from kitgen.writers.layers import visible

PRINT_DPI = 300
_SLACK = 0.05  # mm: about half a pixel


def unsafe_text(packs: Sequence[Pack], safe: float, vendor: str) -> Iterator[Problem]:
    """One warning for each side of a piece, about the text that is nearest to the cut."""
    for pack in packs:
        width, height = pack.size
        for card, face in pack.faces():
            gaps = [
                (min(box.x, box.y, width - box.right, height - box.bottom), layer.op)
                for layer in visible(face.ops, Rect(0, 0, width, height))
                if isinstance(layer.op, GlyphRun) and (box := layer.box).width and box.height
            ]
            gap, run = min(gaps, key=lambda each: each[0], default=(safe, None))
            if run and gap < safe - _SLACK:
                text = "".join(glyph.text for word in run.words for glyph in word.glyphs)
                message = (
                    f"{quoted(text, 30)} on the {'front' if face is card.front else 'back'} is {millimetres(gap)} mm "
                    f"from the edge, and {vendor} may cut anything within {millimetres(safe)} mm"
                )
                hint = f"give the layout {math.ceil((safe - gap) * 10) / 10:g} mm more padding there"
                yield _about(card.piece, "safe-zone", message, hint)


def coarse_pictures(packs: Sequence[Pack]) -> Iterator[Problem]:
    """One warning for each picture file, where it is printed largest."""
    worst: dict[str, tuple[float, Image, Piece]] = {}
    for card, face in (each for pack in packs for each in pack.faces()):
        for op, m in flattened(face.ops):
            if isinstance(op, Image) and op.bitmap.source:  # one with no source is a gradient
                across = op.rect.width * math.hypot(m.a, m.b) / op.bitmap.width
                down = op.rect.height * math.hypot(m.c, m.d) / op.bitmap.height
                dpi = INCH / max(across, down, 1e-9)
                if round(dpi) < PRINT_DPI and dpi < worst.get(op.bitmap.digest, (PRINT_DPI,))[0]:
                    worst[op.bitmap.digest] = dpi, op, card.piece
    for dpi, (bitmap, _), piece in worst.values():
        name = bitmap.source.file.replace("\\", "/").rpartition("/")[2] if bitmap.source else ""
        needed = " x ".join(f"{math.ceil(side * PRINT_DPI / dpi - 1e-6):,}" for side in (bitmap.width, bitmap.height))
        message = f"the picture {quoted(name)} prints at {round(dpi)} dpi, and looks soft under {PRINT_DPI} dpi"
        hint = f"it has {bitmap.width:,} x {bitmap.height:,} pixels; use one of {needed}, or show it smaller"
        yield _about(piece, "low-resolution", message, hint)


def _about(piece: Piece, code: str, message: str, hint: str) -> Problem:
    at = piece.source.location if piece.source else piece.deck.location
    return replace(warning(code, f"{piece.kind} {quoted(piece.name)}: {message}", at, hint), piece=piece.id)
