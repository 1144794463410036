"""What every template value on one side of a piece shares: colors, a seed and a budget."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.expressions.fault import past_limit
from kitgen.expressions.scalars import SharedFields
from kitgen.model.cache import Cache
from kitgen.model.colors import WHITE, Color, parse_color
from kitgen.model.limits import TEMPLATE_STEPS, VALUE_CHARACTERS
from kitgen.model.problems import BadValue, did_you_mean, nearest

RUN = "%run"
"""The key of the Run among a template's variables. No template can spell it."""

_TINTED = re.compile(r"(.*\S) +([0-9]{1,3}(?:\.[0-9]+)?)%")
_LARGEST_NUMBER = 10**18


class Palette:
    """Reads colors: the theme's by name, any other as CSS has it, and either with a tint, as in `role 20%`."""

    def __init__(self, named: Mapping[str, Any]) -> None:
        self._named = named
        self._known: Cache[str, Color] = Cache(4096)

    def color(self, value: Any) -> Color:
        text = str(value).strip()[:100]
        color = self._known.get(text)
        if color is None:
            color = self._read(text)
            self._known.keep(text, color)
        return color

    def _read(self, text: str) -> Color:
        if match := _TINTED.fullmatch(text):
            return self.color(match[1]).mixed(WHITE, float(match[2]) / 100)
        try:
            return parse_color(str(self._named.get(text, text)))
        except BadValue as failure:
            hint = f"of the theme's, {did_you_mean(text, self._named)}"
            raise BadValue(failure.message, hint, nearest(text, self._named)) from None


class EarlierResult(NamedTuple):
    result: Any
    steps: float
    inputs: list[Any]
    """Kept, so that the id of none of them ever becomes another value's."""


class Run:
    __slots__ = ("keeps_list_results", "palette", "results", "seed", "steps", "work")

    def __init__(
        self, palette: Palette, results: Cache[object, EarlierResult], seed: str, keeps_list_results: bool = False
    ) -> None:
        self.palette = palette
        self.results = results
        """Of every piece of the kit."""
        self.seed = seed
        self.steps = 0.0
        self.work = 0.0
        """The steps that no earlier result has saved, and the entries of lists that have been gone through."""
        self.keeps_list_results = keeps_list_results
        """Whether what filters make of long lists goes into `results`. It needs a limit on `work`, to bound them."""

    def with_fresh_budget(self) -> "Run":
        return Run(self.palette, self.results, self.seed)

    def spend(self, steps: float) -> None:
        self.steps += steps
        self.work += steps
        if self.steps > TEMPLATE_STEPS:
            raise past_limit("template steps (loop turns and operations) for one side of a piece", TEMPLATE_STEPS)

    def within_limits(self, value: Any) -> Any:
        """Passes on a value that is within the size limit, and charges for the work that its size stands for."""
        if isinstance(value, (int, float)):
            if abs(value) > _LARGEST_NUMBER:
                raise past_limit("for a number", _LARGEST_NUMBER)
            return value
        if isinstance(value, str) and len(value) < 500:
            return value
        characters, entries, waiting = 0, 0, [value]
        while waiting and characters <= VALUE_CHARACTERS * 10 and entries <= VALUE_CHARACTERS:
            each = waiting.pop()
            if isinstance(each, str):
                characters += len(each)
            elif isinstance(each, (list, tuple, dict)) and not isinstance(each, SharedFields):
                entries += len(each)
                waiting.extend((*each, *each.values()) if isinstance(each, dict) else each)
        if entries > VALUE_CHARACTERS or characters > VALUE_CHARACTERS * (10 if entries else 1):
            raise past_limit("characters or entries in one value", VALUE_CHARACTERS)
        self.work += entries
        self.spend(entries / 20 + characters / 500)
        return value
