"""`kitgen calibrate`."""

from pathlib import Path

import click

from kitgen.cli.options import print_flags
from kitgen.cli.terminal import plain, say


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
    default=Path("output", "calibration.pdf"),
    help="The PDF to write. Default: output/calibration.pdf.",
)
@print_flags("paper")
@click.option(
    "--sides",
    type=click.Choice(["duplex", "duplex-short"]),
    metavar="duplex|duplex-short",
    help="Flip on the long edge (the default), or the short.",
)
@print_flags("back_offset")
@click.option("--landscape", is_flag=True, help="Measure for sheets that lie sideways.")
def calibrate(kit: str | None, output: Path, landscape: bool, **flags: object) -> None:
    """Write a two-sided test page, which shows whether your printer keeps sizes and how far its backs drift.

    With a KIT, the page takes that kit's wording and print options.
    """
    from kitgen.kit.source import Source
    from kitgen.output.publish import write_file
    from kitgen.paperwork.calibration import calibration_pdf

    write_file(output, calibration_pdf(Source(kit), flags, landscape))
    say(f"Wrote {plain(output)}. Print it on both sides of one sheet, at actual size, and follow what it says.")
