"""A PDF file as numbered objects, kept by reportlab, and the spelling of values in them."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from kitgen.model.geometry import Matrix, Rect

Entries = Mapping[str, object]
"""A dictionary. Its values are spelled as in the file, or are lists and dictionaries of such. None is left out."""
_QUICK = 3  # zlib's default takes twice as long over page contents, for a tenth less


class Objects:
    """Each method that adds an object returns the reference to it."""

    def __init__(self) -> None:
        # Not a Canvas: that would bring an unembedded font, and could not take the fonts that are built here.
        document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        document.signature = hashlib.md5(usedforsecurity=False)  # the file's id, from its contents alone
        self._document = document
        self._reserved: dict[str, pdfdoc.PDFDictionary] = {}

    def add(self, entries: Entries) -> str:
        return self._numbered(pdfdoc.PDFDictionary(_spelled(entries)))

    def reserve(self) -> str:
        """A dictionary that others can refer to before `fill` gives it its entries."""
        dictionary = pdfdoc.PDFDictionary()
        reference = self._numbered(dictionary)
        self._reserved[reference] = dictionary
        return reference

    def fill(self, reference: str, entries: Entries) -> None:
        self._reserved.pop(reference).dict.update(_spelled(entries))

    def stream(self, data: bytes, entries: Entries | None = None) -> str:
        """Packs `data`, unless the entries name the filter that it is packed with."""
        if not entries or "Filter" not in entries:
            data, entries = zlib.compress(data, _QUICK), {**(entries or {}), "Filter": "/FlateDecode"}
        self._document.signature.update(data)
        return self._numbered(pdfdoc.PDFStream(pdfdoc.PDFDictionary(_spelled(entries)), data))

    def finish(self, catalog: Entries, info: Entries) -> bytes:
        self._document.signature.update(spell([catalog, info]).encode())
        self._document.Catalog = pdfdoc.PDFDictionary(_spelled(catalog))
        self._document.info = pdfdoc.PDFDictionary(_spelled(info))
        return bytes(self._document.format())

    def _numbered(self, item: pdfdoc.PDFObject) -> str:
        return str(self._document.Reference(item).format(self._document), "ascii")


def spell(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return f"[{' '.join(map(spell, value))}]"
    if isinstance(value, dict):
        return f"<<{' '.join(f'/{key} {spell(each)}' for key, each in value.items() if each is not None)}>>"
    return str(value)


def _spelled(entries: Entries) -> dict[str, Any]:
    return {key: spell(value).encode("ascii") for key, value in entries.items() if value is not None}


def numbers(values: Iterable[float], places: int = 3) -> str:
    """PDF has no exponents, and needs no trailing zeros."""
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


def transform(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {matrix.e:.4f} {matrix.f:.4f}"
    return numbers(matrix, 7)


def box(rect: Rect) -> str:
    return f"[{numbers((rect.x, rect.y, rect.right, rect.bottom), 4)}]"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{utf16(text)}>"
