"""An item's fields as a form: those that it has, and then those that it could be given."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kitgen.kit.editing.aliases import alias_refusal
from kitgen.kit.editing.offers import Offer, with_names_unless_ids
from kitgen.kit.editing.typed_item import TypedItem, leaf_paths
from kitgen.kit.fields import ColumnPath, field_path
from kitgen.model.problems import BadValue, Location
from kitgen.model.records import Record
from kitgen.sources.patching.tree import Step, TreePath, entry_at, value_at

_MOST_FIELDS = 500
_MOST_SUGGESTIONS = 40
_LONGEST_SUGGESTION = 30
_MOST_ROWS_LOOKED_AT = 300


@dataclass(frozen=True)
class FormField:
    label: str
    """As the file spells it, as in `outcome.text`. No two in a form are the same."""
    variable: tuple[Step, ...]
    """What rules and layouts call it."""
    path: TreePath | None
    """From the item to where it stands or would stand. None for the key that the item stands under."""
    offer: Offer
    text: str = ""
    """A list has one entry on each line. The line end that closes a YAML block is left out."""
    is_list: bool = False
    is_typed: bool = True
    """False for one that the item does not have yet."""
    suggestions: tuple[str, ...] = ()
    """What other items have in it."""
    refusal: BadValue | None = None


@dataclass(frozen=True)
class FormMaker:
    offers: Mapping[ColumnPath, Offer]
    rows: Sequence[Record]
    """All the deck's items, as typed."""

    def fields(self, item: TypedItem, as_read: Record | None = None) -> list[FormField]:
        """`as_read` is the item as the kit has it, with a preset's changes."""
        own = list(self._own_fields(item))
        fields: dict[str, FormField] = {}
        for field in [*own, *self._group_fields(item), *self._further_fields(item, own)][:_MOST_FIELDS]:
            label = field.label
            while label in fields:
                label += "'"
            fields[label] = replace(_with_preset(field, item, as_read), label=label)
        return list(fields.values())

    def _own_fields(self, item: TypedItem) -> Iterator[FormField]:
        if item.key_header:
            yield self._field(item, (item.key_header,), None, item.path[-1])
        for headers, path in item.own_values():
            value = value_at(item.value, path)
            field = self._field(item, headers, path, value or "")
            yield replace(field, is_list=isinstance(value, list), refusal=alias_refusal(item, path))

    def _group_fields(self, item: TypedItem) -> Iterator[FormField]:
        for header, (value, at) in item.from_group.items():
            if isinstance(value, str):
                refusal = BadValue("all the cards of its group share this", f"edit it at {at}")
                yield replace(self._field(item, (header,), (header,), value), refusal=refusal)

    def _further_fields(self, item: TypedItem, own: list[FormField]) -> Iterator[FormField]:
        """Those that other items have, and then those that only the rules know of. A table has all its columns."""
        if item.columns or item.text_header:
            return
        paths: dict[TreePath, bool] = {}
        for row in self.rows[:_MOST_ROWS_LOOKED_AT]:
            for path in leaf_paths(row):
                if path not in paths and all(isinstance(step, str) for step in path) and path[0] not in item.from_group:
                    paths[path] = isinstance(value_at(row, path), list)
        paths |= {path: offer.many for path, offer in self.offers.items() if offer.can_be_added and path not in paths}
        taken = {field.variable for field in own}
        for path, is_list in paths.items():
            field = self._field(item, path, path, "")
            if field.variable not in taken and has_room(item.value, path, field.offer):
                taken.add(field.variable)
                yield replace(field, is_list=is_list, is_typed=False)

    def _field(self, item: TypedItem, headers: tuple[Step, ...], path: TreePath | None, value: Any) -> FormField:
        variable = _variable(headers, item.entry.columns)
        names = tuple(step for step in variable if isinstance(step, str))
        for inner, offer in self.offers.items():
            if inner == (*names, offer.short_form):
                variable, names = (*variable, inner[-1]), inner
        label = ".".join(str(step + 1) if isinstance(step, int) else step for step in headers)
        text = "\n".join(value) if isinstance(value, list) else value.removesuffix("\n")
        offer = self.offers.get(names, Offer())
        if offer.takes_names:
            offer = with_names_unless_ids(offer, [value_at(row, headers) for row in self.rows[:_MOST_ROWS_LOOKED_AT]])
        return FormField(label, variable, path, offer, text, suggestions=self._usual_values(headers))

    def _usual_values(self, headers: tuple[Step, ...]) -> tuple[str, ...]:
        """For a field whose few short words come back again and again, such as a type."""
        values = (value_at(row, headers) for row in self.rows[:_MOST_ROWS_LOOKED_AT])
        counts = Counter(value for value in values if value and isinstance(value, str))
        are_words = all(map(_is_term, counts))
        if not are_words or all(map(str.isdecimal, counts)) or len(counts) > min(_MOST_SUGGESTIONS, counts.total() / 2):
            return ()
        return tuple(sorted(counts))


def field_location(item: TypedItem, field: FormField) -> Location | None:
    """With its key. None if the item does not have it."""
    if field.path is None:
        return entry_at(item.file.tree, item.path).key_at
    path = (*item.path, *field.path)
    if value_at(item.file.tree, path) is None:
        return None
    entry = entry_at(item.file.tree, path)
    return entry.at if field.path else entry.value_at


def _is_term(value: str) -> bool:
    """A sentence is none, however often it comes: its input must take line breaks."""
    return len(value) <= _LONGEST_SUGGESTION and "\n" not in value and not value.endswith((".", "!", "?"))


def _variable(headers: tuple[Step, ...], columns: Mapping[str, str]) -> tuple[Step, ...]:
    first = field_path(str(headers[0]))
    first = next((field_path(ours) for ours, theirs in columns.items() if field_path(theirs) == first), first)
    return (*first, *headers[1:])


def has_room(value: object, path: TreePath, offer: Offer) -> bool:
    """Whether the key can be added without the loss of something that stands in the place of its group."""
    for depth in range(len(path) + 1):
        holder = value_at(value, path[:depth])
        if holder is None or holder == "":
            return True
        if not isinstance(holder, dict):
            return isinstance(holder, str) and depth == len(path) - 1 and offer.short_form is not None
    return False


def _with_preset(field: FormField, item: TypedItem, as_read: Record | None) -> FormField:
    """A value that a preset has replaced is shown as it prints."""
    value: Any = as_read
    at = None
    for step in field.variable:
        if value_at(value, (step,)) is None:
            break
        value, at = value[step], value.at(step) if hasattr(value, "at") else at
    if at is None or at.file == item.file.name or isinstance(value, dict):
        return field
    refusal = BadValue("the chosen preset sets this", f"edit it at {at}, or choose no preset")
    text = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
    return replace(field, text=text, is_typed=True, refusal=refusal)
