"""`kitgen preview`."""

import time

import click

from kitgen.cli.options import between, kit_options
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import say
from kitgen.model.request import KitRequest


@click.command(
    epilog="""\b
Examples:
  kitgen preview my-game
  kitgen preview cards.csv --port 9000 --no-browser"""
)
@click.option("--port", type=between(0, 65535), default=8642, metavar="N", help="The port. Default: 8642; 0 takes any.")
@click.option("--no-browser", is_flag=True, help="Print the address, but do not open it.")
@kit_options()
def preview(request: KitRequest, port: int, no_browser: bool) -> None:
    """Show every piece in a browser, updated at each save. The page also offers the PDFs."""
    import webbrowser

    from kitgen.preview.running import previewing

    with previewing(request, port) as (address, session):
        show_problems(problem for problem in session.snapshot.problems if problem.code == "kit-chosen")
        try:
            say(f"Previewing at {address}", bold=True)
            say("Save a file to see the change. Ctrl-C stops.")
            if not no_browser:
                webbrowser.open(address)
            while True:
                time.sleep(3600)
        except KeyboardInterrupt:
            say("\nStopped.")
