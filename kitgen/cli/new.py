"""`kitgen new`."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import data_file_options
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import counted, plain, say
from kitgen.model.request import Choices, KitRequest

_MOST_LISTED = 3


@click.command(
    help="Start a kit in the folder DIR. No file is ever overwritten.\n\n"
    "From a data file, the kit builds the same cards as that file does alone, with a layout that you can edit.",
    epilog="""\b
Examples:
  kitgen new my-game                            a small deck with its own layout
  kitgen new my-game --from cards.csv           your spreadsheet, with its pictures
  kitgen new my-crisis --from river-town        a small co-operative crisis game
  kitgen new my-board --from limpet-bay         a board game, with a rulebook and a box
  kitgen new my-story --from one-shot           character sheets for a story game
  kitgen new my-storm --from blucifer-winter    a whole crisis game""",
)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "origin", metavar="KIT_OR_FILE", help="A bundled kit's name or a data file. Default: free-deck."
)
@data_file_options
def new(folder: Path, origin: str | None, choices: Choices) -> None:
    made = api.new_kit(folder, KitRequest(origin, choices))
    if made.problems:
        show_problems(made.problems)
    say(f"Made a kit in {plain(folder)}:")
    for line in _listing(made.files):
        say(f"  {plain(line)}")
    say("  schemas/ (help for editors that use the YAML language server)")
    name = plain(shlex.quote(str(folder)))
    say("Edit any of these files. Then:")
    say(f"  kitgen preview {name}    see the pieces in a browser, at each save")
    say(f"  kitgen check {name}      find every mistake")
    say(f"  kitgen build {name}      write the PDFs")


def _listing(files: Sequence[str]) -> Iterator[str]:
    """Each file, but a folder of many only once."""
    counts = Counter(name.partition("/")[0] for name in files)
    for top, count in counts.items():
        if count > _MOST_LISTED:
            yield f"{top}/ ({counted(count, 'file')})"
        else:
            yield from (name for name in files if name.partition("/")[0] == top)
