"""The arguments and flags that several commands share, so that each is spelled and explained in one way."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kitgen.cli.terminal import plain
from kitgen.model.print_options import OPTIONS
from kitgen.model.problems import quoted
from kitgen.model.sizes import parse_size

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

KIT_HELP = (
    "KIT is a kit's folder, its kit.yaml, one data file, or a bundled kit's name. "
    "Left out, it is the kit in the current folder, or else blucifer-winter."
)
_METAVARS = {"size": "SIZE", "length": "LEN", "lengths": "X,Y", "count": "N"}

AS_JSON = "kitgen.json"
"""In the context's `meta`, so that a command that fails still answers in JSON."""


def between(least: int, most: int) -> Callable[[str], int]:
    """The type of a whole number. Unlike click's own range, it keeps its limits out of the help."""

    def number(value: str) -> int:
        with suppress(ValueError):
            if least <= int(value) <= most:
                return int(value)
        raise click.BadParameter(plain(f"{quoted(value)} is not a whole number from {least:,} to {most:,}"))

    return number


def _note_json(context: click.Context, parameter: click.Parameter, value: bool) -> bool:
    context.meta[AS_JSON] = value
    return value


json_option = click.option("--json", "as_json", is_flag=True, callback=_note_json, help="Print JSON, for a script.")


def output_option(description: str = "The output folder. Default: output/<the kit's name>.") -> Decorator:
    """`-o DIR`, passed as `output: Path | None`."""
    return click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help=description)


def kit_options(data_file: bool = True) -> Decorator:
    """KIT, `--allow-folder` and perhaps the flags for one data file, all passed as one `source: Source`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_source(kit: str | None, allow_folder: tuple[Path, ...], **given: Any) -> Any:
            from kitgen.kit.source import Source

            reading = {name: given.pop(name) for name in ("size", "encoding", "columns", "fonts") if data_file}
            return command(source=Source(kit, allow_folder, **reading), **given)

        with_source.__doc__ = f"{command.__doc__}\n\n    {KIT_HELP}"
        return _stacked([_KIT, *(_DATA_FILE if data_file else ()), _ALLOW_FOLDER])(with_source)

    return decorate


def data_file_options(command: Command) -> Command:
    """The flags for one data file, passed under the names of `Source`'s fields."""
    return _stacked(list(_DATA_FILE))(command)


def print_flags(*names: str) -> Decorator:
    """The named print options, or all of them. Each is passed by its name, as typed, and is None if not given."""
    return _stacked([_print_flag(name) for name in names or OPTIONS])


def only_option(command: Command) -> Command:
    """`--only`, passed as `only: tuple[str, ...]` for `chosen_ids`."""
    description = "Just these decks or pieces, such as roles/medic,events."
    return click.option("--only", multiple=True, metavar="DECK_OR_PIECE,...", help=description)(command)


def _print_flag(name: str) -> Decorator:
    option, flag = OPTIONS[name], name.replace("_", "-")
    if option.kind == "switch":
        return click.option(f"--{flag}/--no-{flag}", default=None, help=option.help)
    metavar = _METAVARS.get(option.kind) or "|".join(option.choices)
    return click.option(f"--{flag}", metavar=metavar, callback=_checked(option.parse), help=option.help)


def _checked(parse: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    def check(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
        try:
            if value is not None:
                parse(value)
        except ValueError as failure:
            raise click.BadParameter(plain(failure)) from None
        return value

    return check


def _columns(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = [[side.strip() for side in value.partition("=")[::2]] for value in values]
    if not all(ours and theirs for ours, theirs in pairs):
        raise click.BadParameter("give our name and the file's header, as in copies=Anzahl")
    return {ours.lower(): theirs for ours, theirs in pairs}


def _stacked(decorators: list[Decorator]) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


_KIT = click.argument("kit", required=False)
_ALLOW_FOLDER = click.option(
    "--allow-folder",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Let the kit read pictures, fonts and data from this folder too.",
)
_DATA_FILE = (
    click.option(
        "--size", metavar="SIZE", callback=_checked(parse_size), help="For a data file: poker, tarot, ... or WxH."
    ),
    click.option("--encoding", metavar="NAME", help="For a data file: its encoding, such as cp850."),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="OURS=THEIRS",
        callback=_columns,
        help="For a data file: which column is which, such as copies=Anzahl.",
    ),
    click.option(
        "--font",
        "fonts",
        multiple=True,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Set the text in this font. A second supplies missing characters.",
    ),
)
