"""Reads the rows of a deck's data file, as its entry in kit.yaml says to."""

from pathlib import Path

from kitgen.kit.fields import refuse_sparse
from kitgen.kit.kit_file import DeckEntry
from kitgen.model.problems import KitError, Problem
from kitgen.model.records import Items
from kitgen.sources.data import read_data


def read_rows(path: Path, entry: DeckEntry, problems: list[Problem]) -> Items | None:
    """None if the file cannot be read at all."""
    try:
        rows, found = read_data(path, encoding=entry.encoding, worksheet=entry.worksheet, header=entry.header)
        refuse_sparse(rows)
    except KitError as failure:
        problems += failure.problems
        return None
    problems += found
    return rows
