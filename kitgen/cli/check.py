"""`kitgen check`."""

import sys
from typing import TYPE_CHECKING

import click

from kitgen.cli.options import json_option, kit_options, print_flags
from kitgen.cli.problems import show_problems, tally
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import say

if TYPE_CHECKING:
    from kitgen.kit.source import Source


@click.command(
    epilog="""\b
Examples:
  kitgen check my-game
  kitgen check my-game --strict --json"""
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@print_flags()
@kit_options()
def check(source: "Source", strict: bool, as_json: bool, **flags: object) -> None:
    """Find every mistake that a build would, layout included, and write nothing."""
    from kitgen.output.build import check_kit

    with showing_progress() as progress:
        problems = check_kit(source, flags, progress)
    show_problems(problems, as_json=as_json)
    if any(problem.severity == "error" or (strict and problem.severity == "warning") for problem in problems):
        sys.exit(1)
    if not as_json:
        say(f"The kit can be built, with {tally(problems)}." if tally(problems) else "No problems found.")
