"""`kitgen export`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.options import between, kit_options, only_option, output_option, print_flags
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import plain, say, say_table
from kitgen.model.print_options import OPTIONS
from kitgen.writers.exports.interface import ExportOptions
from kitgen.writers.exports.targets import TARGETS

if TYPE_CHECKING:
    from kitgen.kit.source import Source


def _bleed(context: click.Context, parameter: click.Parameter, value: str | None) -> object:
    try:
        return None if value is None else OPTIONS["bleed"].parse(value)
    except ValueError as failure:
        raise click.BadParameter(plain(failure)) from None


def _web_address(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", value, re.IGNORECASE):
        raise click.BadParameter("give the web address of a folder, such as https://example.com/my-game")
    return value


@click.command(
    epilog="""\b
Examples:
  kitgen export my-game --to png --dpi 600 --bleed 3mm
  kitgen export my-game --to tts --base-url https://example.com/my-game
  kitgen export my-game --to gamecrafter --only roles,events
  kitgen export my-game --to shop --cmyk"""
)
@click.option(
    "--to",
    metavar="|".join(TARGETS),
    type=click.Choice(list(TARGETS), case_sensitive=False),
    help="Required: pictures, Tabletop Simulator, The Game Crafter, MakePlayingCards or a print shop.",
)
@output_option("The output folder. Default: output/<the kit's name>/<target>.")
@only_option
@click.option("--dpi", type=between(10, 2400), metavar="N", help="For png: pixels to an inch. Default: 300.")
@click.option("--bleed", metavar="LEN", callback=_bleed, help="For png: art past the trim, such as 3mm. Default: none.")
@click.option("--base-url", metavar="URL", callback=_web_address, help="For tts: where you will host the pictures.")
@click.option(
    "--cmyk", is_flag=True, default=None, help="For shop: convert to CMYK, with black text in black ink alone."
)
@click.option(
    "--icc",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="PROFILE",
    help="For shop: convert to CMYK through the press's profile.",
)
@print_flags("paper", "players")
@kit_options()
def export(source: "Source", to: str | None, output: Path | None, only: tuple[str, ...], **given: Any) -> None:
    """Write a kit's files for a print shop, a print-on-demand vendor or a virtual tabletop."""
    from kitgen.output.export import export_kit

    if to is None:
        raise click.UsageError(f"say what to export to, with --to and one of {', '.join(TARGETS)}")
    flags = {name: given.pop(name) for name in ("paper", "players")}
    chosen = {name: value for name, value in given.items() if value is not None}
    for name in chosen.keys() - TARGETS[to].options:
        owner = next(other for other, target in TARGETS.items() if name in target.options)
        raise click.UsageError(f"--{name.replace('_', '-')} is for --to {owner}, and means nothing to {to}")
    with showing_progress() as progress:
        exported = export_kit(source, to, ExportOptions(**chosen), flags, output, only, progress)
    show_problems(exported.problems)
    say(f"Wrote {plain(exported.folder)}\n", bold=True)
    total = ("Total", sum(deck.pieces for deck in exported.decks), sum(deck.files for deck in exported.decks))
    say_table(("Deck", "Pieces", "Files"), exported.decks, total)
    for name in exported.summaries:
        say(f"\nStart with {plain(exported.folder / name)}.")
