"""The kinds of value in a game's files, each read from text as it was typed.

A validator raises ValueError with a message that can follow the field's name.
"""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from kitgen.model import limits
from kitgen.model.colors import parse_color
from kitgen.model.problems import quoted

_WHOLE = re.compile(r"([-+]?[0-9]{1,100})(?:[.,]0{0,2}|\.0{4,})?")
"""Spreadsheets write 3 as 3.0 or 3,00. But 1,000 and 1.000 may be a thousand, so they are refused."""
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "x", "1", "1.0"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0", "0.0"), False
)
SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}


class LimitError(ValueError):
    """A figure past one of kitgen's limits."""


def described(value: object) -> str:
    """A wrong value as a message shows it."""
    if isinstance(value, Mapping):
        return "a set of keys and values"
    return "a list" if isinstance(value, list | tuple) else quoted(value)


def read_text(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise ValueError(f"must be text, not {described(value)}; put the text in quotes")
    return str(value)


def read_whole(value: object, least: int, most: int) -> int:
    match = _WHOLE.fullmatch(str(value).strip().replace("−", "-"))
    if not match:
        raise ValueError(f"must be a whole number, not {described(value)}")
    number = int(match[1])
    if number < least:
        raise ValueError(f"must be {least:,} or more, not {number}")
    if number > most:
        raise LimitError(f"is {number:,}, past the limit of {most:,}")
    return number


def read_number(value: object, least: float, most: float) -> float:
    """A figure that may have decimals. A whole one comes back as an int, so that it prints without ".0"."""
    try:
        number = float(str(value))
    except ValueError:
        raise ValueError(f"must be a number, not {described(value)}") from None
    if not least <= number <= most:
        raise ValueError(f"must be from {least:g} to {most:g}, not {described(value)}")
    return int(number) if number.is_integer() else number


def read_flag(value: object) -> bool:
    flag = _FLAGS.get(str(value).strip().casefold())
    if flag is None:
        raise ValueError(f"must be true or false, not {described(value)}")
    return flag


def read_list(value: object) -> list[Any]:
    """A list as it is. A table's cell has one entry a line, or commas between entries; anything else is one entry."""
    if isinstance(value, list | tuple):
        return list(value)
    if not isinstance(value, str):
        return [value]
    entries = value.splitlines() if "\n" in value.strip() else value.split(",")
    return [entry.strip() for entry in entries if entry.strip()]


def read_color(value: object) -> str:
    return str(parse_color(read_text(value)))


def whole(least: int, most: int) -> PlainValidator:
    """The annotation for a whole number in a range."""
    schema = WithJsonSchema({"type": "integer", "minimum": least, "maximum": most})
    return PlainValidator(lambda value: read_whole(value, least, most), json_schema_input_type=Annotated[int, schema])


def number(least: float, most: float) -> PlainValidator:
    """The annotation for any number in a range."""
    schema = WithJsonSchema({"type": "number", "minimum": least, "maximum": most})
    return PlainValidator(
        lambda value: read_number(value, least, most), json_schema_input_type=Annotated[float, schema]
    )


class Listed:
    """The annotation for a list, which may also be typed as its one entry or as text with commas."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: Any) -> Any:
        return BeforeValidator(read_list).__get_pydantic_core_schema__(source, handler)

    @staticmethod
    def __get_pydantic_json_schema__(core: Any, handler: Any) -> dict[str, Any]:
        schema = handler(core)
        return {"anyOf": [schema, schema["items"], {"type": "string"}]}


AnyCase = BeforeValidator(lambda value: value.strip().casefold() if isinstance(value, str) else value)
Text = Annotated[str, PlainValidator(read_text), WithJsonSchema(SCALAR_SCHEMA)]
Id = Annotated[str, PlainValidator(lambda value: read_text(value).strip()), WithJsonSchema(SCALAR_SCHEMA)]
Ids = Annotated[tuple[Id, ...], Listed]
ColorText = Annotated[str, PlainValidator(read_color), WithJsonSchema({"type": ["string", "integer"]})]
Flag = Annotated[bool, PlainValidator(read_flag), WithJsonSchema({"enum": [True, False, "yes", "no"]})]
Count = Annotated[int, whole(0, limits.RESOURCES)]
Positive = Annotated[int, whole(1, limits.RESOURCES)]
Dice = Annotated[int, whole(1, limits.DICE)]
