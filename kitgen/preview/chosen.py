"""What has been chosen in the Print panel, and which errors came of it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from kitgen import api
from kitgen.model.problems import KitError, Problem, quoted
from kitgen.model.request import Choices, PrintFlags
from kitgen.preview.content_errors import ErrorKey, error_key

CHOOSABLE = (
    "preset",
    "players",
    "rooms",
    "pasted_names",
    "without",
    "paper",
    "sides",
    "group_by",
    "low_ink",
    "large_print",
)
_COUNTS = {"players": 12, "rooms": 2}
"""Each with an example."""
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class BadChoiceError(Exception):
    """Its text is a sentence for the person at the page."""


def parse_choices(typed: Mapping[str, str]) -> dict[str, Any]:
    """A blank leaves an option as the kit has it. Raises BadChoiceError."""
    return {name: _parse(name, text) if text.strip() else None for name, text in typed.items()}


def _parse(name: str, text: str) -> object:
    if _HALF_A_CHARACTER.search(text):
        raise BadChoiceError("This has a broken character, perhaps half of an emoji. Delete it, or paste it again.")
    if name in ("preset", "pasted_names"):
        return text
    text = text.strip()
    try:
        return api.parse_print_options({name: text})[name]
    except KitError as failure:
        if name not in _COUNTS:
            raise BadChoiceError(failure.problems[0].message) from None
    if text.isdecimal():
        raise BadChoiceError(f"That is too {'many' if text.strip('0') else 'few'} {name}.")
    raise BadChoiceError(
        f"{quoted(text, 20)} is not a number of {name}. Type one, in figures, such as {_COUNTS[name]}."
    )


@dataclass(frozen=True)
class Chosen:
    typed: Mapping[str, str] = field(default_factory=dict)
    """As the page sent them, so that it can send them again to a preview that was restarted."""
    values: Mapping[str, Any] = field(default_factory=dict)
    causes: Mapping[ErrorKey, str | None] = field(default_factory=dict)
    """For each error that the kit has, the option whose change brought it. None if a save did."""

    def with_typed(self, typed: Mapping[str, str]) -> "Chosen":
        """Raises BadChoiceError."""
        return replace(self, typed={**self.typed, **typed}, values={**self.values, **parse_choices(typed)})

    def laid_over(self, choices: Choices) -> Choices:
        return replace(choices, **self._values_for(Choices))

    @property
    def flags(self) -> PrintFlags:
        return PrintFlags(**self._values_for(PrintFlags))

    def _values_for(self, kind: type[Choices | PrintFlags]) -> dict[str, Any]:
        return {each.name: self.values[each.name] for each in fields(kind) if each.name in self.values}

    def with_errors(self, problems: Iterable[Problem], option: str | None) -> "Chosen":
        """Those that are new are put down to this option."""
        keys = [error_key(problem) for problem in problems if problem.severity == "error"]
        return replace(self, causes={key: self.causes.get(key, option) for key in keys})

    def option_behind(self, problem: Problem) -> str | None:
        return self.causes.get(error_key(problem))
