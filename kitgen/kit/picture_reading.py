"""Tries the pictures that a kit's pieces name on all cores, so that laying out finds them read."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from kitgen.art.library import Pictures
from kitgen.art.picture_formats import BITMAP_ENDINGS
from kitgen.model.piece import Piece
from kitgen.model.progress import Progress


def read_ahead(pieces: Iterable[Piece], pictures: Pictures, progress: Progress) -> None:
    """One whose name a template puts together is read when its piece is laid out."""
    named = dict.fromkeys(name for piece in pieces for name in _bitmap_names(piece.data))
    pictures.read_bitmaps(named, partial(progress, "reading pictures"))


def _bitmap_names(fields: Mapping[str, object], with_groups: bool = True) -> Iterator[str]:
    for value in fields.values():
        if isinstance(value, str):
            if value[-5:].lower().endswith(BITMAP_ENDINGS):
                yield value
        elif with_groups and isinstance(value, dict):
            yield from _bitmap_names(value, with_groups=False)
