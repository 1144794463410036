"""Splices for CSV and TSV. A path is a row, and then a cell in it."""

from collections.abc import Iterator

from kitgen.model.records import Items
from kitgen.sources.patching.file_text import FileText, Splice
from kitgen.sources.patching.syntax import Syntax
from kitgen.sources.patching.tree import Step, TreePath, Value, entry_at, value_at


class TableSyntax(Syntax):
    def __init__(self, text: FileText, tree: Items, separator: str) -> None:
        super().__init__(text, tree)
        self._separator = separator

    def replace(self, path: TreePath, value: Value) -> Iterator[Splice]:
        at = entry_at(self.tree, path).value_at
        padded = self.text.source(at)
        old = padded.strip()
        start = self.text.start(at) + (padded.index(old) if old else len(padded))
        for source in self._cells(str(value), like=old):
            yield Splice(start, start + len(old), source)

    def rename(self, path: TreePath, key: str) -> Iterator[Splice]:
        yield from ()

    def insert(self, group: TreePath, after: Step | None, key: str | None, value: Value) -> Iterator[Splice]:
        """A row after another, or a cell at the end of a short row."""
        if after is None:
            return
        at = entry_at(self.tree, (*group, after)).at
        end = self.text.end(at)
        if group:
            for source in self._cells(str(value), like=""):
                yield Splice(end, end, self._separator + source)
        else:
            above = [self.text.source(place).strip() for place in value_at(self.tree, (after,)).locations]
            like = '"' if all(cell.startswith('"') for cell in above) else ""
            yield Splice(end, end, "\n" + self._separator.join(next(self._cells(cell, like)) for cell in value))

    def repeat(self, path: TreePath, key: str | None) -> Iterator[Splice]:
        at = entry_at(self.tree, path).at
        yield Splice(self.text.end(at), self.text.end(at), "\n" + self.text.source(at))

    def remove(self, path: TreePath) -> Iterator[Splice]:
        at = entry_at(self.tree, path).at
        yield self.text.whole_lines(self.text.start(at), self.text.end(at))

    def _cells(self, text: str, like: str) -> Iterator[str]:
        """The ways to write a cell, beginning with that of the old one."""
        in_quotes = '"' + text.replace('"', '""') + '"'
        needs_quotes = any(sign in text for sign in (self._separator, '"', "\n"))
        if like.startswith('="') and not needs_quotes:
            yield "=" + in_quotes  # how a spreadsheet is told to keep the zeros of 007
        if not like.startswith('"') and not needs_quotes:
            yield text
        yield in_quotes
