"""Splices for JSON, and for a file with one JSON value on each line."""

import json
import re
from collections.abc import Iterator

from kitgen.model.records import Record
from kitgen.sources.patching.brackets import insert_in_brackets, remove_from_brackets
from kitgen.sources.patching.file_text import Splice
from kitgen.sources.patching.syntax import Syntax
from kitgen.sources.patching.tree import Step, TreePath, Value, entries, entry_at, value_at

_NEEDS_NO_QUOTES = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")


class JsonSyntax(Syntax):
    def replace(self, path: TreePath, value: Value) -> Iterator[Splice]:
        at = entry_at(self.tree, path).value_at
        old = self.text.source(at)
        if old.startswith('"') and isinstance(value, str):
            source = self._string(value)
        elif value == "":
            source = "null"
        else:
            source = self._spelled(value)
        yield Splice(self.text.start(at), self.text.end(at), source)

    def rename(self, path: TreePath, key: str) -> Iterator[Splice]:
        if at := entry_at(self.tree, path).key_at:
            yield Splice(self.text.start(at), self.text.end(at), self._string(key))

    def insert(self, group: TreePath, after: Step | None, key: str | None, value: Value) -> Iterator[Splice]:
        source = self._spelled(value)
        if isinstance(value, dict) and value and after is not None:
            source = self._laid_out_like(value_at(self.tree, (*group, after)), value) or source
        yield from self._insert_source(group, after, key, source)

    def repeat(self, path: TreePath, key: str | None) -> Iterator[Splice]:
        yield from self._insert_source(path[:-1], path[-1], key, self.text.source(entry_at(self.tree, path).value_at))

    def remove(self, path: TreePath) -> Iterator[Splice]:
        if len(path) > 1:
            yield from remove_from_brackets(self.text, value_at(self.tree, path[:-1]), path[-1])
        else:
            at = entry_at(self.tree, path).at
            yield self.text.whole_lines(self.text.start(at), self.text.end(at))

    def _insert_source(self, group: TreePath, after: Step | None, key: str | None, source: str) -> Iterator[Splice]:
        if group:
            named = source if key is None else f"{self._string(key)}: {source}"
            yield insert_in_brackets(self.text, value_at(self.tree, group), after, named)
        elif after is not None and (len(self.tree) > 1 or self.tree.location.file.lower().endswith(".jsonl")):
            end = self.text.line_end(self.text.end(entry_at(self.tree, (after,)).at))
            yield Splice(end, end, "\n" + source)

    def _laid_out_like(self, neighbor: object, value: dict[str, Value]) -> str | None:
        """With a key on each line, if the neighbor has them so."""
        if not isinstance(neighbor, Record) or not neighbor or neighbor.location.line == neighbor.location.end_line:
            return None
        first, closer = self.text.start(entries(neighbor)[0].at), self.text.end(neighbor.location) - 1
        indent, outer = (self.text.text[self.text.line_start(each) : each] for each in (first, closer))
        if indent.strip() or outer.strip():
            return None
        lines = [f"{indent}{self._string(key)}: {self._spelled(each)}" for key, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{outer}}}"

    def _spelled(self, value: Value) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self._string(key)}: {self._spelled(each)}" for key, each in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self._spelled, value)) + "]"
        return value if _NEEDS_NO_QUOTES.fullmatch(value) else self._string(value)

    def _string(self, text: str) -> str:
        """A file that writes each letter beyond ASCII as an escape goes on doing so."""
        return json.dumps(text, ensure_ascii=self.text.text.isascii() and "\\u" in self.text.text)
