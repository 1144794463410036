"""Data as templates see it: it prints as it was typed, and what reads as a number also works as one."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from kitgen.expressions.fault import past_limit
from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.model.records import Record
from kitgen.model.spans import SpannedText

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}|([0-9]{0,15}\.[0-9]{1,15}))")
_FALSE = frozenset({"", "0", "false", "no"})


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    """Blank counts as 0 beside a number, and numbers come before words."""

    def method(self: Any, other: Any) -> bool:
        if isinstance(self, str) and isinstance(other, str):
            return compare(str(self), str(other))
        if isinstance(other, str) and other != "":
            return compare(0, 1)
        return compare(float(self or 0), float(other or 0))

    return method


class _Ordered:
    __slots__ = ()
    __lt__ = _ordering(operator.lt)
    __le__ = _ordering(operator.le)
    __gt__ = _ordering(operator.gt)
    __ge__ = _ordering(operator.ge)


class Numeral(_Ordered):
    """A number that remembers its spelling: `010`, `+1`, `1.10`."""

    text: str

    def __str__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __contains__(self, part: object) -> bool:
        return str(part) in self.text


class _Whole(Numeral, int):
    pass


class _Decimal(Numeral, float):
    pass


class Blank(_Ordered, str):
    """An empty field. It prints as nothing, counts as 0, and its own fields are blank."""

    __slots__ = ()


BLANK = Blank()


class _No(str):
    """`no` or `false` as typed. It is false in a template's own tests, as it is for `when`."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def spelled(number: float, text: str) -> Numeral:
    """The number, printing as the text."""
    numeral = _Whole(number) if isinstance(number, int) else _Decimal(number)
    numeral.text = text
    return numeral


def typed(value: Any) -> Any:
    """A copy of plain data, with its numerals and blanks."""
    if type(value) is str or type(value) is SpannedText:
        if not value:
            return BLANK
        if value[0] in "+-.0123456789" and (match := _NUMBER.fullmatch(value)):
            return spelled(float(value) if match[1] else int(value), value)
        return _No(value) if len(value) < 6 and value.lower() in _FALSE else value
    if isinstance(value, SharedFields):
        return value
    if isinstance(value, (dict, Mapping)):  # asking for a dict first is quicker
        return {key: typed(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [typed(each) for each in value]
    return value


def blank_as_zero(value: Any) -> Any:
    return 0 if isinstance(value, Blank) else value


def is_true(value: Any) -> bool:
    return value.strip().lower() not in _FALSE if isinstance(value, str) else bool(value)


def printed(value: Any) -> str:
    """A value as it goes on paper. A list has commas between its entries, and a mapping a line for each."""
    if isinstance(value, (str, Numeral, ListedItem)):
        return str(value)
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{round(value, 9) + 0:.12g}"
    if isinstance(value, Mapping):
        return joined((f"{key}: {printed(each)}" for key, each in value.items()), "\n")
    if isinstance(value, (list, tuple)):
        return joined(map(printed, value), ", ")
    return str(value)


def joined(parts: Iterator[str], between: str = "") -> str:
    """Joins the parts, but stops as soon as they are too long."""
    taken, length = [], 0
    for part in parts:
        length += len(part) + len(between)
        if length > VALUE_CHARACTERS:
            raise past_limit("characters in one value", VALUE_CHARACTERS)
        taken.append(part)
    return between.join(taken)


def field_key(name: str) -> str:
    """A field's name without the letter case and punctuation that a header may differ in."""
    return "".join(filter(str.isalnum, name.casefold()))


class FieldsByHeader(dict[str, Any]):
    """`kit.item`: the fields by their headers as typed."""

    def __missing__(self, header: str) -> Any:
        wanted = field_key(str(header))
        for name, value in self.items():
            if wanted and field_key(name) == wanted:
                return value
        raise KeyError(header)


class Withheld(Exception):
    """A rule reads a value that is yet to be computed, or that has been reported as wrong."""

    def __init__(self, holder: "SharedFields", key: str) -> None:
        super().__init__(key)
        self.holder = holder
        self.key = key


class SharedFields(FieldsByHeader):
    """Values that are as templates see them already. All pieces share them, and nothing copies or walks them."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.withheld: dict[str, Any] = {}
        """While the kit's rules run: the keys that they may not read, each with what layouts get in its place."""

    def __missing__(self, header: str) -> Any:
        for key in self.withheld:
            if field_key(key) == field_key(str(header)):
                raise Withheld(self, key)
        return super().__missing__(header)

    def withhold(self, key: str, stand_in: Any) -> None:
        self.pop(key, None)
        self.withheld[key] = stand_in

    def release(self) -> None:
        self.update(self.withheld)
        self.withheld.clear()


class KitLists(SharedFields):
    """`kit.lists`: the `ListedItem`s of each deck and list, by its id."""

    def __repr__(self) -> str:
        """Without the items, so that two kits' other variables can be compared by their `repr`."""
        return "kit.lists"


class ListedItem(SharedFields):
    """An item of `kit.lists`, and the value of a reference to it.

    References may form cycles, so an item prints and sorts as its name, and is compared by its list and id alone.
    """

    def __init__(
        self,
        list_id: str,
        id: str,
        name: str,
        values: Mapping[str, Any],
        source: Record | None,
        columns: tuple[str, ...],
    ) -> None:
        super().__init__(values)
        self.list_id = list_id
        self.id = id
        self.name = name
        self.source = source
        self.columns = columns
        """Its fields, without those that kitgen adds and without their other spellings."""

    def is_called(self, text: str) -> bool:
        return text.casefold() in (self.id.casefold(), self.name.casefold())

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"{self.list_id}/{self.id}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ListedItem) and (self.list_id, self.id) == (other.list_id, other.id)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash((self.list_id, self.id))

    def __lt__(self, other: object) -> bool:
        return self.name.casefold() < str(other).casefold()

    def __gt__(self, other: object) -> bool:
        return self.name.casefold() > str(other).casefold()
