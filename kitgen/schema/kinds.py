"""The kinds of single value: text, flags, numbers and choices, each read from what a person or a spreadsheet typed.

A kind raises BadValue with a message that can follow the key's name: "must be a whole number, not ...".
"""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from kitgen.model.colors import parse_color
from kitgen.model.problems import BadValue, did_you_mean, nearest, quoted
from kitgen.model.spans import typed_at
from kitgen.schema.places import AlreadyReported, ColorReader, PastLimit, Place

T_co = TypeVar("T_co", covariant=True)
Word = TypeVar("Word", bound=str)
JsonSchema = dict[str, Any]

TRUE_WORDS = ("true", "yes", "y", "on", "x", "1", "1.0")
FALSE_WORDS = ("false", "no", "n", "off", "0", "0.0")
SCALAR_TYPES = ("string", "number", "boolean")
"""What an editor may take text for: to YAML, `911` is a number and `no` is false."""

_WHOLE = re.compile(r"([-+]?[0-9]{1,100})(?:[.,]0{0,2}|\.0{4,})?")
"""Spreadsheets write 3 as 3.0 or 3,00. But 1,000 and 1.000 may be a thousand, so they are refused."""


def described(value: object) -> str:
    """A wrong value as a message shows it."""
    if isinstance(value, Mapping):
        return "a group of keys"
    if isinstance(value, list | tuple):
        return "a list"
    return quoted(value)


class Kind(ABC, Generic[T_co]):
    """What a key takes."""

    @abstractmethod
    def read(self, value: object, place: Place) -> T_co:
        """Raises BadValue. A list or a group reports the mistakes inside it, and may then raise AlreadyReported."""

    @abstractmethod
    def json_schema(self) -> JsonSchema: ...

    def is_left_empty(self, value: object) -> bool:
        """Whether the value counts as not given."""
        return value is None or (isinstance(value, str) and not value.strip())

    def stand_in(self) -> T_co:
        """Takes the place of a required value that is wrong or missing, so that the rest is checked in the same run."""
        raise AlreadyReported

    def parse(self, value: object, read_color: ColorReader = parse_color) -> T_co:
        """Reads one value on its own, such as a flag's or a template's. Raises BadValue for its first mistake."""
        place = Place.of(value, "its value", read_color)
        try:
            parsed = self.read(value, place)
        except AlreadyReported:
            pass
        else:
            if not place.reading.problems:
                return parsed
        first = place.reading.problems[0]
        raise BadValue(first.message, first.hint, first.suggestion)


def read_text(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise BadValue(f"must be text, not {described(value)}", "put the text in quotes")
    return str(value)


class PrintedText(Kind[str]):
    """Words for paper. They keep their span, so that text that does not fit is reported where it was typed."""

    def __init__(self, trimmed: bool = False) -> None:
        self.trimmed = trimmed

    def read(self, value: object, place: Place) -> str:
        text = read_text(value)
        if self.trimmed:
            text = text.strip()
        return typed_at(text, place.field, place.location) if place.location else text

    def json_schema(self) -> JsonSchema:
        return {"type": list(SCALAR_TYPES)}

    def stand_in(self) -> str:
        return "?"


class Identifier(Kind[str]):
    """An id, or the name of a file or an icon: text that is looked up, without the spaces round it."""

    def read(self, value: object, place: Place) -> str:
        return read_text(value).strip()

    def json_schema(self) -> JsonSchema:
        return {"type": list(SCALAR_TYPES)}

    def stand_in(self) -> str:
        return "1"


class Flag(Kind[bool]):
    def read(self, value: object, place: Place) -> bool:
        word = str(value).strip().casefold()
        if word not in TRUE_WORDS + FALSE_WORDS:
            raise BadValue(f"must be true or false, not {described(value)}")
        return word in TRUE_WORDS

    def json_schema(self) -> JsonSchema:
        return {"enum": [True, False, "yes", "no"]}

    def stand_in(self) -> bool:
        return False


@dataclass(frozen=True)
class WholeNumber(Kind[int]):
    least: int | None = None
    most: int | None = None
    limit: int | None = None
    """A highest value that comes from kitgen and not from the rules. Past it, the problem's code is `limit`."""

    def read(self, value: object, place: Place) -> int:
        match = _WHOLE.fullmatch(str(value).strip().replace("−", "-"))
        if not match:
            raise BadValue(f"must be a whole number, not {described(value)}")
        number = int(match[1])
        if self.least is not None and number < self.least:
            raise BadValue(f"must be {self.least:,} or more, not {number}")
        if self.most is not None and number > self.most:
            raise BadValue(f"must be {self.most:,} or less, not {number}")
        if self.limit is not None and number > self.limit:
            raise PastLimit(f"is {number:,}, past the limit of {self.limit:,}")
        return number

    def json_schema(self) -> JsonSchema:
        return _numbers_schema("integer", self.least, self.limit if self.most is None else self.most)

    def stand_in(self) -> int:
        return self.least or 0


@dataclass(frozen=True)
class Number(Kind[float]):
    """A figure that may have decimals. A whole one is read as an int, so that it prints without ".0"."""

    least: float | None = None
    most: float | None = None

    def read(self, value: object, place: Place) -> float:
        try:
            number = float(str(value))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise BadValue(f"must be a number, not {described(value)}")
        too_low = self.least is not None and number < self.least
        too_high = self.most is not None and number > self.most
        if too_low or too_high:
            raise BadValue(f"must be {self._range()}, not {described(value)}")
        return int(number) if number.is_integer() else number

    def _range(self) -> str:
        if self.most is None:
            return f"{self.least:,.10g} or more"
        if self.least is None:
            return f"{self.most:,.10g} or less"
        return f"from {self.least:,.10g} to {self.most:,.10g}"

    def json_schema(self) -> JsonSchema:
        return _numbers_schema("number", self.least, self.most)

    def stand_in(self) -> float:
        return self.least or 0


def _numbers_schema(json_type: str, least: float | None, most: float | None) -> JsonSchema:
    schema = {"type": json_type, "minimum": least, "maximum": most}
    return {name: value for name, value in schema.items() if value is not None}


@dataclass(frozen=True)
class OneOf(Kind[Word]):
    """One of some words, typed in any letter case."""

    words: tuple[Word, ...]

    def read(self, value: object, place: Place) -> Word:
        typed = str(value).strip().casefold()
        for word in self.words:
            if word.casefold() == typed:
                return word
        wanted = " or ".join(self.words) if len(self.words) < 3 else "one of " + ", ".join(self.words)
        meant = nearest(typed, self.words)
        hint = did_you_mean(typed, self.words) if meant else ""
        raise BadValue(f"must be {wanted}, not {described(value)}", hint, meant)

    def json_schema(self) -> JsonSchema:
        return {"enum": list(self.words)}


@dataclass(frozen=True, eq=False)
class Parsed(Kind[T_co]):
    """A value that a function of its own reads, such as a size. The function raises BadValue."""

    function: Callable[[object], T_co]
    schema: JsonSchema

    def read(self, value: object, place: Place) -> T_co:
        return self.function(value)

    def json_schema(self) -> JsonSchema:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class ParsedWithColors(Kind[T_co]):
    """Like `Parsed`, for a value that holds colors."""

    function: Callable[[object, ColorReader], T_co]
    schema: JsonSchema

    def read(self, value: object, place: Place) -> T_co:
        return self.function(value, place.reading.read_color)

    def json_schema(self) -> JsonSchema:
        return dict(self.schema)


def _read_hex_color(value: object, read_color: ColorReader) -> str:
    return str(read_color(read_text(value)))


TEXT = PrintedText()
ID = Identifier()
FLAG = Flag()
COLOR = ParsedWithColors(_read_hex_color, {"type": ["string", "integer"]})
"""Read as `#rrggbb`."""
ANYTHING: Kind[object] = Parsed(lambda value: value, {})
