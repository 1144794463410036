"""`kitgen build`."""

import re
from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import cache_option, kit_options, only_option, output_option, overwrite_option, print_flags
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import counted, plain, say, say_table
from kitgen.model.request import Destination, KitRequest, PrintFlags


@click.command(
    epilog="""\b
Examples:
  kitgen build my-game --paper letter --players 12
  kitgen build my-game --only roles/medic,events
  kitgen build cards.csv --size tarot"""
)
@output_option()
@overwrite_option
@print_flags
@only_option
@click.option("--changed", is_flag=True, help="Just what has changed since `kitgen printed`.")
@cache_option
@kit_options()
def build(
    request: KitRequest, output: Path | None, overwrite: bool, only: tuple[str, ...], changed: bool, flags: PrintFlags
) -> None:
    """Write a kit's print-ready PDFs, and a print plan that says what to do with them."""
    with showing_progress() as progress:
        built = api.build_kit(request, flags, Destination(output, overwrite), only, changed, progress)
    show_problems(built.problems)
    if not built.files:
        say("Nothing has changed since the kit was printed.")
        return
    rows = [(file.path, file.pieces or "", file.sheets or "", file.sides, file.stock) for file in built.files]
    total = ("Total", sum(file.pieces for file in built.files), sum(file.sheets for file in built.files), "", "")
    say(f"Wrote {plain(built.folder)}\n", bold=True)
    say_table(("File", "Pieces", "Sheets", "Sides", "Stock"), rows, total)
    say()
    if built.minutes:
        work = [counted(built.cuts, "cut")] if built.cuts else []
        work += [f"{counted(built.shapes, 'shape')} to cut out"] if built.shapes else []
        say(f"{' and '.join(work)}: allow about {built.minutes} minutes to cut and pack it all.")
    say(f"Read {plain(built.folder / built.files[0].path)} first.")
    if only or changed:
        command = "kitgen printed"
        if request.kit:
            command += f" {_for_shell(request.kit)}"
        if output:
            command += f" -o {_for_shell(output)}"
        say(f"Once it is on paper, record it with: {command}")


def _for_shell(word: str | Path) -> str:
    """Double quotes are the kind that every system's shell reads."""
    return plain(word if re.fullmatch(r"[\w./:\\-]+", str(word)) else f'"{word}"')
