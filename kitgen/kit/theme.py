"""The theme: the built-in one with the kit's changes laid over it."""

import re
from typing import Any

from kitgen.kit.built_in import read_built_in
from kitgen.kit.keys import described, nearest
from kitgen.model.colors import parse_color
from kitgen.model.problems import Location, Problem, did_you_mean, error, quoted, warning
from kitgen.model.records import Record
from kitgen.sources import bundled

TYPE_KEYS = {"color": "", "icon": "", "name": ""}
_TINT = re.compile(r" [0-9]{1,3}(?:\.[0-9]+)?%$")


def load_theme(changes: Record | None, problems: list[Problem]) -> dict[str, Any]:
    """A bad value is reported and left out, so that no layout trips over it again."""
    theme = read_built_in(bundled.LAYOUTS / "theme.yaml")
    if not changes:
        return theme
    merged = _merged(theme, changes, (), problems)
    for key, built_in in theme["map"].items():
        value = merged["map"][key]
        if value is not built_in and (faults := _map_faults(key, changes["map"], merged["colors"])):
            problems += faults
            merged["map"][key] = built_in
    return merged


def _map_faults(key: str, inks: Record, named: dict[str, Any]) -> list[Problem]:
    """A map's colors may also be the theme's own, or tints."""
    name, value = f'theme: "map.{key}"', inks[key]
    if not value:
        return [error("bad-value", f"{name} is empty", inks.at(key), "give it a color, or remove it")]
    colors = [(each, value.at(i)) for i, each in enumerate(value)] if key == "districts" else [(value, inks.at(key))]
    plain = ((_TINT.sub("", each) if isinstance(each, str) else each, at) for each, at in colors)
    return [fault for each, at in plain if str(each) not in named and (fault := _color_fault(name, each, at))]


def _merged(base: dict[str, Any], changes: Record, path: tuple[str, ...], problems: list[Problem]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        here = (*path, key)
        old = base.get(key, {} if path == ("types",) else None)
        if old is None:
            problems += _near_miss(here, TYPE_KEYS if path[:1] == ("types",) else base, changes.key_at(key))
        if value == "" and old is not None:
            continue
        if fault := _fault(here, old, value, changes.at(key)):
            problems.append(fault)
        else:
            merged[key] = _merged(old, value, here, problems) if isinstance(old, dict) else value
    return merged


def _near_miss(path: tuple[str, ...], known: dict[str, Any], at: Location) -> list[Problem]:
    """A kit may add keys for its own layouts, but one that is a letter or two from a built-in key is likely a slip."""
    if path[-1] in known or not (close := nearest(path[-1], known, 0.85)):
        return []
    message = f"theme: no built-in layout reads {quoted('.'.join(path))}"
    return [warning("unknown-theme-key", message, at, did_you_mean(path[-1], [close]))]


def _fault(path: tuple[str, ...], old: Any, value: Any, at: Location) -> Problem | None:
    name = f"theme: {quoted('.'.join(path))}"
    for shape, wanted in ((dict, "a group of keys"), (list, "a list"), (str, "text")):
        if isinstance(old, shape) and not isinstance(value, shape):
            return error("bad-value", f"{name} should be {wanted}, but is {described(value)}", at, _example(path, old))
    if (
        path[0] in ("fonts", "types")
        and old is None
        and not isinstance(value, str)
        and path[-1] in (path[1], *TYPE_KEYS)
    ):
        return error("bad-value", f"{name} should be text, but is {described(value)}", at, "write one name")
    if path == ("palette",):
        if not value:
            return error("bad-value", f"{name} is empty", at, _example(path, old))
        return next(filter(None, (_color_fault(name, each, value.at(i)) for i, each in enumerate(value))), None)
    if (path[0] == "colors" and len(path) == 2) or (path[0] == "types" and path[2:] == ("color",)):
        return _color_fault(name, value, at)
    return None


def _color_fault(name: str, value: Any, at: Location) -> Problem | None:
    try:
        parse_color(value if isinstance(value, str) else described(value))
    except ValueError as failure:
        return error("bad-color", f"{name}: {failure}", at, 'write it in quotes, as in "#0b6bb5"')
    return None


def _example(path: tuple[str, ...], old: Any) -> str:
    if isinstance(old, dict):
        return f"write its keys beneath it: {', '.join(old or TYPE_KEYS)}"
    return f"for example, {path[-1]}: " + (f'["{old[0]}"]' if isinstance(old, list) else f'"{old}"')
