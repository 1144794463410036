"""Reads the worksheets of an XLSX file."""

import math
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.sources.workbook.cells import WorkbookSize, WorksheetCells, too_long
from kitgen.sources.workbook.number_format import BUILT_IN, FIRST_OWN_FORMAT, changes_text, formatted, general
from kitgen.sources.workbook.package import Attributes, Package, Worksheet, by_local_name

_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})")
_FIGURE = re.compile(r"[0-9.]+")
_TRUE = ("1", "true")


class _Relation(NamedTuple):
    kind: str
    part: str


class Xlsx:
    def __init__(self, package: Package) -> None:
        self._package = package
        main = next((each.part for each in self._relations("").values() if each.kind == "officeDocument"), "")
        self._related = self._relations(main)
        self.worksheets: list[Worksheet] = []
        self._parts: list[str] = []
        self.since_1904 = False
        self._size = WorkbookSize()
        package.scan(main, self._in_workbook)

    def cells(self, index: int) -> WorksheetCells:
        sheet = _WorksheetReader(self, WorksheetCells(self._package.file, self._size))
        self._package.scan(self._parts[index], sheet.start, sheet.end, sheet.add)
        return sheet.cells

    def _in_workbook(self, tag: str, attributes: Attributes) -> None:
        if tag == "workbookPr":
            self.since_1904 = attributes.get("date1904") in _TRUE
        elif tag == "sheet":
            kind, part = self._related.get(by_local_name(attributes)["id"], _Relation("", ""))
            if kind == "worksheet":
                self.worksheets.append(Worksheet(attributes["name"], attributes.get("state", "visible") != "visible"))
                self._parts.append(part)

    def _relations(self, part: str) -> dict[str, _Relation]:
        """The parts that this one refers to, by their ids."""
        folder, name = posixpath.split(part)
        found = {}

        def start(tag: str, attributes: Attributes) -> None:
            if tag == "Relationship":
                target = posixpath.normpath(posixpath.join("/", folder, attributes["Target"]))
                found[attributes["Id"]] = _Relation(attributes["Type"].rpartition("/")[2], target.lstrip("/"))

        self._package.scan(posixpath.join(folder, "_rels", f"{name}.rels"), start)
        return found

    def _parts_of_kind(self, wanted: str) -> Iterator[str]:
        return (part for kind, part in self._related.values() if kind == wanted and part in self._package)

    @cached_property
    def strings(self) -> list[str]:
        """The texts that cells refer to by number."""
        strings: list[str] = []
        text = _TextGatherer(self._package.file)

        def end(tag: str) -> None:
            if tag == "si":
                strings.append(text.take())
            else:
                text.end(tag)

        if part := next(self._parts_of_kind("sharedStrings"), None):
            self._package.scan(part, text.start, end, text.add)
        return strings

    @cached_property
    def styles(self) -> "_Styles":
        styles = _Styles()
        if part := next(self._parts_of_kind("styles"), None):
            self._package.scan(part, styles.start)
        return styles


class _Styles:
    """What matters of each cell style, by its number as a cell spells it."""

    def __init__(self) -> None:
        self.formats: dict[str, str] = {}
        self.bold: set[str] = set()
        self._codes = dict(BUILT_IN)
        self._bold_fonts: set[int] = set()
        self._section = ""
        self._fonts = self._styles = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("numFmts", "fonts", "cellXfs", "cellStyleXfs", "dxfs"):
            self._section = tag
        elif (self._section, tag) == ("numFmts", "numFmt"):
            self._codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif (self._section, tag) == ("fonts", "font"):
            self._fonts += 1
        elif (self._section, tag) == ("fonts", "b") and attributes.get("val", "1") in _TRUE:
            self._bold_fonts.add(self._fonts - 1)
        elif (self._section, tag) == ("cellXfs", "xf"):
            style = str(self._styles)
            self._styles += 1
            number = int(attributes.get("numFmtId", 0))
            if number and number not in self._codes and number < FIRST_OWN_FORMAT:
                self.formats[style] = f"[built-in {number}]"
            elif self._codes.get(number, "").lower() not in ("", "general"):
                self.formats[style] = self._codes[number]
            font = attributes.get("fontId", "")
            if font.isdecimal() and int(font) in self._bold_fonts:
                self.bold.add(style)


class _TextGatherer:
    """Gathers a cell's or a shared string's text, without the readings that Japanese Excel stores beside it."""

    def __init__(self, file: str) -> None:
        self._file, self._length = file, 0
        self._runs: list[str] = []
        self._open = self._phonetic = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "t" or tag == "v":
            self._open = not self._phonetic
        elif tag == "rPh":
            self._phonetic = True

    def end(self, tag: str) -> None:
        self._open = False
        if tag == "rPh":
            self._phonetic = False

    def add(self, text: str) -> None:
        if self._open:
            self._runs.append(text)
            self._length += len(text)
            if self._length > VALUE_CHARACTERS:
                raise too_long(self._file)

    def take(self) -> str:
        text = "".join(self._runs)
        self._runs, self._length = [], 0
        if "_x" in text:
            text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        return (text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text).strip()


class _WorksheetReader(_TextGatherer):
    def __init__(self, book: Xlsx, cells: WorksheetCells) -> None:
        super().__init__(cells.file)
        self.cells = cells
        self._strings, self._since_1904 = book.strings, book.since_1904
        self._formats, self._bold_styles = book.styles.formats, book.styles.bold
        self._row, self._column = 0, -1
        self._cell: Attributes = {}
        self._formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            name = attributes.get("r")
            self._column = _column(name.rstrip("0123456789")) if name else self._column + 1
            self._cell, self._formula = attributes, False
        elif tag == "v":
            self._open = True
        elif tag == "f":
            self._formula = True
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if attributes.get("hidden") in _TRUE:
                self.cells.hidden_rows.append(self._row)
        elif tag == "mergeCell":
            if merged := _RANGE.fullmatch(attributes.get("ref", "")):
                row, column = int(merged[2]), _column(merged[1])
                self.cells.merge_down(row, column, max(row, int(merged[4])))
                if merged[3] != merged[1]:
                    self.cells.merged_across.add((row, column))
        else:
            super().start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag != "c":
            super().end(tag)
        elif self._runs and (saved := self.take()):
            if text := self._displayed_text(saved):
                self.cells.put(self._row, self._column, text)
                if self._cell.get("s") in self._bold_styles:
                    self.cells.bold.add((self._row, self._column))
        elif self._formula and self._cell.get("t") != "str":
            self.cells.unsaved_formula(self._row, self._column)

    def _displayed_text(self, saved: str) -> str:
        kind = self._cell.get("t", "n")
        if kind == "s":
            return self._text(self._strings[int(saved)])
        if kind in ("str", "inlineStr"):
            return self._text(saved)
        if kind == "n":
            return self._number(saved)
        if kind == "b":
            return "TRUE" if saved in _TRUE else "FALSE"
        if kind == "e":
            self.cells.failed_formula(self._row, self._column, saved)
        elif kind == "d":
            saved = saved[:19].removesuffix("T00:00:00").replace("T", " ")
            self.cells.date(self._row, self._column, saved)
        return saved

    def _text(self, text: str) -> str:
        code = self._formats.get(self._cell.get("s", "0"))
        if text and code and changes_text(code):
            self.cells.format_not_followed(self._row, self._column, text, code)
        return text

    def _number(self, saved: str) -> str:
        if not math.isfinite(number := float(saved)):
            return saved
        if not (code := self._formats.get(self._cell.get("s", "0"))):
            return saved if saved.isdigit() else general(number)
        text, is_followed, is_date = formatted(number, code, self._since_1904)
        if is_date:
            self.cells.date(self._row, self._column, text, code)
        elif not is_followed:
            self.cells.format_not_followed(self._row, self._column, text, code)
        elif not _FIGURE.fullmatch(text):
            self.cells.bare_numbers.setdefault(self._row, {})[self._column] = general(number)
        return text


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()))) - 1
