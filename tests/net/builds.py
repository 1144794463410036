"""The outputs that several tests read, each made once through the public interface."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

import kitgen
from kitgen.cli.main import main

KITS = Path(__file__).parent / "kits"
RELEASE_1 = Path(__file__).parent.parent / "release_1"
FLOOD = RELEASE_1 / "flood"


def run_python(*arguments, folder=None):
    """Runs Python with the kitgen that is under test, and returns what it printed. It must succeed."""
    environment = os.environ | {"PYTHONPATH": str(Path(kitgen.__file__).parent.parent), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def run_kitgen(*arguments):
    """Runs a command in this process. It must succeed."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


RECIPES = {
    "blucifer-winter": lambda output: kitgen.build("blucifer-winter", output),
    "blucifer-winter-low-ink": lambda output: kitgen.build("blucifer-winter", output, low_ink=True),
    "limpet-bay": lambda output: kitgen.build("limpet-bay", output),
    "free-deck": lambda output: kitgen.build("free-deck", output),
    "flood": lambda output: kitgen.build(FLOOD, output),
    "flood-reprint": lambda output: kitgen.build(FLOOD, output, only=["roles/engineer", "crises/bridge-out"]),
    "rooms": lambda output: kitgen.build(
        FLOOD, output, rooms=2, players=5, names=KITS / "sign-up.csv", without="story,guides,maps,reference"
    ),
    "flood-large-print": lambda output: kitgen.build(FLOOD, output, large_print=True, without="guides,story,maps"),
    "starter": lambda output: kitgen.build(RELEASE_1 / "starter", output),
    "own-layouts": lambda output: kitgen.build(RELEASE_1 / "own-layouts", output),
    "from-spreadsheet": lambda output: kitgen.build(RELEASE_1 / "from-spreadsheet", output),
    "automatic": lambda output: kitgen.build(KITS / "automatic.csv", output),
    "automatic-mini": lambda output: kitgen.build(KITS / "automatic.csv", output, size="mini-us"),
    "pieces": lambda output: kitgen.build(KITS / "pieces", output),
    "document": lambda output: kitgen.build(KITS / "document", output),
    "finished": lambda output: kitgen.build(KITS / "finished", output),
    "shop": lambda output: run_kitgen("export", KITS / "backs", "--to", "shop", "-o", output),
    "calibration": lambda output: run_kitgen("calibrate", FLOOD, "-o", output / "calibration.pdf"),
    "manual-calibration": lambda output: run_kitgen("calibrate", "--sides=manual", "-o", output / "calibration.pdf"),
    "stats": lambda output: run_kitgen("stats", KITS / "stats.csv", "--report", output / "stats.pdf"),
    "report": lambda output: run_kitgen("simulate", FLOOD, "--games=40", "--seed=1", "--report", output / "report.pdf"),
}


class Builds:
    """Makes each output when it is first asked for. Several processes may share one folder.

    The outputs have one cache between them, so a kit that is printed in two ways is laid out once.
    """

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(exist_ok=True)

    def output(self, recipe):
        output = self.folder / recipe
        done = self.folder / f"{recipe}.done"
        # SQLite's lock works on every system, and ends with the process that holds it.
        with closing(sqlite3.connect(self.folder / f"{recipe}.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not done.exists():
                shutil.rmtree(output, ignore_errors=True)
                output.mkdir()
                with patch.dict(os.environ, KITGEN_CACHE=str(self.folder / "cache")):
                    problems = getattr(RECIPES[recipe](output), "problems", None)
                done.write_text(json.dumps(problems and [(each.severity, str(each)) for each in problems]))
        return output

    def warnings(self, recipe):
        """Only for a recipe that calls `kitgen.build`, which raises if there are errors."""
        self.output(recipe)
        problems = json.loads((self.folder / f"{recipe}.done").read_text())
        return [text for severity, text in problems if severity != "note"]
