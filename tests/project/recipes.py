"""Reads the recipes of docs/recipes.md, for their tests and for scripts/manual_pictures.py."""

import re
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
FILE = re.compile(r"^`([\w/.-]+)`:\n\n```\w+\n(.*?)```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"```sh\nkitgen (.*)\n```")
PICTURE = re.compile(r"^## .*\n\n!\[.*\]\(images/([\w-]+)\.png\)$", re.MULTILINE)


@dataclass(frozen=True)
class Recipe:
    name: str
    files: dict[str, str]
    arguments: list[str]


def read_recipes():
    """A recipe starts at a heading with a picture below it, and has that picture's name."""
    _, *parts = PICTURE.split((DOCS / "recipes.md").read_text(encoding="utf-8"))
    return {
        name: Recipe(name, dict(FILE.findall(text)), shlex.split(COMMAND.search(text)[1]))
        for name, text in zip(parts[::2], parts[1::2], strict=True)
    }


RECIPES = read_recipes()


def write_kit(name, folder):
    """Leaves the folder as a reader has it who has followed the page as far as this recipe."""
    shutil.copytree(DOCS / "recipes", folder)
    for recipe in RECIPES.values():
        for path, text in recipe.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        if recipe.name == name:
            break
    return folder
