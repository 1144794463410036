"""A workbook's zip file, and the XML in it read as a stream, within the limits.

Workbook libraries hold a whole sheet as a grid, so that one far-away cell takes gigabytes, and they cannot tell a
formula with no saved value from a blank.
"""

import io
import zipfile
import zlib
from collections.abc import Callable
from typing import NamedTuple
from xml.parsers import expat

from kitgen.model.limits import NESTING, UNPACKED_WORKBOOK_BYTES, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, refusal
from kitgen.sources.nested import too_deep
from kitgen.sources.table_rows import past_limit

Attributes = dict[str, str]

_CHUNK = 1 << 18
_LONGEST_TAG = 1 << 20
_MOST_ELEMENTS = 4 * VALUES_IN_A_FILE
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError, ValueError, LookupError)


class Worksheet(NamedTuple):
    name: str
    hidden: bool


class _LocalNames(dict[str, str]):
    """Programs differ in their prefixes, and the names that matter here are distinct without them."""

    def __missing__(self, name: str) -> str:
        self[name] = name.rpartition(":")[2]
        return self[name]


class Package:
    def __init__(self, raw: bytes, file: str) -> None:
        self.file = file
        self._elements = self._cells = 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(raw))
        except _DAMAGE:
            raise self.damaged() from None
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._unpacked = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def damaged(self) -> KitError:
        message = "this workbook is damaged, locked with a password, or neither XLSX nor ODS"
        hint = "open it in your spreadsheet and save it again as XLSX, ODS or CSV, with no password"
        return refusal("unreadable-file", message, Location(self.file), hint)

    def scan(
        self,
        name: str,
        start: Callable[[str, Attributes], object],
        end: Callable[[str], object] | None = None,
        text: Callable[[str], object] | None = None,
    ) -> None:
        """Calls `start` and `end` for each element of a part, and `text` for what is between."""
        local, depth = _LocalNames(), 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            start(local[tag], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            if end:
                end(local[tag])

        def declared(*_: object) -> None:
            raise self.damaged()  # no spreadsheet writes a DOCTYPE, and its entities could expand without end

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, declared
        try:
            self._refuse_too_many(part := self._within_limit(name))
            with self._zip.open(part) as stream:
                while chunk := stream.read(_CHUNK):
                    parser.Parse(chunk, False)
                    if depth > NESTING:
                        raise too_deep(Location(self.file))
                    if stream.tell() - parser.CurrentByteIndex > _LONGEST_TAG or len(local) > 10_000:
                        raise self.damaged()
            parser.Parse(b"", True)
        except (*_DAMAGE, ArithmeticError):
            raise self.damaged() from None

    def _refuse_too_many(self, part: zipfile.ZipInfo) -> None:
        """Counting tags in the bytes takes a twentieth of the time that parsing them does."""
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                self._elements += chunk.count(b"<") - chunk.count(b"</")
                self._cells += chunk.count(b"</c>") + chunk.count(b"</table:table-cell>")
                if self._elements > _MOST_ELEMENTS or self._cells > VALUES_IN_A_FILE:
                    raise past_limit(f"{VALUES_IN_A_FILE:,} cells", Location(self.file))

    def _within_limit(self, name: str) -> zipfile.ZipInfo:
        """Only the parts that are read count: pictures pasted into a workbook do no harm."""
        part = self._parts[name.lower()]
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged()  # the other methods unpack all at once, whatever size they declare
        self._unpacked += part.file_size
        if self._unpacked > UNPACKED_WORKBOOK_BYTES:
            message = f"this workbook unpacks past the limit of {UNPACKED_WORKBOOK_BYTES // 10**6} MB"
            raise refusal("limit", message, Location(self.file), "save the sheet with the cards as CSV")
        return part


def by_local_name(attributes: Attributes) -> Attributes:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}
