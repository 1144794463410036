"""Ctrl-C while Python is still importing."""

import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
MODULE, FUNCTION = PROJECT["project"]["scripts"]["kitgen"].split(":")
STARTS = {
    "script": f"from {MODULE} import {FUNCTION}; {FUNCTION}()",
    "module": "runpy.run_module('kitgen', run_name='__main__')",
}
INTERRUPT_AT_IMPORT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
wanted = sys.argv.pop(1)

def interrupt(event, details):
    global wanted
    if event == "import" and details[0].startswith(wanted) and details[0] not in ("kitgen", "kitgen.__main__"):
        wanted = "no more"
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
"""


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(
    ("module", "argument"),
    [
        ("", "--help"),
        ("click", "--help"),
        ("importlib.metadata", "--version"),
        ("kitgen.model.request", "check"),
        ("yaml", "check"),
    ],
)
def test_it_exits_130_without_a_traceback(start, module, argument):
    command = [sys.executable, "-c", INTERRUPT_AT_IMPORT + STARTS[start], module, argument]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 128 + signal.SIGINT
    assert "Traceback" not in result.stderr
