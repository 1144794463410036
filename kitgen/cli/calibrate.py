"""`kitgen calibrate`."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import print_flag
from kitgen.cli.terminal import plain, say
from kitgen.model.print_options import Sides
from kitgen.model.request import KitRequest, PrintFlags
from kitgen.model.sizes import Size


@click.command(
    epilog="""\b
Examples:
  kitgen calibrate --paper letter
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
    type=click.Choice(["duplex", "duplex-short"]),
    metavar="duplex|duplex-short",
    help="Flip on the long edge (the default), or the short.",
)
@print_flag("back_offset")
@click.option("--landscape", is_flag=True, help="Measure for sheets that lie sideways.")
def calibrate(
    kit: str | None,
    output: Path | None,
    paper: Size | None,
    sides: Sides | None,
    back_offset: tuple[float, float] | None,
    landscape: bool,
) -> None:
    """Write a two-sided test page, which shows whether your printer keeps sizes and how far its backs drift.

    With a KIT, the page takes that kit's wording and print options.
    """
    flags = PrintFlags(paper=paper, sides=sides, back_offset=back_offset)
    path = api.write_calibration(KitRequest(kit), flags, landscape, output)
    say(f"Wrote {plain(path)}. Print it on both sides of one sheet, at actual size, and follow what it says.")
