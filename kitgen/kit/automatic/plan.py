"""Decides which column is which: as the user says, else by its usual name, else by what it holds."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kitgen.kit.automatic.art import PICTURE_NAME, Art, Look, looks_for
from kitgen.kit.automatic.columns import Column
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.model.colors import parse_color
from kitgen.model.problems import Problem, did_you_mean, quoted, warning
from kitgen.sources.usual_names import USUAL_NAMES, folded

_NAMES = {"copies": COPIES_FIELDS, "id": ("id",), **{role: names.split() for role, names in USUAL_NAMES.items()}}
_NUMBER = re.compile(r"[-+−]?[\d.,]+%?")
_LONGEST_TITLE, _LONGEST_TYPE, _LONGEST_FIGURE, _LONGEST_LABEL = 120, 32, 6, 24
_PROSE = 20


@dataclass(frozen=True)
class Plan:
    roles: Mapping[str, Column]
    """Any of copies, id, name, text, type, image, icon, color and flavor."""
    figures: tuple[Column, ...]
    lines: tuple[Column, ...]
    looks: Mapping[str, Look]
    around_picture: tuple[str, str]
    """The folder and the ending that the image column leaves out."""


def make_plan(columns: list[Column], count: int, given: Mapping[str, str], art: Art, problems: list[Problem]) -> Plan:
    roles = _as_given(columns, given, problems)

    def take(role: str, candidates: list[Column], suits: Callable[[Column], bool] = lambda column: True) -> None:
        if role not in roles:
            free = (column for column in candidates if column not in roles.values() and suits(column))
            if chosen := next(free, None):
                roles[role] = chosen

    def named(*wanted: str) -> list[Column]:
        return [column for role in wanted for name in _NAMES[role] for column in by_name.get(name, ())]

    by_name: dict[str, list[Column]] = {}
    for column in columns:
        by_name.setdefault(folded(column.header), []).append(column)
    take("copies", named("copies"))
    take("id", named("id"))
    filled = [column for column in columns if column.values]
    take("name", named("name"), lambda column: 0 < column.longest <= _LONGEST_TITLE)
    take("text", named("text"), lambda column: bool(column.values))
    take("type", named("type"), lambda column: 0 < column.longest <= _LONGEST_TYPE)
    take("flavor", named("flavor"), lambda column: column.longest > _PROSE)
    take("image", named("image", "icon"), lambda column: _are_files(column) or _are_found(column, art))
    take("image", filled, _are_files)
    take("icon", named("icon", "image"), lambda column: _share(column, art.has_icon) >= 0.5)
    take("color", named("color"), lambda column: _share(column, is_color) >= 0.5)

    words = [column for column in filled if len(column.path) == 1 and _share(column, _NUMBER.fullmatch) < 0.5]
    by_variety = sorted(
        words, key=lambda column: (-min(len(set(column.values.values())), count * 0.7), column.mean_length > _PROSE)
    )
    take("name", by_variety, lambda column: _could_be_titles(column, count))
    by_length = sorted(words, key=lambda column: -column.mean_length * len(column.values))
    take("text", by_length, lambda column: _is_prose(column) or "name" not in roles)
    take("type", words, lambda column: _could_be_types(column, count))

    # A color given as a word may be part of the game, as in "red 7", and so is printed too.
    color = roles.get("color")
    spoken = color if color and _share(color, lambda value: value.startswith("#")) < 0.5 else None
    rest = [column for column in filled if column not in roles.values() or column is spoken]
    figures = {column: None for column in rest if _are_figures(column)}
    return Plan(
        roles,
        tuple(figures),
        tuple(column for column in rest if column not in figures),
        looks_for(roles["type"].values.values() if "type" in roles else ()),
        ("image" in roles and art.completion(roles["image"].values.values())) or ("", ""),
    )


def is_color(value: str) -> bool:
    try:
        parse_color(value)
    except ValueError:
        return False
    return True


def _as_given(columns: list[Column], given: Mapping[str, str], problems: list[Problem]) -> dict[str, Column]:
    roles = {}
    for ours, theirs in given.items():
        role = next((role for role, names in _NAMES.items() if folded(ours) in names), None)
        column = next((column for column in columns if folded(column.header) == folded(theirs)), None)
        column = next((column for column in columns if column.header == theirs), column)
        if role and column:
            roles[role] = column
        elif column:
            message = f"the automatic layout has no place called {quoted(ours)}, so {quoted(theirs)} keeps its own name"
            problems.append(warning("unknown-column", message, column.at, did_you_mean(ours, _NAMES)))
    return roles


def _share(column: Column, test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in column.values.values()) / max(1, len(column.values))


def _are_files(column: Column) -> bool:
    return column.longest < 300 and _share(column, PICTURE_NAME.fullmatch) >= 0.5 and _share(column, _is_page) < 0.5


def _is_page(value: str) -> bool:
    """A link that is not plainly to a picture is printed like any other text."""
    return "://" in value and not PICTURE_NAME.fullmatch(value.partition("://")[2].partition("?")[0])


def _are_found(column: Column, art: Art) -> bool:
    return art.completion(column.values.values()) not in (None, ("icons/", ".svg"))


def _could_be_titles(column: Column, count: int) -> bool:
    mostly_filled = len(column.values) * 2 > count
    return mostly_filled and column.mean_length <= 40 and column.longest <= _LONGEST_TITLE and not column.bulleted


def _is_prose(column: Column) -> bool:
    return column.mean_length > _PROSE and not column.bulleted and _share(column, lambda value: "://" in value) < 0.5


def _could_be_types(column: Column, count: int) -> bool:
    kinds = len(set(column.values.values()))
    few = 2 <= kinds <= min(12, len(column.values) * 0.6) and len(column.values) >= count * 0.8
    yes_or_no = {value.lower() for value in column.values.values()} <= {"yes", "no", "true", "false"}
    return few and column.longest <= _LONGEST_TYPE and column.mean_length > 2 and not yes_or_no


def _are_figures(column: Column) -> bool:
    short = column.longest <= _LONGEST_FIGURE and len(column.label) <= _LONGEST_LABEL
    short = short and all(len(word) <= _LONGEST_LABEL / 2 for word in column.label.split())
    signs = _share(column, lambda value: len(value) <= 2 or any(map(str.isdigit, value))) >= 0.5
    return short and signs and not any("\n" in value for value in column.values.values())
