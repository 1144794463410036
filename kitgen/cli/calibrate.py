"""`kitgen calibrate`."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import print_flag
from kitgen.cli.terminal import plain, say
from kitgen.model.print_options import BACKS_BEHIND, Sides
from kitgen.model.request import KitRequest, PrintFlags
from kitgen.model.sizes import Size


@click.command(
    epilog="""\b
Examples:
  kitgen calibrate --paper letter
  kitgen calibrate --sides manual              for a printer that does one side at a time
  kitgen calibrate --back-offset 1.5,-0.5      check a reading: both scales should now show 0"""
)
@click.argument("kit", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PDF to write. Default: output/calibration.pdf.",
)
@print_flag("paper")
@click.option(
    "--sides",
    type=click.Choice(BACKS_BEHIND),
    metavar="|".join(BACKS_BEHIND),
    help="Flip on the long edge (the default) or the short, or put the stack back in the tray by hand.",
)
@print_flag("back_offset")
@print_flag("reverse_backs", "For --sides manual: check that the backs now come in the right order.")
@click.option("--landscape", is_flag=True, help="Measure for sheets that lie sideways.")
def calibrate(
    kit: str | None,
    output: Path | None,
    paper: Size | None,
    sides: Sides | None,
    back_offset: tuple[float, float] | None,
    reverse_backs: bool | None,
    landscape: bool,
) -> None:
    """Write a two-sided test page, which shows whether your printer keeps sizes and how far its backs drift.

    With a KIT, the page takes that kit's wording and print options.
    """
    if reverse_backs and sides != "manual" and (sides or not kit):
        raise click.UsageError("--reverse-backs is for --sides manual")
    flags = PrintFlags(paper=paper, sides=sides, back_offset=back_offset, reverse_backs=reverse_backs)
    path = api.write_calibration(KitRequest(kit), flags, landscape, output)
    how = "pages 1 and 2" if sides == "manual" else "it on both sides of one sheet"
    if kit and sides is None:  # the kit chooses the sides
        how = "it as its first page says"
    say(f"Wrote {plain(path)}. Print {how}, at actual size, and follow what it says.")
