import pytest
from click.testing import CliRunner

from kitgen.cli.main import main

FRONT = """
size: poker
front: {background: "{{ color }}", padding: 5mm, column: [{text: "{{ name }}", color: black}]}
"""


@pytest.fixture
def deck(write):
    """A kit with the deck `cards`, from rows of `name,color,copies`. `back` is a colour, or a template for one."""

    def write_deck(rows, back=None, layout=FRONT, settings="", files=None, header="name,color,copies"):
        return write(
            {
                "kit.yaml": f"format: 1\ntitle: Test\ndecks:\n  cards: {{data: cards.csv, layout: card{settings}}}\n",
                "cards.csv": "\n".join([header, *rows]),
                "layouts/card.yaml": layout + (f'back: {{background: "{back}", column: []}}\n' if back else ""),
                **(files or {}),
            }
        )

    return write_deck


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def export(out):
    """Runs `kitgen export` into `out`, and gives all that it printed."""

    def run(kit, to, *flags, status=0):
        result = CliRunner().invoke(
            main, ["export", str(kit), "--to", to, "-o", str(out), *map(str, flags)], catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result.output

    return run
