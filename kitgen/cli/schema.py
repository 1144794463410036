"""`kitgen schema`."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.options import output_option
from kitgen.cli.terminal import counted, plain, say
from kitgen.model.problems import has_errors


@click.command(
    help="Write JSON Schemas for kit.yaml, each of the games' lists, words.yaml and layouts, and for each deck "
    "and list of KIT that declares its fields.\n\n"
    "With them, an editor that uses the YAML language server completes keys and marks mistakes as you type.",
    epilog="""\b
Example:
  kitgen schema -o my-game/schemas""",
)
@click.argument("kit", required=False)
@output_option("The folder to write them in. Default: schemas.")
def schema(kit: str | None, output: Path | None) -> None:
    folder = output or Path("schemas")
    written, loaded = api.write_schemas(folder, kit)
    say(f"Wrote {counted(len(written), 'schema')} in {plain(folder)}: {', '.join(path.name for path in written)}")
    if loaded and has_errors(loaded.problems):
        say("The kit has errors, which kitgen check lists. A field whose declaration has one is in no schema.")
    say("To use one, begin the YAML file with a line like this, giving the path from that file:")
    say(f"  # yaml-language-server: $schema={plain(folder.name)}/kit.schema.json")
