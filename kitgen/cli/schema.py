"""`kitgen schema`."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import output_option
from kitgen.cli.terminal import counted, plain, say


@click.command(
    help="Write JSON Schemas for kit.yaml, each of the games' lists, words.yaml and layouts.\n\n"
    "With them, an editor that uses the YAML language server completes keys and marks mistakes as you type.",
    epilog="""\b
Example:
  kitgen schema -o my-game/schemas""",
)
@output_option("The folder to write them in. Default: schemas.")
def schema(output: Path | None) -> None:
    folder = output or Path("schemas")
    written = api.write_schemas(folder)
    say(f"Wrote {counted(len(written), 'schema')} in {plain(folder)}: {', '.join(path.name for path in written)}")
    say("To use one, begin the YAML file with a line like this, giving the path from that file:")
    say(f"  # yaml-language-server: $schema={plain(folder.name)}/kit.schema.json")
