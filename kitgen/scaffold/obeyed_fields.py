"""The `fields` that a data file already obeys, for the kit that `kitgen new` makes of it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from kitgen.expressions.scalars import Numeral, typed
from kitgen.kit.automatic.plan import ColumnPlan
from kitgen.kit.fields import ColumnPath, field_path
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.kit.rules.field_kinds import comparable
from kitgen.model.records import Items
from kitgen.scaffold.card_layout import yaml_text

_MOST_CHOICES = 8
_WORD = re.compile(r"[^\W\d_][\w '-]{0,23}(?<! )")
_YES_OR_NO = frozenset({"yes", "no", "true", "false"})
_PLACES_WITH_RULES = ("name", "type")
"""What stands in the card's other places is prose or art, which a next card may have or lack."""


def obeyed_fields(
    rows: Items, paths: Mapping[str, ColumnPath], plan: ColumnPlan, named_columns: Mapping[str, str]
) -> Iterator[str]:
    """A line for each column of which something can be said. `named_columns` is the new deck's `columns`."""
    places = {column.header: place for place, column in plan.places.items()}
    every_path = list(paths.values())
    for header, path in paths.items():
        name = ".".join(path)
        place = places.get(header)
        is_hidden = named_columns.get(name, header) != header
        shares_its_field = sum(other[: len(path)] == path for other in every_path) > 1
        if is_hidden or shares_its_field or field_path(name) != path or name in (*COPIES_FIELDS, "id", "kit"):
            continue
        values = [row.get(header, "") for row in rows]
        if (place and place not in _PLACES_WITH_RULES) or not all(isinstance(value, str) for value in values):
            continue
        filled = [value for value in values if value.strip()]
        keys = _keys_of_names(filled) if place == "name" else _keys_of_values(filled)
        if keys:
            keys += ["required: false"] if len(filled) < len(values) else []
            yield f"{yaml_text(name)}: {{{', '.join(keys)}}}"


def _keys_of_names(names: Sequence[str]) -> list[str]:
    values = [typed(name) for name in names]
    different = {comparable(value) if isinstance(value, str) else value for value in values}
    return ["unique: true"] if names and len(different) == len(names) else []


def _keys_of_values(values: Sequence[str]) -> list[str]:
    """No highest value is set: the next card may well pass it."""
    if not values:
        return []
    numbers = [typed(value) for value in values]
    if all(isinstance(number, Numeral) for number in numbers):
        keys = ["type: integer" if all(isinstance(number, int) for number in numbers) else "type: number"]
        return [*keys, "min: 0"] if min(numbers) >= 0 else keys
    if all(value.lower() in _YES_OR_NO for value in values):
        return ["type: boolean"]
    choices = list(dict.fromkeys(values))
    recurs = len(values) >= 2 * len(choices)
    if recurs and 2 <= len(choices) <= _MOST_CHOICES and all(map(_WORD.fullmatch, choices)):
        return [f"choices: [{', '.join(map(yaml_text, choices))}]"]
    return []
