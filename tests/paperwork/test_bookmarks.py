from click.testing import CliRunner

from kitgen.cli.main import main
from tests.writers.rendering import bookmarks

KIT = """
format: 1
title: Test
decks:
  birds: {data: birds.csv, layout: card, name: Garden birds}
  fish: {data: fish.csv, layout: card, name: Fish}
"""
LAYOUT = 'size: poker\nfront: {padding: 5mm, text: "{{ name }}"}\nback: {background: navy, column: []}\n'


def test_a_deck_has_one_bookmark_on_the_front_of_its_first_sheet(write, tmp_path):
    files = {"birds.csv": "name,copies\nWren,10\n", "fish.csv": "name,copies\nPike,10\n"}
    kit, out = write({"kit.yaml": KIT, "layouts/card.yaml": LAYOUT, **files}), tmp_path / "out"
    flags = ["--paper", "a4", "--sides", "duplex", "--group-by", "stock"]
    result = CliRunner().invoke(main, ["build", str(kit), "-o", str(out), *flags])
    assert result.exit_code == 0, result.output
    (cards,) = out.glob("card*.pdf")
    assert bookmarks(cards) == [("Garden birds", 1), ("Fish", 3)]
