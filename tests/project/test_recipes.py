"""Runs each recipe as the manual prints it."""

import re
from pathlib import Path

import pypdfium2
import pytest

import kitgen
from tests.project.recipes import DOCS, RECIPES, read_recipes, write_kit

# For each recipe: words that its PDFs hold, and how often. Each shows that the recipe does what the page says.
PRINTED = {
    "art-with-bleed": {"places": ("Frost Peak", 12)},
    "symbols": {"gear": ("{", 0)},
    "an-outlined-title": {"weather": ("HEAT WAVE", 1)},
    "keywords": {"companions": ("Move one more space.", 2)},
    "two-sided-cards": {"quests": ("The Dry Road", 2)},
    "tokens": {"supplies": ("5", 24)},
    "hexes": {"tiles": ("RIDGE", 6), "valley": ("RIDGE", 4)},
    "a-box": {"box": ("36 cards", 1)},
    "a-rulebook": {"rules": ("ends (page 3)", 1)},
    "first-layout": {"spells": ("Bramble Wall 2", 1)},
    "automatic-layout": {"cards": ("Marsh Hare", 4)},
}


def words_in(path):
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(word for page in pages for word in page.get_textpage().get_text_bounded().split())


def test_every_section_is_a_recipe_that_is_run():
    assert list(RECIPES) == list(PRINTED)
    assert (DOCS / "recipes.md").read_text(encoding="utf-8").count("```sh") == len(list(read_recipes("recipes.md")))


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_builds_with_no_warning(name, run, tmp_path, monkeypatch):
    monkeypatch.chdir(write_kit(name, tmp_path / "trails"))
    result = run(*RECIPES[name].arguments, "-o", "out")
    assert result.exit_code == 0, result.output
    assert "warning" not in result.output
    for deck, (words, count) in PRINTED[name].items():
        printed = words_in(Path("out", f"{deck}.pdf"))
        assert printed
        assert printed.count(words) == count


def test_the_first_scenario_has_no_warning(run):
    page = (DOCS / "rules.md").read_text(encoding="utf-8")
    assert run(*re.search(r"```sh\nkitgen (.*)", page)[1].split()).exit_code == 0
    for name, cards in re.findall(r"Add to `(\S+)`:\n\n```yaml\n(.*?)```", page, re.DOTALL):
        with Path("my-crisis", name).open("a", encoding="utf-8") as file:
            file.write(cards)
    kit = kitgen.load_kit("my-crisis")
    assert [problem.message for problem in kit.problems if problem.severity != "note"] == []
    assert {"crises/cellars-flooded", "events/cloudburst"} <= {piece.id for piece in kit.pieces}
