"""Reads the worksheets of an ODS file, which keeps each cell's text as it is shown."""

import re

from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.model.problems import Location
from kitgen.sources.table_rows import check_size
from kitgen.sources.workbook.cells import WorkbookSize, WorksheetCells, too_long
from kitgen.sources.workbook.number_format import general
from kitgen.sources.workbook.package import Attributes, Package, Worksheet, by_local_name

_CELLS = ("table-cell", "covered-table-cell")
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape", "shapes", "g", "rect", "ellipse", "line", "caption")
_DATE_IN_FIGURES = re.compile(r"\d{1,2}[-./] ?\d{1,2}(?!\d)|\d{4}\D{1,2}\d+\D{1,2}\d|\d+-\w{3}\b")
"""A day and a month, in an order that depends on the language."""
_MOST_SPACES = 100
_SPACES = {"tab": "\t", "line-break": "\n"}


class Ods:
    def __init__(self, package: Package) -> None:
        self.worksheets: list[Worksheet] = []
        self._file = package.file
        self._all_cells: list[WorksheetCells] = []
        self._size = WorkbookSize()
        self._cells = WorksheetCells(self._file, self._size)
        self._bold_styles: set[str] = set()
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._row = self._rows = 1
        self._column = self._total = self._length = self._ignoring = 0
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False
        self._merges: list[tuple[int, int, int]] = []
        package.scan("content.xml", self._start, self._end, self._add)

    def cells(self, index: int) -> WorksheetCells:
        return self._all_cells[index]

    def _start(self, tag: str, attributes: Attributes) -> None:
        if self._ignoring or tag in _NOT_CELL_TEXT:
            self._ignoring += 1
        elif tag in _CELLS:
            self._cell, self._paragraphs = attributes and by_local_name(attributes), []
            self._length = 0
        elif tag == "p":
            self._paragraphs.append([])
            self._in_paragraph = True
        elif tag == "s":
            self._add(" " * min(int(by_local_name(attributes).get("c", 1)), _MOST_SPACES))
        elif tag in _SPACES:
            self._add(_SPACES[tag])
        elif tag in ("table-row", "table", "style", "table-properties", "text-properties"):
            self._structure(tag, by_local_name(attributes))

    def _structure(self, tag: str, attributes: Attributes) -> None:
        if tag == "table-row":
            self._column, self._rows = 0, max(1, int(attributes.get("number-rows-repeated", 1)))
            if attributes.get("visibility", "visible") != "visible":
                self._cells.hidden_rows.append(self._row)
        elif tag == "table":
            hidden = attributes.get("style-name") in self._hidden_styles
            self.worksheets.append(Worksheet(attributes.get("name", ""), hidden))
            self._cells, self._row, self._merges = WorksheetCells(self._file, self._size), 1, []
            self._all_cells.append(self._cells)
            check_size(len(self._all_cells), 0, Location(self._file))
        elif tag == "style":
            self._style = attributes.get("name", "")
        elif tag == "text-properties":
            if attributes.get("font-weight") == "bold":
                self._bold_styles.add(self._style)
        elif attributes.get("display") == "false":
            self._hidden_styles.add(self._style)

    def _add(self, text: str) -> None:
        if self._in_paragraph and self._paragraphs and not self._ignoring:
            self._paragraphs[-1].append(text)
            self._length += len(text)
            if self._length > VALUE_CHARACTERS:
                raise too_long(self._file)

    def _end(self, tag: str) -> None:
        if self._ignoring:
            self._ignoring -= 1
        elif tag == "p":
            self._in_paragraph = False
        elif tag in _CELLS:
            columns = max(1, int(self._cell.get("number-columns-repeated", 1)))
            if tag == "table-cell" and (text := self._displayed_text()):
                self._put(text, columns)
            self._column += columns
        elif tag == "table-row":
            self._row += self._rows
        elif tag == "table":
            for merge in self._merges:
                self._cells.merge_down(*merge)

    def _put(self, text: str, columns: int) -> None:
        self._total += self._rows * columns
        check_size(self._rows, self._total, Location(self._file, self._row))
        for row in range(self._row, self._row + self._rows):
            for column in range(self._column, self._column + columns):
                self._cells.put(row, column, text)
        if self._cell.get("style-name") in self._bold_styles:
            self._cells.bold.add((self._row, self._column))
        if self._cell.get("number-columns-spanned", "1") != "1":
            self._cells.merged_across.add((self._row, self._column))
        if (spanned := int(self._cell.get("number-rows-spanned", 1))) > 1:
            self._merges.append((self._row, self._column, self._row + spanned - 1))

    def _displayed_text(self) -> str:
        cell, text = self._cell, "\n".join(map("".join, self._paragraphs)).strip()
        if "date-value" in cell:
            if not text.strip("#") or _DATE_IN_FIGURES.match(text):
                text = cell["date-value"][:19].removesuffix("T00:00:00").replace("T", " ")
            self._cells.date(self._row, self._column, text)
        elif "boolean-value" in cell:
            text = "TRUE" if cell["boolean-value"] == "true" else "FALSE"
        elif "value" in cell and not text.strip("#"):
            percent = cell.get("value-type") == "percentage"
            text = general(float(cell["value"]) * 100) + "%" if percent else general(float(cell["value"]))
        elif "formula" in cell:
            if cell.get("value-type") == "error" or text.startswith("Err:"):
                self._cells.failed_formula(self._row, self._column, text)
            elif not self._paragraphs and "value-type" not in cell:
                self._cells.unsaved_formula(self._row, self._column)
        return text or cell.get("string-value", "").strip()
