"""Finds and reads layout files: the kit's own first, then the built-in ones."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from kitgen.model.limits import NESTING
from kitgen.model.problems import KitError, Location, has_errors, quoted, refusal, unknown_name
from kitgen.model.records import Record
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.yaml_file import read_yaml

Document = tuple[Any, Location]
_NOT_LAYOUTS = ("styles", "theme", "words")


class LayoutFiles:
    def __init__(self, files: KitFiles) -> None:
        self._files = files
        self._read: dict[Path, Document] = {}
        self._parts: dict[str, list[Document]] = {}

    def chain(self, name: str, at: Location | None) -> list[Path]:
        """A layout's file, then those that it extends. One may extend the built-in of its name. Raises KitError."""
        chain: list[Path] = []
        while True:
            path = next((path for path in self._paths("layouts", name, "layout", at) if path not in chain), None)
            if path is None or len(chain) > NESTING:
                raise refusal("bad-extends", f"the layout {quoted(name)} extends itself", at, "extend another layout")
            chain.append(path)
            layout, _ = self.read(path)
            if not (isinstance(layout, Record) and layout.get("extends")):
                return chain
            name, at = str(layout["extends"]), layout.at("extends")

    def part(self, name: str, at: Location) -> list[Document]:
        if name not in self._parts:
            self._parts[name] = [self.read(path) for path in self._paths("layouts/parts", name, "part", at)]
        return self._parts[name]

    def shared_styles(self) -> list[Document]:
        """The built-in styles, and then the kit's."""
        return [self.read(path) for path in reversed(self._files.layered("layouts/styles.yaml"))]

    def read(self, path: Path) -> Document:
        if path not in self._read:
            value, problems = read_yaml(path)
            if has_errors(problems):
                raise KitError(problems)
            self._read[path] = value, Location(display_path(path), 1, 1)
        return self._read[path]

    def _paths(self, folder: str, name: str, what: str, at: Location | None) -> list[Path]:
        stem = name.removeprefix(f"{folder}/").removesuffix(".yaml").removesuffix(".yml")
        paths = self._files.layered(f"{folder}/{stem}.yaml", at)
        if other_suffix := self._files.optional(f"{folder}/{stem}.yml", at):
            paths.insert(0, other_suffix)
        if not paths:
            names = [*self._files.listing(folder), *KitFiles(bundled.ROOT).listing(folder)]
            stems = [Path(each).stem for each in names if each.endswith((".yaml", ".yml"))]
            choices = [each for each in stems if each not in _NOT_LAYOUTS]
            message = f"there is no {what} {quoted(name)} in {folder}/"
            raise KitError([unknown_name(f"unknown-{what}", message, at, stem, choices)])
        return paths


def merged(*records: Record, without: Collection[str] = ()) -> Record:
    """The keys of all the records, a later one's winning."""
    result = Record(records[-1].location)
    for record in records:
        for key, value in record.items():
            if key not in without:
                result.put(key, value, record.at(key), record.key_at(key))
    return result
