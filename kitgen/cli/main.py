"""The `kitgen` command: its table of commands, and how each of them ends."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from kitgen.cli.terminal import plain, say
from kitgen.model.problems import KitError, did_you_mean, quoted

COMMANDS = {
    "new": "Start a kit, from a starter or from your spreadsheet.",
    "check": "Find every mistake in a kit, and write nothing.",
    "build": "Write a kit's print-ready PDFs.",
    "preview": "See the kit in a browser, updated at each save.",
    "printed": "Record the last build as on paper, for build --changed.",
    "calibrate": "Write a test page that measures your printer.",
    "stats": "Count a kit's decks: types, the cost curve, words and the fullest cards.",
    "odds": "Give the exact chances of rolls, and of drawing cards.",
    "simulate": "Play the crisis game many times, and give the win rate.",
    "tune": "Find a few small changes that bring the crisis game to a win rate.",
    "export": "Write files for a print shop, a vendor or a virtual tabletop.",
    "schema": "Write JSON Schemas for help in an editor.",
}
"""Each is the click command of that name in the module of that name, which is imported only when it is run."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = getattr(import_module(f"kitgen.cli.{cmd_name}"), cmd_name)
            return command
        if ctx.resilient_parsing or cmd_name.startswith("-"):
            return None
        hint = did_you_mean(cmd_name, COMMANDS)
        raise click.UsageError(plain(f"there is no command {quoted(cmd_name)}; {hint}"), ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        try:
            return super().make_context(*args, **kwargs)
        except KeyboardInterrupt:
            sys.exit(130)  # click would say "Aborted!", and exit with 1

    def invoke(self, ctx: click.Context) -> Any:
        atexit.register(gc.freeze)  # or Python would end by searching all that is left for garbage
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except KitError as failure:
            from kitgen.cli.options import AS_JSON
            from kitgen.cli.problems import show_problems

            show_problems(failure.problems)
            if ctx.meta.get(AS_JSON):
                show_problems(failure.problems, as_json=True)
        except KeyboardInterrupt:
            say("\nInterrupted. No file was left half written.", err=True)
            sys.exit(130)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as failure:
            where = f"{os.fsdecode(failure.filename)}: " if isinstance(failure.filename, str | bytes) else ""
            say(f"error: {where}{failure.strerror or failure}", err=True)
        except MemoryError:
            say("error: the computer ran out of memory; use smaller pictures, or fewer pieces", err=True)
        sys.exit(1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog="""\b
Examples:
  kitgen build                print the bundled kit, Blucifer Winter
  kitgen build cards.csv      make a deck from a spreadsheet
  kitgen new my-game          start a kit of your own
  kitgen build --help         see one command's options""",
)
@click.version_option(package_name="kitgen", message="kitgen %(version)s")
def main() -> None:
    """Printable game kits from YAML or a spreadsheet: checked, laid out and ready to cut."""
