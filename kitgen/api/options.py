"""The print options and export targets, for a command or the preview to offer and to parse."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.model.problems import KitError

if TYPE_CHECKING:
    pass


class PrintOptionInfo(NamedTuple):
    """What a command needs to offer a print option as a flag."""

    help: str
    parse: Callable[[str], object]
    """Raises BadValue."""
    is_switch: bool
    words: tuple[str, ...]
    """Its values, if it has only a few."""


def print_option_table() -> dict[str, PrintOptionInfo]:
    from kitgen.kit.print_keys import OPTIONS
    from kitgen.schema.kinds import FLAG, OneOf

    table = {}
    for name, key in OPTIONS.items():
        words = tuple(key.kind.words) if isinstance(key.kind, OneOf) else ()
        table[name] = PrintOptionInfo(key.help, key.kind.parse, key.kind is FLAG, words)
    return table


def parse_print_options(typed: Mapping[str, object]) -> dict[str, Any]:
    """The value of each print option, from its text. A blank one is None. Raises KitError with every bad one."""
    from kitgen.kit.print_keys import read_print_options

    options, problems = read_print_options(typed)
    if problems:
        raise KitError(problems)
    return {name: None if value in (None, "") else getattr(options, name) for name, value in typed.items()}


def export_targets() -> dict[str, tuple[str, ...]]:
    """The name of each target, with the fields of ExportOptions and PrintFlags that are its own."""
    from kitgen.writers.exports.targets import TARGET_OPTIONS

    return dict(TARGET_OPTIONS)
