"""The files of a kit that builds the same cards as one data file does on the automatic layout."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.kit.automatic.art import ICON_IN_TEXT
from kitgen.kit.automatic.deck import Automatic, automatic_deck
from kitgen.kit.automatic.template import editable_layout, yaml_text
from kitgen.kit.fields import field_paths, headers_of, match_columns
from kitgen.kit.finding import FoundKit
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.kit.load import load_kit
from kitgen.model.problems import KitError, Location, Problem, has_errors, refusal
from kitgen.model.request import Choices
from kitgen.sources.data import read_data
from kitgen.sources.files import KitFiles, shown

_LAYOUT = "card"
_HOW_TO_CHANGE = f'to change that, edit the top of layouts/{_LAYOUT}.yaml; for copies, "columns:" in kit.yaml'
_FOUND_UNAIDED = {"name": ("name",), "id": ("id",), "copies": COPIES_FIELDS}
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


@dataclass(frozen=True)
class Draft:
    """A kit's files before they are written, by their paths in its folder."""

    texts: Mapping[str, str]
    copies: Mapping[str, Path]
    problems: tuple[Problem, ...] = ()


def draft_from_data(found: FoundKit, choices: Choices) -> Draft:
    """Raises KitError if the file holds no cards that can be read."""
    kit = load_kit(found.path, choices)
    rows = read_data(found.path, encoding=choices.encoding)[0] if kit.pieces else None
    misnamed = [problem for problem in kit.problems if problem.code == "unknown-column"]
    if not rows or has_errors(misnamed):
        raise KitError(kit.problems)
    headers = headers_of(rows)
    columns = match_columns(choices.columns, headers, "", [])
    made = automatic_deck(rows, field_paths(rows, headers, []), columns, kit.files)
    data = found.path.name if found.path.stem.lower() != "words" else f"cards{found.path.suffix}"
    texts = {
        "kit.yaml": _kit_file(kit.title, kit.pieces[0].deck.id, data, made, choices),
        f"layouts/{_LAYOUT}.yaml": editable_layout(made, data, choices.size),
    }
    copies = {data: found.path, **dict(_art(made, kit.files)), **dict(_fonts(kit.files, choices.fonts))}
    # The note on the columns would suggest flags, where the layout is now the place to change them.
    problems = (
        replace(each, hint=_HOW_TO_CHANGE) if each.code == "automatic-layout" else each for each in kit.problems
    )
    return Draft(texts, copies, tuple(problems))


def _kit_file(title: str, deck: str, data: str, made: Automatic, choices: Choices) -> str:
    lines = [
        "format: 1",
        f"title: {yaml_text(title)}",
        "",
        "print:",
        "  paper: a4  # or letter",
        "",
        "decks:",
        f"  {yaml_text(deck)}:",
        f"    name: {yaml_text(title)}",
        f"    data: {yaml_text(data)}",
        f"    layout: {_LAYOUT}  # layouts/{_LAYOUT}.yaml",
    ]
    if choices.encoding:
        lines.append(f"    encoding: {yaml_text(choices.encoding)}")
    plan = made.plan
    used = {column.path for column in (*plan.roles.values(), *plan.figures, *plan.lines)}
    # Naming a column here hides any other of that name from the layout, so one that is printed keeps its name.
    named = [
        f"      {role}: {yaml_text(plan.roles[role].header)}"
        for role, usual in _FOUND_UNAIDED.items()
        if role in plan.roles and plan.roles[role].path[0] not in usual and (role == "copies" or (role,) not in used)
    ]
    if named:
        lines += ["    columns:", *named]
    if choices.fonts:
        font = yaml_text(choices.fonts[0].name)
        lines += ["", "theme:", "  fonts:", f"    body: {font}", f"    display: {font}"]
    return "\n".join([*lines, ""])


def _art(made: Automatic, files: KitFiles) -> Iterator[tuple[str, Path]]:
    """The pictures and icons that the cards use, under the paths that the data gives them."""
    pictures = {card["picture"] for card in made.cards} - {""}
    icons = {card["emblem"] for card in made.cards}
    for column in (*made.plan.roles.values(), *made.plan.figures, *made.plan.lines):
        icons.update(name for value in column.values.values() for name in ICON_IN_TEXT.findall(value))
    for name in sorted(pictures | {f"icons/{icon}.svg" for icon in icons}):
        if path := files.optional(name):
            inside = Path(os.path.relpath(path, files.root))
            if Path(name).is_absolute() or ".." in Path(name.replace("\\", "/")).parts:
                message = f"the picture {inside.as_posix()} is named by a path that would not lead to it from a kit"
                raise refusal("outside-kit", message, Location(shown(path)), f"name it {inside.as_posix()} in the data")
            yield inside.as_posix(), path


def _fonts(files: KitFiles, given: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
    """Those that were named, and those in a fonts folder beside the data file, which it uses too."""
    names = [f"fonts/{name}" for name in files.listing("fonts")]
    names += [f"{folder}/{name}" for folder in names for name in files.listing(folder)]
    yield from ((name, files.find(name)) for name in names if name.lower().endswith(_FONT_SUFFIXES))
    yield from ((f"fonts/{path.name}", path) for path in given)
