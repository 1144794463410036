"""Runs the example of docs/your-rules.md: writes its files, makes its edits and runs its commands, in order."""

import json
import re
import shlex
from pathlib import Path

import pdfplumber

PAGE = (Path(__file__).parents[2] / "docs/your-rules.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"`(?P<file>[\w/]+\.\w+)`:\n\n```\w+\n(?P<content>.*?)```"
    r"|In `(?P<edited>[^`]+)`,\schange `(?P<old>[^`]+)`\sto `(?P<new>[^`]+)`"
    r"|```sh\n(?P<commands>.*?)```"
    r"|```text\n(?P<said>.*?)```",
    re.DOTALL,
)
OUTPUT = Path("output/duel")


def pieces_in(folder):
    return {piece["id"]: piece for piece in json.loads((folder / "manifest.json").read_bytes())["pieces"]}


def test_the_example_works_to_the_letter(run, tmp_path, monkeypatch):
    (tmp_path / "duel/layouts").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "duel")
    output, failed, reprinted = "", [], None
    for step in STEP.finditer(PAGE):
        if step["file"]:
            Path(step["file"]).write_text(step["content"], encoding="utf-8")
        elif step["edited"]:
            before = Path(step["edited"]).read_text(encoding="utf-8")
            assert before.count(step["old"]) == 1
            Path(step["edited"]).write_text(before.replace(step["old"], step["new"]), encoding="utf-8")
        elif step["said"]:
            for line in step["said"].splitlines():
                assert " ".join(line.split()) in " ".join(output.split())
        for command in (step["commands"] or "").splitlines():
            result = run(*shlex.split(command, comments=True)[1:])
            output = result.output
            failed += [command] if result.exit_code else []
            if "--changed" in command and reprinted is None:
                reprinted = set(pieces_in(OUTPUT / "reprint"))

    assert failed == ["kitgen check"]
    assert reprinted == {"cards/kraken", "cards/kiln-golem", "aids/glossary"}
    pieces = pieces_in(OUTPUT)
    assert [id for id in pieces if id.startswith("envelopes/")] == [
        *(f"envelopes/player-{number}" for number in (1, 2, 3)),
        "envelopes/kit",
    ]
    with pdfplumber.open(OUTPUT / "cards.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert (text.count("Enemies cannot pass."), text.count("Upgrades to Pike, at a cost of 3.")) == (18, 12)
    assert Path("schemas/cards.schema.json").is_file()
