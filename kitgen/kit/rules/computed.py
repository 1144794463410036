"""Works out the computed fields, each after those that it needs, whichever item or list those are in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import BLANK, ListedItem, Withheld, printed, typed
from kitgen.kit.identity import read_copies
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.cells import as_field, stand_in
from kitgen.kit.rules.declared_fields import DeclaredFields
from kitgen.kit.rules.evaluator import Evaluator, as_template
from kitgen.kit.rules.templates import NoResult, RuleTemplate
from kitgen.model.problems import Problem, error, quoted
from kitgen.model.records import Record
from kitgen.model.spans import SpannedText, made_from
from kitgen.schema.keys import check_record

_MOST_NAMED = 6


@dataclass(eq=False)
class ComputedField:
    name: str
    declared: DeclaredFields
    template: RuleTemplate
    is_begun: bool = False


class _Cell(NamedTuple):
    """One computed field of one item."""

    field: ComputedField
    item: ListedItem


def computed_fields(declared: DeclaredFields, evaluator: Evaluator) -> list[ComputedField]:
    """Their values are withheld until `compute` has worked them out."""
    read = declared.read
    fields = []
    for name, field in declared.fields.items():
        if field.computed:
            assert field.source is not None
            subject, at = f"the computed field {quoted(name)}", field.source.at("computed")
            template = RuleTemplate(as_template(field.computed), subject, at, evaluator, read)
            fields.append(ComputedField(name, declared, template))
            for item in read.items:
                item.withhold(name, 1 if name == "copies" else BLANK)
    if fields and read.items:
        columns = (*read.items[0].columns, *(each.name for each in fields))
        for item in read.items:
            item.columns = columns
        known = read.field_names()
        for each in fields:
            each.template.check_variables(known)
    return fields


def compute(fields: Sequence[ComputedField]) -> None:
    """What goes wrong is in each template's `problems`. A value that cannot be worked out stays withheld."""
    work = _Work(fields)
    waiting = list(reversed(fields))
    while waiting:
        if needed_first := work.fill_column(waiting[-1]):
            waiting.append(needed_first)
        else:
            waiting.pop()


class _Work:
    """Uses lists and no recursion, since a chain of references may be as long as its deck."""

    def __init__(self, fields: Sequence[ComputedField]) -> None:
        self._fields = {(field.declared.read.id, field.name): field for field in fields}
        self._open = {_Cell(field, item) for field in fields for item in field.declared.read.items}
        self._circles: set[frozenset[ComputedField]] = set()

    def fill_column(self, field: ComputedField) -> ComputedField | None:
        """Stops at a field that it needs and that is not begun: a sum over that one would start over at each item."""
        field.is_begun = True
        for item in field.declared.read.items:
            chain = {_Cell(field, item): None}  # each waits for the next
            while chain:
                cell = next(reversed(chain))
                needed = self._try(cell) if cell in self._open else None
                if needed is None:
                    self._open.discard(cell)
                    chain.popitem()
                elif not needed.field.is_begun:
                    return needed.field
                elif needed in chain:
                    cells = list(chain)
                    self._report_circle(cells[cells.index(needed) :])
                    self._open.difference_update(cells)
                    chain.clear()
                else:
                    chain[needed] = None
        return None

    def _try(self, cell: _Cell) -> _Cell | None:
        """Returns the cell that must be worked out first, if there is one."""
        try:
            _store(cell, cell.field.template.evaluate(cell.item))
        except NoResult:
            pass
        except Withheld as withheld:
            holder = withheld.holder
            if isinstance(holder, ListedItem) and (field := self._fields.get((holder.list_id, withheld.key))):
                needed = _Cell(field, holder)
                return needed if needed in self._open else None
        return None

    def _report_circle(self, circle: list[_Cell]) -> None:
        fields = frozenset(cell.field for cell in circle)
        if fields in self._circles:
            return
        self._circles.add(fields)
        start = min(range(len(circle)), key=lambda index: circle[index].field.template.at)
        circle = circle[start:] + circle[:start]
        steps = [cell.field.name for cell in circle]
        following = zip(circle, [*circle[1:], circle[0]], strict=True)
        passes_reference = any(
            after.field.name not in {path[0] for path in cell.field.template.value.reads} for cell, after in following
        )
        if passes_reference:
            steps = [f"{cell.field.name} of {quoted(cell.item.name, 30)}" for cell in circle]
        if len(steps) > _MOST_NAMED:
            steps[_MOST_NAMED:] = ["…"]
        first = circle[0].field
        message = f"the computed field {quoted(first.name)} needs itself: {' → '.join([*steps, steps[0]])}"
        hint = "work one of them out from fields that are typed"
        first.template.problems.append(error("circular-field", message, first.template.at, hint))


def _store(cell: _Cell, result: Any) -> None:
    """A result is held to the field's other keys, as a typed value is."""
    (computed, item), name = cell, cell.field.name
    read, field = computed.declared.read, computed.declared.fields[name]
    at = item.source.location if item.source is not None else computed.template.at
    problems: list[Problem] = []
    try:
        value = typed(_with_spans(result, item, computed.template.own_fields(item)))
        if field.source and field.source.keys() & {"type", "min", "max", "choices", "refers_to", "many"}:
            record = Record(at)
            record.put(name, _as_if_typed(value, field), at)
            checked = check_record(computed.declared.group([name]), record, read.owner(item), problems)
            if checked.faults or checked.value is None:
                item.withheld[name] = 1 if name == "copies" else stand_in(field, record[name])
                return
            value = as_field(field, checked.value[name])
        if name == "copies":
            value = read_copies(printed(value), read.owner(item), at, problems)
    except Fault as fault:
        problems.append(fault.at(at))
    finally:
        related = ((computed.template.at, "computed here"),)
        computed.template.problems += [replace(each, related=related, piece=read.piece_id(item)) for each in problems]
    if not problems:
        del item.withheld[name]
        item[name] = value


def _as_if_typed(value: Any, field: Field) -> Any:
    if isinstance(value, list):
        return [_as_if_typed(entry, field) for entry in value]
    if isinstance(value, ListedItem) and field.refers_to:
        return value.id
    return printed(value)


def _with_spans(result: Any, item: ListedItem, names: Iterable[str]) -> Any:
    """Text that is put together from other texts is blamed on those, if it does not fit."""
    if type(result) is not str:
        return result
    values: list[Any] = []
    for name in names:
        for value in item[name] if isinstance(item[name], list) else [item[name]]:
            values += value.values() if isinstance(value, ListedItem) else [value]
    shown = [value for value in values if isinstance(value, SpannedText) and value in result]
    return made_from(result, *sorted(shown, key=len, reverse=True)[:_MOST_NAMED])
