"""`kitgen check`."""

import sys

import click

from kitgen import api
from kitgen.cli.options import cache_option, json_option, kit_options, print_flags
from kitgen.cli.problems import show_problems, tally
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import say
from kitgen.model.request import KitRequest, PrintFlags


@click.command(
    epilog="""\b
Examples:
  kitgen check my-game
  kitgen check my-game --strict --json"""
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@print_flags
@cache_option
@kit_options()
def check(request: KitRequest, strict: bool, as_json: bool, flags: PrintFlags) -> None:
    """Find every mistake that a build would, layout included, and write nothing."""
    with showing_progress() as progress:
        problems = api.check_kit(request, flags, progress)
    show_problems(problems, as_json=as_json)
    severities = {problem.severity for problem in problems}
    if "error" in severities or (strict and "warning" in severities):
        sys.exit(1)
    if as_json:
        return
    if "warning" in severities:
        say(f"The kit can be built, with {tally(problems)}.")
    else:
        say("No problems found.")
