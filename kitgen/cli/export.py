"""`kitgen export`."""

import re
from pathlib import Path
from typing import Any

import click

from kitgen import api
from kitgen.cli.options import between, kit_options, only_option, output_option, overwrite_option, print_flag
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import plain, say, say_table
from kitgen.model.request import Destination, ExportOptions, KitRequest, PrintFlags
from kitgen.model.sizes import Size

_TARGETS = api.export_targets()
_FOR_SHEETS = ("gap", "sides", "back_offset", "reverse_backs")


def _web_address(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", value, re.IGNORECASE):
        raise click.BadParameter("give the web address of a folder, such as https://example.com/my-game")
    return value


def _ink_limit(value: str) -> int:
    return between(100, 400)(value.removesuffix("%"))


@click.command(
    epilog="""\b
Examples:
  kitgen export my-game --to png --dpi 600 --bleed 3mm
  kitgen export my-game --to tts --base-url https://example.com/my-game
  kitgen export my-game --to gamecrafter --only roles,events
  kitgen export my-game --to shop --cmyk
  kitgen export my-game --to cutter --paper letter"""
)
@click.option(
    "--to",
    metavar="|".join(_TARGETS),
    type=click.Choice(list(_TARGETS), case_sensitive=False),
    help="Required: pictures, Tabletop Simulator, The Game Crafter, MakePlayingCards, a print shop or a cutting "
    "machine.",
)
@output_option("The output folder. Default: output/<the kit's name>/<target>.")
@overwrite_option
@only_option
@click.option("--dpi", type=between(10, 2400), metavar="N", help="For png: pixels to an inch. Default: 300.")
@print_flag("bleed", "For png and cutter: art past the trim, such as 3mm. Default: none.")
@print_flag("gap", "For cutter: bare paper between pieces.")
@print_flag("sides", "For cutter: how backs are printed, as for build, but not fold.")
@print_flag("back_offset", "For cutter: move the backs right and down.")
@print_flag("reverse_backs", "For cutter, with --sides manual: the last sheet's back comes first.")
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
@print_flag("picture_dpi", "For shop: bring finer pictures down to this, but not below 300. Default: 450.")
@click.option(
    "--ink-limit",
    type=_ink_limit,
    metavar="PERCENT",
    help="For shop: convert to CMYK, with at most this much ink in all. Default: 240.",
)
@print_flag("paper")
@print_flag("players")
@print_flag("names")
@print_flag("without")
@kit_options()
def export(
    request: KitRequest,
    to: str | None,
    output: Path | None,
    overwrite: bool,
    only: tuple[str, ...],
    paper: Size | None,
    **target_flags: Any,
) -> None:
    """Write a kit's files for a print shop, a print-on-demand vendor, a virtual tabletop or a cutting machine."""
    if to is None:
        raise click.UsageError(f"say what to export to, with --to and one of {', '.join(_TARGETS)}")
    given = {name: value for name, value in target_flags.items() if value is not None}
    for name in given:
        if name not in _TARGETS[to]:
            owner = " or ".join(target for target, options in _TARGETS.items() if name in options)
            raise click.UsageError(f"--{name.replace('_', '-')} is for --to {owner}, and means nothing to {to}")
    flags = PrintFlags(paper=paper, **{name: given.pop(name) for name in _FOR_SHEETS if name in given})
    options, destination = ExportOptions(**given), Destination(output, overwrite)
    with showing_progress() as progress:
        exported = api.export_kit(request, to, options, flags, destination, only, progress)
    show_problems(exported.problems)
    say(f"Wrote {plain(exported.folder)}\n", bold=True)
    total = ("Total", sum(deck.pieces for deck in exported.decks), sum(deck.files for deck in exported.decks))
    say_table(("Deck", "Pieces", "Files"), exported.decks, total)
    for name in exported.summaries:
        say(f"\nStart with {plain(exported.folder / name)}.")
