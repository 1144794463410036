"""The theme: the built-in one with the kit's changes laid over it.

The built-in file is the declaration: a kit's value must have the shape of the one that it replaces.
"""

import re
from collections.abc import Collection
from typing import Any

from kitgen.kit.built_in import read_built_in
from kitgen.model.colors import parse_color
from kitgen.model.problems import BadValue, Location, Problem, error, nearest, quoted
from kitgen.model.records import Items, Record
from kitgen.schema.kinds import described
from kitgen.schema.places import with_spans
from kitgen.sources import bundled

Theme = dict[str, Any]
ThemePath = tuple[str, ...]

TYPE_KEYS = ("color", "icon", "name")
"""What may be said of each entry under `types`."""
_SHAPES: dict[type, str] = {dict: "a group of keys", list: "a list", str: "text"}
_TINT = re.compile(r" [0-9]{1,3}(?:\.[0-9]+)?%$")


def load_theme(changes: Record | None, problems: list[Problem]) -> Theme:
    """A bad value is reported and left out, so that no layout trips over it again."""
    built_in = read_built_in(bundled.LAYOUTS / "theme.yaml")
    if not changes:
        return built_in
    theme = _laid_over(built_in, changes, (), problems)
    # A map's colors come last, since they may name the theme's own.
    for key, built_in_value in built_in["map"].items():
        changed = theme["map"][key] is not built_in_value
        if changed and (found := _map_color_problems(key, changes["map"], theme["colors"])):
            problems += found
            theme["map"][key] = built_in_value
    return theme


def _laid_over(base: Theme, changes: Record, path: ThemePath, problems: list[Problem]) -> Theme:
    merged = dict(base)
    for key, value in changes.items():
        key_path = (*path, key)
        old = base.get(key)
        if old is None and path == ("types",):
            old = {}
        if old is None:
            known = TYPE_KEYS if key_path[0] == "types" else base
            problems += _near_miss(key_path, known, changes.key_at(key))
        elif value == "":
            continue
        if problem := _value_problem(key_path, old, value, changes.at(key)):
            problems.append(problem)
        elif isinstance(old, dict):
            merged[key] = _laid_over(old, value, key_path, problems)
        else:
            merged[key] = with_spans(value, ".".join(("theme", *key_path)), changes.at(key))
    return merged


def _near_miss(path: ThemePath, known: Collection[str], at: Location) -> list[Problem]:
    """A kit may add keys for its own layouts, but one that is a letter or two from a built-in key is likely a slip."""
    meant = nearest(path[-1], known, cutoff=0.85)
    if path[-1] in known or meant is None:
        return []
    message = f"theme: no built-in layout reads {quoted('.'.join(path))}"
    return [Problem("warning", "unknown-theme-key", message, at, f'did you mean "{meant}"?', suggestion=meant)]


def _value_problem(path: ThemePath, old: object, value: Any, at: Location) -> Problem | None:
    """`old` is the built-in value, or None for a key that the kit adds."""
    subject = _subject(path)
    if old is not None and not isinstance(value, type(old)):
        message = f"{subject} must be {_SHAPES[type(old)]}, not {described(value)}"
        return error("bad-value", message, at, _example(path, old))
    is_font = path[0] == "fonts" and len(path) == 2
    is_of_type = path[0] == "types" and len(path) == 3 and path[2] in TYPE_KEYS
    if (is_font or is_of_type) and not isinstance(value, str):
        return error("bad-value", f"{subject} must be text, not {described(value)}", at, "write one name")
    if path == ("palette",):
        if not value:
            return error("bad-value", f"{subject} is empty", at, _example(path, old))
        for index, color in enumerate(value):
            if problem := _color_problem(subject, color, value.at(index)):
                return problem
    if (path[0] == "colors" and len(path) == 2) or (is_of_type and path[2] == "color"):
        return _color_problem(subject, value, at)
    return None


def _map_color_problems(key: str, changes: Record, theme_colors: Collection[str]) -> list[Problem]:
    """A map's colors may also be the theme's own, or tints such as `sea 30%`."""
    subject, value = _subject(("map", key)), changes[key]
    if not value:
        return [error("bad-value", f"{subject} is empty", changes.at(key), "give it a color, or remove it")]
    colors = list(zip(value, value.locations, strict=True)) if isinstance(value, Items) else [(value, changes.at(key))]
    problems = []
    for color, at in colors:
        untinted = _TINT.sub("", color) if isinstance(color, str) else color
        if str(untinted) not in theme_colors and (problem := _color_problem(subject, untinted, at)):
            problems.append(problem)
    return problems


def _color_problem(subject: str, value: object, at: Location) -> Problem | None:
    try:
        parse_color(value if isinstance(value, str) else described(value))
    except BadValue as failure:
        return error("bad-color", f"{subject}: {failure.message}", at, 'write it in quotes, as in "#0b6bb5"')
    return None


def _subject(path: ThemePath) -> str:
    return f"theme: {quoted('.'.join(path))}"


def _example(path: ThemePath, old: object) -> str:
    if isinstance(old, dict):
        return f"write its keys beneath it: {', '.join(old or TYPE_KEYS)}"
    if isinstance(old, list):
        return f'for example, {path[-1]}: ["{old[0]}"]'
    return f'for example, {path[-1]}: "{old}"'
