"""The arguments and flags that several commands share, so that each is spelled and explained in one way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kitgen import api
from kitgen.cli.terminal import plain
from kitgen.model.languages import parse_language
from kitgen.model.problems import quoted
from kitgen.model.request import Choices, KitRequest, PrintFlags
from kitgen.model.sizes import parse_size

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

KIT_HELP = (
    "KIT is a kit's folder, its kit.yaml by any name, one data file, a folder of pictures, or a bundled kit's name. "
    "Left out, it is the kit in the current folder, or else blucifer-winter."
)
_METAVARS = {
    "paper": "SIZE",
    "margin": "LEN",
    "bleed": "LEN",
    "gap": "LEN",
    "back_offset": "X,Y",
    "players": "N",
    "rooms": "N",
    "picture_dpi": "N",
}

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


overwrite_option = click.option("--overwrite", is_flag=True, help="Replace files that kitgen did not write, too.")


cache_option = click.option(
    "--no-cache", "cache", is_flag=True, flag_value=False, default=True, help="Neither reuse nor keep earlier work."
)
"""It is among the `Choices`, which `kit_options` takes."""


def output_option(description: str = "The output folder. Default: output/<the kit's name>.") -> Decorator:
    """`-o DIR`, passed as `output: Path | None`."""
    return click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help=description)


def kit_options(data_file: bool = True) -> Decorator:
    """KIT, `--preset`, `--allow-folder` and perhaps the flags for one data file, passed as one `request`.

    The request takes `--players` too, if the command has it.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_request(kit: str | None, **values: Any) -> Any:
            choices = Choices(**_take_fields(Choices, values))
            return command(request=KitRequest(kit, choices), **values)

        with_request.__doc__ = f"{command.__doc__}\n\n    {KIT_HELP}"
        if data_file:
            return _decorated(with_request, [_KIT, _PRESET, *_DATA_FILE, _ALLOW_FOLDER])
        return _decorated(with_request, [_KIT, _PRESET, _ALLOW_FOLDER])

    return decorate


def data_file_options(command: Command) -> Command:
    """The flags for one data file, passed as one `choices: Choices`."""

    @wraps(command)
    def with_choices(**values: Any) -> Any:
        choices = Choices(**_take_fields(Choices, values))
        return command(choices=choices, **values)

    return _decorated(with_choices, _DATA_FILE)


def print_flags(command: Command) -> Command:
    """Every print option, passed as one `flags: PrintFlags`. Those that are `Choices` are left for `kit_options`."""

    @wraps(command)
    def with_flags(**values: Any) -> Any:
        flags = PrintFlags(**_take_fields(PrintFlags, values))
        return command(flags=flags, **values)

    return _decorated(with_flags, [print_flag(name) for name in api.print_option_table()])


def print_flag(name: str, description: str | None = None) -> Decorator:
    """One print option, passed by its name. It is None if not given."""
    option = api.print_option_table()[name]
    flag = name.replace("_", "-")
    description = description or option.help
    if option.is_switch:
        return click.option(f"--{flag}/--no-{flag}", default=None, help=description)
    if name == "names":
        path = click.Path(exists=True, dir_okay=False, path_type=Path)
        return click.option("--names", type=path, metavar="FILE", help=description)
    if name == "without":
        callback = _joined_and_parsed_with(option.parse)
        return click.option(
            "--without", multiple=True, metavar="DECK_OR_ENVELOPE,...", callback=callback, help=description
        )
    metavar = "|".join(option.words) or _METAVARS[name]
    return click.option(f"--{flag}", metavar=metavar, callback=_parsed_with(option.parse), help=description)


def only_option(command: Command) -> Command:
    """`--only`, passed as `only: tuple[str, ...]`."""
    description = "Just these decks or pieces, such as roles/medic,events."
    return click.option("--only", multiple=True, metavar="DECK_OR_PIECE,...", help=description)(command)


def _take_fields(value_class: type[Choices | PrintFlags], values: dict[str, Any]) -> dict[str, Any]:
    """Takes out of a command's values those that are fields of the class."""
    return {field.name: values.pop(field.name) for field in fields(value_class) if field.name in values}


def _parsed_with(parse: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str | None], object]:
    """A callback that makes a flag's text into its value, or into a usage error."""

    def callback(context: click.Context, parameter: click.Parameter, text: str | None) -> object:
        if text is None:
            return None
        try:
            return parse(text)
        except ValueError as failure:
            raise click.BadParameter(plain(failure)) from None

    return callback


def _joined_and_parsed_with(
    parse: Callable[[str], object],
) -> Callable[[click.Context, click.Parameter, tuple[str, ...]], object]:
    """For a flag that takes a list with commas, and may be given more than once."""
    return lambda context, parameter, texts: parse(",".join(texts)) if texts else None


def _checked_size(text: str) -> str:
    parse_size(text)
    return text


def _columns(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    columns = {}
    for value in values:
        ours, _, theirs = value.partition("=")
        if not ours.strip() or not theirs.strip():
            raise click.BadParameter("give our name and the file's header, as in copies=Anzahl")
        columns[ours.strip().lower()] = theirs.strip()
    return columns


def _symbols(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    symbols = {}
    for value in values:
        code, _, icon = value.rpartition("=")
        if not code.strip() or not icon:
            raise click.BadParameter("give the code and an icon's name, as in '{W}=droplet' or '%n=<br>'")
        if code.strip() in symbols:
            raise click.BadParameter(plain(f"the code {quoted(code)} is given twice"))
        symbols[code.strip()] = icon
    return symbols


def _decorated(command: Command, decorators: Sequence[Decorator]) -> Command:
    """The help lists the flags in the order given."""
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


_KIT = click.argument("kit", required=False)
_PRESET = click.option("--preset", metavar="NAME", help="Lay one of the kit's presets over it.")
_ALLOW_FOLDER = click.option(
    "--allow-folder",
    "allowed",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Let the kit read pictures, fonts and data from this folder too.",
)
_DATA_FILE = (
    click.option(
        "--size",
        metavar="SIZE",
        callback=_parsed_with(_checked_size),
        help="For a data file: poker, tarot, ... or WxH.",
    ),
    click.option(
        "--language",
        metavar="CODE",
        callback=_parsed_with(parse_language),
        help="For a data file: its language, such as de, for hyphens and capitals.",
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
        "--skip", multiple=True, metavar="COLUMN,...", help="For a data file: columns to leave out, such as notes,uuid."
    ),
    click.option("--worksheet", metavar="NAME|all", help="For a data file: its sheet or list; all gives a deck each."),
    click.option(
        "--header",
        type=between(0, 999_999_999),
        metavar="N",
        help="For a data file: the row of its column names; 0 for none.",
    ),
    click.option(
        "--groups/--no-groups",
        default=None,
        help="For a data file: whether its heading rows or outer keys are the cards' types.",
    ),
    click.option(
        "--font",
        "fonts",
        multiple=True,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Set the text in this font. A second supplies missing characters.",
    ),
    click.option(
        "--fallback-font",
        "fallback_fonts",
        multiple=True,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Take from this font only the characters that the others lack.",
    ),
    click.option(
        "--symbol",
        "symbols",
        multiple=True,
        metavar="CODE=ICON",
        callback=_symbols,
        help="For a data file: print a code as an icon, such as '{W}=droplet'.",
    ),
)
