"""Reads the recipes in the manual, for their tests and for scripts/manual_pictures.py."""

import re
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["recipes.md", "layouts.md", "spreadsheets.md"]
FILE = re.compile(r"^`([\w/.-]+)`:\n\n```\w+\n(.*?)```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"```sh\nkitgen (.*)\n```")
PICTURE = re.compile(r"^## .*\n\n!\[.*\]\(images/([\w-]+)\.png\)$", re.MULTILINE)


@dataclass(frozen=True)
class Recipe:
    files: dict[str, str]
    """The folder of a reader who has followed the page as far as this recipe."""
    arguments: list[str]


def read_recipes(page):
    """A recipe starts at a heading with a picture below it, and has that picture's name."""
    _, *parts = PICTURE.split((DOCS / page).read_text(encoding="utf-8"))
    files = {}
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        files = files | dict(FILE.findall(text))
        yield name, Recipe(files, shlex.split(COMMAND.search(text)[1]))


RECIPES = {name: recipe for page in PAGES for name, recipe in read_recipes(page)}


def write_kit(name, folder):
    shutil.copytree(DOCS / "recipes", folder)
    for path, text in RECIPES[name].files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder
