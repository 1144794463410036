"""One template of a rule. A mistake in it is reported once, at the rule; a value that it cannot use, at the cell."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from kitgen.expressions.fault import Fault, misspelt
from kitgen.expressions.scalars import ListedItem, Withheld, field_key, printed
from kitgen.expressions.value import FieldPath, Value, compile_value
from kitgen.kit.fields import field_path
from kitgen.kit.rules.evaluator import (
    Evaluator,
    as_template,
    compile_test,
    has_words_outside_braces,
    require_one_answer,
)
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import Location, Problem, quoted
from kitgen.model.records import Record
from kitgen.sources.skipped_hint import with_skipped_hint


class NoResult(Exception):
    """A template cannot be worked out, and the reason has been reported."""


def lists_read(paths: Iterable[FieldPath], ids: Collection[str]) -> set[str]:
    """Those of the decks and lists that a template with these paths may read through `kit.lists`."""
    read = set()
    for path in paths:
        if path in (("kit",), ("kit", "lists")):
            return set(ids)
        if path[:2] == ("kit", "lists"):
            read |= {id for id in ids if field_key(id) == field_key(str(path[2]))}
    return read


class RuleTemplate:
    def __init__(
        self,
        source: str,
        subject: str,
        at: Location,
        evaluator: Evaluator,
        read: ListAsRead | None,
        is_test: bool = False,
    ) -> None:
        """`subject` is what messages call the rule. `read` is the list whose items it runs on."""
        self.source = source
        self.at = at
        self.problems: list[Problem] = []
        self.is_mistaken = False
        self._subject = subject
        self._evaluator = evaluator
        self._read = read
        self._is_test = is_test
        self._has_numbers: dict[str, bool] = {}
        self.value: Value = compile_value("")
        try:
            self.value = compile_test(source) if is_test else compile_value(source)
        except Fault as fault:
            self._report_at_rule(fault)

    def check_variables(self, known: Collection[str]) -> None:
        """Finds a misspelt name also where no item leads to it. A template with tags may make names of its own."""
        if "{%" in self.source:
            return
        for name in dict.fromkeys(path[0] for path in self.value.reads):
            if name != "kit" and name not in known:
                message = f"there is no field or variable {quoted(name)}"
                self._report_at_rule(misspelt("undefined-variable", message, name, known))

    def require_else(self) -> None:
        """A test with an `if` and no `else` would fail wherever it was not meant to apply."""
        from kitgen.expressions.jinja import lacks_else

        if not self.is_mistaken and lacks_else(as_template(self.source)):
            message = "its if has no else, so it fails wherever the condition does not hold"
            self._report_at_rule(Fault("bad-template", message, 'add "else true" after the condition'))

    def evaluate(self, item: ListedItem | None = None, variables: Mapping[str, Any] | None = None) -> Any:
        """Raises NoResult, or Withheld."""
        if self.is_mistaken:
            raise NoResult
        try:
            result = self._evaluator.evaluate(self.value, item, variables)
            if self._is_test:
                require_one_answer(self.source, result)
            return result
        except Fault as fault:
            if item is None or not (self._report_at_computed_text(fault, item) or self._report_at_cells(fault, item)):
                self._report_at_rule(fault, item)
            raise NoResult from None

    def own_fields(self, item: ListedItem) -> list[str]:
        """Those of the item that it reads, in the order in which it names them."""
        names = [path[2] if path[:2] == ("kit", "item") and path[2:] else path[0] for path in self.value.reads]
        return [name for name in dict.fromkeys(names) if name in item and name != "kit"]

    def own_values(self, item: ListedItem) -> dict[str, Any]:
        """What it reads of the item, in order. A field inside a group goes by its dotted name."""
        values = {}
        for path in self.value.reads:
            name, *inner = path[2:] if path[:2] == ("kit", "item") and path[2:] else path
            if name not in item or name == "kit":
                continue
            value = item[name]
            for key in inner:
                if type(value) is not dict or key not in value:
                    break
                name, value = f"{name}.{key}", value[key]
            values[name] = value
        return values

    def _report_at_rule(self, fault: Fault, item: ListedItem | None = None) -> None:
        self.is_mistaken = True
        related: tuple[tuple[Location, str], ...] = ()
        if item is not None and item.source is not None:
            related = ((item.source.location, f"first met on {quoted(item.name)}"),)
        message = f"{self._subject}: {fault.message}"
        problem = Problem("error", fault.code, message, self.at, fault.hint, related, suggestion=fault.suggestion)
        if self._read and fault.code == "undefined-variable":
            problem = with_skipped_hint(problem, fault.unknown_name, self._read.entry.skipped_in_kit)
        self.problems.append(problem)

    def _report_at_computed_text(self, fault: Fault, item: ListedItem) -> bool:
        """A computed field is to blame if words outside its braces make it text, and a 1 in its place works."""
        section = self._read.entry.fields if self._read else None
        if fault.code != "bad-expression" or section is None:
            return False
        names = self.own_fields(item)
        for written, declaration in section.items():
            name = ".".join(field_path(written))
            if name not in names or not isinstance(item[name], str) or not isinstance(declaration, Record):
                continue
            if has_words_outside_braces(str(declaration.get("computed", ""))) and self._works_with(item, {name: 1}):
                self.is_mistaken = True
                message = f"the computed field {quoted(name)} gives the text {figure(item[name])}, not a number"
                hint = 'put the whole sum in one pair of braces, as in "{{ attack + health }}"'
                related = ((self.at, f"{self._subject} needs a number"),)
                self.problems.append(Problem("error", fault.code, message, declaration.at("computed"), hint, related))
                return True
        return False

    def _report_at_cells(self, fault: Fault, item: ListedItem) -> bool:
        """Cells are to blame if their columns hold numbers, and the template works with a 1 in their place."""
        if fault.code != "bad-expression" or self._read is None:
            return False
        numeric = [name for name in self.own_fields(item) if self._column_has_numbers(name, self._read)]
        words = [name for name in numeric if isinstance(item[name], str) and item[name] != ""]
        zeros = [name for name in numeric if not item[name]]
        for names in (words, *([name] for name in zeros), words + zeros):
            if names and self._works_with(item, dict.fromkeys(names, 1)):
                self.problems += [self._cell_problem(fault, item, name, self._read) for name in names]
                return True
        return False

    def _column_has_numbers(self, name: str, read: ListAsRead) -> bool:
        if name not in self._has_numbers:
            values = (item.get(name) for item in read.items)
            self._has_numbers[name] = any(isinstance(value, int | float) and value != 0 for value in values)
        return self._has_numbers[name]

    def _works_with(self, item: ListedItem, replaced: Mapping[str, Any]) -> bool:
        try:
            self._evaluator.evaluate(self.value, item, replaced)
        except (Fault, Withheld):
            return False
        return True

    def _cell_problem(self, fault: Fault, item: ListedItem, name: str, read: ListAsRead) -> Problem:
        message = f"{read.owner(item)}: {name} is {figure(item[name])}, and {fault.message}"
        related = ((self.at, f"read by {self._subject}"),)
        at = read.location(item, name) or self.at
        return Problem("error", fault.code, message, at, fault.hint, related, read.piece_id(item))


def figure(value: Any) -> str:
    """A value as a message shows it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return printed(value)
    if isinstance(value, list | tuple):
        value = value[:30]
    text = printed(value)
    return quoted(text, 40) if text else "empty"
