"""Any data file to lists of records."""

from pathlib import Path

from kitgen.model.collector import collector_paused
from kitgen.model.limits import DATA_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, quoted, refusal, warning
from kitgen.sources.card_list import card_lists
from kitgen.sources.delimited import read_delimited
from kitgen.sources.encoding import decode
from kitgen.sources.files import display_path, read_bytes
from kitgen.sources.json_file import read_json
from kitgen.sources.read_options import EVERY_WORKSHEET, NamedList, ReadOptions
from kitgen.sources.yaml_file import read_documents

DATA_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods", ".json")
"""The endings that a list's file is looked for under. `read_data` takes a few more."""

SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t", ".txt": "\t"}
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "save it as CSV, TSV, XLSX, ODS, JSON or YAML"


def read_data(path: Path, options: ReadOptions) -> tuple[list[NamedList], list[Problem]]:
    """The file's items, each a Record, and the problems that it survived. Raises KitError if nothing can be read.

    They are one list, unless the options ask for every worksheet.
    """
    file, suffix = display_path(path), path.suffix.lower()
    problems: list[Problem] = []
    try:
        with collector_paused():
            if suffix in (".yaml", ".yml"):
                documents, problems = read_documents(path, options.encoding)
                lists, more = card_lists(documents, file, options)
            elif is_workbook(raw := _readable_bytes(path, suffix, file), suffix):
                from kitgen.sources.workbook.reader import read_workbook

                lists, more = read_workbook(raw, file, options)
            elif suffix in SEPARATORS:
                text, problems = decode(raw, file, options.encoding)
                items, more = read_delimited(text, file, options, SEPARATORS[suffix])
                lists = [NamedList("", items)]
                if options.worksheet is not None and options.worksheet.casefold() != EVERY_WORKSHEET:
                    message = f"this file is one table, so there is no worksheet {quoted(options.worksheet)} to choose"
                    hint = "leave out " + options.advice("--worksheet", "worksheet")
                    more.append(warning("unused-option", message, Location(file), hint))
            else:
                text, problems = decode(raw, file, options.encoding)
                documents, slips = read_json(text, file)
                problems += slips
                lists, more = card_lists(documents, file, options)
    except KitError as refused:
        raise KitError([*problems, *refused.problems]) from None
    return lists, problems + more


def is_workbook(raw: bytes, suffix: str) -> bool:
    """By its contents too, since a workbook renamed to .csv is still a workbook."""
    return suffix.lower() in _WORKBOOKS or raw.startswith(_ZIP)


def _readable_bytes(path: Path, suffix: str, file: str) -> bytes:
    """Refuses the kinds of file that are not read."""
    raw = read_bytes(path, DATA_FILE_BYTES)
    if raw.startswith(_OLD_OFFICE):
        message = "this is an old Excel workbook (XLS), or one locked with a password"
        raise refusal("unknown-format", message, Location(file), "save it as XLSX or CSV, with no password")
    if suffix not in (*SEPARATORS, *_WORKBOOKS, ".json", ".jsonl"):
        kind = f"files that end in {quoted(suffix)}" if suffix else "a file whose name has no ending"
        raise refusal("unknown-format", f"cards cannot be read from {kind}", Location(file), _SAVE_AS)
    return raw
