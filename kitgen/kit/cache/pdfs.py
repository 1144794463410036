"""Keeps whole PDFs, so that an edit writes only the files whose pages it changes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from kitgen.kit.cache.fingerprint import StandIns, fingerprint
from kitgen.kit.cache.folder import CacheFile, remove_oldest
from kitgen.kit.cache.pieces import PieceCache
from kitgen.model.face import Face

Pdf = TypeVar("Pdf", bound=tuple[object, object])
"""What the manifest says of a file, and its pages."""


def kept_or_written(
    cache: PieceCache, pdfs: Sequence[Pdf], settings: object, write: Callable[[Sequence[Pdf]], Iterable[bytes]]
) -> Iterator[bytes]:
    """The bytes of each. `write` must depend on nothing but the PDFs that it is given, and the `settings`."""
    # A face is known by the very run that drew it. Its own key would not do: that rounds what a PDF spells out.
    serials = dict(cache.serials_of_faces())
    stand_ins: StandIns = {Face: lambda face: (Face, (serials[face],))}

    def file_for(pdf: Pdf) -> CacheFile | None:
        try:
            content = fingerprint((pdf, settings), stand_ins)
        except KeyError:  # a face was made after layout, as for low ink
            return None
        return cache.files_of_kit.file(fingerprint(pdf[0]).digest.hex()[:16], further_secret=content.digest)

    files = [file_for(pdf) for pdf in pdfs]
    kept: list[bytes | None] = [file.read() if file else None for file in files]
    written = iter(write([pdf for pdf, data in zip(pdfs, kept, strict=True) if data is None]))
    for file, data in zip(files, kept, strict=True):
        if data is None:
            data = next(written)
            if file:
                file.write(data)
        yield data
    remove_oldest(cache.files_of_kit.folder)
