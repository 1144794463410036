"""The problems that YAML and JSON have in common."""

from kitgen.model.limits import NESTING, RECORDS_IN_A_FILE, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, quoted, refusal


def repeated_key(key: str, at: Location, first: Location) -> Problem:
    where = "on this line" if first.line == at.line else f"on lines {first.line} and {at.line}"
    hint = "remove one, or start a new item before the second"
    related = ((first, "first given here"),)
    return Problem("error", "duplicate-key", f"{quoted(key)} is given twice, {where}", at, hint, related)


def too_deep(at: Location) -> KitError:
    message = f"this is nested past the limit of {NESTING} levels"
    return refusal("limit", message, at, "put fewer lists and groups inside one another")


def too_many_values(at: Location) -> KitError:
    message = f"this file is past the limit of {VALUES_IN_A_FILE:,} values"
    return refusal("limit", message, at, "split the file; in YAML, each *alias counts as all that it stands for")


def too_many_groups(at: Location) -> KitError:
    message = f"this file is past the limit of {RECORDS_IN_A_FILE:,} items, lists and groups of keys"
    return refusal("limit", message, at, "split the file")
