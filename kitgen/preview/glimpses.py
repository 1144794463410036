"""A first look at a save that retypes one text, shown while the kit is being read again."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from kitgen import api
from kitgen.model.piece import Piece
from kitgen.preview.gallery import Gallery

_LARGEST_FILE = 2_000_000  # bytes


class ContentBytes:
    """The bytes of the kit's lists, as they were when it was last read."""

    def __init__(self) -> None:
        self._files: dict[Path, tuple[bytes, str | None]] = {}
        """Each with the encoding that the kit names for it."""

    def remember(self, kit: "api.Kit") -> None:
        self._files = {}
        for path, encoding in api.editable_files(kit).items():
            with suppress(OSError):
                if path.stat().st_size <= _LARGEST_FILE:
                    self._files[path.resolve()] = path.read_bytes(), encoding

    def retyped_pieces(self, gallery: Gallery, changed: Collection[Path]) -> Iterator[Piece]:
        """The pieces of the one item in which one text was retyped, if that is all that the save did."""
        paths = {path.resolve() for path in changed}
        if len(paths) != 1 or (path := paths.pop()) not in self._files or gallery.errors:
            return
        before, encoding = self._files[path]
        with suppress(OSError):
            pieces = [batch.piece for batch in gallery.batches.values()]
            yield from api.retyped_by_save(pieces, path, before, path.read_bytes(), encoding)
