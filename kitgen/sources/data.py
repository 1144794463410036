"""Any data file to a list of records."""

import csv
import io
from pathlib import Path

from kitgen.base.problems import Location, Problem, refusal
from kitgen.base.records import Items, Record
from kitgen.sources.encoding import read_text
from kitgen.sources.files import shown
from kitgen.sources.yaml_file import read_yaml

DATA_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods", ".json")


def read_data(
    path: Path, *, encoding: str | None = None, worksheet: str | None = None, header: int | None = None
) -> tuple[Items, list[Problem]]:
    """`header` is the number of the row that holds the column names, from 1."""
    file = shown(path)
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        value, problems = read_yaml(path)
        if value == "":
            value = Items(Location(file, 1, 1))
        if not isinstance(value, Items):
            raise refusal("not-a-list", "this file does not hold a list", Location(file, 1, 1))
        return value, problems
    text, problems = read_text(path, encoding)
    items = Items(Location(file, 1, 1))
    reader = csv.reader(io.StringIO(text))
    names = [name.strip() for name in next(reader)]
    for row in reader:
        record = Record(Location(file, reader.line_num, 1))
        for name, cell in zip(names, row, strict=False):
            record.put(name, cell.strip(), record.location)
        items.put(record, record.location)
    return items, problems
