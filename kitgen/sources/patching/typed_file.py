"""A data file as it is typed, and the same file after one change. Nothing here touches the disk."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from kitgen.model.problems import BadValue, KitError, Location, Problem, has_errors
from kitgen.model.records import Items
from kitgen.sources.data import SEPARATORS
from kitgen.sources.delimited import split_rows
from kitgen.sources.encoding import codec_of, decode
from kitgen.sources.json_file import read_json
from kitgen.sources.patching.file_text import FileText, Splice
from kitgen.sources.patching.json_syntax import JsonSyntax
from kitgen.sources.patching.syntax import Syntax
from kitgen.sources.patching.table_syntax import TableSyntax
from kitgen.sources.patching.tree import Step, TreePath, Value, value_at, with_group_changed
from kitgen.sources.patching.yaml_syntax import YamlSyntax
from kitgen.sources.yaml_file import parse_documents

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class ChangesOthers(BadValue):
    def __init__(self) -> None:
        super().__init__("written here, this would change other values too, or not read back as typed")


@dataclass(frozen=True)
class TypedFile:
    """Each change gives a new one that has been read back from its bytes, or raises BadValue with the reason."""

    name: str
    """As in a Location."""
    encoding: str | None
    header: int | None
    syntax: Syntax

    @classmethod
    def read(cls, raw: bytes, name: str, encoding: str | None = None, header: int | None = None) -> "TypedFile":
        """Raises KitError if the file has an error, since the places of its values are then in doubt."""
        text = FileText(raw, codec_of(raw, name, encoding), decode(raw, name, encoding)[0])
        syntax, problems = _parsed(text, name, header)
        if has_errors(problems):
            raise KitError(problems)
        return cls(name, encoding, header, syntax)

    @property
    def text(self) -> FileText:
        return self.syntax.text

    @property
    def tree(self) -> Items:
        return self.syntax.tree

    @property
    def is_table(self) -> bool:
        return isinstance(self.syntax, TableSyntax)

    def replaced(self, path: TreePath, value: Value) -> "TypedFile":
        if value_at(self.tree, path) == value:
            return self

        def replace(group: Any) -> None:
            group[path[-1]] = value

        return self._changed(path[:-1], replace, self.syntax.replace(path, value))

    def renamed(self, path: TreePath, key: str) -> "TypedFile":
        if key == path[-1]:
            return self
        self._refuse_taken(path[:-1], key)

        def rename(group: Any) -> None:
            group[key] = group.pop(path[-1])

        return self._changed(path[:-1], rename, self.syntax.rename(path, key))

    def inserted(self, group: TreePath, after: Step | None, key: str | None, value: Value) -> "TypedFile":
        """`after` is None to put it first, and `key` is None in a list."""
        self._refuse_taken(group, key)
        return self._changed(group, _inserting(after, key, value), self.syntax.insert(group, after, key, value))

    def repeated(self, path: TreePath, key: str | None = None) -> "TypedFile":
        """With a copy of an entry after it. In a mapping, the copy needs a key."""
        self._refuse_taken(path[:-1], key)
        insert = _inserting(path[-1], key, value_at(self.tree, path))
        return self._changed(path[:-1], insert, self.syntax.repeat(path, key))

    def removed(self, path: TreePath) -> "TypedFile":
        return self._changed(path[:-1], lambda group: group.pop(path[-1]), self.syntax.remove(path))

    def _refuse_taken(self, group: TreePath, key: str | None) -> None:
        if key is not None and key in value_at(self.tree, group):
            raise BadValue("another item has this name, and in this file no two may", "choose another")

    def _changed(self, group: TreePath, change: Callable[[Any], None], splices: Iterable[Splice]) -> "TypedFile":
        wanted = with_group_changed(self.tree, group, change)
        reason: BadValue = ChangesOthers()
        for splice in splices:
            try:
                patched = TypedFile.read(self.text.spliced(splice), self.name, self.encoding, self.header)
            except KitError as failure:
                if failure.problems[0].code == "encoding":
                    message = f"with this text, the file could no longer be told to be {self.text.codec}"
                    reason = BadValue(message, "save the file as UTF-8")
                continue
            if patched.tree == wanted:
                return patched
        raise reason


def refuse_unwritable(text: str) -> None:
    """Raises BadValue for a character that no data file may hold."""
    if found := _UNWRITABLE.search(text):
        raise BadValue(f"this has an invisible control character (U+{ord(found[0]):04X})", "type it again")


def _inserting(after: Step | None, key: str | None, value: Value) -> Callable[[Any], None]:
    def insert(group: Any) -> None:
        if key is None:
            group.insert(0 if after is None else int(after) + 1, value)
        else:
            group[key] = value

    return insert


def _parsed(text: FileText, name: str, header: int | None) -> tuple[Syntax, list[Problem]]:
    suffix = PurePath(name).suffix.lower()
    tree = Items(Location(name, 1, 1))
    if suffix in SEPARATORS:
        rows, separator, problems = split_rows(text.text, name, header, SEPARATORS[suffix])
        for row in rows:
            cells = Items(row.places[0].through(row.places[-1]))
            cells += row.cells
            cells.locations = row.places
            tree.put(cells, cells.location)
        return TableSyntax(text, tree, separator), problems
    is_yaml = suffix in (".yaml", ".yml")
    documents, problems = parse_documents(text.text, name, read_only=True) if is_yaml else read_json(text.text, name)
    for document, at in documents:
        tree.put(document, at)
    return (YamlSyntax if is_yaml else JsonSyntax)(text, tree), problems
