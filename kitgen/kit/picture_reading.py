"""Tries the pictures that a kit's pieces name on all cores, so that laying out finds them read."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from kitgen.art.library import Pictures
from kitgen.art.picture_formats import BITMAP_ENDINGS
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError
from kitgen.model.progress import Progress
from kitgen.model.threads import on_threads

_USUAL_PIXELS = 8_000_000  # a picture's own size is not known until it is read


def read_ahead(pieces: Iterable[Piece], pictures: Pictures, progress: Progress) -> None:
    """One whose name a template puts together is read when its piece is laid out."""
    named = dict.fromkeys(name for piece in pieces for name in _bitmap_names(piece.data))
    unread = [name for name in named if not pictures.has_read(name)]
    for done, _ in enumerate(on_threads(partial(_read, pictures), unread, _USUAL_PIXELS), 1):
        progress("reading pictures", done, len(unread))


def _read(pictures: Pictures, name: str) -> None:
    with suppress(KitError):  # it is remembered, and reported at its line if a layout draws the picture
        pictures.image(name)


def _bitmap_names(fields: Mapping[str, object], with_groups: bool = True) -> Iterator[str]:
    for value in fields.values():
        if isinstance(value, str):
            if value[-5:].lower().endswith(BITMAP_ENDINGS):
                yield value
        elif with_groups and isinstance(value, dict):
            yield from _bitmap_names(value, with_groups=False)
