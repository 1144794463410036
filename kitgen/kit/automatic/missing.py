"""Finds the pictures, icons and colors that a data file names in vain. Each is a warning, and its card still prints."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from kitgen.art.lucide_icons import icon_hint
from kitgen.kit.automatic.art import Art
from kitgen.kit.automatic.columns import DataColumn
from kitgen.kit.automatic.plan import ColumnPlan, is_color
from kitgen.model.problems import Location, Problem, quoted, warning

_MOST_WARNINGS = 20


@dataclass(frozen=True)
class Missing:
    values: Mapping[str, Mapping[str, Location]]
    """For each of the places image, back, icon and color: the values that name none, and where each first stands."""
    icons_in_text: Mapping[str, Location]
    """The `:names:` that are no icon."""

    @property
    def anything(self) -> bool:
        return bool(self.icons_in_text) or any(self.values.values())


def find_missing(plan: ColumnPlan, art: Art) -> Missing:
    values = {
        "image": _failing(plan.places.get("image"), lambda value: bool(art.picture(value, plan.completion))),
        "back": _failing(plan.back_images, lambda value: bool(art.picture(value, plan.completion))),
        "icon": _failing(plan.places.get("icon"), art.has_icon),
        "color": _failing(plan.places.get("color"), is_color),
    }
    icons_in_text: dict[str, Location] = {}
    for column in plan.printed_columns:
        for index, value in column.values.items():
            for name in art.unknown_icons(value):
                icons_in_text.setdefault(name, column.locations[index])
    return Missing(values, icons_in_text)


def warnings_for(missing: Missing, plan: ColumnPlan, art: Art) -> list[Problem]:
    problems = []
    for place, values in missing.values.items():
        for count, (value, at) in enumerate(list(values.items())[:_MOST_WARNINGS], 1):
            more = ""
            if count == _MOST_WARNINGS and len(values) > count:
                more = f" (nor {len(values) - count:,} more)"
            what = "image" if place == "back" else place
            message = f"there is no {what} {quoted(value)}{more}; printed without it"
            if what == "image":
                problems.append(warning("missing-image", message, at, art.why_missing(value, plan.completion)))
            elif place == "icon":
                problems.append(_icon_warning(value, message, at, art))
            else:
                problems.append(warning("bad-color", message, at, 'write it as "#0b6bb5" or navy'))
    for name, at in list(missing.icons_in_text.items())[:_MOST_WARNINGS]:
        message = f"there is no icon {quoted(name)}, so {quoted(f':{name}:')} prints as typed"
        problems.append(_icon_warning(name, message, at, art))
    return problems


def _failing(column: DataColumn | None, test: Callable[[str], bool]) -> dict[str, Location]:
    failing: dict[str, Location] = {}
    if column:
        for index, value in column.values.items():
            if value not in failing and not test(value):
                failing[value] = column.locations[index]
    return failing


def _icon_warning(name: str, message: str, at: Location, art: Art) -> Problem:
    hint = icon_hint(name, art.icons)
    return replace(warning("missing-icon", message, at, hint.text), suggestion=hint.suggestion)
