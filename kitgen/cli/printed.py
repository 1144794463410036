"""`kitgen printed`."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import KIT_HELP, output_option
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import counted, plain, say
from kitgen.model.request import KitRequest


@click.command(
    help=f"Record the last build as on paper, so that build --changed knows what to leave out.\n\n{KIT_HELP}",
    epilog="""\b
Examples:
  kitgen printed my-game
  kitgen build my-game --changed      after some edits""",
)
@click.argument("kit", required=False)
@output_option("The folder that was built into. Default: output/<the kit's name>.")
def printed(kit: str | None, output: Path | None) -> None:
    request = KitRequest(kit)
    if output is None and (chosen := api.find_kit(request).note):
        show_problems([chosen])
    recorded = api.record_printed(request, output)
    show_problems(recorded.problems)
    what = "Recorded the build in"
    if recorded.reprint:
        what = f"Added a reprint of {counted(recorded.pieces, 'piece')} to"
    say(f"{what} {plain(recorded.path)}: {counted(recorded.copies, 'piece')} on paper, counting copies.")
